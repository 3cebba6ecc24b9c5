"""The few values that a turn touches, which are all that `fusion` weighs one by one."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, as_int
from dst_keras.features.shapes import dimensions, reshape
from dst_keras.features.turns import Tensors

# A slot's candidates in a turn: one that stands for the rest, "not mentioned", `dontcare`, and up to six values.
MOST_CANDIDATES = 9
_CLEAR = 0.8


class Entries(NamedTuple):
    """Weights to add to a feature of an item."""

    row: tf.Tensor
    item: tf.Tensor
    column: tf.Tensor
    weight: tf.Tensor


class Candidates:
    """A row has a *position* for the turn as a whole, then for each name, then for each candidate in each slot."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        slots, names = len(axes.slots), len(axes.names)
        # The turn is one more item, after the names.
        self.turn_item = axes.cells + names
        of_goals = 1 + names + np.arange(axes.cells) // axes.width
        # An item that is no goal counts as candidate 1, and so has a position in every turn.
        of_others = np.array([*range(1, names + 1), 0]) - slots
        self._first_position = np.array([*of_goals, *of_others], np.int32)

    def choose(self, entries: Entries, rows: tf.Tensor) -> Tensors:
        """As many candidates as the fullest slot in any row needs.

        `candidates` has the value of each, or 0 if `is_candidate` is 0. `touched` says whether the turn bears on
        it. These are `[rows, candidates, slots]`. `candidate_of` is `[rows, slots, width]`.
        """
        width = self._axes.width
        salience = self.by_goal(entries.weight, entries, rows)
        _, dontcare, of_values = tf.split(salience, [1, 1, width - 2], 2)
        count = tf.reduce_max(tf.reduce_sum(tf.sign(of_values), 2))
        strongest, values = tf.math.top_k(of_values, as_int(tf.clip_by_value(count, 1, MOST_CANDIDATES - 3)))
        # A clear mention of any value bears on "not mentioned" too. A faint one must not wear a belief down.
        clearest = tf.nn.relu(tf.reduce_max(salience, 2, keepdims=True) - _CLEAR)
        zero, one = tf.zeros_like(dontcare), tf.ones_like(dontcare)
        is_chosen = tf.sign(strongest)
        touched = tf.sign(tf.concat([zero, clearest, dontcare, strongest], 2))
        is_candidate = tf.concat([zero, one, one, is_chosen], 2)
        candidates = as_int(tf.concat([zero, zero, one, (as_float(values) + 2) * is_chosen], 2))

        number = as_int(tf.cumsum(is_candidate, 2) * is_candidate)
        cells = tf.size(salience)
        cell = candidates + tf.reshape(tf.range(0, cells, width), [-1, len(self._axes.slots), 1])
        chosen = {"candidates": candidates, "is_candidate": is_candidate, "touched": touched}
        return {
            **{name: tf.transpose(each, [0, 2, 1]) for name, each in chosen.items()},
            "candidate_of": reshape(tf.math.unsorted_segment_sum(number, cell, cells), dimensions(salience)),
        }

    def positions(self, candidate_of: tf.Tensor) -> tf.Tensor:
        """`[rows, items]`, with -1 for a value that is no candidate."""
        axes = self._axes
        others = [[0, 0], [0, len(axes.names) + 1]]
        candidate = tf.pad(tf.reshape(candidate_of, [-1, axes.cells]), others, constant_values=1)
        return tf.sign(candidate) * (candidate * len(axes.slots) + (self._first_position + 1)) - 1

    def by_goal(self, numbers: tf.Tensor, entries: Entries, rows: tf.Tensor) -> tf.Tensor:
        """`[rows, slots, width, ...]`: the sum of the numbers of each goal's entries."""
        axes = self._axes
        sums = accumulate(numbers, [entries.row, entries.item], [rows, self.turn_item + 1, *numbers.shape[1:]])
        return tf.reshape(sums[:, : axes.cells], [-1, len(axes.slots), axes.width, *numbers.shape[1:]])
