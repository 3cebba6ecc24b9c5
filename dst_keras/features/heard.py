"""What all recognisers heard in a turn, as one list with a weight for each entry."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.alternatives import Alternatives, read_alternatives
from dst_keras.features.lists import keep
from dst_keras.features.turns import Turns

# First recogniser, second recogniser, confusion network.
SOURCES = 3
NETWORK = 2
_LEAST_WEIGHT = 0.03
_LEAST_ARC = 1e-4


class Heard(NamedTuple):
    """Distinct hypotheses and arcs. `tempered` is the confidence at temperature 4."""

    row: tf.Tensor
    source: tf.Tensor
    text: tf.Tensor
    confidence: tf.Tensor
    tempered: tf.Tensor
    weight: tf.Tensor


def hear(turns: Turns, rows: tf.Tensor) -> tuple[Heard, list[tf.Tensor]]:
    """What is worth reading from all three sources, and each row's top confidence and presence by source."""
    lists = SOURCES * rows
    strings = tf.concat([turns.text, turns.second_text, turns.confusion_network], 0)
    merged = read_alternatives(strings).merged()
    source, row = merged.row // rows, merged.row % rows
    is_arc = source == NETWORK
    confidence = tf.where(is_arc, tf.minimum(merged.confidence, 1.0), merged.normalised(lists).confidence)

    root = Alternatives(merged.row, merged.body, tf.sqrt(tf.sqrt(confidence)))
    share = tf.math.divide_no_nan(tf.minimum(merged.total(lists), 1.0), root.total(lists))
    tempered = root.confidence * tf.where(is_arc, 1.0, share)
    weight = tf.where(is_arc, confidence, (confidence + tempered) / 2)
    is_kept = (weight >= tf.where(is_arc, _LEAST_ARC, _LEAST_WEIGHT)) | (confidence >= 0.009)

    top = tf.nn.relu(tf.reshape(tf.math.unsorted_segment_max(confidence, merged.row, lists), [SOURCES, -1]))
    present = tf.unstack(tf.sign(top))
    weight /= tf.gather(tf.maximum(present[0] + present[1], 1.0), row)
    heard = Heard(row, source, merged.body, confidence, tempered, weight)
    return keep(heard, is_kept & tf.not_equal(merged.body, "")), [*tf.unstack(top), *present]
