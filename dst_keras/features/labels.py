"""Labels as numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.dialogs import Label
from dst_keras.features.axes import Axes

MISSING = -1


class Labels(NamedTuple):
    """Indices along `Axes`, each `[turns, dialogs, ...]`, with `MISSING` where there is nothing to learn.

    `informed` is the value that the turn itself states, as far as the corpus tells, or 0.
    """

    goals: tf.Tensor
    informed: tf.Tensor
    method: tf.Tensor
    requested: tf.Tensor


class LabelEncoder:
    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._indices = [{value: index for index, value in enumerate(values)} for values in axes.values]

    def __call__(self, dialogs: Sequence[Sequence[Label | None]], length: int, batch_size: int) -> Labels:
        axes = self._axes
        slots = (len(axes.slots),)
        shapes = (slots, slots, (), (len(axes.requestable),))
        encoded = Labels(*(np.full((length, batch_size, *shape), MISSING, np.int32) for shape in shapes))
        for column, labels in enumerate(dialogs):
            before: Label | None = Label({})
            for time, label in enumerate(labels):
                if label is not None:
                    self._fill(encoded, (time, column), label, before)
                before = label
        return encoded

    def _fill(self, encoded: Labels, at: tuple[int, int], label: Label, before: Label | None) -> None:
        encoded.goals[at] = self._goals(label.goals)
        if before is not None:
            changed = {slot: value for slot, value in label.goals.items() if before.goals.get(slot) != value}
            encoded.informed[at] = self._goals((label.informed or {}) | changed)
        if label.method in self._axes.methods:
            encoded.method[at] = self._axes.methods.index(label.method)
        if label.requested is not None:
            encoded.requested[at] = [slot in label.requested for slot in self._axes.requestable]

    def _goals(self, goals: dict[str, str]) -> list[int]:
        return [indices.get(goals.get(slot), MISSING) for slot, indices in zip(self._axes.slots, self._indices)]
