import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dst_keras import Belief
from dst_keras.domain.ontology import Ontology
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.protocol import ConversationLimits
from dst_keras.runtime.servable import Servable
from tests.runtime.helpers import run

SLOTS = [f"slot{number}" for number in range(16)]


def holding(**limits):
    tracker = open_model("focus", Ontology({slot: ["on"] for slot in SLOTS}))
    return Servable(*build_graph(tracker, ["track"], ConversationLimits(**limits)))


@pytest.fixture(scope="module")
def table():
    return holding(capacity=20)


def row(name, step, slot):
    return {"conversation_id": name, "step": step, "slu": f"inform({slot}=on)"}


def send(table, *rows):
    """Each row's error code, or the slots that are set."""
    answers = run(table, "conversation", *rows)
    return [each["error"].decode().partition(":")[0] or set(Belief.from_json(each["belief"]).top()) for each in answers]


def test_a_repeat_is_harmless_and_any_other_step_is_an_error(table):
    assert send(table, row("a", 2, "slot0")) == ["lost_conversation"]
    assert send(table, row("a", 1, "slot0")) == [{"slot0"}]
    for _ in range(2):
        assert send(table, row("a", 2, "slot1")) == [{"slot0", "slot1"}]
    for step in (1, 2, 4):
        assert send(table, row("a", step, "slot2")) == ["out_of_order"]
    assert send(table, row("a", 3, "slot2") | {"system": "("}) == ["invalid_input"]
    assert send(table, row("a", 3, "slot3")) == [{"slot0", "slot1", "slot3"}]


def test_rows_that_share_an_id_in_one_batch(table):
    rows = [row("b", 1, "slot0"), row("b", 1, "slot1"), row("c", 1, "slot2"), row("b", 1, "slot0"), row("", 1, "slot0")]
    assert send(table, *rows) == [{"slot0"}, "out_of_order", {"slot2"}, {"slot0"}, "invalid_input"]
    stale, repeated, following = row("b", 1, "slot1"), row("b", 1, "slot0"), row("b", 2, "slot3")
    assert send(table, stale, repeated, following, repeated) == [
        "out_of_order",
        {"slot0"},
        {"slot0", "slot3"},
        {"slot0"},
    ]
    assert send(table, row("b", 3, "slot4")) == [{"slot0", "slot3", "slot4"}]


def test_sixteen_threads_on_one_id_lose_no_update(table):
    def insist(slot):
        return next(step for step in range(1, 17) if isinstance(send(table, row("d", step, slot))[0], set))

    with ThreadPoolExecutor(16) as pool:
        assert sorted(pool.map(insist, SLOTS)) == list(range(1, 17))
    assert send(table, row("d", 17, "slot0")) == [set(SLOTS)]


def test_a_full_table_evicts_the_least_recently_used(table):
    for number in range(40):
        send(table, row(f"e{number}", 1, "slot0"), row("busy", number + 1, "slot0"))
    assert send(table, row("e0", 2, "slot1"), row("e39", 2, "slot1"), row("busy", 41, "slot0")) == [
        "lost_conversation",
        {"slot0", "slot1"},
        {"slot0"},
    ]


def test_an_idle_conversation_expires_and_restarts_from_its_belief():
    table = holding(idle_seconds=0.05)
    (first,) = run(table, "conversation", row("f", 1, "slot0"))
    time.sleep(0.1)
    assert send(table, row("f", 2, "slot1")) == ["lost_conversation"]
    assert send(table, row("f", 1, "slot1") | {"belief": first["belief"]}) == [{"slot0", "slot1"}]
