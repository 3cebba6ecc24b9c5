"""What all recognisers heard in a turn, as one list with a weight for each entry."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.alternatives import Alternatives, read_alternatives
from dst_keras.features.lists import keep
from dst_keras.features.shapes import Size
from dst_keras.features.turns import Turns

SOURCES = 3
FIRST_RECOGNISER, SECOND_RECOGNISER, NETWORK = range(SOURCES)
# An entry is read if it has this much weight, or else this much confidence.
_LEAST_HYPOTHESIS_WEIGHT = 0.03
_LEAST_ARC_WEIGHT = 1e-4
_LEAST_CONFIDENCE = 0.009


class Heard(NamedTuple):
    """Distinct hypotheses and arcs, in folded form.

    `tempered` is the confidence at temperature 4, which lets the unlikely ones count for something. `weight`
    lies between the two, and is an entry's share of its turn.
    """

    row: tf.Tensor
    source: tf.Tensor
    text: tf.Tensor
    confidence: tf.Tensor
    tempered: tf.Tensor
    weight: tf.Tensor


def hear(turns: Turns, rows: Size) -> tuple[Heard, tf.Tensor]:
    """What is worth reading, and `[sources, rows]` with each source's top confidence, or 0 where it is absent."""
    # The sources are read as one vector of lists, and then told apart by their place in it.
    lists = SOURCES * rows
    merged = read_alternatives(tf.concat([turns.text, turns.second_text, turns.confusion_network], 0)).merged()
    source, row = merged.row // rows, merged.row % rows
    is_arc = source == NETWORK
    confidence = tf.where(is_arc, tf.minimum(merged.confidence, 1.0), merged.normalised(lists).confidence)

    # A list keeps its total mass when it is tempered. Arcs are no rivals of each other, and have no total.
    roots = Alternatives(merged.row, merged.body, tf.sqrt(tf.sqrt(confidence)))
    scale = tf.math.divide_no_nan(tf.minimum(merged.total(lists), 1.0), roots.total(lists))
    tempered = roots.confidence * tf.where(is_arc, 1.0, scale)
    weight = tf.where(is_arc, confidence, (confidence + tempered) / 2)
    least_weight = tf.where(is_arc, _LEAST_ARC_WEIGHT, _LEAST_HYPOTHESIS_WEIGHT)
    is_kept = ((weight >= least_weight) | (confidence >= _LEAST_CONFIDENCE)) & tf.not_equal(merged.body, "")

    top = tf.nn.relu(tf.reshape(tf.math.unsorted_segment_max(confidence, merged.row, lists), [SOURCES, -1]))
    is_present = tf.unstack(tf.sign(top))
    recognisers = tf.maximum(is_present[FIRST_RECOGNISER] + is_present[SECOND_RECOGNISER], 1.0)
    return keep(
        Heard(row, source, merged.body, confidence, tempered, weight / tf.gather(recognisers, row)), is_kept
    ), top
