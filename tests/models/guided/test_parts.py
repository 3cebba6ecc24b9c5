"""The parts of `guided` that have no trained weights."""

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import example, given
from hypothesis import strategies as st

from dst_keras import Ontology
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.schema_labels import Mention, SchemaLabel
from dst_keras.domain.turns import Turn
from dst_keras.layers import HybridRuleCell
from dst_keras.models import Guided
from dst_keras.models.datasets import DialogTensors
from dst_keras.models.guided import lexicon, update
from dst_keras.models.guided.history import LOGGED_TURNS, log_entry, logged
from dst_keras.models.guided.lessons import lessons_of
from dst_keras.models.guided.targets import Truths
from dst_keras.models.guided.texts import read_texts, span_texts

SCHEMA = {
    "services": {
        "vans": {
            "slots": {
                "depot": {"values": [*(f"Yard {n}" for n in range(500)), "Old Harbour"]},
                "size": {"values": ["small", "large"]},
                "day": {"type": "date"},
                "kit": {"values": ["trolley", "straps"], "many": True},
            },
            "intents": {"hire": "hire a van"},
        },
        "trains": {"slots": {"date": {"type": "date"}, "seat": {"values": ["aisle", "window"]}}},
    }
}


@pytest.fixture(scope="module")
def model():
    return Guided(Ontology.parse(SCHEMA), {})


def texts(tensor):
    return [each.decode() for each in tf.reshape(tensor, [-1]).numpy()]


pieces_in_a_graph = tf.function(lexicon.pieces_of, input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)


@example(["aree", "upscale"])
@given(st.lists(st.text("abeinostz7é", min_size=1, max_size=12), min_size=1, max_size=4))
def test_words_split_into_the_longest_pieces_first(words):
    ids = {piece: number for number, piece in enumerate(lexicon.all_pieces())}

    def greedy(word, prefix=""):
        end = next((n for n in range(len(word), 0, -1) if prefix + word[:n] in ids), 0)
        return [ids[prefix + word[:end]], *greedy(word[end:], "##")] if end else []

    folded = lexicon.normalised(tf.constant(words))
    expected = [(greedy(word) + [0] * lexicon.MOST_PIECES)[: lexicon.MOST_PIECES] for word in texts(folded)]
    assert lexicon.pieces_of(folded).numpy().tolist() == pieces_in_a_graph(folded).numpy().tolist() == expected


def test_like_words_have_like_vectors():
    cheap, inexpensive, harbour = lexicon.vectors_of(
        lexicon.pieces_of(tf.constant(["cheap", "inexpensive", "harbour"]))
    )
    assert np.dot(cheap, inexpensive) > 0.6 > 0.2 > np.dot(cheap, harbour)


def test_a_span_is_the_text_as_it_was_written():
    read = read_texts(tf.constant([""]), tf.constant(["at 7:30 p.m., Zoë 你好"]))
    spans = span_texts(read.words, read.user)[0, 0]
    assert texts(spans[1, 2]) + texts(spans[1, 6]) + texts(spans[9, 1]) == ["7:30", "7:30 p.m.", "Zoë 你"]


def test_the_graph_logs_a_dialog_as_its_lessons_do(model):
    systems = [
        SystemTurn(["vans"], None, 'Say "(x)"?', f"offer(vans.day={n})").write() for n in range(LOGGED_TURNS + 3)
    ]
    lessons = lessons_of(Dialog("d", list(map(Turn, systems)), [None] * len(systems)), model.ontology)
    log = tf.constant([""])
    for system, lesson in zip(systems, lessons, strict=True):
        assert texts(log) == [lesson.log]
        log = logged(log_entry(tf.constant([system])), log)


def right_outcomes(model, *turns):
    """For the last turn: each slot that it changes, with the kinds and texts of its right outcomes."""
    dialog = Dialog("d", [Turn(system, text) for system, text, _ in turns], [label for *_, label in turns])
    inputs, labels = DialogTensors([dialog], model.encode_labels).batch(tf.constant([0]))
    held = Truths.read(model.catalogue, labels.truths[0]).held()
    features, meanings = model.encoder(inputs["system"][0], inputs["text"][0], labels.log[0], held)
    right = model.prepare(inputs, labels)[0].targets.outcomes
    found = {}
    for frame in np.flatnonzero(features.row == len(turns) - 1):
        for place, slot in enumerate(meanings.slot[frame].numpy()):
            if features.slots.is_slot[frame, place] and not right.plain[frame, place, 0]:
                options = {
                    "listed": (
                        meanings.candidate[frame],
                        (right.listed[frame, place] > 0) & (meanings.candidate_slot[frame] == slot),
                    ),
                    "memory": (
                        meanings.item[frame, place],
                        right.remembered[frame, place] * features.memory.is_allowed[frame, place] > 0,
                    ),
                    "span": (meanings.user_span[frame], right.user_spans[frame, place] > 0),
                    "clear": (tf.constant([""]), right.plain[frame, place, 2:] > 0),
                }
                found[model.catalogue.slots[slot].name] = {
                    (k, t) for k, (named, at) in options.items() for t in texts(named[at])
                }
    return found


def test_a_long_list_offers_the_value_that_the_words_are_like(model):
    label = SchemaLabel({"vans.depot": "Old Harbour"}, intents={"vans": "vans.hire"})
    assert right_outcomes(model, ("", "a van from old harbor", label)) == {
        "vans.depot": {("listed", "Old Harbour")},
        "vans.intent": {("listed", "hire")},
    }


def test_a_typed_value_is_learned_from_its_mention_and_an_unlisted_one_from_its_words(model):
    mentions = [Mention("vans.day", "set", "2027-05-04", 0, 8), Mention("vans.size", "set", "small")]
    label = SchemaLabel({"vans.day": "2027-05-04"}, unlisted={"vans.depot": "Mill Lane"}, mentions=mentions)
    assert right_outcomes(model, ("", "Tomorrow, at Mill Lane", label)) == {
        "vans.day": {("span", "Tomorrow")},
        "vans.depot": {("span", "Mill Lane")},
    }


def test_an_old_offer_and_another_services_value_are_remembered(model):
    nothing, first = SchemaLabel({}), SchemaLabel({"vans.day": "June 3rd", "vans.size": "large"})
    offered = ('offer(vans.day="June 3rd") offer(vans.size=LARGE)', "hm", nothing), ("reqmore()", "fine", first)
    assert right_outcomes(model, *offered) == {
        "vans.day": {("memory", "June 3rd")},
        "vans.size": {("memory", "large"), ("listed", "large")},
    }
    second = SchemaLabel({"vans.day": "June 3rd", "trains.date": "June 3rd"})
    assert right_outcomes(model, *offered, ("", "a train that day, any van", second)) == {
        "trains.date": {("memory", "June 3rd")},
        "vans.size": {("clear", "")},
    }


def after(held, wanted=(), removed=(), cleared=0.0, many=False):
    def row(items, size, nothing):
        return tf.constant([[*items, *[nothing] * (size - len(items))]])

    said = [*wanted, *removed]
    heard = update.Heard(
        *[tf.constant([0])] * 2,
        is_many=tf.constant([many]),
        value=row([value for value, _ in said], 12, ""),
        wanted=row([p for _, p in wanted], 12, 0.0),
        removed=row([0.0] * len(wanted) + [p for _, p in removed], 12, 0.0),
        cleared=tf.constant([cleared]),
        unlisted=tf.constant([""]),
    )
    old = row(list(held), update.KEPT_VALUES, ""), row(list(held.values()), update.KEPT_VALUES, 0.0)
    values, probabilities, *_ = update.updated(HybridRuleCell(), heard, *old)
    return {value: p for value, p in zip(texts(values), probabilities.numpy()[0].tolist()) if p}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (({"thai": 0.6}, [("greek", 0.3), ("Greek", 0.2)]), {"greek": 0.5, "thai": 0.3}),
        (({"thai": 0.6}, [("THAI", 0.5)]), {"thai": 0.8}),
        (({"thai": 0.6}, [("greek", 0.01)]), {"thai": 0.6}),
        (({"thai": 0.6}, [("greek", 0.2)], [], 0.5), {"greek": 0.2, "thai": 0.18}),
        (({"a": 0.9, "b": 0.8}, [("c", 0.7), ("c", 0.6)], [("b", 0.75)], 0.0, True), {"a": 0.9, "b": 0.2, "c": 0.7}),
        (({"dontcare": 1.0}, [("c", 0.9)], [], 0.0, True), {"c": 0.9, "dontcare": 0.1}),
    ],
)
def test_the_update_is_the_expectation_over_the_outcomes(arguments, expected):
    assert after(*arguments) == pytest.approx(expected, abs=1e-6)
