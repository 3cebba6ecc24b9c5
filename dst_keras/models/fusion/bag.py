"""The words of a turn as a bag, for the lexical head."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.lists import group, keep, ranges
from dst_keras.features.strings import Lookup

# A subword is a run of this many characters of a word between `<` and `>`. The vocabulary puts a `~` before it.
_SUBWORD_LENGTH = 4
_SUBWORD_WEIGHT = 0.25


class Bag(NamedTuple):
    """A flat list of each row's distinct words, and subwords if the vocabulary has any."""

    row: tf.Tensor
    id: tf.Tensor
    weight: tf.Tensor


class BagEncoder:
    def __init__(self, vocabulary: list[str]) -> None:
        self.id_of = Lookup.of_vocabulary(vocabulary)
        self._has_subwords = any(word.startswith("~") for word in vocabulary)

    def __call__(self, words: tf.Tensor, each: Bag) -> Bag:
        """`each` has an entry for each of the words."""
        if self._has_subwords:
            each = Bag(*(tf.concat(columns, 0) for columns in zip(each, self._subwords(words, each))))
        row, ids, pair = group(each.row, each.id)
        weight = tf.math.unsorted_segment_sum(each.weight, pair, tf.size(row))
        return Bag(row, ids, tf.sqrt(tf.minimum(weight, 1.0)))

    def _subwords(self, words: tf.Tensor, each: Bag) -> Bag:
        """`subwords_of` in the graph, without those that the vocabulary lacks."""
        marked = "<" + words + ">"
        counts = tf.maximum(tf.strings.length(marked, unit="UTF8_CHAR") - _SUBWORD_LENGTH + 1, 0)
        start, word = ranges(tf.zeros_like(counts), counts)
        runs = tf.strings.substr(
            tf.gather(marked, word), start, tf.fill(tf.shape(start), _SUBWORD_LENGTH), unit="UTF8_CHAR"
        )
        subwords = Bag(
            tf.gather(each.row, word), self.id_of("~" + runs), _SUBWORD_WEIGHT * tf.gather(each.weight, word)
        )
        return keep(subwords, subwords.id > 0)


def subwords_of(word: str) -> list[str]:
    marked = f"<{word}>"
    return ["~" + marked[start : start + _SUBWORD_LENGTH] for start in range(len(marked) - _SUBWORD_LENGTH + 1)]
