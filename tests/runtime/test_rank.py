"""A list without scores is ranked, best first."""

import pytest

from dst_keras import Belief
from tests.helpers import assert_close
from tests.runtime.helpers import run

RANKINGS = [["thai", "indian"], ["indian", "thai"], ["thai", "indian", "indian", "indian"]]


def served(servable, **row):
    (answer,) = run(servable, "track", row)
    return Belief.from_json(answer["belief"])


@pytest.mark.parametrize("foods", RANKINGS, ids="-".join)
def test_the_first_hypothesis_wins_in_the_client_and_the_graph_alike(pretrained, servable, foods):
    texts = [f"{food} food" for food in foods]
    belief = pretrained.start().user(texts)
    assert belief.top() == {"food": foods[0]}
    assert_close(served(servable, text="\n".join(texts)), belief)


def test_slu_and_a_second_list_are_ranked_too(pretrained, servable):
    acts, texts = ["inform(area=west)", "inform(area=east)"], ["west please", "east please"]
    belief = pretrained.start().user("please", slu=[{"acts": each} for each in acts], second=texts)
    assert belief.top() == {"area": "west"}
    assert_close(served(servable, text="please", slu="\n".join(acts), second_text="\n".join(texts)), belief)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_position_of_a_network_has_its_own_ranks(servable, newline):
    unscored = "cheap\n\nthai\ngreek\n\nfood".replace("\n", newline)
    scored = "cheap\t1\n\nthai\t1\ngreek\t0.1\n\nfood\t1"
    assert_close(served(servable, confusion_network=unscored), served(servable, confusion_network=scored))


def test_other_rows_do_not_change_a_rank(servable):
    row = {"text": "thai food\ngreek food"}
    first, _, last = run(servable, "track", row, {"text": "a\n\nb\n"}, row)
    assert_close(Belief.from_json(first["belief"]), Belief.from_json(last["belief"]))
