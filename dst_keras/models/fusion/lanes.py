"""The hypotheses laid end to end in *lanes* for the LSTM, and where to read its states."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, as_int, keep, last_of, pick, rank_within, search, take
from dst_keras.features.matching import Mentions
from dst_keras.features.shapes import Size
from dst_keras.models.fusion.candidates import NOWHERE
from dst_keras.models.fusion.heard import NETWORK, Heard

# A mention is read at its last word, this many words later, and at the end of its hypothesis.
_WORDS_LATER = 2
READINGS = 3
_LANE_LENGTHS = np.array([0, *(2**power for power in range(20))], np.int32)
_FAR_AWAY = 2**20


class Words(NamedTuple):
    """A flat list. Each word is tagged with the best mention that holds it."""

    lane: tf.Tensor
    step: tf.Tensor
    is_word: tf.Tensor  # 1, so that padding is 0
    id: tf.Tensor
    dialog: tf.Tensor
    name: tf.Tensor  # the slot that is mentioned, or whose value is
    as_value: tf.Tensor  # the mention's similarity, if it is of a value
    as_name: tf.Tensor  # the same, if it is of a slot's name


class Ends(NamedTuple):
    """A flat list of the hypotheses' last words."""

    lane: tf.Tensor
    step: tf.Tensor
    row: tf.Tensor
    weight: tf.Tensor


class MentionTraits(NamedTuple):
    """The last two are 1 over the distance in words to the slot's own name, or 0 if it is not on that side."""

    similarity: tf.Tensor
    is_exact: tf.Tensor
    is_covered: tf.Tensor
    is_shared: tf.Tensor
    name_before: tf.Tensor
    name_after: tf.Tensor


class Spans(NamedTuple):
    """A flat list of the mentions of candidates and names."""

    lane: tf.Tensor
    steps: tf.Tensor  # [n, READINGS]
    row: tf.Tensor
    position: tf.Tensor
    name: tf.Tensor
    weight: tf.Tensor
    traits: tf.Tensor  # [n, the fields of `MentionTraits`]


class Lanes(NamedTuple):
    restarts: tf.Tensor  # [lanes, steps]: 1 where a hypothesis begins
    words: Words
    ends: Ends
    spans: Spans


class Matched(NamedTuple):
    """The words of all that was heard. The first three have an entry for each word."""

    id: tf.Tensor
    hypothesis: tf.Tensor
    best_mention: tf.Tensor
    mentions: Mentions


def lay_out(axes: Axes, heard: Heard, matched: Matched, position_of: tf.Tensor, dialogs: Size) -> Lanes:
    """`position_of` is `[rows, items]`. Arcs have no order, so the LSTM does not read them."""
    hypothesis, mentions = matched.hypothesis, matched.mentions
    is_read = heard.source != NETWORK
    lengths = tf.math.unsorted_segment_sum(tf.ones_like(hypothesis), hypothesis, tf.size(heard.row))
    lane, first_step, shape = pack(lengths * as_int(is_read))
    ends = Ends(lane, first_step + lengths - 1, heard.row, heard.weight)

    item = pick(mentions.item, matched.best_mention, 0)
    similarity = pick(mentions.similarity, matched.best_mention, 0.0)
    as_name = similarity * as_float(item >= axes.cells)
    words = Words(
        lane=tf.gather(lane, hypothesis),
        step=tf.gather(first_step, hypothesis) + rank_within(hypothesis),
        is_word=tf.ones_like(similarity),
        id=matched.id,
        dialog=tf.gather(heard.row % dialogs, hypothesis),
        name=tf.gather(axes.name_of_item, item),
        as_value=similarity - as_name,
        as_name=as_name,
    )

    speaker = tf.gather(hypothesis, mentions.first)
    end, last = take(ends, speaker), tf.gather(words.step, mentions.last)
    name = tf.gather(axes.name_of_item, mentions.item)
    spans = Spans(
        lane=end.lane,
        steps=tf.stack([last, tf.minimum(last + _WORDS_LATER, end.step), end.step], 1),
        row=end.row,
        position=tf.gather_nd(position_of, tf.stack([end.row, mentions.item], 1)),
        name=name,
        weight=end.weight,
        traits=tf.stack(_traits(axes, mentions, name, speaker, tf.size(heard.row)), 1),
    )
    return Lanes(
        restarts=accumulate(as_float(is_read), [lane, first_step], shape),
        words=keep(words, tf.gather(is_read, hypothesis)),
        ends=keep(ends, is_read),
        spans=keep(spans, tf.gather(is_read, speaker) & (spans.position != NOWHERE)),
    )


def _traits(axes: Axes, mentions: Mentions, name: tf.Tensor, hypothesis: tf.Tensor, hypotheses: Size) -> MentionTraits:
    is_name = mentions.item >= axes.cells
    # For each mention of a value, the mention of its slot's name in the same hypothesis, or -1.
    key = hypothesis * len(axes.names) + name
    name_mention = last_of(tf.where(is_name, key, -1), hypotheses * len(axes.names))
    own_name = pick(name_mention, tf.where(is_name, -1, key), -1)

    def nearness(distance: tf.Tensor) -> tf.Tensor:
        return tf.math.reciprocal_no_nan(as_float(tf.maximum(distance, 0)))

    return MentionTraits(
        similarity=mentions.similarity,
        is_exact=as_float(mentions.similarity == 1),
        is_covered=as_float(mentions.covered),
        is_shared=as_float(mentions.shared),
        name_before=nearness(mentions.first - pick(mentions.last, own_name, _FAR_AWAY)),
        name_after=nearness(pick(mentions.first, own_name, -1) - mentions.last),
    )


def pack(lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, list[tf.Tensor]]:
    """Lays sequences end to end in lanes: each one's lane and first step, and the `[lanes, steps]` needed.

    Each takes a power of two of steps, longest first, so that none runs over the end of a lane.
    """
    room = tf.gather(_LANE_LENGTHS, search(_LANE_LENGTHS, lengths))
    descending, order = tf.math.top_k(room, tf.size(room))
    offset = tf.gather(tf.cumsum(descending, exclusive=True), tf.math.invert_permutation(order))
    offset *= tf.sign(lengths)
    widest = tf.maximum(tf.reduce_max(room), 1)
    lane, start = offset // widest, offset % widest
    return lane, start, [tf.maximum(tf.reduce_max(lane), 0) + 1, tf.maximum(tf.reduce_max(start + lengths), 1)]
