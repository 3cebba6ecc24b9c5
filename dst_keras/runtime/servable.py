"""Runs a graph's signatures, as TF Serving does: in a `Session`.

This module has the package's one use of a private TensorFlow API, in `_prepare`.
"""

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.core.protobuf.config_pb2 import CallableOptions
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef

from dst_keras.runtime.protocol import CONVERSATION

_CORES = os.cpu_count() or 1
_LEAST_ROWS_A_CORE = 8
_workers = ThreadPoolExecutor(_CORES)


def _session_config() -> tf.compat.v1.ConfigProto:
    # The ops are so small that handing them between threads would cost more than running them.
    config = tf.compat.v1.ConfigProto(
        device_count={"GPU": 0}, inter_op_parallelism_threads=-1, intra_op_parallelism_threads=1
    )
    config.experimental.executor_type = "SINGLE_THREADED_EXECUTOR"
    # Grappler would take half a second, and these graphs run no faster for it.
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    return config


class Signature:
    def __init__(self, definition: SignatureDef) -> None:
        self.definition = definition
        self.inputs = {name: tf.as_dtype(info.dtype) for name, info in sorted(definition.inputs.items())}
        self.row_shapes = {
            name: [each.size for each in info.tensor_shape.dim[1:]] for name, info in definition.inputs.items()
        }
        self.outputs = sorted(definition.outputs)
        self.defaults = {name: tf.make_ndarray(proto) for name, proto in definition.defaults.items()}
        self.feeds = [(name, dtype.as_numpy_dtype) for name, dtype in self.inputs.items()]
        self.tensors = (
            tuple(definition.inputs[name].name for name in self.inputs),
            tuple(definition.outputs[name].name for name in self.outputs),
        )


class Servable:
    """Many threads can share one."""

    def __init__(self, graph: tf.Graph, signatures: Mapping[str, SignatureDef]) -> None:
        self.signatures = {name: Signature(definition) for name, definition in signatures.items()}
        self._session = tf.compat.v1.Session(graph=graph, config=_session_config())
        self._callables: dict[object, Callable[..., list[np.ndarray]]] = {}
        self._preparing = threading.Lock()

    @classmethod
    def read(cls, folder: Path) -> "Servable":
        """Loads one version of an export."""
        with tf.Graph().as_default() as graph, tf.compat.v1.Session(config=_session_config()) as session:
            meta_graph = tf.compat.v1.saved_model.load(session, [tf.saved_model.SERVING], str(folder))
        return cls(graph, meta_graph.signature_def)

    def run(self, name: str, inputs: Mapping[str, Sequence[Any]]) -> dict[str, np.ndarray]:
        """Each input has a value for each row. One that is left out takes its default."""
        signature = self.signatures[name]
        call = self._callables.get(signature.tensors) or self._prepare(signature)
        feeds = [
            np.asarray(inputs[key], dtype) if key in inputs else signature.defaults[key]
            for key, dtype in signature.feeds
        ]
        rows = max(map(len, feeds))
        # Rows are independent, and so the cores can share them, except where they meet in the server's table.
        shares = 1 if name == CONVERSATION else min(_CORES, rows // _LEAST_ROWS_A_CORE)
        if shares < 2:
            return dict(zip(signature.outputs, call(*feeds)))
        first, *others = zip(*(np.array_split(np.resize(feed, (rows, *feed.shape[1:])), shares) for feed in feeds))
        running = [_workers.submit(call, *share) for share in others]
        answers = [call(*first), *(each.result() for each in running)]
        return dict(zip(signature.outputs, map(np.concatenate, zip(*answers))))

    def _prepare(self, signature: Signature) -> Callable[..., list[np.ndarray]]:
        with self._preparing:
            if signature.tensors not in self._callables:
                # The public `Session.run` makes a partial about a quarter slower, and `make_callable` goes through it.
                options = CallableOptions(feed=signature.tensors[0], fetch=signature.tensors[1])
                self._callables[signature.tensors] = self._session._make_callable_from_options(options)
        return self._callables[signature.tensors]
