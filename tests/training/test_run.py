import json

import numpy as np
import pytest
from tensorboard.backend.event_processing.plugin_event_multiplexer import EventMultiplexer

import dst_keras
from dst_keras import InputError, Ontology
from dst_keras.corpora import open_corpus
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.simulated import write_corpus
from dst_keras.domain.errors import TrainingError
from dst_keras.models.trained import Trained
from dst_keras.training import trainer
from dst_keras.training.display import Display
from dst_keras.training.run import train
from dst_keras.training.settings import Settings
from tests.helpers import ROOT, tiny_settings


@pytest.mark.parametrize("path", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda path: path.name)
def test_the_recipes_are_valid(path):
    assert Settings.read(path) != Settings()


def test_a_config_as_people_write_it_and_an_unknown_setting(tmp_path):
    path = tmp_path / "recipe.yaml"
    path.write_bytes(b"\xef\xbb\xbfTracker: Hybrid\r\n\r\nlearning-rate: 1e-3\r\n")
    assert Settings.read(path) == Settings(tracker="hybrid", learning_rate=0.001)
    path.write_text("epochs: 3\nfusion:\n  unist: 4\n")
    with pytest.raises(InputError, match="line 3: unknown key 'unist'; the nearest is 'units'"):
        Settings.read(path)


def test_a_run_is_never_overwritten(runs, corpus):
    folder, _ = runs("lectrack")
    with pytest.raises(InputError, match="never overwritten"):
        train(tiny_settings("lectrack"), corpus, folder)
    with pytest.raises(InputError, match="is finished"):
        train(tiny_settings("lectrack"), corpus, folder, resume=True)


def test_the_run_folder_has_its_scores_and_tensorboard_logs(runs):
    folder, dev = runs("fusion")
    assert json.loads((folder / "scores.json").read_text())["metrics"] == dev.metrics
    assert Settings.read(folder / "settings.yaml") == tiny_settings("fusion")
    events = EventMultiplexer().AddRunsFromDirectory(str(folder / "logs")).Reload()
    tags = {tag for run in events.Runs().values() for tag in run["tensors"]}
    assert tags >= {"train/loss", "train/learning_rate", "train/turns_per_second", "dev_accuracy/goal.food"}
    assert tags >= {"rule/c_new", "reliability", "sample_dialog", "_hparams_/session_start_info"}
    assert len(np.loadtxt(folder / "logs/word_vectors.tsv")) == len(
        (folder / "logs/words.tsv").read_text().splitlines()
    )


def test_an_interrupted_run_resumes_to_the_weights_of_an_unbroken_one(runs, corpus, tmp_path, monkeypatch):
    def interrupt(self, epoch, logs=None):
        if epoch == 1:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Display, "on_epoch_begin", interrupt)
        train(tiny_settings("lectrack"), corpus, tmp_path)
    with pytest.raises(InputError, match="began with seed 0"):
        train(tiny_settings("lectrack", seed=1), corpus, tmp_path, resume=True)
    with pytest.raises(InputError, match="has changed since"):
        train(tiny_settings("lectrack"), type(corpus)(dialogs=61), tmp_path, resume=True)
    train(tiny_settings("lectrack"), corpus, tmp_path, resume=True)
    np.testing.assert_equal(Trained.read(tmp_path).weights, Trained.read(runs("lectrack")[0]).weights)


def test_a_loss_that_is_not_finite_stops_the_run_and_keeps_good_weights(corpus, tmp_path, monkeypatch):
    def poison(self, epoch, logs=None):
        if epoch == 1:
            self.model.tracker.cell.bias.assign(self.model.tracker.cell.bias * np.nan)

    monkeypatch.setattr(Display, "on_epoch_begin", poison)
    with pytest.raises(TrainingError, match="not finite in epoch 2; the weights of epoch 1 are kept"):
        train(tiny_settings("lectrack"), corpus, tmp_path)
    assert all(np.isfinite(weight).all() for weight in Trained.read(tmp_path).weights.values())


def test_each_member_is_clipped_alone():
    gradients = [np.float32([[[3.0]], [[0.3]]]), np.float32([[[4.0]], [[0.4]]])]
    np.testing.assert_allclose(np.ravel(trainer.clip_by_member(gradients, 1.0)), [0.6, 0.3, 0.8, 0.4], atol=1e-6)


def test_fine_tuning_on_a_new_domain_with_goals_alone_and_no_dev_file(runs, tmp_path):
    ontology = Ontology({"colour": ["red", "green"], "size": ["small"]})
    write_corpus(tmp_path / "data", ontology, Phrasings.read(), 20, 0, 0)
    (tmp_path / "data/dev.jsonl").unlink()
    records = [json.loads(line) for line in (tmp_path / "data/train.jsonl").read_text().splitlines()]
    for record in records:
        record["turns"] = [{key: turn[key] for key in ("system", "user", "goals")} for turn in record["turns"]]
    (tmp_path / "data/train.jsonl").write_text("\n".join(map(json.dumps, records)))
    settings = Settings(init_from=str(runs("fusion")[0]), epochs=1, min_steps=0, learning_rate=1e-7, weight_decay=0)
    assert len(train(settings, open_corpus(tmp_path / "data"), tmp_path / "run").dialogs) == 3

    before, after = Trained.read(runs("fusion")[0]), Trained.read(tmp_path / "run")
    known = len(before.vocabulary["words"])
    assert "green" in after.vocabulary["words"][known:]
    np.testing.assert_allclose(
        after.weights["word_embedding.table"][:, : known + 1], before.weights["word_embedding.table"], atol=1e-5
    )
    assert dst_keras.load(tmp_path / "run").start().user("green").goals.keys() == {"colour", "size"}
