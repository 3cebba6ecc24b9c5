"""Values that a slot may take without the caller naming them: the system's offers, and what other slots hold."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.limits import MAX_VALUE_BYTES
from dst_keras.domain.ontology import DONTCARE
from dst_keras.features.lists import accumulate, as_float, as_int, count_of, group, keep, rank_within, take
from dst_keras.features.strings import fold, split
from dst_keras.features.table import Table
from dst_keras.models.guided.catalogue import NONE, Catalogue
from dst_keras.models.guided.history import INTENT_OFFER, KINDS, LOGGED_TURNS, OTHER, SystemActs
from dst_keras.models.guided.keys import text_key

_MOST_ITEMS = 32
_VALUE_WORDS = 4
# The kind of an item that no act named.
HELD = KINDS


class Items(NamedTuple):
    """`[rows, items]`. An offer is the `place`-th of `count` values that its turn named for its slot."""

    is_item: tf.Tensor
    slot: tf.Tensor
    value: tf.Tensor
    kind: tf.Tensor
    age: tf.Tensor
    place: tf.Tensor
    count: tf.Tensor


def remember(catalogue: Catalogue, acts: SystemActs, held: Table, rows: tf.Tensor) -> Items:
    """Each slot's latest offers, and every value that is held. This turn's offers come first, and the oldest last."""
    offers = _latest_offers(acts)
    held = keep(held, (held.slot < catalogue.goal_slots) & (held.value != DONTCARE))
    zeros = tf.zeros_like(held.row)
    of_held = (held.row, held.slot, held.value, zeros + HELD, zeros, zeros, zeros)
    row, *columns = (tf.concat(pair, 0) for pair in zip(offers, of_held))
    _, _, kind, age, _, _ = columns

    lateness = 2 * age + as_int(kind == HELD)
    order = tf.math.top_k(-(row * (2 * LOGGED_TURNS + 2) + lateness), tf.size(row)).indices
    order = keep(order, rank_within(tf.gather(row, order)) < _MOST_ITEMS)
    row = tf.gather(row, order)
    place = rank_within(row)
    index = accumulate(order + 1, [row, place], [rows, tf.maximum(tf.reduce_max(place) + 1, 1)])
    padded = [tf.concat([tf.zeros([1], column.dtype), column], 0) for column in columns]
    return Items(index > 0, *take(padded, index))


def _latest_offers(acts: SystemActs) -> tuple[tf.Tensor, ...]:
    """The row, and then the fields of `Items` after the first."""
    has_value = (acts.value != "") & (tf.strings.length(acts.value) <= MAX_VALUE_BYTES)
    acts = keep(acts, (acts.slot != NONE) & has_value & (acts.kind != INTENT_OFFER) & (acts.kind != OTHER))
    rows, _, pair = group(acts.row, acts.slot)
    is_latest = acts.age == tf.gather(tf.math.unsorted_segment_min(acts.age, pair, tf.size(rows)), pair)
    acts, pair = keep((acts, pair), is_latest)
    by_pair = tf.math.top_k(-pair, tf.size(pair)).indices
    acts, pair = take((acts, pair), by_pair)
    count = tf.gather(count_of(pair, tf.size(rows)), pair)
    return acts.row, acts.slot, acts.value, acts.kind, acts.age, rank_within(pair), count


def share_said(items: Items, written: tf.Tensor, grid: tf.Tensor) -> tf.Tensor:
    """`[rows, items, hypotheses]`: the share of each value's first words that a hypothesis has."""
    words, item = split(fold(tf.reshape(items.value, [-1])))
    words, item = keep((words, item), rank_within(item) < _VALUE_WORDS)
    heard = tf.gather(tf.gather(text_key(fold(written)), grid), item // tf.shape(items.value)[1])
    is_said = as_float(tf.reduce_any(heard == text_key(words)[:, None, None], -1))
    shares = tf.math.unsorted_segment_mean(is_said, item, tf.size(items.value))
    return tf.reshape(shares, [tf.shape(grid)[0], -1, tf.shape(grid)[1]])
