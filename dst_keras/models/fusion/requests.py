"""The part of `fusion` that tracks what the caller is waiting to hear."""

from typing import Any

import keras
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.shapes import dimensions
from dst_keras.layers.members import Affine
from dst_keras.layers.scan import scan
from dst_keras.models.fusion.batch import Batch

# Before training, a turn most likely asks for nothing.
_ASKING_BIAS = -3


class RequestUpdate(keras.layers.Layer):
    """From a name's vector: whether the turn asks for that slot, and whether it forgets an earlier request."""

    def __init__(self, axes: Axes, hidden: int, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.axes = axes
        self.hidden = Affine(members, hidden, hidden, "request_hidden")
        self.asks_and_forgets = Affine(members, hidden, 2, "request_outputs")
        self.built = True

    def call(
        self, names: tf.Tensor, lexical: tf.Tensor, spoke: tf.Tensor, requested: tf.Tensor, *, batch: Batch
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """The requests after each turn, and after the last. `names` is `[members, rows, names, hidden]`."""
        members, _, count, hidden = dimensions(names)
        logits = self.asks_and_forgets(tf.nn.relu(self.hidden(tf.reshape(names, [members, -1, hidden]))))
        logits = tf.gather(tf.reshape(logits, [members, -1, count, 2]), self.axes.requestable_names, axis=2)
        logits += tf.stack([lexical + _ASKING_BIAS, tf.zeros_like(lexical)], -1)

        def step(now: tuple[tf.Tensor, tf.Tensor], requested: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
            logits, spoke = now
            asked, forgotten = tf.unstack(batch.quieted(tf.sigmoid(logits)), axis=-1)
            requested = 1 - (1 - asked * tf.expand_dims(spoke, 1)) * (1 - requested * (1 - forgotten))
            return [requested], requested

        (after_each,), requested = scan(step, (batch.turns_first(logits), spoke), requested)
        return after_each, requested
