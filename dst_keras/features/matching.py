"""Finds the values and slot names in what was said, even where they are inflected or misspelled."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_int, best_of, group, indices_of, pick, ranges, search, take
from dst_keras.features.phrase_index import PhraseIndex, Spans

_MOST_WORDS = 16
# A recogniser may split a phrase of one word in two.
_FEWEST_WORDS = 2
# Similarities that agree to one part in this many count as equal, and then the longer mention wins.
_SIMILARITY_STEPS = 1000


class Mentions(NamedTuple):
    """Spans of words that name an item, by the index of their first and last word.

    A `covered` one overlaps a closer or longer match. A `shared` one names another item just as well.
    """

    first: tf.Tensor
    last: tf.Tensor
    item: tf.Tensor
    similarity: tf.Tensor
    covered: tf.Tensor
    shared: tf.Tensor

    @property
    def closeness(self) -> tf.Tensor:
        """The fourth power of the similarity, which leaves a loose match little weight."""
        return tf.square(tf.square(self.similarity))


class Matcher:
    """Compares every span of words with every phrase. `phrases` has each way to say an item, with the item."""

    def __init__(self, phrases: list[tuple[str, int]]) -> None:
        self._index = PhraseIndex([phrase for phrase, _ in phrases])
        self._items = np.array([item for _, item in phrases], np.int32)
        self._longest = min(_MOST_WORDS, max(_FEWEST_WORDS, *(len(phrase.split()) for phrase, _ in phrases)))

    def __call__(self, words: tf.Tensor, hypothesis: tf.Tensor) -> tuple[Mentions, tf.Tensor]:
        """Each hypothesis's best mention of each item, and for each word the best mention that holds it, or -1."""
        spans = self._spans(hypothesis)
        span, phrase, similarity = self._index(words, hypothesis, spans)
        (first, last), item = take(spans, span), tf.gather(self._items, phrase)
        merit = as_int(similarity * _SIMILARITY_STEPS) * (_MOST_WORDS + 1) + last - first

        hypotheses, _, pair = group(tf.gather(hypothesis, first), item)
        best_of_pair = best_of(merit, pair, tf.size(hypotheses))
        first, last, item, similarity, merit = take((first, last, item, similarity, merit), best_of_pair)

        # An entry for each word of each mention.
        word, mention = ranges(first, last + 1)
        best_at_word = pick(mention, best_of(tf.gather(merit, mention), word, tf.size(words)), -1)
        rival_merit = tf.gather(merit, tf.gather(best_at_word, word))
        covered = tf.math.unsorted_segment_max(rival_merit, mention, tf.size(merit)) > merit
        uncovered_from_word = tf.math.unsorted_segment_sum(as_int(~covered), first, tf.size(words))
        shared = tf.gather(uncovered_from_word, first) > 1
        return Mentions(first, last, item, similarity, covered, shared), best_at_word

    def _spans(self, hypothesis: tf.Tensor) -> Spans:
        """Every run of words within a hypothesis that is no longer than the longest phrase."""
        word = indices_of(hypothesis)
        end_of_hypothesis = search(hypothesis, hypothesis, "right")
        last, first = ranges(word, tf.minimum(word + self._longest, end_of_hypothesis))
        return Spans(first, last)
