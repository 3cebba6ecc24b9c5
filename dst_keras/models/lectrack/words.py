"""What `lectrack` reads of the user: the best hypothesis, or the confusion network."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.alternatives import read_alternatives
from dst_keras.features.lists import as_int, best_of, indices_of, keep, rank_within, search, take
from dst_keras.features.shapes import Size
from dst_keras.features.strings import fold_with_signs, split
from dst_keras.features.turns import Turns

_LEAST_ARC = 0.003
_LEAST_POSITION = 0.03


class Words(NamedTuple):
    """A flat list. `place` counts within the turn, and the arcs of one position share theirs.

    A value's name is looked for among the words of one `phrase`: a hypothesis, or a single arc.
    """

    row: tf.Tensor
    place: tf.Tensor
    word: tf.Tensor
    weight: tf.Tensor
    confidence: tf.Tensor
    phrase: tf.Tensor


def read_user(turns: Turns, rows: Size, reads_network: bool) -> Words:
    hypotheses = read_alternatives(turns.text).merged().normalised(rows)
    best = take(hypotheses, best_of(hypotheses.confidence, hypotheses.row, rows))
    word, row = split(best.body)
    words = Words(row, rank_within(row), word, tf.ones_like(row, tf.float32), tf.gather(best.confidence, row), row)
    if not reads_network:
        return words
    words = keep(words, tf.gather(tf.equal(turns.confusion_network, ""), row))
    return Words(*(tf.concat(each, 0) for each in zip(words, _read_network(turns.confusion_network, rows))))


def _read_network(strings: tf.Tensor, rows: Size) -> Words:
    """The likely arcs of the positions that may hold a word."""
    positions, row = split(tf.strings.regex_replace(strings, "\r", ""), "\n\n")
    arcs = read_alternatives(positions).normalised(tf.size(positions))
    is_kept = tf.math.unsorted_segment_sum(arcs.confidence, arcs.row, tf.size(positions)) >= _LEAST_POSITION
    before = tf.cumsum(as_int(is_kept), exclusive=True)
    place = before - tf.gather(before, search(row, row))
    arcs = keep(arcs, tf.gather(is_kept, arcs.row) & (arcs.confidence >= _LEAST_ARC))
    # Roots let the unlikely arcs count for something.
    weight = tf.sqrt(arcs.confidence)
    return Words(
        *take((row, place), arcs.row), fold_with_signs(arcs.body), weight, arcs.confidence, rows + indices_of(arcs.row)
    )
