"""Rare values are read and written as placeholders, as section 4.1 of the paper proposes."""

import numpy as np
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.shapes import dimensions
from dst_keras.layers.scan import scan
from dst_keras.models.vocabulary import goal_key

# Each slot's rare values share this many placeholders, by their column.
PER_SLOT = 8
# A placeholder has one token for the user and one for the system.
_SPEAKERS = 2
# How likely a rare value is that nobody has named, beside one that was just named.
_UNNAMED = 1e-5


class Placeholders:
    def __init__(self, axes: Axes, rare_goals: list[str]) -> None:
        self._axes = axes
        rare = set(rare_goals)
        cells = np.arange(axes.cells, dtype=np.int32)
        self.is_rare = np.isin(cells, [cell for slot, value, cell in axes.goals if goal_key(slot, value) in rare])
        self._of_cell = cells // axes.width * PER_SLOT + cells % axes.width % PER_SLOT
        self.tokens = _SPEAKERS * PER_SLOT * len(axes.slots)

    def token_of(self, cell: tf.Tensor, is_system: tf.Tensor) -> tf.Tensor:
        return _SPEAKERS * tf.gather(self._of_cell, cell) + is_system

    def put_back(self, logits: tf.Tensor, named: tf.Tensor, before: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Gives each placeholder's logit to the rare values that it stood for most recently.

        Args:
            logits: `[turns, members, dialogs, slots, width + PER_SLOT]`.
            named: `[turns, dialogs, cells]`, the rare values that each turn names.
            before: `[1, dialogs, cells]`, those that their placeholder stood for before the first turn.

        Returns:
            The logits of the grid, and `before` for the next turn.
        """
        axes = self._axes
        stands_for = np.eye(PER_SLOT * len(axes.slots), dtype=np.float32)[self._of_cell]  # [cells, placeholders]

        def remember(now: tf.Tensor, recent: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
            is_displaced = tf.matmul(tf.minimum(tf.matmul(now, stands_for), 1.0), stands_for, transpose_b=True)
            recent = recent * (1 - is_displaced) + now
            return [recent], recent

        (recent,), last = scan(remember, named, before)
        recent = tf.reshape(recent, [*dimensions(recent)[:3], len(axes.slots), axes.width])
        of_values, of_placeholders = tf.split(logits, [axes.width, PER_SLOT], -1)
        stand_in = tf.tensordot(of_placeholders, stands_for[: axes.width, :PER_SLOT].T, 1)
        return tf.where(
            self.is_rare.reshape(-1, axes.width), stand_in + tf.math.log(recent + _UNNAMED), of_values
        ), last
