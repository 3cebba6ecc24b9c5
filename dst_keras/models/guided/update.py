"""From a turn's outcomes to the new belief."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.act_names import SYSTEM
from dst_keras.domain.limits import MAX_VALUE_BYTES
from dst_keras.domain.ontology import DONTCARE
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.shapes import dimensions
from dst_keras.features.strings import join
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.hybrid_rule_cell import silenced
from dst_keras.models.guided import network
from dst_keras.models.guided.catalogue import Catalogue
from dst_keras.models.guided.features import GuidedFeatures, Meanings
from dst_keras.models.guided.keys import text_key
from dst_keras.models.guided.network import Logits

# A slot's belief keeps so many values, and a turn gives it so many outcomes.
KEPT_VALUES = 8
_NEW_VALUES = 12
# Evidence below this counts as none, so that a belief holds through turns that do not touch it.
_DEAD_ZONE = 0.02
_LIKELY = 0.5


class Heard(NamedTuple):
    """What a turn says of each slot of its frames, as a flat list. Values may repeat."""

    row: tf.Tensor
    slot: tf.Tensor
    is_many: tf.Tensor
    value: tf.Tensor  # [n, _NEW_VALUES]
    wanted: tf.Tensor  # [n, _NEW_VALUES]
    removed: tf.Tensor  # [n, _NEW_VALUES], for a `many` slot
    cleared: tf.Tensor
    unlisted: tf.Tensor  # the words, or ""


def hear(catalogue: Catalogue, features: GuidedFeatures, meanings: Meanings, logits: Logits) -> Heard:
    slots, candidates = features.slots, features.candidates
    count = tf.shape(slots.is_slot)[1]
    spoke = tf.gather(tf.reduce_max(features.user.is_word, [1, 2]), features.row)[:, None, None]
    chances = tf.exp(logits.outcomes.joined()) * spoke
    plain, listed, remembered, spans = tf.split(
        chances, [3, *(tf.shape(each)[2] for each in logits.outcomes[1:3]), -1], 2
    )
    frames = tf.shape(spans)[0]
    span_texts = tf.concat([tf.reshape(each, [frames, -1]) for each in (meanings.user_span, meanings.system_span)], 1)
    spans, best = tf.math.top_k(spans, _NEW_VALUES)
    span_texts = tf.gather(span_texts, best, batch_dims=1)
    spans *= as_float(tf.strings.length(span_texts) <= MAX_VALUE_BYTES)

    # A span is a value of an open slot. In a listed one it is something that the list lacks.
    is_listed = as_float(tf.gather(catalogue.flag("is_listed"), meanings.slot))
    unlisted = tf.where(tf.reduce_sum(spans, -1) * is_listed > _LIKELY, span_texts[..., 0], "")
    is_own = tf.one_hot(candidates.slot, count, axis=1) * candidates.is_candidate[:, None]
    of_many = is_own * slots.is_many[..., None] * spoke
    is_held = candidates.facts[:, None, :, 1]
    added, removed = (tf.sigmoid(each)[:, None] * of_many for each in (logits.added, logits.removed))

    dontcare = plain[..., network.DONTCARE, None]
    wanted = tf.concat([dontcare, listed + added * (1 - is_held), remembered, spans * (1 - is_listed[..., None])], -1)
    removed = tf.concat([0 * dontcare, removed * is_held, 0 * remembered, 0 * spans], -1)
    names = tf.tile(meanings.candidate[:, None], [1, count, 1])
    values = tf.concat([tf.fill(tf.shape(dontcare), DONTCARE), names, meanings.item, span_texts], -1)
    strongest = tf.math.top_k(wanted + removed, _NEW_VALUES).indices
    values, wanted, removed = (tf.gather(each, strongest, batch_dims=2) for each in (values, wanted, removed))

    at = tf.where(slots.is_slot)
    columns = (meanings.slot, slots.is_many > 0, values, wanted, removed, plain[..., network.CLEAR], unlisted)
    return Heard(tf.gather(features.row, at[:, 0]), *(tf.gather_nd(each, at) for each in columns))


def updated(rule: HybridRuleCell, heard: Heard, values: tf.Tensor, held: tf.Tensor) -> tuple[tf.Tensor, ...]:
    """The new values and probabilities from the old, each `[n, KEPT_VALUES]`; then all values and their evidence."""
    values = tf.concat([values, heard.value], 1)
    keys = text_key(values)
    # Whatever names one value goes to its first place.
    to_first = tf.one_hot(tf.argmax(as_int(keys[:, :, None] == keys[:, None]), 2), keys.shape[1])[:, KEPT_VALUES:]
    is_many = heard.is_many[:, None]

    def merged(chances: tf.Tensor) -> tf.Tensor:
        """Outcomes exclude each other and so add up. The phrases of one value in a `many` slot do not."""
        spread = chances[:, :, None] * to_first
        return silenced(tf.where(is_many, tf.reduce_max(spread, 1), tf.reduce_sum(spread, 1)), _DEAD_ZONE)

    held, evidence = tf.pad(held, [[0, 0], [0, _NEW_VALUES]]), merged(heard.wanted)
    cleared = silenced(heard.cleared, _DEAD_ZONE)[:, None]

    # R, with "not mentioned" first. Clearing rivals the evidence, so it takes its share of what that leaves.
    before = tf.concat([tf.nn.relu(1 - tf.reduce_sum(held, 1, keepdims=True)), held], 1)
    left = tf.maximum(1 - tf.reduce_sum(evidence, 1, keepdims=True), cleared)
    before = rule.withdraw(before, tf.math.divide_no_nan(cleared, left))
    single, _ = rule((tf.pad(evidence, [[0, 0], [1, 0]]), tf.ones_like(before)), [before])

    # In a `many` slot each value is its own yes or no. `dontcare` and the others drive each other out.
    is_dontcare = values == DONTCARE
    rivals = [tf.reduce_max(tf.where(each, evidence, 0.0), 1, keepdims=True) for each in (~is_dontcare, is_dontcare)]
    kept = held * (1 - merged(heard.removed)) * (1 - cleared) * (1 - tf.where(is_dontcare, *rivals))
    after = tf.where(is_many, kept + (1 - kept) * evidence, single[:, 1:])

    probabilities, best = tf.math.top_k(after, KEPT_VALUES)
    return tf.where(probabilities > 0, tf.gather(values, best, batch_dims=1), ""), probabilities, values, evidence


def offers_in_words(catalogue: Catalogue, features: GuidedFeatures, meanings: Meanings, logits: Logits) -> tf.Tensor:
    """For each row whose system gave no acts, the offers that its words make, as acts for the log."""
    frames, slots = dimensions(meanings.slot)
    chances = tf.nn.softmax(tf.pad(tf.reshape(logits.offers, [frames, slots, -1]), [[0, 0], [0, 0], [1, 0]]))[..., 1:]
    texts = tf.gather(tf.reshape(meanings.system_span, [frames, -1]), tf.argmax(chances, -1), batch_dims=1)
    at = tf.where(tf.reduce_sum(chances, -1) * features.slots.is_slot * (1 - features.has_acts[:, None]) > _LIKELY)
    names = tf.gather([slot.name for slot in catalogue.slots], tf.gather_nd(meanings.slot, at))
    slot, value = (tf.strings.regex_replace(each, r'["\\]', r"\\\0") for each in (names, tf.gather_nd(texts, at)))
    acts = tf.strings.join([f' {SYSTEM.offer}("', slot, '"="', value, '")'])
    return join(acts, tf.gather(features.row, at[:, 0]), tf.size(meanings.entry))
