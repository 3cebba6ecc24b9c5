import json

import pytest
import tensorflow as tf
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import dst_keras
from dst_keras import InputError, Ontology
from dst_keras.corpora import open_corpus
from dst_keras.corpora.corpus import SPLITS
from dst_keras.domain.turns import Turn
from dst_keras.domain.typos import KnownNames
from dst_keras.knowledge.index import write_index
from dst_keras.models.trained import Trained
from dst_keras.runtime.dialog_record import DialogRecord
from dst_keras.runtime.typo_errors import TypoErrors
from dst_keras.training.run import train
from tests.helpers import after, assert_close, tiny_settings
from tests.runtime.helpers import run

ONTOLOGY = Ontology({"food": ["thai"], "Größe (cm)": ["1"], "x": ["1"], "slot": ["1"]}, ["rate", "date"])
KNOWN = KnownNames.of(ONTOLOGY, {"acts": ["system can help", "system offers", "user ack"]})
TYPO_ERRORS = TypoErrors(KNOWN)


def typo_in_python(known, turn):
    try:
        known.check(turn)
    except InputError as error:
        return str(error)
    return ""


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)] * 2, autograph=False)
def typos_in_graph(system, slu):
    return TYPO_ERRORS({"system": system, "slu": slu}, tf.zeros_like(system))


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (Turn("requst(food)"), "system: unknown act 'requst'; the nearest is 'request'"),
        (Turn("hello() Reqeust(food)"), "system: unknown act 'reqeust'; the nearest is 'request'"),
        (Turn("explconf(food=thai)"), "system: unknown act 'explconf'; the nearest is 'expl-conf'"),
        (Turn("can-kelp()"), "system: unknown act 'can kelp'; the nearest is 'can-help'"),
        (Turn("request(fod)"), "system: unknown slot 'fod'; the nearest is 'food'"),
        (Turn("request(slot=foodx)"), "system: unknown slot 'foodx'; the nearest is 'food'"),
        (Turn("impl-conf(x=1,grose cm=1)"), "system: unknown slot 'grose cm'; the nearest is 'Größe (cm)'"),
        (Turn(slu="ack()\t0.5\ninfrom(food=thai)"), "slu: unknown act 'infrom'; the nearest is 'inform'"),
        (Turn(slu="confirm(fool=thai)\t1e-2"), "slu: unknown slot 'fool'; the nearest is 'food'"),
        (Turn("ask(food) offers() rqst(food) greet()"), ""),
        (Turn('request(date) request(y) request(drink) request() request("Größe (cm)")'), ""),
        (Turn("inform(fod=thai) expl-conf(food=tai)", slu="confirm(this=thai)"), ""),
        (Turn(f"request({'я' * 9}) {'x' * 9999}()"), ""),
    ],
)
def test_a_name_one_edit_from_a_known_one_is_an_error(turn, message):
    assert typo_in_python(KNOWN, turn) == message
    assert typos_in_graph([turn.system], [turn.slu]).numpy()[0].decode() == (message and f"invalid_input: {message}")


def mistyped(*names):
    def edit(name, at, cut, added):
        return name[:at] + added + name[at + cut :]

    known = st.sampled_from(names)
    return known | st.builds(edit, known, st.integers(0, 7), st.integers(0, 2), st.text("exя", max_size=2))


ACT = st.builds("{}({})".format, mistyped("request", "expl-conf", "inform"), mistyped("food", "rate", "x", "slot=food"))
ACTS = st.lists(ACT, max_size=2).map(" ".join)


@settings(max_examples=200)
@given(st.lists(st.builds(Turn, ACTS, slu=ACTS), min_size=1, max_size=2))
@example([Turn(), Turn("request(cate)")])
def test_the_graph_finds_what_python_does(turns):
    errors = typos_in_graph([turn.system for turn in turns], [turn.slu for turn in turns]).numpy()
    found = [error.decode().removeprefix("invalid_input: ") for error in errors]
    assert found == [typo_in_python(KNOWN, turn) for turn in turns]


@pytest.mark.parametrize(
    "vocabulary", [{"system": ["offers=slot", "request=slot", "mood"]}, {"machine_words": ["offers", "request=mood"]}]
)
def test_what_a_closed_tracker_has_learned_is_no_typo(vocabulary):
    known = KnownNames.of(ONTOLOGY, vocabulary)
    assert typo_in_python(known, Turn("offers() request(mood)")) == ""
    assert "the nearest is 'food'" in typo_in_python(known, Turn("request(good)"))


def test_an_export_fails_that_row_alone(servable):
    bad, good = run(servable, "track", {"system": "request(fod)", "text": "thai"}, {"text": "thai"})
    assert bad["error"] == b"invalid_input: system: unknown slot 'fod'; the nearest is 'food'"
    assert not bad["belief"] and b"thai" in good["values"]


def test_a_dialog_goes_on_after_a_typo(pretrained, built_in):
    with dst_keras.connect(built_in) as remote:
        for tracker in (pretrained, remote):
            dialog = tracker.start()
            dialog.system("impl-conf(area=north)")
            dialog.partial("any")
            dialog.system("requst(food)")
            with pytest.raises(InputError, match="unknown act 'requst'; the nearest is 'request'"):
                dialog.user("any kind")
            dialog.system("request(food)")
            with pytest.raises(InputError, match="slu: unknown act"):
                dialog.user("any kind", slu="infrm(this=dontcare)")
            assert_close(dialog.user("any kind"), after(tracker, ">impl-conf(area=north) request(food)", "any kind"))


def test_a_typo_in_a_saved_history_does_not_stop_its_replay(pretrained, runs):
    dialog = pretrained.start()
    dialog.user("thai")
    saved = replace(DialogRecord.from_bytes(dialog.save()), history=(("requst(food)", "thai"),)).to_bytes()
    lectrack = dst_keras.load(runs("lectrack")[0])
    assert_close(lectrack.resume(saved).user("cheap"), after(lectrack, "thai", "cheap"))


def test_the_slot_of_a_knowledge_base_is_known_too(tmp_path):
    (tmp_path / "games.jsonl").write_text(json.dumps({"id": "1", "name": "Backgammon"}))
    write_index(tmp_path / "games.jsonl", "game", tmp_path / "games")
    tracker = dst_keras.load("pretrained", knowledge_base=tmp_path / "games")
    assert after(tracker, ">expl-conf(game=1)", "yes").top() == {"game": "1"}
    assert after(tracker, ">request(name) request(food)", "thai").top() == {"food": "thai"}
    with pytest.raises(InputError, match="unknown slot 'gme'; the nearest is 'game'"):
        after(tracker, ">request(gme)", "backgammon")


def test_training_names_a_typo_in_its_corpus(tmp_path):
    turns = [{"system": system, "user": "thai", "goals": {}} for system in ("request(food)", "requst(food)")]
    (tmp_path / "ontology.json").write_text(json.dumps({"informable": {"food": ["thai"]}}))
    (tmp_path / "train.jsonl").write_text(json.dumps({"id": "a", "turns": turns}))
    (tmp_path / "dev.jsonl").write_text(json.dumps({"id": "b", "turns": turns[:1]}))
    with pytest.raises(InputError, match="dialog a, turn 2: system: unknown act 'requst'"):
        train(tiny_settings("lectrack"), open_corpus(tmp_path), tmp_path / "run")


def test_the_published_corpora_have_no_typo(dstc2, real_data):
    vocabulary = Trained.read("pretrained").vocabulary
    for corpus in (dstc2, open_corpus(real_data("woz2"), "en"), open_corpus(real_data("woz2"), "de")):
        for split in SPLITS:
            KnownNames.of(corpus.ontology, vocabulary).check_dialogs(corpus.dialogs(split), corpus.source)
