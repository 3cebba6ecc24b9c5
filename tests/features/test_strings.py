import numpy as np
import pytest
import tensorflow as tf
from hypothesis import example, given
from hypothesis import strategies as st

from dst_keras.domain import acts, text
from dst_keras.domain.limits import check_turn
from dst_keras.domain.turns import Turn
from dst_keras.features import strings
from dst_keras.features.acts import read_acts
from dst_keras.features.matching import Matcher
from dst_keras.models.fusion.lanes import pack


@pytest.mark.parametrize("fold", ["fold", "fold_with_signs"])
@given(st.lists(st.text() | st.text(" \t-.'#aZ0") | st.text(" -.:<>=*$−👍aя05"), min_size=1, max_size=4))
@example(["".join(map(chr, range(0xFFF0, 0x20010))), "−5", "\ufa6c"])
def test_the_graph_folds_as_python_does(fold, texts):
    folded = getattr(strings, fold)(tf.constant(texts)).numpy()
    assert [each.decode() for each in folded] == list(map(getattr(text, fold), texts))


def test_folding():
    assert text.fold("  Don’t—CRÈME, cre\u0300me; Straße!") == "dont creme creme strasse"
    assert text.fold("我要Thai菜") == "我 要 thai 菜"


NAME = st.text("abc-", min_size=1, max_size=4)
TERM = st.text('a5- ,()="\\|é', max_size=6)
ACT = st.fixed_dictionaries({"act": NAME, "slots": st.lists(st.tuples(TERM, TERM), max_size=3)})


@given(st.lists(st.lists(ACT, max_size=3), min_size=1, max_size=3))
def test_the_graph_reads_acts_as_python_does(rows):
    written = list(map(acts.write_acts, rows))
    owner, *parts = (column.numpy().tolist() for column in read_acts(tf.constant(written)))
    found = [(row, *map(bytes.decode, act)) for row, *act in zip(owner, *parts)]
    assert found == [(row, *act) for row, notation in enumerate(written) for act in acts.read_acts(notation)]


@given(TERM, TERM)
def test_any_slot_and_value_can_be_written_in_an_act(slot, value):
    written = check_turn(Turn(acts.write_act("inform", (slot, value)))).system
    assert acts.acts_as_written(written) == [("inform", text.spell(slot), text.spell(value))]


def mentions_in(phrases, *hypotheses):
    found, _ = Matcher([(phrase, item) for item, phrase in enumerate(phrases)])(*strings.split(tf.constant(hypotheses)))
    columns = (each.numpy().tolist() for each in (found.item, found.similarity, found.covered))
    return {phrases[item]: (similarity, covered) for item, similarity, covered in zip(*columns)}


def test_a_value_inside_a_longer_one_is_covered():
    found = mentions_in(["north", "north indian", "indian", "thai"], "some north indian food")
    assert found == {"north indian": (1, False), "north": (1, True), "indian": (1, True)}


def test_inflections_and_split_words_match_but_not_across_hypotheses():
    found = mentions_in(["italienisch", "seafood", "new zealand"], "italienisches sea food new", "zealand")
    assert all(0.5 < found[phrase][0] < 1 for phrase in ("italienisch", "seafood", "new zealand"))


def test_an_exact_match_is_found_among_ten_thousand_like_values():
    found = mentions_in([f"item {number}" for number in range(10_000)], "take item 4711 please")
    assert [phrase for phrase, (_, covered) in found.items() if not covered] == ["item 4711"]


@given(st.lists(st.integers(-5, 5), max_size=6))
def test_a_key_finds_its_first_number_and_a_neighbour_does_not(keys):
    index = strings.KeyIndex(np.array(keys, np.int64), np.arange(len(keys)), default=-1)
    asked = range(-7, 8)
    assert index(tf.constant(asked, tf.int64)).numpy().tolist() == [keys.index(k) if k in keys else -1 for k in asked]


@given(st.lists(st.integers(0, 40), min_size=1, max_size=30))
def test_packed_sequences_fit_and_never_overlap(lengths):
    lane, start, (lanes, steps) = pack(tf.constant(lengths))
    cells = [(first + step, at) for first, at, n in zip(start.numpy(), lane.numpy(), lengths) for step in range(n)]
    assert len(set(cells)) == sum(lengths)
    assert all(step < steps and at < lanes for step, at in cells)
