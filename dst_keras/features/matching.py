"""Finds the values and slot names in what was said, even where they are inflected or misspelled."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, as_int, best_of, group, indices_of, keep, pick, ranges, search, take
from dst_keras.features.strings import KeyIndex, decode, fingerprint, fingerprints_of

LEAST_SIMILARITY = 0.5
_MOST_NEAR_SIMILARITY = 0.95
_LONGEST_SPAN = 16
# A trigram in more phrases than this tells them apart too little to be worth its cost.
_MOST_PHRASES = 100
_EXACT_WEIGHT = 1000.0
_CODE_POINTS = 2**21


class Mentions(NamedTuple):
    """Spans of words that name an item.

    A `covered` one overlaps a longer or closer match. A `shared` one names another item just as well.
    """

    first: tf.Tensor
    last: tf.Tensor
    item: tf.Tensor
    similarity: tf.Tensor
    covered: tf.Tensor
    shared: tf.Tensor


class Matcher:
    """Compares every span of words with every phrase, through an inverted index of character trigrams.

    Similarity is the Dice coefficient of the trigrams, weighted by their rarity, and is 1 only for an
    exact match. The cost follows the words said, not the size of the ontology.
    """

    def __init__(self, phrases: list[tuple[str, int]]) -> None:
        texts = [f" {phrase} " for phrase, _ in phrases]
        self._items = np.array([item for _, item in phrases], np.int32)
        self._longest = min(_LONGEST_SPAN, max(2, *(len(text.split()) for text in texts)))
        postings: dict[int, list[int]] = defaultdict(list)
        trigrams = [[_trigram(*map(ord, text[at : at + 3])) for at in range(len(text) - 2)] for text in texts]
        for phrase, whole in enumerate(fingerprints_of(text[1:] for text in texts).tolist()):
            for key in [*dict.fromkeys(trigrams[phrase]), -whole]:
                postings[key].append(phrase)
        weights = {
            key: _EXACT_WEIGHT if key < 0 else (np.log1p(len(texts) / len(found)) / np.log1p(len(texts))) ** 2
            for key, found in postings.items()
        }
        lists = [found if key < 0 or len(found) <= _MOST_PHRASES else [] for key, found in postings.items()]
        self._keys = KeyIndex(np.array(list(postings), np.int64), np.arange(len(lists)), default=len(lists))
        self._weights = np.array([*weights.values(), 1.0], np.float32)
        self._offsets = np.cumsum([0, *map(len, lists), 0], dtype=np.int32)
        self._postings = np.array([phrase for found in lists for phrase in found], np.int32)
        self._phrase_weights = np.array([sum(map(weights.__getitem__, each)) for each in trigrams], np.float32)
        # The shared weight that a match needs, less a little for rounding.
        self._least = 0.99 * self._phrase_weights * LEAST_SIMILARITY / (2 - LEAST_SIMILARITY)

    def __call__(self, words: tf.Tensor, owner: tf.Tensor) -> tuple[Mentions, tf.Tensor]:
        """Each owner's best mention of each item, and for each word its best mention or -1."""
        index = indices_of(words)
        last, first = ranges(index, tf.minimum(index + self._longest, search(owner, owner, "right")))
        span, item, similarity = self._match(words, owner, first, last)
        first, last = take((first, last), span)

        rank = as_int(similarity * 1000) * (_LONGEST_SPAN + 1) + last - first
        pairs, _, pair = group(tf.gather(owner, first), item)
        first, last, item, similarity, rank = take(
            (first, last, item, similarity, rank), best_of(rank, pair, tf.size(pairs))
        )
        word, mention = ranges(first, last + 1)
        best = pick(mention, best_of(tf.gather(rank, mention), word, tf.size(words)), -1)
        rival = tf.math.unsorted_segment_max(tf.gather(rank, tf.gather(best, word)), mention, tf.size(rank))
        covered = rival > rank
        winners = tf.math.unsorted_segment_sum(as_int(~covered), first, tf.size(words))
        return Mentions(first, last, item, similarity, covered, tf.gather(winners, first) > 1), best

    def _match(
        self, words: tf.Tensor, owner: tf.Tensor, first: tf.Tensor, last: tf.Tensor
    ) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Span, item and similarity for each close enough pair."""
        # One stream, with a space after each word. A character stands for the trigram around it.
        spaced = tf.strings.join([words, " "])
        codes, word, offsets = decode(spaced)
        start, stop = tf.gather(offsets, first), tf.gather(offsets, last + 1) - 1
        around = tf.pad(tf.cast(codes, tf.int64), [[1, 1]], constant_values=ord(" "))
        key = self._keys(tf.concat([_trigram(around[:-2], around[1:-1], around[2:]), -_whole(spaced, first, last)], 0))
        weight = tf.gather(self._weights, key)
        before = tf.cumsum(tf.cast(weight, tf.float64), exclusive=True)
        span_weight = as_float(tf.gather(before, stop) - tf.gather(before, start))

        # Most hits are on phrases that even all of an owner's words together are too little like.
        posting, at = ranges(tf.gather(self._offsets, key), tf.gather(self._offsets[1:], key))
        phrase, weight = tf.gather(self._postings, posting), tf.gather(weight, at)
        _, phrases, pair = group(tf.gather(tf.gather(owner, tf.concat([word, first], 0)), at), phrase)
        is_near = tf.math.unsorted_segment_sum(weight, pair, tf.size(phrases)) >= tf.gather(self._least, phrases)
        at, phrase, weight = keep((at, phrase, weight), tf.gather(is_near, pair))

        whole = tf.size(codes) + indices_of(first)
        hit, span = ranges(search(at, tf.concat([start, whole], 0)), search(at, tf.concat([stop, whole + 1], 0)))
        span, phrase, pair = group(span % tf.maximum(tf.size(first), 1), tf.gather(phrase, hit))
        shared = tf.math.unsorted_segment_sum(tf.gather(weight, hit), pair, tf.size(span))
        ours, theirs = tf.gather(span_weight, span), tf.gather(self._phrase_weights, phrase)
        dice = 2 * tf.minimum(shared, theirs) / (ours + theirs)
        similarity = tf.where(shared >= _EXACT_WEIGHT, 1.0, tf.minimum(dice, _MOST_NEAR_SIMILARITY))
        return keep((span, tf.gather(self._items, phrase), similarity), similarity >= LEAST_SIMILARITY)


def _whole(spaced: tf.Tensor, first: tf.Tensor, last: tf.Tensor) -> tf.Tensor:
    """The fingerprint of each span's text, with its last space."""
    sizes = tf.strings.length(spaced)
    ends = tf.cumsum(sizes)
    start = tf.gather(ends - sizes, first)
    return fingerprint(tf.strings.substr(tf.strings.reduce_join(spaced), start, tf.gather(ends, last) - start))


def _trigram(first: tf.Tensor, second: tf.Tensor, third: tf.Tensor) -> tf.Tensor:
    return (first * _CODE_POINTS + second) * _CODE_POINTS + third
