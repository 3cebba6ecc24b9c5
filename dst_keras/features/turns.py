"""Turns as string tensors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.turns import FIELDS, Turn
from dst_keras.features.shapes import dimensions

Tensors = dict[str, tf.Tensor]


class Turns(NamedTuple):
    """The fields of `domain.turns.Turn`, each `[turns, dialogs]`. An empty turn is padding."""

    system: tf.Tensor
    text: tf.Tensor
    slu: tf.Tensor
    second_text: tf.Tensor
    confusion_network: tf.Tensor

    @classmethod
    def stack(cls, dialogs: Sequence[Sequence[Turn]], length: int, batch_size: int) -> "Turns":
        fields = np.full((len(FIELDS), length, batch_size), "", object)
        for column, turns in enumerate(dialogs):
            for field, name in zip(fields, FIELDS):
                field[: len(turns), column] = [getattr(turn, name) for turn in turns]
        return cls(*fields)

    def flattened(self) -> tuple["Turns", tf.Tensor, tf.Tensor]:
        """The turns as rows, in time order, with the number of turns and of dialogs."""
        length, batch = dimensions(self.text)
        return Turns(*(tf.reshape(field, [-1]) for field in self)), length, batch
