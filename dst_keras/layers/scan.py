"""A loop over time."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from dst_keras.features.shapes import map_tensors


def scan(
    step: Callable[[Any, Any], tuple[Any, Any]], inputs: Any, state: Any, outputs: int = 1, reverse: bool = False
) -> tuple[Any, Any]:
    """Runs `step(inputs, state) -> (outputs, state)` along the first axis of a nest of tensors, which may hold None.

    `step` gives a tuple of `outputs` float tensors, which come back stacked, with the last state.
    A single step, as in serving, builds no loop.
    """
    first = tf.nest.flatten(inputs)[0]
    if first.shape[0] == 1:
        results, state = step(map_tensors(lambda each: tf.squeeze(each, 0), inputs), state)
        return [tf.expand_dims(result, 0) for result in results], state

    length = first.shape[0] or tf.shape(first)[0]
    # Reading from a list costs one step's gradient, where slicing a tensor would cost every step's.
    lists = map_tensors(
        lambda each: tf.TensorArray(each.dtype, length, element_shape=each.shape[1:]).unstack(each), inputs
    )

    def body(time: tf.Tensor, written: list[tf.TensorArray], state: Any) -> tuple[Any, ...]:
        at = length - 1 - time if reverse else time
        results, new_state = step(map_tensors(lambda each: each.read(at), lists), state)
        new_state = tf.nest.map_structure(lambda new, old: _shaped(new, old.shape), new_state, state)
        return time + 1, [each.write(at, result) for each, result in zip(written, results)], new_state

    written = [tf.TensorArray(_first_float(state), length) for _ in range(outputs)]
    _, written, state = tf.while_loop(
        lambda time, *_: time < length,
        body,
        (0, written, state),
        maximum_iterations=first.shape[0],
        parallel_iterations=1,
    )
    return [each.stack() for each in written], state


def _first_float(nest: Any) -> tf.DType:
    return next(each.dtype for each in tf.nest.flatten(nest) if each.dtype.is_floating)


def _shaped(tensor: tf.Tensor, shape: tf.TensorShape) -> tf.Tensor:
    tensor.set_shape(shape)
    return tensor
