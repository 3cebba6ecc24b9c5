"""Finds the phrases that a span of words is like, at a cost that follows the words and not the phrases."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, group, keep, ranges, search
from dst_keras.features.strings import KeyIndex, decode, fingerprint, fingerprints_of

LEAST_SIMILARITY = 0.5
# Only an exact match has a similarity of 1, even where another span has the same trigrams.
_MOST_NEAR_SIMILARITY = 0.95
# A trigram in more phrases than this tells them apart too little to be worth looking up.
_MOST_PHRASES = 100
_UNKNOWN_TRIGRAM_WEIGHT = 1.0
_ROOM_FOR_ROUNDING = 0.99
_CODE_POINTS = 2**21


class Spans(NamedTuple):
    """Runs of words, by the index of their first and last."""

    first: tf.Tensor
    last: tf.Tensor


class Matches(NamedTuple):
    span: tf.Tensor
    phrase: tf.Tensor
    similarity: tf.Tensor


class PhraseIndex:
    """Similarity is the Dice coefficient of character trigrams, each weighted by its rarity among the phrases:

    2 * weight(shared) / (weight(span) + weight(phrase))
    """

    def __init__(self, phrases: list[str]) -> None:
        trigrams = [_trigrams_of(phrase) for phrase in phrases]
        holders = _holders(trigrams)
        rarity = {
            trigram: (np.log1p(len(phrases) / len(found)) / np.log1p(len(phrases))) ** 2
            for trigram, found in holders.items()
        }
        self._by_trigram = Postings({key: each if len(each) <= _MOST_PHRASES else [] for key, each in holders.items()})
        self._trigram_weight = np.array([*rarity.values(), _UNKNOWN_TRIGRAM_WEIGHT], np.float32)
        self._phrase_weight = np.array([sum(rarity[trigram] for trigram in each) for each in trigrams], np.float32)
        # A span weighs no less than what it shares, so the formula needs at least this much to be shared.
        self._least_shared = _ROOM_FOR_ROUNDING * self._phrase_weight * LEAST_SIMILARITY / (2 - LEAST_SIMILARITY)
        self._by_text = Postings(_holders([key] for key in fingerprints_of(f"{p} " for p in phrases).tolist()))

    def __call__(self, words: tf.Tensor, owner: tf.Tensor, spans: Spans) -> Matches:
        """The near matches, and then the exact ones. `owner` is each word's hypothesis."""
        spaced = tf.strings.join([words, " "])
        near, exact = self._near(spaced, owner, spans), self._exact(spaced, spans)
        return Matches(*(tf.concat(columns, 0) for columns in zip(near, exact)))

    def _exact(self, spaced: tf.Tensor, spans: Spans) -> Matches:
        sizes = tf.strings.length(spaced)
        ends = tf.cumsum(sizes)
        start, stop = tf.gather(ends - sizes, spans.first), tf.gather(ends, spans.last)
        texts = tf.strings.substr(tf.strings.reduce_join(spaced), start, stop - start)
        phrase, span = self._by_text.phrases(self._by_text.numbers(fingerprint(texts)))
        return Matches(span, phrase, tf.ones_like(span, tf.float32))

    def _near(self, spaced: tf.Tensor, owner: tf.Tensor, spans: Spans) -> Matches:
        # All words are one stream of characters, and each character stands for the trigram around it.
        codes, word, word_starts = decode(spaced)
        around = tf.pad(tf.cast(codes, tf.int64), [[1, 1]], constant_values=ord(" "))
        trigram = self._by_trigram.numbers(_trigram(around[:-2], around[1:-1], around[2:]))
        weight = tf.gather(self._trigram_weight, trigram)
        start, stop = tf.gather(word_starts, spans.first), tf.gather(word_starts, spans.last + 1) - 1
        weight_before = tf.cumsum(tf.cast(weight, tf.float64), exclusive=True)
        span_weight = as_float(tf.gather(weight_before, stop) - tf.gather(weight_before, start))

        hit_character, hit_phrase, hit_weight = self._hits(trigram, weight, tf.gather(owner, word))
        # Hits are in the order of their characters, so those inside a span are a range.
        hit, span = ranges(search(hit_character, start), search(hit_character, stop))
        span, phrase, pair = group(span, tf.gather(hit_phrase, hit))
        shared = tf.math.unsorted_segment_sum(tf.gather(hit_weight, hit), pair, tf.size(span))
        phrase_weight = tf.gather(self._phrase_weight, phrase)
        dice = 2 * tf.minimum(shared, phrase_weight) / (tf.gather(span_weight, span) + phrase_weight)
        return keep(Matches(span, phrase, tf.minimum(dice, _MOST_NEAR_SIMILARITY)), dice >= LEAST_SIMILARITY)

    def _hits(self, trigram: tf.Tensor, weight: tf.Tensor, owner: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Character, phrase and weight for each trigram that a phrase holds. The arguments are by character.

        Most hits are on phrases that even the whole hypothesis is too little like, and those are left out.
        """
        phrase, character = self._by_trigram.phrases(trigram)
        weight = tf.gather(weight, character)
        _, phrases, pair = group(tf.gather(owner, character), phrase)
        is_near = tf.math.unsorted_segment_sum(weight, pair, tf.size(phrases)) >= tf.gather(self._least_shared, phrases)
        return keep((character, phrase, weight), tf.gather(is_near, pair))


class Postings:
    """An inverted index, from int64 keys to lists of phrases."""

    def __init__(self, lists: dict[int, list[int]]) -> None:
        # Keys are numbered in their order. Any other gets the next number, whose list is empty.
        self.numbers = KeyIndex(np.array(list(lists), np.int64), np.arange(len(lists)), default=len(lists))
        self._starts = np.cumsum([0, *map(len, lists.values()), 0], dtype=np.int32)
        self._phrases = np.array([phrase for each in lists.values() for phrase in each], np.int32)

    def phrases(self, numbers: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The lists of these keys, end to end, and for each entry the index of its key in `numbers`."""
        entry, key = ranges(tf.gather(self._starts, numbers), tf.gather(self._starts[1:], numbers))
        return tf.gather(self._phrases, entry), key


def _holders(keys_by_phrase: Iterable[list[int]]) -> dict[int, list[int]]:
    """The phrases that hold each key."""
    holders = defaultdict(list)
    for phrase, keys in enumerate(keys_by_phrase):
        for key in dict.fromkeys(keys):
            holders[key].append(phrase)
    return holders


def _trigrams_of(phrase: str) -> list[int]:
    codes = [ord(character) for character in f" {phrase} "]
    return [_trigram(*three) for three in zip(codes, codes[1:], codes[2:])]


def _trigram(first: tf.Tensor, second: tf.Tensor, third: tf.Tensor) -> tf.Tensor:
    """Three code points as one int64."""
    return (first * _CODE_POINTS + second) * _CODE_POINTS + third
