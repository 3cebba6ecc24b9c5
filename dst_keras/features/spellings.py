"""Finds an ontology's names in whatever letter case they were written."""

from collections.abc import Iterable

import tensorflow as tf

from dst_keras.features.strings import Lookup


class Spellings:
    """Maps names to numbers, and any other string to -1."""

    def __init__(self, entries: Iterable[tuple[str, int]]) -> None:
        names, numbers = zip(*entries)
        self._exact = Lookup(zip(names, numbers), default=-1)
        self._any_case = Lookup(zip(_without_case(tf.constant(names)).numpy(), numbers), default=-1)

    def __call__(self, names: tf.Tensor) -> tf.Tensor:
        exact = self._exact(names)
        return tf.where(exact >= 0, exact, self._any_case(_without_case(names)))


def _without_case(names: tf.Tensor) -> tf.Tensor:
    """Capitals, since they also unite "ß" with "ss" and the two forms of sigma."""
    return tf.strings.upper(names, encoding="utf-8")
