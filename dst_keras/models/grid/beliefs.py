"""Beliefs over the grid, and their way to and from the table of strings."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.beliefs import NEGLIGIBLE
from dst_keras.features.axes import Axes
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.spellings import Spellings
from dst_keras.features.table import LEAST_EVIDENCE, NamedBeliefs, Table, with_leftover


class Beliefs(NamedTuple):
    """Probabilities along `Axes`. Inside a tracker they begin `[turns, members or 1, dialogs]`.

    A tracker built on R also gives R's evidence, and its `c_new` and `c_override` for each slot.
    """

    goals: tf.Tensor  # [..., slots, width]
    method: tf.Tensor  # [..., methods]
    requested: tf.Tensor  # [..., requestable]
    evidence: tf.Tensor | None = None  # [..., slots, width]
    coefficients: tf.Tensor | None = None  # [..., slots, 2]


def top_columns(goals: tf.Tensor) -> tf.Tensor:
    """Each slot's likeliest column. "Not mentioned" goes last, and so loses ties."""
    not_mentioned, named = tf.split(goals, [1, -1], -1)
    return (tf.argmax(tf.concat([named, not_mentioned], -1), -1, tf.int32) + 1) % goals.shape[-1]


class GridNames:
    """Gives the cells of the grid their values, and the other way round."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._values = np.full(axes.cells, "", object)
        for _, value, cell in axes.goals:
            self._values[cell] = value
        self._is_named = (self._values != "").reshape(-1, axes.width)
        self._cells = Spellings((f"{cell // axes.width} {value}", cell) for _, value, cell in axes.goals)

    def values_at(self, columns: tf.Tensor) -> tf.Tensor:
        """The value in each of `[rows, slots]` columns, which is "" for "not mentioned"."""
        axes = self._axes
        columns = tf.clip_by_value(as_int(columns), 0, axes.width - 1)  # A state comes from the client.
        return tf.gather(self._values, columns + np.arange(0, axes.cells, axes.width, dtype=np.int32))

    def tabulate(self, beliefs: Beliefs) -> NamedBeliefs:
        """`beliefs` begin `[rows]`."""
        evidence = None if beliefs.evidence is None else self._table(beliefs.evidence, LEAST_EVIDENCE)
        goals = self._table(beliefs.goals, NEGLIGIBLE)
        return NamedBeliefs(goals, beliefs.requested, beliefs.method, evidence, beliefs.coefficients)

    def _table(self, grid: tf.Tensor, least: float) -> Table:
        # A NaN is listed too, so that it is noticed.
        at = tf.where(~(grid < np.where(self._is_named, least, np.inf).astype(np.float32)))
        row, slot, column = tf.unstack(as_int(at), axis=1)
        return Table(row, slot, tf.gather(self._values, slot * self._axes.width + column), tf.gather_nd(grid, at))

    def grid_of(self, goals: Table, rows: tf.Tensor) -> tf.Tensor:
        """`[rows, slots, width]`. The mass of a value that the ontology lacks goes to "not mentioned"."""
        axes = self._axes
        cell = self._cells(tf.strings.join([tf.as_string(goals.slot), goals.value], " "))
        probability = goals.probability * as_float(cell >= 0)
        grid = tf.math.unsorted_segment_sum(
            probability, goals.row * axes.cells + tf.maximum(cell, 0), rows * axes.cells
        )
        return with_leftover(tf.reshape(grid, [-1, len(axes.slots), axes.width]))
