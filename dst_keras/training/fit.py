"""One call of `model.fit`: a group of members, with validation, early stopping and checkpoints."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import TrainingError
from dst_keras.models.base import Tracker
from dst_keras.models.trained import get_weights
from dst_keras.training.batches import Batches
from dst_keras.training.progress import Progress
from dst_keras.training.settings import Settings
from dst_keras.training.strategies import agreed
from dst_keras.training.trainer import Trainer
from dst_keras.training.validation import Validation, Validator


class Epoch(NamedTuple):
    """A finished epoch. `loss` is for one turn and member."""

    progress: Progress
    loss: float
    learning_rate: float
    turns_per_second: float
    validation: Validation


class Supervisor(keras.callbacks.Callback):
    """Validates after each epoch, keeps the best weights, and stops the fit when it should."""

    def __init__(
        self, settings: Settings, progress: Progress, validate: Validator, on_epoch: Callable[[Epoch], None]
    ) -> None:
        super().__init__()
        self._settings = settings
        self._progress = progress
        self._validate = validate
        self._on_epoch = on_epoch

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._loss = self._turns = 0.0
        self._start = time.perf_counter()

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self._loss += logs["loss"]
        self._turns += logs["turns"]
        self._require(math.isfinite(self._loss))

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        seconds = time.perf_counter() - self._start
        progress, trainer = self._progress, self.model
        weights = get_weights(trainer.tracker)
        self._require(all(math.isfinite(weight.sum()) for weight in weights.values()))
        validation = self._validate(weights)
        progress.epochs = epoch + 1
        # A later epoch wins a tie, so that a dev set too small to tell epochs apart keeps the last.
        if (merit := agreed(trainer.distribute_strategy, validation.merit)) >= progress.best_merit:
            progress.best_epoch, progress.best_merit, progress.best_weights = epoch + 1, merit, weights
        progress.variables = [variable.numpy() for variable in _variables(trainer)]
        trainer.stop_training = progress.is_finished(self._settings)
        rate = float(keras.ops.convert_to_numpy(trainer.optimizer.learning_rate))
        self._on_epoch(Epoch(progress, self._loss / max(self._turns, 1), rate, self._turns / seconds, validation))

    def _require(self, is_finite: bool) -> None:
        if not is_finite:
            best = self._progress.best_epoch
            kept = f"the weights of epoch {best} are kept" if best else "no epoch had finished"
            raise TrainingError(
                f"the loss is not finite in epoch {self._progress.epochs + 1}; {kept}. Try a lower --learning-rate"
            )


def fit(
    strategy: tf.distribute.Strategy,
    make_tracker: Callable[[], Tracker],
    dialogs: Sequence[Dialog],
    settings: Settings,
    progress: Progress,
    callbacks: list[keras.callbacks.Callback],
) -> None:
    """Trains on from `progress`."""
    with strategy.scope():
        tracker = make_tracker()
        batches = Batches(tracker, dialogs, settings)
        trainer = Trainer(tracker, settings, batches.steps_per_epoch * settings.epochs)
        for variable, value in zip(_variables(trainer), progress.variables):
            variable.assign(value)
    static = settings.xla or settings.strategy == "tpu"
    first_epoch = progress.epochs
    trainer.fit(
        strategy.distribute_datasets_from_function(lambda context: batches.dataset(first_epoch, context, static)),
        initial_epoch=first_epoch,
        epochs=settings.epochs,
        steps_per_epoch=batches.steps_per_epoch,
        callbacks=callbacks,
        shuffle=False,
        verbose=0,
    )


def _variables(trainer: Trainer) -> list[keras.Variable]:
    return [*trainer.tracker.weights, *trainer.optimizer.variables]
