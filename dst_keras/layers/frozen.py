"""A graph in which a layer's weights are constants."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import keras
import tensorflow as tf
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef, TensorInfo


@contextmanager
def frozen_graph(layer: keras.layers.Layer) -> Iterator[tf.Graph]:
    """It has no variable, table to fill or device, so any `Session` runs it as it is."""
    values = layer.get_weights()
    # A function's graph, empty so far. In a plain `tf.Graph`, `==` would compare tensors by identity.
    graph = tf.compat.v1.wrap_function(lambda: None, []).graph
    with graph.as_default(), keras.StatelessScope(list(zip(layer.weights, map(tf.constant, values)))):
        yield graph


def signature_of(inputs: Mapping[str, tf.Tensor], outputs: Mapping[str, tf.Tensor]) -> SignatureDef:
    def described(tensors: Mapping[str, tf.Tensor]) -> dict[str, TensorInfo]:
        return {
            key: TensorInfo(name=each.name, dtype=each.dtype.as_datatype_enum, tensor_shape=each.shape.as_proto())
            for key, each in tensors.items()
        }

    return SignatureDef(
        inputs=described(inputs), outputs=described(outputs), method_name=tf.saved_model.PREDICT_METHOD_NAME
    )
