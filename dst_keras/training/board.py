"""TensorBoard logs."""

import warnings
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
from dst_keras.models import Tracker
from dst_keras.training.callbacks import DevScores
from dst_keras.training.settings import Settings
from dst_keras.training.validation import Validation

_OFFICIAL = ("accuracy", "l2", "roc_ca05")
# The first steps trace the graph.
_PROFILED_STEPS = (3, 12)


class Board(keras.callbacks.TensorBoard):
    """Keras's logs, and beside them the dev scores of each component and the spread of R's coefficients."""

    def __init__(self, folder: Path, dev: DevScores, profile: bool) -> None:
        super().__init__(str(folder), write_graph=False, profile_batch=_PROFILED_STEPS if profile else 0)
        self._dev = dev
        self._details = tf.summary.create_file_writer(str(folder / "components"))

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        super().on_epoch_end(epoch, logs)
        validation = self._dev.latest
        with self._details.as_default(step=epoch):
            for component, metrics in validation.metrics.items():
                for name in _OFFICIAL:
                    tf.summary.scalar(f"dev_{name}/{component}", metrics[name])
            if validation.coefficients is not None:
                for index, name in enumerate(("c_new", "c_override")):
                    tf.summary.histogram(f"rule/{name}", validation.coefficients[..., index])


def describe_run(folder: Path, settings: Settings, tracker: Tracker, validation: Validation) -> None:
    """What describes the finished model."""
    middle = len(validation.dialogs) // 2
    figures = {"sample_dialog": belief_over_time(validation.dialogs[middle], validation.predictions[middle])}
    writer = tf.summary.create_file_writer(str(folder))
    with writer.as_default(step=0), warnings.catch_warnings(action="ignore"):  # Fonts lack some scripts.
        hparams.hparams(_flattened(msgspec.to_builtins(settings)))
        if JOINT in validation.metrics:
            tf.summary.scalar("final/joint_accuracy", validation.metrics[JOINT]["accuracy"])
            figures["reliability"] = reliability_diagram(validation.scores.outcomes[JOINT])
        for name, figure in figures.items():
            tf.summary.image(name, tf.io.decode_png(as_png(figure))[None])
    if (vectors := tracker.word_vectors()) is not None:
        _project(folder, tracker.vocabulary["words"], vectors)


def _project(folder: Path, words: list[str], vectors: np.ndarray) -> None:
    np.savetxt(folder / "word_vectors.tsv", vectors, fmt="%.4f", delimiter="\t")
    (folder / "words.tsv").write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    config = projector.ProjectorConfig()
    config.embeddings.add(tensor_name="words", tensor_path="word_vectors.tsv", metadata_path="words.tsv")
    projector.visualize_embeddings(str(folder), config)


def _flattened(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        if isinstance(value, dict):
            flat |= _flattened(value, f"{prefix}{name}.")
        else:
            flat[prefix + name] = value if isinstance(value, bool | int | float) else str(value)
    return flat
