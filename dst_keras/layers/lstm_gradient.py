"""The peephole LSTM over a sequence, with its backward pass written out.

Automatic differentiation finds each step's share of the weights' gradient inside the loop. Here only what
flows from step to step is in the loop, and the rest is a few large products. docs/speed.md has the gain.
"""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from dst_keras.features.shapes import move_axis
from dst_keras.layers.peephole_lstm_cell import PeepholeLSTMCell, lstm_step
from dst_keras.layers.scan import scan

Tensors = list[tf.Tensor]


def unroll_with_written_gradient(
    cell: PeepholeLSTMCell, projected: tf.Tensor, state: Tensors, carry: tf.Tensor | None
) -> tuple[tf.Tensor, Tensors]:
    """Every `h` and the last state. Time comes first, and a step whose `carry` is 0 begins from zeros."""

    def forward(projected: tf.Tensor, h: tf.Tensor, c: tf.Tensor, *weights: tf.Tensor) -> tuple[Tensors, Callable]:
        def step(now: tuple[tf.Tensor, Any], state: Tensors) -> tuple[Tensors, Tensors]:
            projected, carry = now
            results = list(lstm_step(projected, *_carried(state, carry), *weights))
            return results, results[:2]

        results, last = scan(step, (projected, carry), [h, c], outputs=5)
        return [results[0], *last], lambda *upstream: _backward(upstream, [h, c], results, weights, carry)

    outputs, *state = tf.custom_gradient(forward)(projected, *state, *map(tf.convert_to_tensor, cell.recurrent_weights))
    return outputs, state


def _backward(
    upstream: tuple[tf.Tensor, ...], first: Tensors, results: Tensors, weights: tuple[tf.Tensor, ...], carry: Any
) -> Tensors:
    """The gradients of `projected`, the first state and the weights. `dz` is that of a gate before its squashing."""
    d_outputs, *d_last = upstream
    h, c, gates, x, o = results
    U, *P = weights
    units = U.shape[-2]
    shifted = [tf.concat([start[None], each[:-1]], 0) for start, each in zip(first, (h, c))]
    has_members = carry is not None and carry.shape.rank < h.shape.rank
    h_before, c_before = _carried(shifted, tf.expand_dims(carry, 1) if has_members else carry)
    (i, f), squashed = tf.split(gates, 2, -1), tf.tanh(c)
    # What `dh` is multiplied by for `dz_o` and `dc`, and what `dc` is for `dz_i`, `dz_f` and `dz_x`.
    factors = [
        tf.raw_ops.SigmoidGrad(y=o, dy=squashed),
        tf.raw_ops.TanhGrad(y=squashed, dy=o),
        tf.raw_ops.SigmoidGrad(y=i, dy=x),
        tf.raw_ops.SigmoidGrad(y=f, dy=c_before),
        tf.raw_ops.TanhGrad(y=x, dy=i),
    ]
    U_back = tf.linalg.matrix_transpose(U)
    P_back = [tf.linalg.matrix_transpose(each) if each.shape[-2] > 1 else each for each in P]

    def step(now: tuple[Any, ...], later: Tensors) -> tuple[Tensors, Tensors]:
        d_output, f, (to_o, to_c, *to_gates), carry = now
        dh = d_output + later[0]
        dz_o = dh * to_o
        dc = later[1] + dh * to_c + (_peep_back([dz_o], P_back[1]) if P else 0)
        dz_i, dz_f, dz_x = (dc * each for each in to_gates)
        dz = tf.concat([dz_i, dz_f, dz_x, dz_o], -1)
        dc = dc * f + (_peep_back([dz_i, dz_f], P_back[0]) if P else 0)
        return [dz], _carried([tf.matmul(dz, U_back), dc], carry)

    (dz,), d_first = scan(step, (d_outputs, f, factors, carry), d_last, reverse=True)
    flat = _steps_as_rows(dz)
    gradients = [dz, *d_first, tf.matmul(_steps_as_rows(h_before), flat, transpose_a=True)]
    if P:
        of_gates, of_output = flat[..., : 2 * units], flat[..., 3 * units :]
        gradients += [_peep_gradient(c_before, of_gates, P[0]), _peep_gradient(c, of_output, P[1])]
    return gradients


def _carried(state: Tensors, carry: tf.Tensor | None) -> Tensors:
    return state if carry is None else [each * carry for each in state]


def _peep_back(dz: Tensors, P_back: tf.Tensor) -> tf.Tensor:
    if P_back.shape[-2] > 1:
        return tf.matmul(tf.concat(dz, -1), P_back)
    return tf.add_n([each * diagonal for each, diagonal in zip(dz, tf.split(P_back, len(dz), -1))])


def _peep_gradient(c: tf.Tensor, dz: tf.Tensor, P: tf.Tensor) -> tf.Tensor:
    c = _steps_as_rows(c)
    if P.shape[-2] > 1:
        return tf.matmul(c, dz, transpose_a=True)
    return tf.reduce_sum(tf.concat([c] * (P.shape[-1] // c.shape[-1]), -1) * dz, -2, keepdims=True)


def _steps_as_rows(sequence: tf.Tensor) -> tf.Tensor:
    """`[steps, members, batch, n]` as `[members, steps * batch, n]`, with or without the members."""
    return tf.reshape(move_axis(sequence, 0, -3), [*sequence.shape[1:-2], -1, sequence.shape[-1]])
