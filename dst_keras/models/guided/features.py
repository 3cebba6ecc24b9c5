"""The numbers that `guided`'s network reads. Flags are 0 or 1."""

from typing import NamedTuple

import tensorflow as tf


class Text(NamedTuple):
    """The system's words, as one text, or the caller's, as a text for each hypothesis."""

    words: tf.Tensor  # [rows, texts, words, DIMENSIONS + traits]
    is_word: tf.Tensor  # [rows, texts, words]
    to_slots: tf.Tensor  # [frames, slots, texts, words, likenesses]
    to_candidates: tf.Tensor  # [frames, candidates, texts, words, likenesses]


class Slots(NamedTuple):
    """`[frames, slots, ...]`."""

    is_slot: tf.Tensor
    is_many: tf.Tensor
    takes_spans: tf.Tensor
    vector: tf.Tensor
    facts: tf.Tensor


class Candidates(NamedTuple):
    """`[frames, candidates, ...]`. `slot` counts within the frame."""

    is_candidate: tf.Tensor
    slot: tf.Tensor
    kind: tf.Tensor
    vector: tf.Tensor
    facts: tf.Tensor


class Memory(NamedTuple):
    is_allowed: tf.Tensor  # [frames, slots, items]
    facts: tf.Tensor  # [frames, slots, items, ITEM_FACTS]
    source: tf.Tensor  # [frames, items, DIMENSIONS]: the vector of the slot that the value comes from
    heard: tf.Tensor  # [frames, items, hypotheses, 2]: how far the caller says the value, and names that slot


class Requests(NamedTuple):
    """`[frames, requestable, ...]`."""

    is_request: tf.Tensor
    vector: tf.Tensor
    to_words: tf.Tensor  # [..., hypotheses, words, likenesses]


class GuidedFeatures(NamedTuple):
    row: tf.Tensor  # [frames]
    has_acts: tf.Tensor  # [frames]
    confidence: tf.Tensor  # [rows, hypotheses]
    system: Text
    user: Text
    slots: Slots
    candidates: Candidates
    memory: Memory
    requests: Requests


class Meanings(NamedTuple):
    """What the places in `GuidedFeatures` stand for. Slots are numbered as in the `Catalogue`."""

    slot: tf.Tensor  # [frames, slots]
    request: tf.Tensor  # [frames, requestable]
    candidate_slot: tf.Tensor  # [frames, candidates]
    candidate: tf.Tensor  # [frames, candidates]
    item: tf.Tensor  # [frames, slots, items], as each slot spells it
    system_span: tf.Tensor  # [frames, 1, words, LONGEST_SPAN]
    user_span: tf.Tensor  # [frames, hypotheses, words, LONGEST_SPAN]
    entry: tf.Tensor  # [rows]: the turn as the log has it
