"""Letter case costs no tracker its score."""

import json

import pytest

from dst_keras import InputError, Ontology
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn
from dst_keras.evaluation.results import evaluate_track
from tests.helpers import command

ONTOLOGY = Ontology({"food": ["Thai", "greek"], "area": ["north"]}, ["phone"], ["byname"])
LABEL = Label({"food": "Thai", "area": "dontcare"}, ["phone"], "byname")
SHOUTED = {
    "goal-labels": {"FOOD": {"THAI": 0.2, "thai ": 0.1, "greek": 0.35}, "food": {"thai": 0.2}, "Area": {"DontCare": 1}},
    "method-label": {"ByName": 0.9},
    "requested-slots": {"Phone": 0.8},
}


def metrics(folder, turn, label=LABEL):
    (folder / "track.json").write_text(json.dumps({"sessions": [{"session-id": "d", "turns": [turn]}]}))
    return evaluate_track(ONTOLOGY, [Dialog("d", [Turn()], [label])], folder / "track.json", 1).scores.metrics()


@pytest.mark.parametrize("label", [LABEL, Label({"Food": "THAI", "area": "dontcare"}, ["PHONE"], "BYNAME")])
def test_a_tracker_output_counts_in_any_case_and_its_spellings_add_up(tmp_path, label):
    scored = metrics(tmp_path, SHOUTED, label)
    assert {name: each["accuracy"] for name, each in scored.items()} == dict.fromkeys(scored, 1)
    means = [scored[name]["avgp"] for name in ("goal.joint", "method", "requested.all")]
    assert means == pytest.approx([0.5, 0.9, 0.8])


def test_listed_joint_goals_count_in_any_case(tmp_path):
    joints = [{"slots": {"Food": food, "AREA": "DONTCARE"}, "score": 0.3} for food in ("greek", "thai", "THAI")]
    assert metrics(tmp_path, SHOUTED | {"goal-labels-joint": joints})["goal.joint"]["avgp"] == pytest.approx(0.6)


def test_misspelled_joint_goals_are_not_passed_over(tmp_path):
    with pytest.raises(InputError, match="unknown key 'goal-label-joint'; the nearest is 'goal-labels-joint'"):
        metrics(tmp_path, SHOUTED | {"goal-label-joint": []})


def test_a_model_on_an_ontology_in_another_case(tmp_path, capsys):
    (tmp_path / "ontology.json").write_text('{"informable": {"food": ["thai", "indian"]}}')
    (tmp_path / "shouted.json").write_text('{"informable": {"FOOD": ["THAI", "INDIAN"]}}')
    (tmp_path / "dev.jsonl").write_text('{"id": 1, "turns": [{"user": "thai food", "goals": {"food": "thai"}}]}')
    split = ("--data", tmp_path, "--split", "dev")
    command("evaluate", "--model", "pretrained", "--ontology", tmp_path / "shouted.json", *split, "--json")
    summary = json.loads(capsys.readouterr().out)
    assert summary["metrics"]["goal.food"]["accuracy"] == summary["incremental"]["utterances"] == 1
