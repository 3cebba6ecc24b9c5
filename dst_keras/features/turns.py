"""Turns as string tensors."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import tensorflow as tf

from dst_keras.domain.errors import unknown
from dst_keras.features.shapes import Size, dimensions

Tensors = dict[str, tf.Tensor]


class Turns(NamedTuple):
    """The fields of `domain.turns.Turn`, each `[dialogs, turns]`. An empty turn is padding."""

    system: tf.Tensor
    text: tf.Tensor
    slu: tf.Tensor
    second_text: tf.Tensor
    confusion_network: tf.Tensor

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Turns":
        """A field that is left out is empty."""
        if strange := fields.keys() - set(cls._fields):
            raise unknown("input", min(strange), cls._fields)
        given = {name: tf.convert_to_tensor(field, tf.string) for name, field in fields.items()}
        _require_matrices(list(given.values()))
        like = next(iter(given.values()))
        return cls(*(given[name] if name in given else tf.zeros_like(like) for name in cls._fields))

    def as_rows(self) -> tuple["Turns", Size, Size]:
        """Each field as a vector of *rows*, in time order, with the number of turns and of dialogs."""
        dialogs, turns = dimensions(self.text)
        in_time_order = self if self.text.shape[1] == 1 else map(tf.transpose, self)
        return Turns(*(tf.reshape(field, [-1]) for field in in_time_order)), turns, dialogs


def _require_matrices(fields: Sequence[tf.Tensor]) -> None:
    shapes = [field.shape for field in fields]
    if not shapes or not all(shape.rank == 2 and shape.is_compatible_with(shapes[0]) for shape in shapes):
        raise ValueError(f"Expected strings of one shape, [dialogs, turns]. Received: shapes={shapes}")
