"""What each release stored opens whole. `tools.archive_release`, run on that release, made its archive."""

import json
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest

import dst_keras
from dst_keras import Belief
from dst_keras.domain import signs
from dst_keras.domain.acts import read_acts
from dst_keras.runtime.servable import Servable
from tests.helpers import assert_close, command
from tests.runtime.helpers import serving

RUNS = ["fusion", "lectrack", "extended", "hybrid"]


@pytest.fixture(scope="module", params=sorted(Path(__file__).parent.glob("*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(request.param) as archive:
        archive.extractall(folder, filter="data")
    return folder


def assert_as_released(tracker, stored, name):
    """The tracker gives the release's beliefs, from the start and from the dialog that the release saved."""
    recorded = json.loads((stored / f"dialogs/{name}.json").read_text())
    dialog = tracker.start()
    for turn, expected in zip(recorded["turns"], recorded["beliefs"], strict=True):
        dialog.system(turn["system"])
        assert_close(dialog.user(turn["speech"], slu=turn.get("slu")), Belief(**expected))
    resumed = tracker.resume((stored / f"dialogs/{name}.saved").read_bytes())
    assert_close(resumed.user(turn["speech"], slu=turn.get("slu")), Belief(**expected))


@pytest.mark.parametrize("name", [*RUNS, "focus"])
def test_a_run_and_its_saved_dialog(stored, name):
    assert_as_released(dst_keras.load(name if name == "focus" else stored / "runs" / name), stored, name)


def test_an_export(stored):
    with serving({1: Servable.read(stored / "export/1")}) as (server, _), dst_keras.connect(server.address) as tracker:
        assert_as_released(tracker, stored, "fusion")


def test_a_knowledge_base(stored):
    assert_as_released(dst_keras.load(stored / "runs/fusion", knowledge_base=stored / "cities"), stored, "cities")


def test_an_unfinished_run_resumes_from_its_checkpoint(stored, tmp_path, monkeypatch, request):
    """`hybrid` draws no random mask, so it ends where the release's unbroken run did."""
    monkeypatch.setattr(signs, "RULES", [(signs.ASCII_SIGN, " ")])  # The release trained with `1` taken for `-1`.
    read_acts.cache_clear()
    request.addfinalizer(read_acts.cache_clear)
    monkeypatch.chdir(stored)
    run = shutil.copytree(stored / "unfinished/hybrid", tmp_path / "run")
    command("train", "--resume", "--out", run)
    with np.load(run / "weights.npz") as ours, np.load(stored / "runs/hybrid/weights.npz") as released:
        for name, weight in released.items():
            np.testing.assert_allclose(ours[name], weight, atol=1e-5, err_msg=name)


def test_an_unfinished_run_keeps_the_names_that_it_began_with(stored, tmp_path, monkeypatch):
    """A new run would have `-1` in its vocabulary, and refuse this ontology."""
    monkeypatch.chdir(tmp_path)
    run = shutil.copytree(stored / "unfinished/hybrid", tmp_path / "run")
    ontology = shutil.copytree(stored / "corpus", tmp_path / "corpus") / "ontology.json"
    ontology.write_text(ontology.read_text().replace('"greek"', '"greek", "gréek"'))
    command("train", "--resume", "--out", run)
    assert (run / "vocabulary.json").read_text() == (stored / "runs/hybrid/vocabulary.json").read_text()
