"""Shapes that are known in part. What is known when a graph is built costs no op when it runs."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

import tensorflow as tf

Size: TypeAlias = tf.Tensor | int
T = TypeVar("T")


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


def move_axis(tensor: tf.Tensor, source: int, destination: int) -> tf.Tensor:
    """`np.moveaxis`, in one op."""
    order = list(range(len(tensor.shape)))
    order.insert(destination % len(order), order.pop(source))
    return tf.transpose(tensor, order)


def map_tensors(change: Callable[[Any], Any], nest: T) -> T:
    """`tf.nest.map_structure`, which leaves None as it is."""
    return tf.nest.map_structure(lambda each: None if each is None else change(each), nest)
