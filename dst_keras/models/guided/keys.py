"""Sets of tuples, such as (row, slot, value), as vectors of int64."""

import tensorflow as tf

from dst_keras.features.lists import search
from dst_keras.features.strings import fingerprint

# A large odd number. Products wrap around.
_MIXER = 0x2545F4914F6CDD1D


def text_key(texts: tf.Tensor) -> tf.Tensor:
    """The same for two values that differ only in letter case."""
    return fingerprint(tf.strings.lower(texts, encoding="utf-8"))


def key_of(*parts: tf.Tensor | int) -> tf.Tensor:
    """One key for each tuple. The parts broadcast, so the largest should come last."""
    first, *others = (tf.cast(part, tf.int64) for part in parts)
    for part in others:
        first = (first + 1) * _MIXER + part
    return first


class KeySet:
    def __init__(self, keys: tf.Tensor) -> None:
        # A last, largest key leaves every search inside the vector.
        self._sorted = tf.concat([tf.reverse(tf.math.top_k(keys, tf.size(keys)).values, [0]), [tf.int64.max]], 0)

    def has(self, *parts: tf.Tensor | int) -> tf.Tensor:
        keys = key_of(*parts)
        found = tf.reshape(tf.gather(self._sorted, search(self._sorted, keys)), tf.shape(keys))
        return tf.equal(found, keys)
