"""Labels as columns of the grid."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.dialogs import Label
from dst_keras.features.axes import NOT_MENTIONED_COLUMN, Axes

MISSING = -1


class Labels(NamedTuple):
    """Indices along `Axes`, with `MISSING` where there is nothing to learn. A dataset's begin `[dialogs, turns]`.

    `informed` is the value that the turn itself states, as far as the corpus tells, or "not mentioned".
    """

    goals: tf.Tensor  # [..., slots]
    informed: tf.Tensor  # [..., slots]
    method: tf.Tensor  # [...]
    requested: tf.Tensor  # [..., requestable], 0 or 1


class LabelEncoder:
    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._columns = [{value: column for column, value in enumerate(values)} for values in axes.values]

    def __call__(self, labels: Sequence[Label | None]) -> Labels:
        """One dialog's labels, which begin `[turns]`."""
        axes = self._axes
        shapes: list[list[int]] = [[len(axes.slots)], [len(axes.slots)], [], [len(axes.requestable)]]
        encoded = Labels(*(np.full([len(labels), *shape], MISSING, np.int32) for shape in shapes))
        for turn, (before, label) in enumerate(zip([Label({}), *labels], labels)):
            if label is None:
                continue
            encoded.goals[turn] = self._goals(label.goals)
            if before is not None:
                changed = {slot: value for slot, value in label.goals.items() if before.goals.get(slot) != value}
                encoded.informed[turn] = self._goals((label.informed or {}) | changed)
            if label.method in axes.methods:
                encoded.method[turn] = axes.methods.index(label.method)
            if label.requested is not None:
                encoded.requested[turn] = [slot in label.requested for slot in axes.requestable]
        return encoded

    def _goals(self, goals: dict[str, str]) -> list[int]:
        return [
            columns.get(goals[slot], MISSING) if slot in goals else NOT_MENTIONED_COLUMN
            for slot, columns in zip(self._axes.slots, self._columns)
        ]
