"""The peephole LSTM over a sequence."""

from typing import Any

import keras
import tensorflow as tf
from keras import ops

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

    Example:
        >>> PeepholeLSTM(8, return_sequences=True)(np.ones((2, 5, 3)))  # shape (2, 5, 8)
    """

    def __init__(
        self,
        units: int,
        peepholes: str = "full",
        return_sequences: bool = False,
        return_state: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.cell = PeepholeLSTMCell(units, peepholes, dtype=self.dtype_policy)
        self.return_sequences = return_sequences
        self.return_state = return_state
        self.supports_masking = True

    def build(self, sequences_shape: tuple[int, ...]) -> None:
        if len(sequences_shape) != 3:
            raise ValueError(f"Expected [batch, steps, features]. Received: shape={sequences_shape}")
        self.cell.build(sequences_shape)

    def call(self, sequences: Tensor, initial_state: list[Tensor] | None = None, mask: Tensor = None) -> Tensor:
        state = initial_state or self.cell.get_initial_state(ops.shape(sequences)[0])
        mask = keras.tree.flatten(mask)[0]
        steps = None if mask is None else ops.transpose(mask)[..., None]
        projected = self.cell.project(ops.transpose(sequences, (1, 0, 2)))
        outputs, state = unroll(self.cell, projected, state, steps, projected=True)
        outputs = ops.transpose(outputs, (1, 0, 2)) if self.return_sequences else state[0]
        return (outputs, *state) if self.return_state else outputs

    def compute_mask(self, _: Tensor, previous_mask: Tensor) -> Tensor:
        mask = keras.tree.flatten(previous_mask)[0] if self.return_sequences else None
        return [mask, None, None] if self.return_state else mask

    def compute_output_shape(self, sequences_shape: tuple[int, ...]) -> tuple[Any, ...]:
        state = (sequences_shape[0], self.cell.units)
        outputs = (*sequences_shape[:2], self.cell.units) if self.return_sequences else state
        return (outputs, state, state) if self.return_state else outputs

    def get_config(self) -> dict[str, Any]:
        return {
            **super().get_config(),
            "units": self.cell.units,
            "peepholes": self.cell.peepholes,
            "return_sequences": self.return_sequences,
            "return_state": self.return_state,
        }


def unroll(
    cell: PeepholeLSTMCell,
    inputs: Tensor,
    state: list[Tensor],
    mask: Tensor = None,
    carry: Tensor = None,
    projected: bool = False,
) -> tuple[Tensor, list[Tensor]]:
    """Every `h` and the last state, from inputs with time first, which may be `projected` already.

    Where `mask` is false a step is skipped. Where `carry` is 0 a step starts afresh.
    """

    def step(now: dict[str, Tensor], state: list[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        before = [each * now["carry"] for each in state] if "carry" in now else state
        after = list(cell.step(now["inputs"] if projected else cell.project(now["inputs"]), *before))
        if "mask" in now:
            after = [tf.where(now["mask"], new, old) for new, old in zip(after, state)]
        return after[:1], after

    given = {"inputs": inputs, "mask": mask, "carry": carry}
    (outputs,), state = scan(step, {name: each for name, each in given.items() if each is not None}, list(state))
    return outputs, state
