"""The LSTM cell of LecTrack."""

from typing import Any

import keras
import numpy as np
from keras import ops

from dst_keras.layers.members import glorot

Tensor = Any

PEEPHOLES = ("full", "diagonal", "none")


@keras.saving.register_keras_serializable("dst_keras")
class PeepholeLSTMCell(keras.layers.Layer):
    """An LSTM cell whose gates also see the cell state.

        i = sigmoid(W_i x + U_i h + P_i c + b_i)
        f = sigmoid(W_f x + U_f h + P_f c + b_f)
        c' = f * c + i * tanh(W_x x + U_x h + b_x)
        o = sigmoid(W_o x + U_o h + P_o c' + b_o)
        h' = o * tanh(c')

    The state is `[h, c]`. Gates are stored in the order i, f, x, o, as in `keras.layers.LSTMCell`.

    Args:
        units: The size of `h` and `c`.
        peepholes: `"full"` for square matrices P, as in the paper, `"diagonal"`, or `"none"`.
        members: If given, this many independent cells. Weights, inputs and states gain a leading axis.

    Example:
        >>> keras.layers.RNN(PeepholeLSTMCell(8))(np.ones((2, 5, 3)))  # shape (2, 8)
    """

    def __init__(self, units: int, peepholes: str = "full", members: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if units < 1:
            raise ValueError(f"`units` must be positive. Received: units={units}")
        if peepholes not in PEEPHOLES:
            raise ValueError(f"`peepholes` must be one of {PEEPHOLES}. Received: peepholes={peepholes!r}")
        self.units = self.output_size = units
        self.state_size = [units, units]
        self.peepholes = peepholes
        self.members = members
        self._leading = () if members is None else (members,)

    def build(self, input_shape: tuple[Any, ...]) -> None:
        inputs, units = input_shape[-1], self.units
        self.kernel = self._add("kernel", inputs, 4 * units, glorot(inputs, 4 * units))
        self.recurrent_kernel = self._add("recurrent_kernel", units, 4 * units, glorot(units, 4 * units))
        remembering = np.repeat([0.0, 1.0, 0.0, 0.0], units)
        self.bias = self._add(
            "bias", 1, 4 * units, lambda shape, dtype: np.broadcast_to(remembering, shape).astype(dtype)
        )
        if self.peepholes != "none":
            rows = units if self.peepholes == "full" else 1
            self.gate_peepholes = self._add("gate_peepholes", rows, 2 * units, "zeros")
            self.output_peephole = self._add("output_peephole", rows, units, "zeros")

    def _add(self, name: str, rows: int, columns: int, initializer: Any) -> keras.Variable:
        return self.add_weight((*self._leading, rows, columns), initializer, name=f"{self.name}.{name}")

    def remember_for(self, steps: np.ndarray) -> None:
        """Sets the gates' biases so that each cell starts with a memory about so many steps long."""
        span = np.log(steps)
        self.bias.assign(np.broadcast_to(np.concatenate([-span / 2, span, 0 * span, 0 * span]), self.bias.shape))

    def get_initial_state(self, batch_size: Tensor = None) -> list[Tensor]:
        return [ops.zeros((*self._leading, batch_size, self.units), self.compute_dtype) for _ in range(2)]

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        h, c = self.step(self.project(inputs), *states)
        return h, [h, c]

    def project(self, x: Tensor) -> Tensor:
        """`W x + b`, which needs no state and so can be done for all steps at once."""
        return ops.matmul(x, self.kernel) + self.bias

    def step(self, projected: Tensor, h: Tensor, c: Tensor) -> tuple[Tensor, Tensor]:
        return lstm_step(projected, h, c, *self.recurrent_weights)[:2]

    @property
    def recurrent_weights(self) -> list[keras.Variable]:
        """U, then the peepholes if there are any."""
        peepholes = [] if self.peepholes == "none" else [self.gate_peepholes, self.output_peephole]
        return [self.recurrent_kernel, *peepholes]

    def get_config(self) -> dict[str, Any]:
        return {**super().get_config(), "units": self.units, "peepholes": self.peepholes, "members": self.members}


def lstm_step(projected: Tensor, h: Tensor, c: Tensor, U: Tensor, *P: Tensor) -> tuple[Tensor, ...]:
    """The new `h` and `c`, then the activations `[i, f]`, `x` and `o`."""
    units = U.shape[-2]
    gates, x, o = ops.split(projected + ops.matmul(h, U), [2 * units, 3 * units], -1)
    gates, x = ops.sigmoid(gates + peep(c, P[0]) if P else gates), ops.tanh(x)
    i, f = ops.split(gates, 2, -1)
    c = f * c + i * x
    o = ops.sigmoid(o + peep(c, P[1]) if P else o)
    return o * ops.tanh(c), c, gates, x, o


def peep(c: Tensor, P: Tensor) -> Tensor:
    """A diagonal peephole is stored as one row."""
    if P.shape[-2] > 1:
        return ops.matmul(c, P)
    return ops.concatenate([c] * (P.shape[-1] // c.shape[-1]), -1) * P
