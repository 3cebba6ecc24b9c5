"""Layers for an ensemble: every weight has a leading member axis, and members share nothing."""

import keras
import tensorflow as tf

from dst_keras.features.shapes import Size, dimensions, move_axis, reshape


def glorot(fan_in: int, fan_out: int) -> keras.Initializer:
    """Glorot's initialiser for one member. Keras's own would count the members among the fans."""
    limit = (6 / (fan_in + fan_out)) ** 0.5
    return keras.initializers.RandomUniform(-limit, limit)


class Affine(keras.layers.Layer):
    """`[members, n, inputs]`, or `[n, inputs]` for all members, to `[members, n, units]`."""

    def __init__(self, members: int, inputs: int, units: int, name: str, bias: bool = True) -> None:
        super().__init__(name=name)
        self.kernel = self.add_weight((members, inputs, units), glorot(inputs, units), name=f"{name}.kernel")
        self.bias = self.add_weight((members, 1, units), "zeros", name=f"{name}.bias") if bias else None
        self.built = True

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        if len(inputs.shape) > 3:
            # With oneDNN, TensorFlow 2.21 writes out of bounds for such a product if there is one member.
            raise ValueError(f"Expected at most three axes; reshape the inputs. Received: shape={inputs.shape}")
        outputs = tf.matmul(inputs, self.kernel)
        return outputs if self.bias is None else outputs + self.bias


class Embedding(keras.layers.Layer):
    """Ids `[members, n]`, or `[n]` for all members, to `[members, n, units]`. By custom, id 0 is the unknown one."""

    def __init__(self, members: int, rows: int, units: int, name: str, scale: float = 0.1) -> None:
        super().__init__(name=name)
        initializer = keras.initializers.RandomNormal(stddev=scale)
        self.table = self.add_weight((members, rows, units), initializer, name=f"{name}.table")
        self.built = True

    def call(self, ids: tf.Tensor) -> tf.Tensor:
        return gather(tf.convert_to_tensor(self.table), ids)


@tf.custom_gradient
def gather(vectors: tf.Tensor, ids: tf.Tensor) -> tuple[tf.Tensor, object]:
    """`vectors[member, ids]`, with ids for each member or for all.

    Its gradient is dense, which is what every later op would turn it into.
    """
    gathered = tf.gather(vectors, ids, axis=1, batch_dims=ids.shape.rank - 1)
    return gathered, lambda upstream: (sum_by(upstream, ids, dimensions(vectors)[1]), None)


def sum_by(vectors: tf.Tensor, owner: tf.Tensor, count: Size) -> tf.Tensor:
    """Adds up `[members, n, units]` into `[members, count, units]`."""
    members, units = vectors.shape[0], vectors.shape[-1]
    sums = tf.math.unsorted_segment_sum(vectors, owner + count * tf.range(members)[:, None], members * count)
    return reshape(sums, [members, count, units])


def turns_first(rows: tf.Tensor, turns: Size, dialogs: Size) -> tf.Tensor:
    """`[members, turns * dialogs, ...]` as `[turns, members, dialogs, ...]`, for a loop over the turns."""
    members, _, *shape = dimensions(rows)
    return move_axis(reshape(rows, [members, turns, dialogs, *shape]), 1, 0)
