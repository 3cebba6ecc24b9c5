import math

import numpy as np
import pytest

from dst_keras import InputError
from dst_keras.domain.acts import Act, read_acts, write_acts
from dst_keras.domain.limits import check_turn
from dst_keras.domain.turns import Turn, make_turn, read_lines


def test_log_scores_become_shares_at_any_offset():
    for offset in (0, -5000, 700):
        scored = [{"text": "tie", "log_score": offset}, {"text": "thai", "log_score": offset + math.log(3)}]
        assert dict(read_lines(make_turn(user=scored).text)) == pytest.approx({"thai": 0.75, "tie": 0.25})


def test_top1_is_the_best_single_hypothesis_before_repeats_add_up():
    heard = [{"text": text, "confidence": p} for text, p in [("tie", 0.3), ("thai", 0.4), ("tie", 0.3)]]
    assert make_turn(user=heard).limited_to("top1") == Turn(text="thai\t0.4")


def test_text_cannot_pass_for_structure():
    assert make_turn(user="thai\t0.1\nfood").text == "thai 0.1 food"


@pytest.mark.parametrize(
    ("user", "cause"),
    [
        ([{"text": "a", "confidence": 1.5}], "<= 1"),
        ([{"text": "a", "confidence": math.nan}], "confidence"),
        ([{"text": "a", "log_score": math.inf}], "not finite"),
        ([{"text": "a", "confidence": 0.5}, {"text": "b", "log_score": -1}], "every hypothesis"),
        ([{"text": "a", "confidense": 0.5}], "nearest is 'confidence'"),
        ({"text": "a"}, "Expected"),
    ],
)
def test_bad_hypotheses_name_their_cause(user, cause):
    with pytest.raises(InputError, match=cause):
        make_turn(user=user)


def test_the_challenges_acts_survive_notation():
    acts = [
        {"act": "request", "slots": [["slot", "food"]]},
        {"act": "inform", "slots": [["addr", 'the "old" mill (rear), a=b'], ["count", 3]]},
        {"act": "hello", "slots": []},
    ]
    assert read_acts(check_turn(Turn(write_acts(acts))).system) == (
        Act("request", "food"),
        Act("inform", "addr", "the old mill rear a b"),
        Act("inform", "count", "3"),
        Act("hello"),
    )


@pytest.mark.parametrize("system", ["request(food", "what food?", "inform(a=b=c)", 'inform(a="b)', "(x)"])
def test_malformed_acts_are_refused(system):
    with pytest.raises(InputError, match="malformed act"):
        check_turn(Turn(system))


def test_numpy_numbers_count_as_plain_ones():
    heard = [{"text": np.str_("thai"), "confidence": np.float32(0.5)}, {"text": "tie", "confidence": np.float64(0.25)}]
    assert make_turn(user=heard).text == "thai\t0.5\ntie\t0.25"


def test_an_unknown_key_that_is_like_no_other_lists_them_all():
    with pytest.raises(InputError, match="unknown key 'transcript'; the choices are: text, confidence, log_score"):
        make_turn(user=[{"transcript": "thai"}])


def test_without_scores_a_hypothesis_counts_by_its_rank():
    heard = list(read_lines(make_turn(user=["tie", "thai", "a tie"]).text))
    assert [text for text, _ in heard] == ["tie", "thai", "a tie"]
    assert [p for _, p in heard] == pytest.approx([190 / 219, 19 / 219, 10 / 219])
    assert make_turn(user=["tie"]).text == "tie\t1"


def test_equal_scores_share_equally_in_any_order():
    tied = [{"text": text, "log_score": 0} for text in ("tie", "thai", "a tie")]
    for heard in (tied, tied[::-1]):
        assert make_turn(user=heard).text == "a tie\t0.333333333\nthai\t0.333333333\ntie\t0.333333333"


def test_the_longest_list_without_scores_is_well_formed():
    assert check_turn(make_turn(user=[f"word {100 - rank}" for rank in range(100)])).best_text == "word 100"
