"""The trackers as a Keras user meets them."""

import keras
import numpy as np
import pytest
import tensorflow as tf

import dst_keras
from dst_keras import InputError
from dst_keras.layers import HybridRuleCell, PeepholeLSTM
from dst_keras.models import Hybrid
from dst_keras.models.trained import Trained
from dst_keras.training.run import train
from tests.helpers import assert_close, command, tiny_settings

DIALOG = {
    "system": [["", "request(area)"]],
    "text": [["thai food", "the north"]],
    "slu": [["inform(food=thai)", "inform(area=north)"]],
}
INPUTS = {name: np.array(rows, object) for name, rows in DIALOG.items()}


@pytest.fixture(scope="module", params=["fusion", "extended", "hybrid"])
def tracker(request, runs):
    return dst_keras.load(runs(request.param)[0])


def last_belief(tracker):
    dialog = tracker.start()
    for system, text, slu in zip(*(rows[0] for rows in DIALOG.values())):
        dialog.system(system)
        belief = dialog.user(text, slu=slu)
    return belief


def last_goals(model):
    """Slot, then value, to probability, from the model's own outputs."""
    grid = model(INPUTS)["goals"][0, -1].numpy().tolist()
    return {slot: dict(zip(values, row)) for slot, values, row in zip(model.axes.slots, model.axes.values, grid)}


def assert_tracks_as(tracker, model):
    belief = last_belief(tracker)
    for slot, values in last_goals(model).items():
        assert_close(belief.goals[slot], values)


def test_calling_the_model_gives_the_dialogs_belief(tracker):
    assert_tracks_as(tracker, tracker.model)


def test_it_is_built_of_the_public_layers_and_has_a_summary(tracker):
    model, lines = tracker.model, []
    model.summary(print_fn=lines.append)
    assert f"Total params: {sum(weight.size for weight in model.get_weights()):,}" in "".join(lines)
    layers = list(model._flatten_layers())
    assert any(isinstance(each, PeepholeLSTM) for each in layers)
    assert any(isinstance(each, HybridRuleCell) for each in layers) == model.holds_belief


def test_fit_evaluate_save_and_load(tracker, corpus, tmp_path):
    model, dev = tracker.model, tracker.dataset(corpus, "dev", batch_size=5)
    model.compile(optimizer=keras.optimizers.Adam(0.01), member_clipnorm=5)
    before = model.evaluate(dev, return_dict=True, verbose=0)
    history = model.fit(dev, validation_data=dev, epochs=3, shuffle=False, verbose=0).history
    assert history["val_loss"][-1] < before["loss"]
    assert before.keys() == {"loss", "joint_accuracy", "method_accuracy", "requested_accuracy"}
    assert_tracks_as(tracker, model)  # The next dialog has the new weights.

    model.save(tmp_path / "x.keras")
    loaded = keras.saving.load_model(tmp_path / "x.keras")
    assert loaded.get_compile_config() == model.get_compile_config()
    for ours, theirs in ((loaded.variables, model.variables), (loaded.optimizer.variables, model.optimizer.variables)):
        np.testing.assert_equal([each.numpy() for each in ours], [each.numpy() for each in theirs])
    assert last_goals(loaded) == last_goals(model)


def test_evaluate_agrees_with_the_scorer(runs, corpus):
    folder, dev = runs("hybrid")
    model = Trained.read(folder).build()
    model.compile()
    scores = model.evaluate(model.dataset(corpus, "dev", batch_size=5), return_dict=True, verbose=0)
    assert {f"val_{name}": score for name, score in scores.items()} | {"val_merit": dev.merit} == pytest.approx(
        dev.logs()
    )


def test_predict_keeps_the_order_of_the_dialogs(runs, corpus):
    tracker = dst_keras.load(runs("hybrid")[0])
    methods = tracker.model.predict(tracker.dataset(corpus, "dev", batch_size=5), verbose=0)["method"]
    for predicted, beliefs in zip(methods, tracker.track(corpus.dialogs("dev")), strict=True):
        assert_close(dict(zip(tracker.model.axes.methods, predicted[len(beliefs) - 1].numpy())), beliefs[-1].method)


def test_a_keras_file_loads_for_another_ontology_and_exports(runs, tmp_path):
    ontology = {"informable": {"food": ["thai", "martian"]}}
    Trained.read(runs("fusion")[0]).build().save(tmp_path / "x.keras")
    from_file, from_run = (dst_keras.load(each, ontology) for each in (tmp_path / "x.keras", runs("fusion")[0]))
    assert last_belief(from_file) == last_belief(from_run)

    (tmp_path / "x.keras").write_text("no archive")
    with pytest.raises(SystemExit, match=r"x\.keras does not load"):
        command("export", "--model", tmp_path / "x.keras", "--out", tmp_path / "exports")


def test_other_ways_to_drive_it(corpus):
    model = Hybrid.for_corpus(corpus, members=2, units=3)
    inputs, labels = next(iter(model.dataset(corpus, "dev")))
    with tf.GradientTape() as tape:
        goals = model(inputs, training=True)["goals"][..., 0]
    assert all(np.abs(each).max() > 0 for each in tape.gradient(goals, model.trainable_weights))
    model.compile("adam", run_eagerly=True)
    assert model.train_on_batch(inputs, labels, return_dict=True)["loss"] > 0
    assert model.optimizer.iterations == 1


def test_mistakes_are_named(corpus):
    model = Hybrid.for_corpus(corpus)
    with pytest.raises(ValueError, match="has its own loss"):
        model.compile("adam", loss="mse")
    with pytest.raises(InputError, match="unknown input 'txet'; the nearest is 'text'"):
        model({"txet": tf.constant([["thai"]])})
    with pytest.raises(ValueError, match=r"\[dialogs, turns\]"):
        model({"text": tf.constant(["thai"])})
    with pytest.raises(InputError, match="lacks the slot 'area'"):
        dst_keras.load("focus", {"informable": {"food": ["thai"]}}).dataset(corpus, "dev")
    with pytest.raises(ValueError, match="takes a dict of strings"):
        model(tf.constant([["thai"]]))
    with pytest.raises(InputError, match="`hybrid` needs the input 'slu'"):
        model({"text": tf.constant([["thai"]])})
    with pytest.raises(InputError, match="unknown choice of inputs 'slu'"):
        model.dataset(corpus, "dev", inputs="slu")
    with pytest.raises(InputError, match="unknown split 'val'"):
        model.dataset(corpus, "val")
    with pytest.raises(ValueError, match="at least 1"):
        Hybrid.for_corpus(corpus, members=0)
    with pytest.raises(ValueError, match="must not be negative"):
        model.compile(member_clipnorm=-1)


def test_a_callback_sets_the_learning_rate_only_under_a_constant_schedule(corpus, tmp_path):
    callback = keras.callbacks.LearningRateScheduler(lambda epoch: 0.25)
    settings, out = tiny_settings("hybrid", epochs=1, second_group={}, ensemble_size=0), tmp_path / "run"
    with pytest.raises(InputError, match=r'LearningRateScheduler sets the learning rate.*schedule="constant"'):
        train(settings.changed(schedule="one_cycle"), corpus, out, callbacks=callback)
    train(settings.changed(schedule="constant"), corpus, out, callbacks=callback)
    assert float(callback.model.optimizer.learning_rate) == 0.25


def test_fit_from_python_runs_a_users_callbacks_with_the_dev_scores(tmp_path, capsys):
    seen = []
    callbacks = [
        keras.callbacks.LambdaCallback(on_epoch_end=lambda _, logs: seen.append(dict(logs))),
        keras.callbacks.EarlyStopping("val_loss", min_delta=100, patience=1),
    ]
    recipe = tiny_settings("hybrid", second_group={}, ensemble_size=0, hybrid={"loss_floor": 0.1})
    changes = {"epochs": 5, "hybrid": {"units": 3}, "batch_size": 200}
    tracker = dst_keras.fit(recipe, out=tmp_path / "run", callbacks=callbacks, verbose=False, **changes)
    assert len(seen) == 2 and seen[0].keys() >= {"loss", "val_loss", "val_joint_accuracy"}
    assert (tracker.model.settings.units, tracker.model.settings.loss_floor) == (3, 0.1)
    assert last_belief(tracker) == last_belief(dst_keras.load(tmp_path / "run"))
    assert capsys.readouterr().out == ""
    with pytest.raises(InputError, match="unknown key 'epoch'; the nearest is 'epochs'"):
        dst_keras.fit(epoch=3)
