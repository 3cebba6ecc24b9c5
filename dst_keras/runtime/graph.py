"""A tracker as one TensorFlow graph, with its weights as constants."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import tensorflow as tf
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef

from dst_keras.domain.ontology import Ontology
from dst_keras.features.turns import Tensors
from dst_keras.layers.frozen import frozen_graph, signature_of
from dst_keras.models.base import Tracker
from dst_keras.models.focus import Focus
from dst_keras.models.settings import ModelSettings
from dst_keras.models.trained import PRETRAINED, Trained
from dst_keras.runtime.conversations import converse
from dst_keras.runtime.protocol import CONVERSATION, INPUTS, TRACK, WORD, ConversationLimits
from dst_keras.runtime.stepper import Stepper

_DTYPES = {"final": tf.bool, "step": tf.int64}


def open_model(model: str | Path, ontology: Ontology | None = None) -> tuple[Tracker, str]:
    """The tracker in a run folder, `pretrained` or `focus`, and a name for its weights."""
    if model == "focus":
        ontology = ontology or Ontology.read(PRETRAINED / "ontology.json")
        return Focus(ontology, {}, ModelSettings(), members=1), _digest(msgspec.json.encode(ontology))
    trained = Trained.read(model)
    if ontology is not None:
        trained = trained.for_ontology(ontology)
    described = msgspec.json.encode([trained.settings.tracker, trained.ontology, trained.vocabulary])
    return trained.build(), _digest(described, *(weight.tobytes() for _, weight in sorted(trained.weights.items())))


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def build_graph(
    tracker: Tracker,
    weights_id: str,
    signatures: Sequence[str] = (TRACK, WORD),
    conversations: ConversationLimits | None = None,
) -> tuple[tf.Graph, dict[str, SignatureDef]]:
    stepper = Stepper(tracker, weights_id)
    available: dict[str, Callable[[Tensors], Tensors]] = {TRACK: stepper.track, WORD: stepper.word}
    builders = {name: available[name] for name in signatures}
    if conversations is not None:
        builders[CONVERSATION] = lambda inputs: converse(stepper.track, inputs, conversations)
    with frozen_graph(tracker) as graph:
        definitions = {name: _signature(name, build) for name, build in builders.items()}
    return graph, definitions | {tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY: definitions[TRACK]}


def _signature(name: str, build: Callable[[Tensors], Tensors]) -> SignatureDef:
    with tf.name_scope(name):
        inputs = {key: tf.compat.v1.placeholder(_DTYPES.get(key, tf.string), [None], key) for key in INPUTS[name]}
        # A default has one row, and stands for every row of the request.
        rows = tf.reduce_max([tf.size(each) for each in inputs.values()], keepdims=True)
        signature = signature_of(inputs, build({key: tf.broadcast_to(each, rows) for key, each in inputs.items()}))
    for key, value in INPUTS[name].items():
        if value is not None:
            signature.defaults[key].CopyFrom(tf.make_tensor_proto([value]))
    return signature
