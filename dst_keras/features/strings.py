"""Splitting, folding and looking up strings."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import tensorflow as tf

from dst_keras.domain.text import LAST_CHARACTER, fold_character
from dst_keras.features.lists import as_int, owners


def split(strings: tf.Tensor, separator: str = "") -> tuple[tf.Tensor, tf.Tensor]:
    """The pieces of a vector of strings, and the string that each came from. The default splits words."""
    indices, pieces, _ = tf.raw_ops.StringSplitV2(input=strings, sep=separator)
    return pieces, as_int(indices[:, 0])


def join(pieces: tf.Tensor, owner: tf.Tensor, count: tf.Tensor, separator: str = "") -> tf.Tensor:
    return tf.strings.unsorted_segment_join(pieces, owner, count, separator)


def decode(strings: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The code points of a vector of strings, and the string that each came from."""
    splits, codes = tf.raw_ops.UnicodeDecode(input=strings, input_encoding="UTF-8", Tsplits=tf.int32)
    return codes, owners(splits)


@cache
def _fold_table() -> tuple[bytes, np.ndarray]:
    folded = [fold_character(chr(code)).encode() for code in range(LAST_CHARACTER + 1)]
    return b"".join(folded), np.cumsum([0, *map(len, folded)], dtype=np.int32)


def fold(strings: tf.Tensor) -> tf.Tensor:
    """`domain.text.fold` for a vector of strings. Core ops cannot normalise Unicode, so this is a table."""
    folded, offsets = map(tf.constant, _fold_table())
    codes, owner = decode(strings)
    codes = tf.minimum(codes, LAST_CHARACTER)
    start = tf.gather(offsets, codes)
    pieces = tf.strings.substr(folded, start, tf.gather(offsets, codes + 1) - start)
    return tf.strings.regex_replace(join(pieces, owner, tf.size(strings)), r"^ +| +$|( ) +", r"\1")


def fingerprint(strings: tf.Tensor) -> tf.Tensor:
    return tf.strings.to_hash_bucket_fast(strings, 2**62)


def fingerprints_of(strings: Iterable[str]) -> np.ndarray:
    return fingerprint(tf.constant(list(strings), tf.string)).numpy()


class KeyIndex:
    """Maps int64 keys to numbers. Constants and a binary search leave a graph with nothing to initialise."""

    def __init__(self, keys: np.ndarray, numbers: np.ndarray, default: int) -> None:
        order = np.argsort(keys, kind="stable")
        self._keys = np.append(keys[order], np.iinfo(np.int64).max)[None]
        self._numbers = np.append(numbers[order], default).astype(np.int32)
        self._default = default

    def __call__(self, keys: tf.Tensor) -> tf.Tensor:
        at = tf.squeeze(tf.raw_ops.LowerBound(sorted_inputs=self._keys, values=tf.expand_dims(keys, 0)), 0)
        return tf.where(tf.equal(tf.gather(self._keys[0], at), keys), tf.gather(self._numbers, at), self._default)


class Lookup:
    """Maps strings to numbers. Where a string stands twice, the first counts."""

    def __init__(self, entries: Iterable[tuple[str, int]], default: int) -> None:
        pairs = list(entries)
        numbers = np.array([number for _, number in pairs], np.int32)
        self._index = KeyIndex(fingerprints_of(string for string, _ in pairs), numbers, default)

    @classmethod
    def of_vocabulary(cls, names: Iterable[str]) -> "Lookup":
        """Numbers the names from 1, and leaves 0 for any other string."""
        return cls(((name, number) for number, name in enumerate(names, 1)), default=0)

    def __call__(self, strings: tf.Tensor) -> tf.Tensor:
        return self._index(fingerprint(strings))
