"""The part of `fusion` that tracks how the caller searches."""

from typing import Any

import keras
import numpy as np
import tensorflow as tf

from dst_keras.features.axes import IMPOSSIBLE, NOT_MENTIONED_COLUMN, Axes
from dst_keras.features.shapes import move_axis
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.members import Affine, Embedding
from dst_keras.layers.scan import scan
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.context import Vectors
from dst_keras.models.fusion.vocabulary import ids_in, method_key

# Before training, R moves most of the mass.
_COEFFICIENT_BIAS = 2
# Added to every slot's identity, so that informing an unknown slot counts too.
_ANY_SLOT = 0.1


class MethodUpdate(keras.layers.Layer):
    """R again. Its inputs come from the turn, and from which slots the turn informs: a name means "by name"."""

    def __init__(self, axes: Axes, outputs: list[str], hidden: int, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._ids = ids_in(outputs, map(method_key, axes.methods))
        self._unless_learned = np.where(self._ids > 0, 0, IMPOSSIBLE).astype(np.float32)
        self.hidden = Affine(members, 2 * hidden, hidden, "method_hidden")
        # A method's vector for the evidence, and then its vector for the coefficient.
        self.vectors = Embedding(members, 1 + len(outputs), 2 * hidden, "method_outputs")
        self.rule = HybridRuleCell(name="rule")
        self.built = True

    def call(
        self,
        vectors: Vectors,
        goal_evidence: tf.Tensor,
        lexical: tf.Tensor,
        spoke: tf.Tensor,
        method: tf.Tensor,
        *,
        batch: Batch,
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """The method after each turn, and after the last."""
        informed = self._informed_slots(goal_evidence, vectors.identities, batch)
        hidden = tf.nn.relu(self.hidden(tf.concat([vectors.turn, informed], -1)))
        halves = tf.split(self.vectors(tf.constant(self._ids)), 2, -1)
        logit, coefficient = (tf.matmul(hidden, half, transpose_b=True) for half in halves)
        logits = tf.stack([logit + lexical + self._unless_learned, coefficient], 2)  # [members, rows, 2, methods]

        def step(now: tuple[tf.Tensor, tf.Tensor], state: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
            logits, spoke = now
            logit, coefficient = tf.unstack(logits, axis=2)
            evidence = batch.quieted(tf.nn.softmax(logit)) * tf.expand_dims(spoke, 1)
            method, state = self.rule((evidence, tf.sigmoid(coefficient + _COEFFICIENT_BIAS)), state)
            return [method], state

        (after_each,), (method,) = scan(step, (batch.turns_first(logits), spoke), [method])
        return after_each, method

    def _informed_slots(self, goal_evidence: tf.Tensor, identities: tf.Tensor, batch: Batch) -> tf.Tensor:
        """`[members, rows, hidden]`: the sum of the slots' identities, each by how surely the turn informs it."""
        is_informed = tf.stop_gradient(1 - goal_evidence[..., NOT_MENTIONED_COLUMN])  # [turns, members, dialogs, slots]
        sums = tf.matmul(move_axis(is_informed, 0, 2), identities[:, :, : batch.slots] + _ANY_SLOT)
        return tf.reshape(move_axis(sums, 2, 1), [batch.members, -1, identities.shape[-1]])
