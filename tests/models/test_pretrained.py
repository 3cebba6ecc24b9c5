"""The shipped model, on speech that the benchmark has little of."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dst_keras
from dst_keras.evaluation.scoring import Scores
from dst_keras.evaluation.tracker_output import as_predictions
from dst_keras.models.trained import PRETRAINED, Trained
from dst_keras.training.validation import Validator
from tests.helpers import after, assert_close, assert_same_predictions


@pytest.mark.parametrize(
    ("lines", "top"),
    [
        (["Cheap THAI food!"], {"food": "thai", "pricerange": "cheap"}),
        (["not indian, thai"], {"food": "thai"}),
        (["indian, not thai"], {"food": "indian"}),
        (["indian food", "i don't want indian"], {}),
        (["italian food, not expensive"], {"food": "italian"}),
        (["not in the north"], {}),
        (["I'm not looking for thai food"], {}),
        (["a cheap place, not in the north"], {"pricerange": "cheap"}),
        (["I do not want an expensive restaurant"], {}),
        (["not sure, something cheap"], {"pricerange": "cheap"}),
        (["thai, sorry, I meant korean food"], {"food": "korean"}),
        (["cheap indian food, no sorry, thai"], {"food": "thai", "pricerange": "cheap"}),
        (["in the north, uh, no, the south"], {"area": "south"}),
        (["thai", "actually I would prefer italian"], {"food": "italian"}),
        ([">request(area)", "I don't care"], {"area": "dontcare"}),
        ([">expl-conf(food=thai)", "yes"], {"food": "thai"}),
        ([">expl-conf(food=thai)", "no"], {}),
        (["thai food", ">expl-conf(food=thai)", "no, korean"], {"food": "korean"}),
        (["thai food", ">expl-conf(food=greek)", "no"], {"food": "thai"}),
        (["thai food", ">request(area)", ""], {"food": "thai"}),
        (["north american food"], {"food": "north american"}),
        (["I am looking for the golden curry"], {"name": "the golden curry"}),
        (["pizza hut city centre please"], {"name": "pizza hut city centre"}),
        (["can I ask for the address"], {}),
        (["cheap", "molecular gastronomy"], {"pricerange": "cheap", "food": "molecular gastronomy"}),
    ],
)
def test_real_speech(pretrained, lines, top):
    assert after(pretrained, *lines).top() == top


def test_a_word_is_not_taken_for_the_value_inside_it_that_it_denies(pretrained):
    assert after(pretrained, "an inexpensive restaurant").top().get("pricerange") in (None, "cheap")


def test_requests_and_method(pretrained):
    belief = after(pretrained, "thai food", ">offer(name=bangkok city)", "what is their phone number")
    assert [slot for slot, p in belief.requested.items() if p > 0.5] == ["phone"]
    assert belief.method["byconstraints"] > 0.9


@pytest.mark.parametrize(
    "heard",
    [
        {"slu": [{"acts": "inform(food=thai)", "confidence": 0.95}]},
        {
            "confusion_network": [
                [{"word": "thai", "confidence": 0.9}, {"word": "tie", "confidence": 0.1}],
                [{"word": "food"}],
            ]
        },
        {"speech": "tie food", "second": ["thai food"]},
    ],
    ids=["slu", "network", "second"],
)
def test_each_kind_of_input_counts(pretrained, heard):
    dialog = pretrained.start()
    dialog.system("request(food)")
    assert dialog.user(**heard).top() == {"food": "thai"}


def test_order_case_and_repeats_in_an_nbest_list(pretrained):
    def hear(*scored):
        return pretrained.start().user([{"text": text, "confidence": p} for text, p in scored])

    merged = hear(("thai food", 0.6), ("greek food", 0.3))
    assert_close(hear(("Greek, food.", 0.3), ("THAI food", 0.4), ("thai food!", 0.2)), merged)
    assert hear(("thai food", 0.3), ("greek food", 0.6)).goals["food"]["thai"] < merged.goals["food"]["thai"]


WORDS = st.lists(
    st.sampled_from(["thai", "not", "indian", "north", "cheap", "yes", "Any", "phone", "?", ""]), max_size=5
)


@given(st.lists(st.tuples(st.booleans(), WORDS), max_size=3), WORDS)
def test_any_path_of_partials_ends_where_the_final_text_does(pretrained, detours, words):
    direct, winding = pretrained.start(), pretrained.start()
    for dialog in (direct, winding):
        dialog.user("greek food")
        dialog.system("request(area)")
    for by_word, detour in detours:
        list(map(winding.word, detour)) if by_word else winding.partial(" ".join(detour))
    beliefs = [winding.partial(""), *map(winding.word, words)]
    final = direct.user(" ".join(words))
    assert beliefs[-1] == final == winding.user()
    assert winding.user("cheap") == direct.user("cheap")


def test_changed_names_the_slots_that_the_utterance_has_moved(pretrained):
    dialog = pretrained.start()
    dialog.user("cheap thai food")
    assert dialog.partial("yes thai food in").changed == []
    assert dialog.partial("yes thai food in the north").changed == ["area"]
    assert dialog.partial("greek food").changed == ["food"]


def test_a_belief_holds_through_thousands_of_turns(pretrained):
    dialog = pretrained.start()
    before = dialog.user("thai food").goals["food"]
    others = [
        ("", ""),
        ("reqmore()", "thank you"),
        ("offer(name=prezzo)", "what is the address"),
        ("request(area)", "north"),
    ]
    for system, speech in others * 500:
        dialog.system(system)
        belief = dialog.user(speech)
    assert_close(belief.goals["food"], before, tolerance=1e-4)


@pytest.fixture(scope="module")
def untrained():
    slots = {
        "Size": ["Small", "Large"],
        "topping": ["pepperoni", "mushroom", 'ham, egg ("the works")'],
        "origin": ["paris", "new york"],
        "destination": ["paris", "new york"],
        "stars": [4],
        "room": ["double room", "room with a view"],
        "colour": ["синий", "红色", "crème brûlée"],
        "part": [f"unit {number}" for number in range(10_000)],
    }
    return dst_keras.load("pretrained", {"informable": slots, "synonyms": {"size": {"large": ["big"]}}})


@pytest.mark.parametrize(
    ("lines", "top"),
    [
        (["a big one with mushrooms"], {"Size": "Large", "topping": "mushroom"}),
        (["peperoni please"], {"topping": "pepperoni"}),
        (["not pepperoni, mushroom"], {"topping": "mushroom"}),
        (["not small but large"], {"Size": "Large"}),
        (["not small, large"], {"Size": "Large"}),
        (["a double room"], {"room": "double room"}),
        (["room with a view"], {"room": "room with a view"}),
        (["a double room", "any room"], {"room": "dontcare"}),
        ([">request(size)", "any"], {"Size": "dontcare"}),
        (['>expl-conf(topping="ham, egg (\\"the works\\")")', "yes"], {"topping": 'ham, egg ("the works")'}),
        ([">request(destination)", "paris"], {"destination": "paris"}),
        (["4 stars"], {"stars": "4"}),
        (["СИНИЙ"], {"colour": "синий"}),
        (["我要红色的"], {"colour": "红色"}),
        ([unicodedata.normalize("NFD", "crème brûlée")], {"colour": "crème brûlée"}),
        (["i need unit 9876"], {"part": "unit 9876"}),
        (["hello there"], {}),
    ],
)
def test_another_ontology_works_untrained(untrained, lines, top):
    assert after(untrained, *lines).top() == top


def test_it_is_small_enough_to_ship():
    assert sum(path.stat().st_size for path in PRETRAINED.iterdir()) < 5e6


def test_on_dstc2_dev_the_graph_agrees_with_training_and_beats_the_published_best(pretrained, dstc2):
    trained = Trained.read("pretrained")
    dev = Validator(trained.build(), dstc2.dialogs("dev"), "all", schedule=2)(trained.weights)
    predictions = as_predictions(pretrained.track(dev.dialogs))
    assert_same_predictions(predictions, dev.predictions)
    assert Scores(dstc2.ontology, dev.dialogs, predictions, 2).metrics()["goal.joint"]["accuracy"] > 0.75
