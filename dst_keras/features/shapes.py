"""Shapes that are known in part. What is known when a graph is built costs no op when it runs."""

from collections.abc import Sequence
from typing import TypeAlias

import tensorflow as tf

Size: TypeAlias = tf.Tensor | int


def dimensions(tensor: tf.Tensor) -> list[Size]:
    """A tensor's shape, as plain numbers where they are known."""
    dynamic = tf.shape(tensor)
    return [dynamic[axis] if size is None else size for axis, size in enumerate(tensor.shape)]


def reshape(tensor: tf.Tensor, shape: Sequence[Size]) -> tf.Tensor:
    """`tf.reshape`, with a constant shape if only one size is unknown."""
    known = [size if isinstance(size, int) else -1 for size in shape]
    return tf.reshape(tensor, known if known.count(-1) == 1 else shape)


def by_turn(rows: tf.Tensor, length: Size, batch: Size) -> tf.Tensor:
    """`[turns * dialogs, ...]` as `[turns, dialogs, ...]`."""
    return reshape(rows, [length, batch, *dimensions(rows)[1:]])
