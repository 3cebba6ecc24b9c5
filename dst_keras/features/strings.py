"""Splitting, folding and looking up strings."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import tensorflow as tf

from dst_keras.domain import signs
from dst_keras.domain.text import LAST_CHARACTER, fold_character
from dst_keras.features.lists import as_int, owners, search

_ASCII_GAPS = "".join(f"\\x{code:02x}" for code in range(128) if fold_character(chr(code)) == " ")
_GAPS_OR_SIGNS = f"(?:[{_ASCII_GAPS}]|{signs.ASCII_SIGN})+"
# Text that needs no table, and such text that surely has no sign.
_PLAIN = f"[{signs.ATTACHED}[:alnum:]{_ASCII_GAPS}]*"
_UNSIGNED = rf"(?:[[:alnum:]{_ASCII_GAPS}]|[-.][[:alpha:]]|\.(?: |$))*"


def split(strings: tf.Tensor, separator: str = "") -> tuple[tf.Tensor, tf.Tensor]:
    """The pieces of a vector of strings, and the string that each came from. The default splits words."""
    indices, pieces, _ = tf.raw_ops.StringSplitV2(input=strings, sep=separator)
    return pieces, as_int(tf.unstack(indices, axis=1)[0])


def join(pieces: tf.Tensor, owner: tf.Tensor, count: tf.Tensor, separator: str = "") -> tf.Tensor:
    return tf.strings.unsorted_segment_join(pieces, owner, count, separator)


def decode(strings: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """The code points of a vector of strings, the string of each, and where each string begins and the last ends."""
    splits, codes = tf.raw_ops.UnicodeDecode(input=strings, input_encoding="UTF-8", Tsplits=tf.int32)
    return codes, owners(codes, splits), splits


@cache
def _fold_table() -> tuple[bytes, np.ndarray]:
    folded = [fold_character(chr(code)).encode() for code in range(LAST_CHARACTER + 1)]
    return b"".join(folded), np.cumsum([0, *map(len, folded)], dtype=np.int32)


def fold(strings: tf.Tensor) -> tf.Tensor:
    """`domain.text.fold` for a vector of strings."""
    spaced = tf.cond(
        all_match(strings, _PLAIN),
        lambda: tf.strings.lower(strings),
        lambda: _through_table(tf.strings.regex_replace(strings, signs.LATE_CHARACTER, " ")),
    )
    return _with_gaps(spaced, _GAPS_OR_SIGNS)


def fold_with_signs(strings: tf.Tensor) -> tf.Tensor:
    """`domain.text.fold_with_signs` for a vector of strings."""

    def in_full() -> tf.Tensor:
        spaced = _through_table(strings)
        for pattern, replacement in signs.RULES:
            spaced = tf.strings.regex_replace(spaced, pattern, replacement)
        return _with_gaps(spaced, " +")

    return tf.cond(
        all_match(strings, _UNSIGNED), lambda: _with_gaps(tf.strings.lower(strings), _GAPS_OR_SIGNS), in_full
    )


def all_match(strings: tf.Tensor, pattern: str) -> tf.Tensor:
    return tf.reduce_all(tf.strings.regex_full_match(strings, pattern))


def _with_gaps(strings: tf.Tensor, gap: str) -> tf.Tensor:
    return tf.strings.strip(tf.strings.regex_replace(strings, gap, " "))


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _through_table(strings: tf.Tensor) -> tf.Tensor:
    """Core ops cannot normalise Unicode. This is a function so that a graph holds the table once."""
    folded, offsets = map(tf.constant, _fold_table())
    codes, owner, _ = decode(strings)
    listed = tf.minimum(codes, LAST_CHARACTER)
    start = tf.gather(offsets, listed)
    pieces = tf.strings.substr(folded, start, tf.gather(offsets, listed + 1) - start)
    characters = tf.raw_ops.UnicodeEncode(
        input_values=codes, input_splits=tf.range(tf.size(codes) + 1), output_encoding="UTF-8"
    )
    pieces = tf.where(codes > LAST_CHARACTER, tf.strings.join([" ", characters, " "]), pieces)
    return join(pieces, owner, tf.size(strings))


def fingerprint(strings: tf.Tensor) -> tf.Tensor:
    return tf.strings.to_hash_bucket_fast(strings, 2**62)


def fingerprints_of(strings: Iterable[str]) -> np.ndarray:
    with tf.init_scope():  # At once, even while a graph is being built.
        return fingerprint(tf.constant(list(strings), tf.string)).numpy()


class KeyIndex:
    """Maps int64 keys to numbers. Constants and a binary search leave a graph with nothing to initialise."""

    def __init__(self, keys: np.ndarray, numbers: np.ndarray, default: int) -> None:
        keys, first = np.unique(keys, return_index=True)
        # Each key has an interval of its own, and the intervals between them have the default.
        self._edges = np.stack([keys, keys + 1], 1).ravel() if len(keys) else np.zeros(1, np.int64)
        self._numbers = np.full(len(self._edges) + 1, default, np.int32)
        self._numbers[1:-1:2] = numbers[first]

    def __call__(self, keys: tf.Tensor) -> tf.Tensor:
        numbers = tf.gather(self._numbers, search(self._edges, keys, "right"))
        return numbers if len(keys.shape) == 1 else tf.reshape(numbers, tf.shape(keys))


class Lookup:
    """Maps strings to numbers. Where a string stands twice, the first counts."""

    def __init__(self, entries: Iterable[tuple[str, int]], default: int, ignores_signs: bool = False) -> None:
        self._ignores_signs = ignores_signs
        pairs = list(entries)
        numbers = np.array([number for _, number in pairs], np.int32)
        self._index = KeyIndex(fingerprints_of(string for string, _ in pairs), numbers, default)

    @classmethod
    def of_vocabulary(cls, names: Iterable[str]) -> "Lookup":
        """Numbers folded names from 1, and leaves 0 for any other. If none has a sign, `-5` is read as `5`."""
        numbered = [(name, number) for number, name in enumerate(names, 1)]
        return cls(numbered, default=0, ignores_signs=all(signs.without_signs(name) == name for name, _ in numbered))

    def __call__(self, strings: tf.Tensor) -> tf.Tensor:
        if self._ignores_signs:
            strings = tf.strings.regex_replace(strings, signs.SIGN, r"\1")
        return self._index(fingerprint(strings))
