"""Dropout that keeps no state."""

from collections.abc import Sequence

import tensorflow as tf


class Noise:
    """Whether a pass trains, and the random masks that it draws.

    They follow from the step's own seed, so that a resumed run draws what an unbroken one would. Without a
    seed nothing is dropped.
    """

    def __init__(self, training: bool = False, seed: tf.Tensor | None = None) -> None:
        self.training = training
        self.has_masks = seed is not None
        self._seed = seed
        self._draws = 0

    def chance(self, shape: Sequence[tf.Tensor | int] | tf.Tensor, rate: tf.Tensor | float) -> tf.Tensor:
        """True with probability `rate`. Only for use with a seed."""
        self._draws += 1
        return tf.random.stateless_uniform(shape, tf.stack([self._seed, self._draws])) < rate

    def dropout(self, inputs: tf.Tensor, rate: float) -> tf.Tensor:
        if not self.has_masks or not rate:
            return inputs
        return inputs * (tf.cast(~self.chance(tf.shape(inputs), rate), inputs.dtype) / (1 - rate))

    def forget(self, ids: tf.Tensor, members: int, rate: tf.Tensor | float) -> tf.Tensor:
        """Turns ids into the unknown one, 0, for each member apart."""
        return tf.where(self.chance([members, tf.size(ids)], rate), 0, ids) if self.has_masks else ids
