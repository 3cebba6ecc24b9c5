"""TensorBoard logs."""

import warnings
from functools import cached_property
from pathlib import Path
from typing import Any

import keras
import msgspec
import numpy as np
import tensorflow as tf
from tensorboard.plugins import projector
from tensorboard.plugins.hparams import api as hparams

from dst_keras.evaluation.charts import as_png, belief_over_time, reliability_diagram
from dst_keras.evaluation.scoring import JOINT
from dst_keras.models.base import Tracker
from dst_keras.models.trained import Trained
from dst_keras.training.fit import Epoch
from dst_keras.training.settings import Settings
from dst_keras.training.validation import Validation

_OFFICIAL = ("accuracy", "l2", "roc_ca05")
_PROFILED_STEPS = range(3, 13)


class Board:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _writer(self) -> tf.summary.SummaryWriter:
        return tf.summary.create_file_writer(str(self._folder))

    def add(self, epoch: Epoch) -> None:
        validation = epoch.validation
        with self._writer.as_default(step=epoch.progress.epochs):
            for name in ("loss", "learning_rate", "turns_per_second"):
                tf.summary.scalar(f"train/{name}", getattr(epoch, name))
            for component, metrics in validation.metrics.items():
                for name in _OFFICIAL:
                    tf.summary.scalar(f"dev_{name}/{component}", metrics[name])
            if validation.coefficients is not None:
                for index, name in enumerate(("c_new", "c_override")):
                    tf.summary.histogram(f"rule/{name}", validation.coefficients[..., index])
        self._writer.flush()

    def finish(self, settings: Settings, trained: Trained, tracker: Tracker, validation: Validation) -> None:
        """What describes the finished model."""
        middle = len(validation.dialogs) // 2
        figures = {"sample_dialog": belief_over_time(validation.dialogs[middle], validation.predictions[middle])}
        with self._writer.as_default(step=0), warnings.catch_warnings(action="ignore"):  # Fonts lack some scripts.
            hparams.hparams(_flattened(msgspec.to_builtins(settings)))
            if JOINT in validation.metrics:
                tf.summary.scalar("final/joint_accuracy", validation.metrics[JOINT]["accuracy"])
                figures["reliability"] = reliability_diagram(validation.scores.outcomes[JOINT])
            for name, figure in figures.items():
                tf.summary.image(name, tf.io.decode_png(as_png(figure))[None])
        self._writer.flush()
        if (vectors := tracker.word_vectors()) is not None:
            self._project(trained.vocabulary["words"], vectors)

    def _project(self, words: list[str], vectors: np.ndarray) -> None:
        np.savetxt(self._folder / "word_vectors.tsv", vectors, fmt="%.4f", delimiter="\t")
        (self._folder / "words.tsv").write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
        config = projector.ProjectorConfig()
        config.embeddings.add(tensor_name="words", tensor_path="word_vectors.tsv", metadata_path="words.tsv")
        projector.visualize_embeddings(str(self._folder), config)

    def profiler(self) -> keras.callbacks.Callback:
        return _Profiler(self._folder)


class _Profiler(keras.callbacks.Callback):
    """Profiles a few steps, after the first ones, which trace the graph."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._steps = 0

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self._steps += 1
        if self._steps == _PROFILED_STEPS.start:
            tf.profiler.experimental.start(str(self._folder))
        elif self._steps == _PROFILED_STEPS.stop:
            tf.profiler.experimental.stop()

    def on_train_end(self, logs: Any = None) -> None:
        if self._steps in _PROFILED_STEPS:
            tf.profiler.experimental.stop()


def _flattened(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        if isinstance(value, dict):
            flat |= _flattened(value, f"{prefix}{name}.")
        else:
            flat[prefix + name] = value if isinstance(value, bool | int | float) else str(value)
    return flat
