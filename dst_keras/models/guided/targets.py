"""Which outcomes are right in a lesson, and the loss."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.ontology import DONTCARE
from dst_keras.features.axes import IMPOSSIBLE
from dst_keras.features.lists import as_float, keep
from dst_keras.features.shapes import dimensions
from dst_keras.features.strings import split
from dst_keras.features.table import Table
from dst_keras.models.ensemble import Tally
from dst_keras.models.guided.catalogue import NONE, Catalogue
from dst_keras.models.guided.features import GuidedFeatures, Meanings
from dst_keras.models.guided.head import of_candidates
from dst_keras.models.guided.keys import KeySet, key_of, text_key
from dst_keras.models.guided.lessons import Is, Truth
from dst_keras.models.guided.network import Logits, Outcomes


class Truths(NamedTuple):
    """The `Truth`s of a batch, as a flat list."""

    row: tf.Tensor
    slot: tf.Tensor
    kind: tf.Tensor
    text: tf.Tensor

    @classmethod
    def read(cls, catalogue: Catalogue, written: tf.Tensor) -> "Truths":
        lines, row = split(written, "\n")
        lines, row = keep((lines, row), lines != "")
        slot, kind, text = tf.unstack(tf.reshape(split(lines, "\t")[0], [-1, len(Truth._fields)]), axis=1)
        truths = cls(row, catalogue.slot_named(slot), tf.strings.to_number(kind, tf.int32), text)
        return keep(truths, truths.slot != NONE)

    def held(self) -> Table:
        held = keep(self, self.kind == Is.HELD.value)
        return Table(held.row, held.slot, held.text, tf.ones_like(held.row, tf.float32))


class Targets(NamedTuple):
    """Zeros and ones in the shapes of `Logits`. Any number of outcomes may be right."""

    outcomes: Outcomes
    is_wanted: tf.Tensor  # [frames, candidates]
    offers: tf.Tensor
    requested: tf.Tensor
    is_labelled: tf.Tensor  # [frames, slots]


def targets_of(features: GuidedFeatures, meanings: Meanings, truths: Truths) -> Targets:
    known = KeySet(key_of(truths.kind, truths.row, truths.slot, text_key(truths.text)))

    def holds(kind: Is, slot: tf.Tensor, text: tf.Tensor | str = "") -> tf.Tensor:
        """`slot` begins `[frames]`. `text` may have further axes."""
        key = text_key(text)
        places = key_of(kind.value, features.row[:, None], slot)
        further = [None] * max(0, len(key.shape) - 2)
        return as_float(known.has(places[(..., *further)], key))

    slot = meanings.slot
    is_wanted = holds(Is.VALUE, meanings.candidate_slot, meanings.candidate)
    outcomes = Outcomes(
        plain=tf.stack([1 - holds(Is.CHANGED, slot), holds(Is.VALUE, slot, DONTCARE), holds(Is.CLEARED, slot)], -1),
        listed=tf.tile(is_wanted[:, None], [1, tf.shape(slot)[1], 1]),
        remembered=holds(Is.VALUE, slot, meanings.item),
        user_spans=holds(Is.WORDS, slot, meanings.user_span[:, None]),
        system_spans=holds(Is.WORDS, slot, meanings.system_span[:, None]),
    )
    offers = holds(Is.OFFERED, slot, meanings.system_span[:, None])
    is_labelled = features.slots.is_slot * (1 - holds(Is.UNLABELLED, slot))
    return Targets(outcomes, is_wanted, offers, holds(Is.REQUESTED, meanings.request), is_labelled)


def loss_of(features: GuidedFeatures, logits: Logits, targets: Targets, weights: tf.Tensor) -> tuple[tf.Tensor, Tally]:
    """The summed loss, and in how many frames every slot's likeliest outcome is right. `weights` is `[rows, 3]`."""
    of_goals, of_requests, of_offers = tf.unstack(tf.gather(weights, features.row), axis=1)
    slots, candidates = features.slots, features.candidates
    is_frame = tf.reduce_max(slots.is_slot, 1)
    scores, is_right = logits.outcomes.joined(), targets.outcomes.joined()
    losses = of_goals * tf.reduce_sum(_surprise(scores, is_right) * targets.is_labelled, 1)

    is_held = candidates.facts[..., 1]
    is_flipped = tf.abs(targets.is_wanted - is_held)
    flips = tf.nn.sigmoid_cross_entropy_with_logits(is_flipped, tf.where(is_held > 0, logits.removed, logits.added))
    losses += of_goals * tf.reduce_sum(flips * of_candidates(slots.is_many, candidates) * candidates.is_candidate, 1)

    requests = tf.nn.sigmoid_cross_entropy_with_logits(targets.requested, logits.requested)
    losses += of_requests * tf.reduce_sum(requests * features.requests.is_request, 1)

    offers, is_offer = (tf.reshape(each, [*dimensions(slots.is_slot), -1]) for each in (logits.offers, targets.offers))
    has_none = 1 - tf.reduce_max(is_offer, -1, keepdims=True)
    tagging = _surprise(tf.concat([0 * has_none, offers], -1), tf.concat([has_none, is_offer], -1))
    losses += of_offers * tf.reduce_sum(tagging * slots.is_slot, 1)

    is_top_right = tf.gather(is_right, tf.argmax(scores, -1), batch_dims=2)
    is_frame_right = tf.reduce_min(tf.maximum(is_top_right, 1 - targets.is_labelled), 1)
    return tf.reduce_sum(losses), Tally(
        tf.reduce_sum(of_goals * is_frame * is_frame_right), tf.reduce_sum(of_goals * is_frame)
    )


def _surprise(logits: tf.Tensor, is_right: tf.Tensor) -> tf.Tensor:
    """`-log` of the softmax's mass on the right outcomes, or 0 where none of those is possible."""
    right = tf.reduce_logsumexp(logits + (1 - is_right) * IMPOSSIBLE, -1)
    return tf.where(right > IMPOSSIBLE / 2, tf.reduce_logsumexp(logits, -1) - right, 0.0)
