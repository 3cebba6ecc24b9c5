"""The rule R of the Hybrid dialog state tracker."""

from typing import Any

import keras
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

    A step's input is the evidence, `values` wide, followed by either `c_new` and `c_override`, or one
    coefficient for each value. Its output and its state are the new belief.

    Args:
        values: The length of the belief, with "not mentioned".

    Example:
        >>> turns = np.array([[[0, 0.6, 0, 1, 1], [0, 0, 0.5, 1, 1]]])
        >>> keras.layers.RNN(HybridRuleCell(3))(turns)  # [[0.2, 0.3, 0.5]]
    """

    def __init__(self, values: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if values < 2:
            raise ValueError(f"`values` must be at least 2. Received: values={values}")
        self.values = self.state_size = self.output_size = values

    def build(self, input_shape: tuple[int | None, ...]) -> None:
        if input_shape[-1] not in (self.values + 2, 2 * self.values):
            raise ValueError(
                f"Expected {self.values} evidence values, then 2 or {self.values} coefficients. "
                f"Received: input_shape={input_shape}"
            )

    def get_initial_state(self, batch_size: Tensor = None) -> list[Tensor]:
        return [ops.one_hot(ops.zeros((batch_size,), "int32"), self.values, dtype=self.compute_dtype)]

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        evidence, coefficients = inputs[..., : self.values], inputs[..., self.values :]
        if coefficients.shape[-1] == 2:
            coefficients = self.by_source(coefficients, self.values)
        evidence = ops.concatenate([ops.zeros_like(evidence[..., :1]), evidence[..., 1:]], axis=-1)
        belief = self.rule(keras.tree.flatten(states)[0], evidence, coefficients)
        return belief, [belief]

    @staticmethod
    def rule(h: Tensor, i: Tensor, a: Tensor) -> Tensor:
        """R over the last axis, of any length. The other axes broadcast."""
        m = a * h
        # The terms m * i of the two transfers cancel.
        h = ops.relu(h - m * ops.sum(i, -1, keepdims=True) + i * ops.sum(m, -1, keepdims=True))
        return h / ops.sum(h, -1, keepdims=True)

    @staticmethod
    def by_source(coefficients: Tensor, values: Tensor) -> Tensor:
        """`c_new` for "not mentioned" and `c_override` for every other value."""
        return ops.where(ops.arange(values) == 0, coefficients[..., :1], coefficients[..., 1:])

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "values": self.values}


def silenced(evidence: Tensor, dead_zone: float) -> Tensor:
    """0 inside the dead zone, rising to meet the evidence at twice the zone.

    R applies faint evidence in every turn, and over many turns that would wear a belief down.
    """
    return ops.minimum(evidence, 2 * ops.relu(evidence - dead_zone))
