"""The words of a turn as a bag, for `fusion`'s lexical head."""

import tensorflow as tf

from dst_keras.features.lists import group, keep, ranges
from dst_keras.features.strings import Lookup
from dst_keras.features.turns import Tensors

_SUBWORD = 4
_SUBWORD_WEIGHT = 0.25


class WordBag:
    def __init__(self, vocabulary: list[str]) -> None:
        self.id_of = Lookup.of_vocabulary(vocabulary)
        self._has_subwords = any(word.startswith("~") for word in vocabulary)

    def __call__(self, words: tf.Tensor, ids: tf.Tensor, row: tf.Tensor, weight: tf.Tensor) -> Tensors:
        """Each row's distinct words, and subwords if the vocabulary has any."""
        if self._has_subwords:
            starts = tf.maximum(tf.strings.length(words, unit="UTF8_CHAR") + 3 - _SUBWORD, 0)
            at, word = ranges(tf.zeros_like(starts), starts)
            marked = tf.gather("<" + words + ">", word)
            found = self.id_of("~" + tf.strings.substr(marked, at, tf.fill(tf.shape(at), _SUBWORD), unit="UTF8_CHAR"))
            found, word = keep((found, word), found > 0)
            ids, row = tf.concat([ids, found], 0), tf.concat([row, tf.gather(row, word)], 0)
            weight = tf.concat([weight, _SUBWORD_WEIGHT * tf.gather(weight, word)], 0)
        row, ids, index = group(row, ids)
        weight = tf.math.unsorted_segment_sum(weight, index, tf.size(row))
        return {"bag_row": row, "bag_word": ids, "bag_weight": tf.sqrt(tf.minimum(weight, 1.0))}


def subwords_of(word: str) -> list[str]:
    """The runs of characters in a word, with its ends marked, as the vocabulary names them."""
    return ["~" + f"<{word}>"[at : at + _SUBWORD] for at in range(len(word) + 3 - _SUBWORD)]
