"""The hypotheses as a `[steps, lanes]` grid for `fusion`'s LSTM, and where to read its states."""

import numpy as np
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.heard import NETWORK, Heard
from dst_keras.features.lists import as_float, as_int, keep, last_of, pick, rank_within, search, take
from dst_keras.features.matching import Mentions
from dst_keras.features.turns import Tensors

SPAN_FEATURES = 6


class WordGrid:
    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._name_of = np.array([*np.arange(axes.cells) // axes.width, *range(len(axes.names))], np.int32)

    def __call__(
        self,
        heard: Heard,
        word_ids: tf.Tensor,
        hypothesis: tf.Tensor,
        mentions: Mentions,
        best_mention: tf.Tensor,
        position_of: tf.Tensor,
        batch: tf.Tensor,
    ) -> Tensors:
        """`word_ids`, `hypothesis` and `best_mention` have an entry for each word."""
        axes = self._axes
        is_read = heard.source != NETWORK
        lengths = tf.math.unsorted_segment_sum(tf.ones_like(hypothesis), hypothesis, tf.size(heard.row))
        start, lane, shape = pack(lengths * as_int(is_read))
        end = start + lengths - 1
        step = tf.gather(start, hypothesis) + rank_within(hypothesis)

        item = pick(mentions.item, best_mention, 0)
        similarity = pick(mentions.similarity, best_mention, 0.0)
        is_first = as_int(tf.equal(step, tf.gather(start, hypothesis)))
        ids = tf.stack(
            [word_ids, tf.gather(self._name_of, item), tf.gather(heard.row, hypothesis) % batch, is_first], 1
        )
        tags = similarity[:, None] * tf.one_hot(as_int(item >= axes.cells), 2)
        at, ids, tags = keep(
            (tf.stack([step, tf.gather(lane, hypothesis)], 1), ids, tags), tf.gather(is_read, hypothesis)
        )

        speaker = tf.gather(hypothesis, mentions.first)
        row, weight, its_end, its_lane, is_kept = take((heard.row, heard.weight, end, lane, is_read), speaker)
        position = tf.gather_nd(position_of, tf.stack([row, mentions.item], 1))
        last = tf.gather(step, mentions.last)
        spans = {
            "mention_steps": tf.stack([last, tf.minimum(last + 2, its_end), its_end], 1),
            "mention_lane": its_lane,
            "mention_row": row,
            "mention_position": position,
            "mention_name": tf.gather(self._name_of, mentions.item),
            "mention_weight": weight,
            "mention_features": self._mention_features(mentions, speaker, tf.size(heard.row)),
        }
        ends = {"end_step": end, "end_lane": lane, "end_row": heard.row, "end_weight": heard.weight}
        return {
            "word_ids": tf.scatter_nd(at, ids, [*shape, 4]),
            "word_tags": tf.scatter_nd(at, tags, [*shape, 2]),
            **keep(spans, is_kept & (position >= 0)),
            **keep(ends, is_read),
        }

    def _mention_features(self, mentions: Mentions, hypothesis: tf.Tensor, hypotheses: tf.Tensor) -> tf.Tensor:
        """How good each match is, and how closely its own slot's name comes before or after it."""
        axes = self._axes
        names = len(axes.names)
        is_name = mentions.item >= axes.cells
        name = hypothesis * names + tf.gather(self._name_of, mentions.item)
        named = last_of(tf.where(is_name, name, -1), hypotheses * names)
        own_name = pick(named, tf.where(is_name, -1, name), -1)
        gaps = [
            mentions.first - pick(mentions.last, own_name, 2**20),
            pick(mentions.first, own_name, -1) - mentions.last,
        ]
        nearness = [tf.math.reciprocal_no_nan(as_float(tf.maximum(gap, 0))) for gap in gaps]
        flags = map(as_float, (mentions.similarity == 1, mentions.covered, mentions.shared))
        return tf.stack([mentions.similarity, *flags, *nearness], 1)


def pack(lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, list[tf.Tensor]]:
    """Lays sequences end to end in lanes: each one's first step and lane, and the `[steps, lanes]` needed.

    Each takes a power of two of steps, longest first, so that none runs over the end of a lane.
    """
    powers = np.array([0, *(2**n for n in range(20))], np.int32)
    room = tf.gather(powers, search(powers, lengths))
    descending, order = tf.math.top_k(room, tf.size(room))
    offset = tf.gather(tf.cumsum(descending, exclusive=True), tf.math.invert_permutation(order))
    offset *= tf.sign(lengths)
    widest = tf.maximum(tf.reduce_max(room), 1)
    start, lane = offset % widest, offset // widest
    return (start, lane, [tf.maximum(tf.reduce_max(start + lengths), 1), tf.maximum(tf.reduce_max(lane), 0) + 1])
