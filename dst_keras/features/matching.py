"""Finds the values and slot names in what was said, even where they are inflected or misspelled."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_int, best_of, group, indices_of, keep, pick, ranges, search, take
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
        for phrase, whole in enumerate(fingerprints_of(texts).tolist()):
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

    def __call__(self, words: tf.Tensor, owner: tf.Tensor) -> tuple[Mentions, tf.Tensor]:
        """Each owner's best mention of each item, and for each word its best mention or -1."""
        first, last, texts = self._spans(words, owner)
        distinct, text = tf.unique(texts)
        matched, item, similarity = self._match(distinct)
        match, span = ranges(search(matched, text), search(matched, text, "right"))
        (first, last), (item, similarity) = take((first, last), span), take((item, similarity), match)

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

    def _spans(self, words: tf.Tensor, owner: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """The first word, last word and text, with a space on each side, of every span within one owner."""
        index = indices_of(words)
        last, first = ranges(index, tf.minimum(index + self._longest, search(owner, owner, "right")))
        stream = tf.strings.join([" ", tf.strings.reduce_join(words, separator=" "), " "])
        sizes = tf.strings.length(words) + 1
        ends = tf.cumsum(sizes)
        start = tf.gather(ends - sizes, first)
        return first, last, tf.strings.substr(stream, start, tf.gather(ends, last) - start + 1)

    def _match(self, texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Text, item and similarity for each close enough pair, in the order of the texts."""
        codes, text = decode(texts)
        codes, following = tf.pad(tf.cast(codes, tf.int64), [[0, 2]]), tf.pad(text + 1, [[0, 2]]) - 1
        is_trigram, is_end = tf.equal(following[2:], text), tf.not_equal(following[1:-1], text)
        # No trigram starts at a text's last character, so that place looks up the whole text.
        trigram = _trigram(codes[:-2], codes[1:-1], codes[2:])
        key = self._keys(tf.where(is_end, -tf.gather(fingerprint(texts), text), trigram))
        weight = tf.gather(self._weights, key)
        text_weight = tf.math.unsorted_segment_sum(weight, tf.where(is_trigram, text, -1), tf.size(texts))

        posting, at = ranges(tf.gather(self._offsets, key), tf.gather(self._offsets[1:], key))
        text, phrase, pair = group(tf.gather(text, at), tf.gather(self._postings, posting))
        shared = tf.math.unsorted_segment_sum(tf.gather(weight, at), pair, tf.size(text))
        ours, theirs = tf.gather(text_weight, text), tf.gather(self._phrase_weights, phrase)
        dice = 2 * tf.minimum(shared, theirs) / (ours + theirs)
        similarity = tf.where(shared >= _EXACT_WEIGHT, 1.0, tf.minimum(dice, _MOST_NEAR_SIMILARITY))
        return keep((text, tf.gather(self._items, phrase), similarity), similarity >= LEAST_SIMILARITY)


def _trigram(first: tf.Tensor, second: tf.Tensor, third: tf.Tensor) -> tf.Tensor:
    return (first * _CODE_POINTS + second) * _CODE_POINTS + third
