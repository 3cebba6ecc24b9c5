"""The rule R of the Hybrid dialog state tracker."""

from typing import Any

import keras
import numpy as np
from keras import ops

Tensor = Any


@keras.saving.register_keras_serializable("dst_keras")
class HybridRuleCell(keras.layers.Layer):
    """Moves belief towards the values that the caller informs. It has no weights.

    With belief `h`, evidence `i`, and a coefficient `a` for each value that mass leaves:

        m = a * h
        h' = h - m * (sum(i) - i) + i * (sum(m) - m)

    Value 0 is "not mentioned". The belief starts there, and evidence for it is ignored. Coefficients above
    1 can push `h'` below 0, so it is clamped and renormalised.

    A step's input is the evidence and the coefficients: either `c_new` and `c_override`, or one for each value.
    They come as a pair, whose leading axes broadcast with the belief's, or joined along the last axis, as
    `keras.layers.RNN` needs them. The output and the state are the new belief.

    Args:
        values: The length of the belief, with "not mentioned". Only joined inputs need it.

    Example:
        >>> turns = np.array([[[0, 0.6, 0, 1, 1], [0, 0, 0.5, 1, 1]]])
        >>> keras.layers.RNN(HybridRuleCell(3))(turns)  # [[0.2, 0.3, 0.5]]
    """

    def __init__(self, values: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if values is not None and values < 2:
            raise ValueError(f"`values` must be at least 2. Received: values={values}")
        self.values = self.state_size = self.output_size = values
        self.built = values is None

    def build(self, input_shape: tuple[Any, ...]) -> None:
        width = input_shape[-1]
        if self.values and isinstance(width, int) and width not in (self.values + 2, 2 * self.values):
            raise ValueError(
                f"Expected {self.values} evidence values, then 2 or {self.values} coefficients. "
                f"Received: input_shape={input_shape}"
            )

    def get_initial_state(self, batch_size: Tensor = None) -> list[Tensor]:
        return [ops.one_hot(ops.zeros((batch_size,), "int32"), self.values, dtype=self.compute_dtype)]

    def call(self, inputs: Tensor | tuple[Tensor, Tensor], states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        evidence, coefficients = inputs if keras.tree.is_nested(inputs) else ops.split(inputs, [self.values], -1)
        not_mentioned = _not_mentioned(evidence)
        if coefficients.shape[-1] == 2:
            c_new, c_override = ops.split(coefficients, 2, -1)
            coefficients = c_override + (c_new - c_override) * not_mentioned
        belief = self.rule(keras.tree.flatten(states)[0], evidence * (1 - not_mentioned), coefficients)
        return belief, [belief]

    def withdraw(self, belief: Tensor, shares: Tensor) -> Tensor:
        """R the other way, for a denial: each value's share of its mass goes back to "not mentioned"."""
        return self.rule(belief, _not_mentioned(belief), shares)

    @staticmethod
    def rule(h: Tensor, i: Tensor, a: Tensor) -> Tensor:
        """R over the last axis, of any length. The other axes broadcast."""
        m = a * h
        # The terms m * i of the two transfers cancel.
        h = ops.relu(h - m * ops.sum(i, -1, keepdims=True) + i * ops.sum(m, -1, keepdims=True))
        return h / ops.sum(h, -1, keepdims=True)

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "values": self.values}


def _not_mentioned(like: Tensor) -> Tensor:
    """1 and then zeros, as long as the last axis of `like`. It is a constant where that length is known."""
    if values := like.shape[-1]:
        return np.eye(1, values, dtype=keras.backend.standardize_dtype(like.dtype))[0]
    return ops.cast(ops.arange(ops.shape(like)[-1]) == 0, like.dtype)


def silenced(evidence: Tensor, dead_zone: float) -> Tensor:
    """0 inside the dead zone, rising to meet the evidence at twice the zone.

    R applies faint evidence in every turn, and over many turns that would wear a belief down.
    """
    return ops.minimum(evidence, 2 * ops.relu(evidence - dead_zone))
