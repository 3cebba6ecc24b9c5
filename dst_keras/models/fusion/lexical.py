"""The lexical head, which learns paraphrases and the recogniser's confusions."""

from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.features.axes import Axes
from dst_keras.features.shapes import move_axis
from dst_keras.layers.members import Embedding
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.vocabulary import ids_in, output_keys


class LexicalLogits(NamedTuple):
    goals: tf.Tensor  # [members, rows, slots, width]
    requests: tf.Tensor  # [members, rows, requestable]
    methods: tf.Tensor  # [members, rows, methods]


class LexicalHead(keras.layers.Layer):
    """A logit from the bag of words for each of `outputs`, and 0 for whatever training did not see."""

    def __init__(self, axes: Axes, outputs: list[str], settings: FusionSettings, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.axes = axes
        self._ids = ids_in(outputs, output_keys(axes))
        self._is_learned = np.array([[0], *[[settings.lexical]] * len(outputs)], np.float32)
        self.vectors = Embedding(members, 1 + len(outputs), settings.hidden, "lexical", scale=0.01)
        self.built = True

    def call(self, bag: tf.Tensor, *, batch: Batch) -> LexicalLogits:
        axes = self.axes
        learned = tf.matmul(bag, self.vectors.table * self._is_learned, transpose_b=True)
        # Gathering whole rows is several times faster than gathering along the last axis.
        logits = move_axis(tf.gather(move_axis(learned, 2, 0), self._ids), 0, 2)
        goals, requests, methods = tf.split(logits, [axes.cells, len(axes.requestable), len(axes.methods)], -1)
        goals = tf.reshape(goals, [batch.members, -1, len(axes.slots), axes.width])
        if batch.noise.has_masks:
            is_known = tf.tile(batch.is_known, [1, batch.turns, 1])
            goals *= is_known[..., : len(axes.slots), None]
            requests *= tf.gather(is_known, axes.requestable_names, axis=2)
        return LexicalLogits(goals, requests, methods)
