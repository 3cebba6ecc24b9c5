"""The peephole LSTM over a sequence, with its backward pass written out.

Automatic differentiation would find each step's share of the weights' gradient inside the loop. Here only what
flows from step to step is in the loop, and the rest is a few large products.
"""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from dst_keras.layers.peephole_lstm_cell import PeepholeLSTMCell, lstm_step
from dst_keras.layers.scan import scan


def unroll_for_training(cell: PeepholeLSTMCell, projected: tf.Tensor, carry: tf.Tensor | None = None) -> tf.Tensor:
    """Every `h` from a zero state, as `unroll` gives them, for `projected` of `[steps, members, batch, 4 * units]`."""

    @tf.custom_gradient
    def outputs(projected: tf.Tensor, *weights: tf.Tensor) -> tuple[tf.Tensor, Callable[[tf.Tensor], Any]]:
        def step(now: list[tf.Tensor], state: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
            results = list(lstm_step(now[0], *_carried(state, now[1:]), *weights))
            return results, results[:2]

        results, _ = scan(step, [projected, *carries], start, outputs=5)
        return results[0], lambda upstream: _backward(upstream, results, weights, carries)

    start = cell.get_initial_state(tf.shape(projected)[2])
    carries = [] if carry is None else [carry]
    return outputs(projected, *map(tf.convert_to_tensor, cell.recurrent_weights))


def _backward(
    upstream: tf.Tensor, results: list[tf.Tensor], weights: tuple[tf.Tensor, ...], carries: list[tf.Tensor]
) -> list[tf.Tensor]:
    """The gradients of `projected` and the weights. `dz` is that of a gate before its squashing."""
    h, c, gates, x, o = results
    U, *P = weights
    units = U.shape[-2]
    shifted = [tf.concat([tf.zeros_like(each[:1]), each[:-1]], 0) for each in (h, c)]
    h_before, c_before = _carried(shifted, [tf.expand_dims(each, 1) for each in carries])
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

    def step(now: list[tf.Tensor], later: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
        upstream, f, to_o, to_c, *to_gates = now[:7]
        dh = upstream + later[0]
        dz_o = dh * to_o
        dc = later[1] + dh * to_c + (_peep_back([dz_o], P_back[1]) if P else 0)
        dz_i, dz_f, dz_x = (dc * each for each in to_gates)
        dz = tf.concat([dz_i, dz_f, dz_x, dz_o], -1)
        dc = dc * f + (_peep_back([dz_i, dz_f], P_back[0]) if P else 0)
        return [dz], _carried([tf.matmul(dz, U_back), dc], now[7:])

    zeros = tf.zeros_like(h[0])
    (dz,), _ = scan(step, [upstream, f, *factors, *carries], [zeros, zeros], reverse=True)
    flat = _steps_as_rows(dz)
    gradients = [dz, tf.matmul(_steps_as_rows(h_before), flat, transpose_a=True)]
    if P:
        of_gates, of_output = flat[..., : 2 * units], flat[..., 3 * units :]
        gradients += [_peep_gradient(c_before, of_gates, P[0]), _peep_gradient(c, of_output, P[1])]
    return gradients


def _carried(state: list[tf.Tensor], carries: list[tf.Tensor]) -> list[tf.Tensor]:
    return [each * carries[0] for each in state] if carries else state


def _peep_back(dz: list[tf.Tensor], P_back: tf.Tensor) -> tf.Tensor:
    if P_back.shape[-2] > 1:
        return tf.matmul(tf.concat(dz, -1), P_back)
    return tf.add_n([each * diagonal for each, diagonal in zip(dz, tf.split(P_back, len(dz), -1))])


def _peep_gradient(c: tf.Tensor, dz: tf.Tensor, P: tf.Tensor) -> tf.Tensor:
    c = _steps_as_rows(c)
    if P.shape[-2] > 1:
        return tf.matmul(c, dz, transpose_a=True)
    return tf.reduce_sum(tf.concat([c] * (P.shape[-1] // c.shape[-1]), -1) * dz, 1, keepdims=True)


def _steps_as_rows(sequence: tf.Tensor) -> tf.Tensor:
    """`[steps, members, batch, n]` as `[members, steps * batch, n]`."""
    return tf.reshape(tf.transpose(sequence, [1, 0, 2, 3]), [sequence.shape[1], -1, sequence.shape[-1]])
