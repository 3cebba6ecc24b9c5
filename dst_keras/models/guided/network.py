"""From `GuidedFeatures` to a logit for everything that a turn can do to each slot."""

from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.domain.tracker_settings import GuidedSettings
from dst_keras.features.axes import IMPOSSIBLE
from dst_keras.features.shapes import dimensions, move_axis, reshape
from dst_keras.layers.noise import Noise
from dst_keras.models.guided.candidates import ValueKind
from dst_keras.models.guided.facts import ITEM_FACTS, SLOT_FACTS
from dst_keras.models.guided.features import Candidates, GuidedFeatures, Requests
from dst_keras.models.guided.head import (
    LIKENESS_GAIN,
    VALUE_UNITS,
    WORD_GAIN,
    Head,
    Linear,
    Reader,
    Reading,
    of_candidates,
)
from dst_keras.models.guided.lexicon import DIMENSIONS
from dst_keras.models.guided.likeness import ToName, products

KEEP, DONTCARE, CLEAR = range(3)
# Before training, a turn most likely leaves a slot as it is.
_RARE = -4.0
# A remembered value is judged partly by a learned likeness of the two slots, which must not learn them by heart.
_SLOT_PAIR_UNITS, _SLOT_PAIR_GAIN, _SLOT_PAIR_DROPOUT = 16, 4, 0.2
_MEMORY_GAIN = 2
# Only n-best lists train the trust in a hypothesis, so it starts near to none.
_TRUST_GAIN = 0.2
_FAINTEST = 1e-4


class Outcomes(NamedTuple):
    """A number or a text for each thing that a turn can do to a slot. Each field begins `[frames, slots]`."""

    plain: tf.Tensor  # [..., 3]: `KEEP`, `DONTCARE` and `CLEAR`
    listed: tf.Tensor  # [..., candidates]
    remembered: tf.Tensor  # [..., items]
    user_spans: tf.Tensor  # [..., hypotheses, words, LONGEST_SPAN]
    system_spans: tf.Tensor  # [..., 1, words, LONGEST_SPAN]

    def joined(self) -> tf.Tensor:
        """`[frames, slots, outcomes]`."""
        frames, slots, _ = dimensions(self.plain)
        return tf.concat([tf.reshape(each, [frames, slots, -1]) for each in self], -1)


class Logits(NamedTuple):
    outcomes: Outcomes  # the logarithms of probabilities that add up to 1
    added: tf.Tensor  # [frames, candidates]: sigmoids, for `many` slots
    removed: tf.Tensor
    offers: tf.Tensor  # [frames, slots, 1, words, LONGEST_SPAN]: a softmax with 0 for no offer in the system's words
    requested: tf.Tensor  # [frames, requestable]: sigmoids


class _Choices(NamedTuple):
    """What the summary of a hypothesis decides for a slot, each `[frames, slots, hypotheses, size]`."""

    plain: tf.Tensor
    span: tf.Tensor
    accepts: tf.Tensor  # that the caller takes a value from the system's words
    listed: tf.Tensor  # by a candidate's kind: in any case, if an act names it, and if it is held
    removes: tf.Tensor  # the same, of any kind


_CANDIDATE_FACTS = 3
_CHOICE_SIZES = _Choices(3, 1, 1, len(ValueKind) * _CANDIDATE_FACTS, _CANDIDATE_FACTS)


class Network(keras.layers.Layer):
    """The system's side never depends on the caller's, so it need be computed only once in a turn."""

    def __init__(self, settings: GuidedSettings, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        hidden = settings.hidden
        self.facts = Linear(SLOT_FACTS, hidden, "facts")
        self.context = Linear(hidden, hidden, "context")
        self.system_reader = Reader(settings.system_units, 1, settings.dropout, "system_reader")
        self.system_head = Head(self.system_reader.size, hidden, (5,), span_kinds=2, name="system")
        self.prompt = Linear(4 * hidden, hidden, "prompt")
        self.confidence = Linear(2, hidden, "confidence")
        self.user_reader = Reader(settings.units, settings.layers, settings.dropout, "user_reader")
        self.user_head = Head(self.user_reader.size, hidden, (3, 5), span_kinds=1, name="user")
        self.summary_wide = Linear(3 * hidden, 2 * hidden, "summary_wide")
        self.summary = Linear(2 * hidden, hidden, "summary")
        self.choices = Linear(2 * hidden, sum(_CHOICE_SIZES), "choices")
        self.memory = MemoryScores(hidden, name="memory")
        self.requests = RequestScores(self.user_reader.size, name="requests")
        self.trust = Linear(2 * hidden, 1, "trust")
        self.built = True

    def call(self, features: GuidedFeatures, *, noise: Noise) -> Logits:
        row, slots, candidates = features.row, features.slots, features.candidates
        context = self.context(tf.nn.relu(self.facts(slots.facts)))[:, :, None]  # [frames, slots, 1, hidden]
        states = self.system_reader(features.system, noise=noise)
        system = self.system_head(states, features.system, row, slots, candidates, context, noise=noise)
        context += self.prompt(_with_strongest(system.summary))

        confidence = tf.gather(features.confidence, row)[:, None]  # [frames, 1, hypotheses]
        context += self.confidence(tf.stack([confidence, tf.sqrt(confidence)], -1))
        states = self.user_reader(features.user, noise=noise)
        user = self.user_head(states, features.user, row, slots, candidates, context, noise=noise)
        summary = tf.nn.relu(self.summary(tf.nn.relu(self.summary_wide(tf.concat([user.summary, context], -1)))))
        summary = _with_strongest(summary * slots.is_slot[..., None, None])  # [frames, slots, hypotheses, 2 * hidden]
        choices = _Choices(*tf.split(self.choices(summary), list(_CHOICE_SIZES), -1))

        # A hypothesis has its say by its confidence, and by how far a slot trusts it. Silence has the first.
        is_absent = (confidence == 0) & (tf.range(tf.shape(confidence)[-1]) > 0)
        prior = tf.where(is_absent, IMPOSSIBLE, tf.math.log(confidence + _FAINTEST))
        weight = tf.nn.log_softmax(prior + _TRUST_GAIN * self.trust(summary)[..., 0])  # [frames, slots, hypotheses]

        wanted, removed = self._listed(candidates, system, user, choices)
        remembered = self.memory(features, summary, noise=noise)
        kept, of_candidate = of_candidates(choices.plain[..., KEEP], candidates), of_candidates(weight, candidates)
        is_word = tf.gather(features.user.is_word, row)
        requested = self.requests(features.requests, tf.gather(states, row), user.queries, is_word)
        return Logits(
            outcomes=_outcomes(features, system, user, choices, wanted, remembered, weight),
            added=_mean_chance(wanted - kept, of_candidate),
            removed=_mean_chance(removed, of_candidate),
            offers=system.spans[1] + _unless(slots.takes_spans)[..., None, None, None] + _RARE,
            requested=_mean_chance(requested, prior),
        )

    def _listed(
        self, candidates: Candidates, system: Reading, user: Reading, choices: _Choices
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Wanted and removed, each `[frames, candidates, hypotheses]`. The system's words can name a value too."""
        choices = _Choices(*(of_candidates(each, candidates) for each in choices))
        facts = tf.pad(candidates.facts, [[0, 0], [0, 0], [1, 0]], constant_values=1)[:, :, None]
        of_kind = tf.one_hot(candidates.kind, len(ValueKind))[:, :, None, :, None] * facts[:, :, :, None]
        bias = tf.reduce_sum(choices.listed * reshape(of_kind, [*dimensions(of_kind)[:3], _CHOICE_SIZES.listed]), -1)
        said, taken_back = tf.unstack(user.candidates, axis=-1)
        accepted = system.candidates[..., 0] + choices.accepts[..., 0] + _RARE
        wanted = tf.reduce_logsumexp(tf.stack([said, accepted]), 0) + bias
        refused = tf.reduce_sum(choices.removes * facts, -1)
        return wanted + _RARE, tf.reduce_logsumexp(tf.stack([taken_back, refused]), 0) + _RARE


class MemoryScores(keras.layers.Layer):
    """`[frames, slots, items, hypotheses]` logits, from the slot's summary and what is known of the value."""

    def __init__(self, hidden: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.summary = Linear(2 * hidden, hidden, "memory_summary")
        self.facts = Linear(ITEM_FACTS + _SLOT_PAIR_UNITS, hidden, "memory_facts")
        self.heard = Linear(2, hidden, "memory_heard")
        self.slot = Linear(DIMENSIONS, _SLOT_PAIR_UNITS, "memory_slot")
        self.source = Linear(DIMENSIONS, _SLOT_PAIR_UNITS, "memory_source")
        self.hidden = Linear(hidden, hidden // 2, "memory_hidden")
        self.logit = Linear(hidden // 2, 1, "memory_logit")
        self.built = True

    def call(self, features: GuidedFeatures, summary: tf.Tensor, *, noise: Noise) -> tf.Tensor:
        memory = features.memory
        pair = (
            self.slot(_SLOT_PAIR_GAIN * features.slots.vector)[:, :, None]
            * self.source(_SLOT_PAIR_GAIN * memory.source)[:, None]
        )
        facts = self.facts(tf.concat([LIKENESS_GAIN * memory.facts, noise.dropout(pair, _SLOT_PAIR_DROPOUT)], -1))
        # `[frames, slots, items, hypotheses, hidden]`
        hidden = (
            facts[:, :, :, None] + self.summary(summary)[:, :, None] + self.heard(LIKENESS_GAIN * memory.heard)[:, None]
        )
        logits = _MEMORY_GAIN * self.logit(tf.nn.relu(self.hidden(tf.nn.relu(hidden))))[..., 0] + _RARE / 2
        return logits + _unless(memory.is_allowed)[..., None]


class RequestScores(keras.layers.Layer):
    """`[frames, requestable, hypotheses]` logits. It is far lighter than the head, since many slots are requestable."""

    def __init__(self, inputs: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.words = Linear(inputs, VALUE_UNITS, "request_words")
        self.likeness = Linear(2 * len(ToName._fields) + 1, VALUE_UNITS, "request_likeness")
        self.logit = Linear(VALUE_UNITS, 1, "request_logit")
        self.built = True

    def call(self, requests: Requests, states: tf.Tensor, queries: tf.Tensor, is_word: tf.Tensor) -> tf.Tensor:
        likeness = tf.concat([requests.to_words, products(requests.vector, queries)[..., None]], -1)
        hidden = tf.nn.relu(self.likeness(LIKENESS_GAIN * likeness) + self.words(states)[:, None])
        return tf.reduce_logsumexp(WORD_GAIN * self.logit(hidden)[..., 0] + _unless(is_word)[:, None], -1) + 2 * _RARE


def _outcomes(
    features: GuidedFeatures,
    system: Reading,
    user: Reading,
    choices: _Choices,
    wanted: tf.Tensor,
    remembered: tf.Tensor,
    weight: tf.Tensor,
) -> Outcomes:
    """One softmax over all outcomes for each hypothesis, and then their weighted mean."""
    slots, candidates = features.slots, features.candidates
    is_own = tf.one_hot(candidates.slot, tf.shape(slots.is_slot)[1], axis=1) * candidates.is_candidate[:, None]
    no_spans = _unless(slots.takes_spans)[..., None] + _RARE
    # These are `[frames, slots, outcomes, hypotheses]`.
    plain = move_axis(choices.plain, 3, 2)
    listed = wanted[:, None] + _unless(is_own * (1 - slots.is_many[..., None]))[..., None]
    # These are `[frames, slots, hypotheses]`. Where there are acts, they stand in for the system's spans.
    says = choices.span[..., 0] + no_spans
    accepts = choices.accepts[..., 0] + no_spans + _unless(1 - features.has_acts)[:, None, None]

    of_spans = [bias + tf.reduce_logsumexp(each.spans[0], [3, 4]) for bias, each in ((says, user), (accepts, system))]
    weight -= tf.reduce_logsumexp(tf.concat([plain, listed, remembered, tf.stack(of_spans, 2)], 2), 2)
    plain, listed, remembered = (
        tf.reduce_logsumexp(each + weight[:, :, None], 3) for each in (plain, listed, remembered)
    )
    user_spans = user.spans[0] + (says + weight)[..., None, None]
    system_spans = system.spans[0] + tf.reduce_logsumexp(accepts + weight, 2)[..., None, None, None]
    return Outcomes(plain, listed, remembered, user_spans, system_spans)


def _mean_chance(logits: tf.Tensor, log_weight: tf.Tensor) -> tf.Tensor:
    """The logit of the weighted mean of the sigmoids along the last axis."""
    yes, no = (tf.reduce_logsumexp(tf.math.log_sigmoid(each) + log_weight, -1) for each in (logits, -logits))
    return yes - no


def _with_strongest(of_slots: tf.Tensor) -> tf.Tensor:
    """Each slot's vector, and beside it the maximum over the frame's slots."""
    return tf.concat([of_slots, tf.broadcast_to(tf.reduce_max(of_slots, 1, keepdims=True), tf.shape(of_slots))], -1)


def _unless(is_possible: tf.Tensor) -> tf.Tensor:
    return (1 - is_possible) * IMPOSSIBLE
