import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dst_keras import InputError, Ontology
from dst_keras.domain.signs import without_signs
from dst_keras.domain.text import fold, fold_with_signs


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("-5, −5, –5 or (-.5)", "-5 -5 -5 or -.5"),
        ("<18 > 65 age>=21 <-5 <$9", "<18 >65 age >=21 <-5 <$ 9"),
        ("A-, AB-/O- B-.", "a- ab- o- b-"),
        ("2.5 at 7:30, v1.2.3 at 7:00.", "2. .5 at 7: :30 v1. .2. .3 at 7 :00"),
        ("−5", "-5"),
        ("A* 5% 👍🏽", "a * 5 % 👍 🏽"),
    ],
)
def test_signs_are_kept(text, folded):
    assert fold_with_signs(text) == folded


@pytest.mark.parametrize(
    "text",
    [
        "thai - no, wait",
        "thai- no-- well—5",
        "I said 5. Then 6: that's it...7",
        "an e-bike, B-52, Ту-154 or it-компания",
        "3-5 or 10 - 20, a 2- or 3-star",
        "no.5 guests:4 c.b 2, 1 u.f",
        "<unk> 5 </s> 6 -> 7 >> hello x=8",
    ],
)
def test_other_punctuation_is_a_gap(text):
    assert fold_with_signs(text) == fold(text)


def test_names_fold_as_stored_keys_were_made():
    assert fold("A- <2.5 * 👍 −1 \ufa6c") == "a 2 5 − 1 \U000242ee"


@settings(max_examples=1000)
@given(st.text(" -.:<>=*$👍aя05"))
def test_a_text_has_the_same_words_with_and_without_its_signs(text):
    assert without_signs(fold_with_signs(text)) == fold(text)


@pytest.mark.parametrize("values", [("résumé", "resume"), ("e-bike", "e bike"), ("?", "!"), ("dontcare", "don'tcare")])
def test_values_that_still_read_alike_are_refused_by_name(values):
    with pytest.raises(InputError) as raised:
        Ontology.parse({"informable": {"kind": ["other", *values]}})
    assert "the values {!r} and {!r} of 'kind' cannot be told apart".format(*values) in str(raised.value)
