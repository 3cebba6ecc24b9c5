"""Values that differ only in a sign, through the trackers."""

import json
import shutil

import pytest
import tensorflow as tf

import dst_keras
from dst_keras.domain.acts import write_act
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn
from dst_keras.features.strings import Lookup
from dst_keras.models.trained import PRETRAINED
from dst_keras.models.vocabulary import common_words
from dst_keras.runtime.export import write_version
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.servable import Servable
from tests.helpers import after
from tests.runtime.helpers import serving

ALIKE = {
    "offset": ["-5", "5", "-3", "3"],
    "age": ["<18", ">18", "<65", ">65", ">=65"],
    "grade": ["A", "A-", "A+", "A*", "B", "B-", "B+"],
    "blood": ["O+", "O-"],
    "mood": ["😀", "😡", "👍", "👎"],
    "size": ["2", "2.7", "2-7", "7", "27", "27%"],
}
OTHERS = {"time": ["8:45", "9"], "ride": ["e-bike", "tandem"], "weight": ["<40", "50-60"]}
GOALS = [(slot, value) for slot, values in ALIKE.items() for value in values]


@pytest.fixture(scope="module")
def tracker():
    return dst_keras.load("pretrained", {"informable": ALIKE | OTHERS})


def answer(tracker, slot, said):
    dialog = tracker.start()
    dialog.system(f"request({slot})")
    return dialog.user(said).top().get(slot)


def test_each_value_is_heard_as_itself(tracker):
    heard = [(slot, answer(tracker, slot, value)) for slot, value in GOALS]
    assert heard == GOALS


def test_an_export_tells_them_apart_over_grpc(tracker, tmp_path):
    version = write_version(*build_graph(open_model("pretrained", tracker.ontology), ["track"]), tmp_path)
    with serving({1: Servable.read(version)}) as (server, _), dst_keras.connect(server.address) as remote:
        assert [(slot, answer(remote, slot, value)) for slot, value in GOALS] == GOALS


def test_each_value_is_confirmed_as_itself(tracker):
    confirmed = [after(tracker, ">" + write_act("expl-conf", goal), "yes").top() for goal in GOALS]
    assert confirmed == [dict([goal]) for goal in GOALS]


def test_each_value_is_informed_as_itself():
    focus = dst_keras.load("focus", {"informable": ALIKE})
    assert [focus.start().user(slu=write_act("inform", goal)).top() for goal in GOALS] == [dict([g]) for g in GOALS]


@pytest.mark.parametrize(
    ("slot", "said", "value"),
    [
        ("offset", "make it 5.", "5"),
        ("offset", "well - 5", "5"),
        ("offset", "it is −5.", "-5"),
        ("offset", "3.5", None),
        ("size", "-7", None),
        ("time", "at 8:45.", "8:45"),
        ("time", "at 8.45", "8:45"),
        ("time", "at 8 45", "8:45"),
        ("time", "at 9:00", "9"),
        ("time", "9:15", None),
        ("ride", "an e bike", "e-bike"),
        ("ride", "a tandem- yes", "tandem"),
        ("weight", "under 40", "<40"),
    ],
)
def test_signs_in_a_sentence(tracker, slot, said, value):
    assert answer(tracker, slot, said) == value


def test_a_stored_run_opens_with_values_that_read_alike(tmp_path):
    run = shutil.copytree(PRETRAINED, tmp_path / "run")
    (run / "ontology.json").write_text(json.dumps({"informable": {"food": ["thai", "crêpes", "crepes"]}}))
    assert after(dst_keras.load(run), "thai food").top() == {"food": "thai"}


def numbers_in(vocabulary, *names):
    return Lookup.of_vocabulary(vocabulary)(tf.constant(names)).numpy().tolist()


def test_a_vocabulary_without_signs_goes_on_matching():
    stored = ["5", "inform=time=7 30", "inform=age=18", "~<thi", "~his>"]
    assert numbers_in(stored, "-5", "inform=time=7: :30", "inform=age=<18", "~<thi", "~his>") == [1, 2, 3, 4, 5]


def test_a_new_vocabulary_tells_signs_apart():
    words = common_words([Dialog("d", [Turn(text="5 or -5")], [Label({})])], at_least=1)
    assert [words[number - 1] for number in numbers_in(words, "-5", "5")] == ["-5", "5"]
