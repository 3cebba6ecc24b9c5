"""The peephole LSTM over a sequence."""

from typing import Any

import keras
import tensorflow as tf

from dst_keras.features.shapes import dimensions, move_axis, reshape
from dst_keras.layers.lstm_gradient import unroll_with_written_gradient
from dst_keras.layers.peephole_lstm_cell import PeepholeLSTMCell, Tensor
from dst_keras.layers.scan import scan


@keras.saving.register_keras_serializable("dst_keras")
class PeepholeLSTM(keras.layers.Layer):
    """Runs a `PeepholeLSTMCell` over `[batch, steps, features]`.

    It gives what `keras.layers.RNN(PeepholeLSTMCell(...))` gives. A masked step leaves the state, and so
    the output, as it was.

    Args:
        units: The size of the state.
        peepholes: `"full"`, `"diagonal"` or `"none"`.
        return_sequences: Whether to return every step's output, or only the last.
        return_state: Whether to return the last `h` and `c` too.
        members: If given, this many independent LSTMs. Sequences, states and outputs gain a leading axis.

    Call arguments:
        sequences: `[batch, steps, features]`.
        initial_state: `h` and `c`, each `[batch, units]`. The default is zeros.
        mask: `[batch, steps]`, false for a step to skip.
        restarts: `[batch, steps]`, 1 for a step that begins from zeros. Several sequences can then share a row.

    Example:
        >>> PeepholeLSTM(8, return_sequences=True)(np.ones((2, 5, 3)))  # shape (2, 5, 8)
    """

    def __init__(
        self,
        units: int,
        peepholes: str = "full",
        return_sequences: bool = False,
        return_state: bool = False,
        members: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.cell = PeepholeLSTMCell(units, peepholes, members, name=self.name, dtype=self.dtype_policy)
        self.return_sequences = return_sequences
        self.return_state = return_state
        self.supports_masking = True

    def build(self, sequences_shape: tuple[int | None, ...]) -> None:
        axes = (
            ["batch", "steps", "features"] if self.cell.members is None else ["members", "batch", "steps", "features"]
        )
        if len(sequences_shape) != len(axes):
            raise ValueError(f"Expected [{', '.join(axes)}]. Received: shape={sequences_shape}")
        self.cell.build(sequences_shape)

    def call(
        self,
        sequences: Tensor,
        initial_state: list[Tensor] | None = None,
        mask: Tensor = None,
        restarts: Tensor = None,
        training: bool = False,
    ) -> Tensor:
        projected = self.project(sequences)
        state = list(initial_state or self.cell.get_initial_state(dimensions(projected)[-2]))
        mask = keras.tree.flatten(mask)[0]
        carry = None if restarts is None else 1 - tf.cast(_by_step(restarts), self.compute_dtype)
        if training and mask is None:
            outputs, state = unroll_with_written_gradient(self.cell, projected, state, carry)
        else:
            outputs, state = self._unroll(projected, state, None if mask is None else _by_step(mask), carry)
        outputs = move_axis(outputs, 0, -2) if self.return_sequences else state[0]
        return (outputs, *state) if self.return_state else outputs

    def project(self, sequences: Tensor) -> Tensor:
        """`W x + b` for all steps in one product, with time first: `[steps, batch, 4 * units]`."""
        *members, batch, steps, features = dimensions(sequences)
        projected = self.cell.project(tf.reshape(sequences, [*members, -1, features]))
        return move_axis(reshape(projected, [*members, batch, steps, 4 * self.cell.units]), -2, 0)

    def _unroll(
        self, projected: Tensor, state: list[Tensor], mask: Tensor, carry: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        """Every `h`, and the last state."""

        def step(now: tuple[Tensor, Tensor, Tensor], state: list[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
            projected, mask, carry = now
            before = state if carry is None else [each * carry for each in state]
            after = list(self.cell.step(projected, *before))
            if mask is not None:
                after = [tf.where(mask, new, old) for new, old in zip(after, state)]
            return after[:1], after

        (outputs,), state = scan(step, (projected, mask, carry), state)
        return outputs, state

    def compute_mask(self, _: Tensor, previous_mask: Tensor) -> Tensor:
        mask = keras.tree.flatten(previous_mask)[0] if self.return_sequences else None
        return [mask, None, None] if self.return_state else mask

    def compute_output_shape(self, sequences_shape: tuple[int, ...]) -> tuple[Any, ...]:
        state = (*sequences_shape[:-2], self.cell.units)
        outputs = (*sequences_shape[:-1], self.cell.units) if self.return_sequences else state
        return (outputs, state, state) if self.return_state else outputs

    def get_config(self) -> dict[str, Any]:
        return {
            **super().get_config(),
            "units": self.cell.units,
            "peepholes": self.cell.peepholes,
            "return_sequences": self.return_sequences,
            "return_state": self.return_state,
            "members": self.cell.members,
        }


def _by_step(flags: Tensor) -> Tensor:
    """`[batch, steps]` as `[steps, batch, 1]`."""
    return tf.expand_dims(move_axis(flags, -1, 0), -1)
