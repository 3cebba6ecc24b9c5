"""The few values that a turn touches, which are all that `fusion` weighs one by one."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.axes import DONTCARE_COLUMN, FIRST_LISTED_COLUMN, NOT_MENTIONED_COLUMN, Axes
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.shapes import Size, dimensions, move_axis, reshape

# Every slot has these three candidates. The first stands for all values that have none of their own.
REST, NOT_MENTIONED, DONTCARE, FIRST_CHOSEN = range(4)
_MOST_CHOSEN = 6
MOST_CANDIDATES = FIRST_CHOSEN + _MOST_CHOSEN
# A value with more salience than this was clearly mentioned.
_CLEAR = 0.8
NOWHERE = -1


class Candidates(NamedTuple):
    """A batch has as many candidates as its fullest slot needs. Flags are 0 or 1."""

    column: tf.Tensor  # [..., candidates, slots]: the candidate's value, if it has one
    has_column: tf.Tensor  # [..., candidates, slots]: 0 for `REST` and for padding
    is_touched: tf.Tensor  # [..., candidates, slots]: whether the turn bears on it
    of_column: tf.Tensor  # [..., slots, width]: the candidate that speaks for each value


def choose_candidates(salience: tf.Tensor) -> Candidates:
    """`salience` is `[rows, slots, width]`: the total weight of each value's cues."""
    _, slots, width = dimensions(salience)
    _, of_dontcare, of_listed = tf.split(salience, [1, 1, width - FIRST_LISTED_COLUMN], 2)
    most_touched = tf.reduce_max(tf.reduce_sum(tf.sign(of_listed), 2))
    strongest, listed = tf.math.top_k(of_listed, as_int(tf.clip_by_value(most_touched, 1, _MOST_CHOSEN)))
    is_chosen = tf.sign(strongest)
    # A clear mention of any value bears on "not mentioned" too. A faint one must not wear a belief down.
    clearest = tf.nn.relu(tf.reduce_max(salience, 2, keepdims=True) - _CLEAR)

    # Each is `[rows, slots, candidates]`, in the order `REST`, `NOT_MENTIONED`, `DONTCARE`, the chosen.
    no, yes = tf.zeros_like(of_dontcare), tf.ones_like(of_dontcare)
    has_column = tf.concat([no, yes, yes, is_chosen], 2)
    is_touched = tf.sign(tf.concat([no, clearest, of_dontcare, strongest], 2))
    chosen = (as_float(listed) + FIRST_LISTED_COLUMN) * is_chosen
    column = as_int(tf.concat([no, yes * NOT_MENTIONED_COLUMN, yes * DONTCARE_COLUMN, chosen], 2))

    # Each candidate writes its number into its cell. Cells that get none stay at `REST`, which is 0.
    number = as_int(tf.cumsum(has_column, 2) * has_column)
    cell = column + tf.reshape(tf.range(0, tf.size(salience), width), [-1, slots, 1])
    of_column = reshape(tf.math.unsorted_segment_sum(number, cell, tf.size(salience)), dimensions(salience))
    return Candidates(move_axis(column, 2, 1), move_axis(has_column, 2, 1), move_axis(is_touched, 2, 1), of_column)


class Positions:
    """A row's vectors stand in one list: the turn's, then each name's, then for each candidate each slot's."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._first_candidate = 1 + len(axes.names)

    def count(self, candidates: Size) -> Size:
        return self._first_candidate + candidates * len(self._axes.slots)

    def of_items(self, candidates: Candidates) -> tf.Tensor:
        """`[rows, items]`, where the turn is the last item. A value that is no candidate stands `NOWHERE`."""
        axes = self._axes
        of_column = tf.reshape(candidates.of_column, [-1, axes.cells])
        position = of_column * len(axes.slots) + (self._first_candidate + axes.name_of_item[: axes.cells])
        of_cells = tf.where(of_column == REST, NOWHERE, position)
        of_names_and_turn = np.array([[*range(1, self._first_candidate), 0]], np.int32)
        return tf.concat([of_cells, tf.tile(of_names_and_turn, [tf.shape(of_cells)[0], 1])], 1)

    def split(self, vectors: tf.Tensor) -> list[tf.Tensor]:
        """`[members, rows, positions, ...]` as the part of the turn, that of the names and that of the candidates."""
        return tf.split(vectors, [1, len(self._axes.names), -1], 2)
