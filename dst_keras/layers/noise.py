"""Dropout that keeps no state."""

from collections.abc import Sequence

import tensorflow as tf


class Noise:
    """Random masks from a batch's own seed, so that a resumed run draws what an unbroken one would.

    Without a seed it drops nothing.
    """

    def __init__(self, seed: tf.Tensor | None = None) -> None:
        self._seed = seed
        self._draws = 0

    def __bool__(self) -> bool:
        return self._seed is not None

    def chance(self, shape: Sequence[tf.Tensor | int] | tf.Tensor, rate: tf.Tensor | float) -> tf.Tensor:
        """True with probability `rate`. Only for use with a seed."""
        self._draws += 1
        return tf.random.stateless_uniform(shape, tf.stack([self._seed, self._draws])) < rate

    def dropout(self, inputs: tf.Tensor, rate: float) -> tf.Tensor:
        if not self or not rate:
            return inputs
        return inputs * (tf.cast(~self.chance(tf.shape(inputs), rate), inputs.dtype) / (1 - rate))

    def forget(self, ids: tf.Tensor, members: int, rate: tf.Tensor | float) -> tf.Tensor:
        """Turns ids into the unknown one, 0, for each member apart."""
        return tf.where(self.chance([members, tf.size(ids)], rate), 0, ids) if self else ids
