"""What holds for every tracker."""

import json
import shutil

import msgspec
import numpy as np
import pytest

import dst_keras
from dst_keras import InputError
from dst_keras.domain.dialogs import Dialog
from dst_keras.evaluation.tracker_output import as_predictions
from dst_keras.models.trained import Trained
from tests.helpers import assert_same_predictions


@pytest.mark.parametrize("name", ["fusion", "lectrack", "extended", "hybrid", "guided"])
def test_stepping_through_the_graph_equals_unrolling_in_training(name, runs):
    folder, dev = runs(name)
    unlabelled = [Dialog(each.id, each.turns, []) for each in dev.dialogs]
    assert_same_predictions(as_predictions(dst_keras.load(folder).track(unlabelled)), dev.predictions)


def test_hybrid_keeps_its_drawn_ensemble_and_shows_its_coefficients(runs):
    folder, _ = runs("hybrid")
    assert Trained.read(folder).members == 4
    dialog = dst_keras.load(folder).start()
    with pytest.raises(InputError, match="reads SLU hypotheses"):
        dialog.user("thai")
    belief = dialog.user(slu=[{"acts": "inform(food=thai)", "confidence": 0.1}])
    assert belief.goals["food"]["thai"] == pytest.approx(0.1 * belief.coefficients["food"]["new"], abs=1e-6)


def test_focus_resolves_affirm_and_this():
    dialog = dst_keras.load("focus", {"informable": {"food": ["thai"], "area": ["north"]}}).start()
    dialog.system("expl-conf(food=thai)")
    assert dialog.user(slu=[{"acts": "affirm()", "confidence": 0.75}]).goals["food"] == {"thai": 0.75, None: 0.25}
    dialog.system([{"act": "request", "slots": [["slot", "area"]]}])
    assert dialog.user(slu="inform(this=dontcare)").top() == {"food": "thai", "area": "dontcare"}


def test_lectrack_refuses_another_ontology(runs):
    with pytest.raises(InputError, match="only the ontology that it was trained on"):
        dst_keras.load(runs("lectrack")[0], {"informable": {"a": ["b"]}})


class Payload:
    def __reduce__(self):
        return pytest.fail, ("a run folder ran code",)


def test_a_run_folder_runs_no_code_and_names_a_newer_format(runs, tmp_path):
    folder = shutil.copytree(runs("lectrack")[0], tmp_path / "run")
    np.savez(folder / "weights.npz", weight=np.array([Payload()]))
    with pytest.raises(InputError, match=r"weights\.npz is missing or damaged"):
        dst_keras.load(folder)
    (folder / "model.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(InputError, match="run format 1, not 2"):
        dst_keras.load(folder)


def test_the_same_ontology_in_another_order_changes_nothing(runs):
    trained = Trained.read(runs("lectrack")[0])
    slots = trained.ontology.informable
    reordered = msgspec.structs.replace(trained.ontology, informable=dict(reversed(slots.items())))
    assert trained.for_ontology(reordered).build().axes.slots == list(slots)
