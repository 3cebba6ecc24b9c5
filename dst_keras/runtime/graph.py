"""A tracker as one TensorFlow graph, with its weights as constants."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

import keras
import msgspec
import tensorflow as tf
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef

from dst_keras.domain.ontology import Ontology
from dst_keras.models.base import Tracker
from dst_keras.models.focus import Focus
from dst_keras.models.settings import ModelSettings
from dst_keras.models.trained import PRETRAINED, Trained
from dst_keras.runtime.conversations import converse
from dst_keras.runtime.protocol import CONVERSATION, INPUTS, TRACK, WORD, ConversationLimits
from dst_keras.runtime.stepper import Stepper, Tensors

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
    """The graph has no variable, table to fill or device, so any `Session` runs it as it is."""
    stepper = Stepper(tracker, weights_id)
    available: dict[str, Callable[[Tensors], Tensors]] = {TRACK: stepper.track, WORD: stepper.word}
    builders = {name: available[name] for name in signatures}
    if conversations is not None:
        builders[CONVERSATION] = lambda inputs: converse(stepper.track, inputs, conversations)
    values = [weight.numpy() for weight in tracker.weights]
    # In a plain `tf.Graph`, `==` would compare tensors by identity.
    graph = tf.__internal__.FuncGraph("tracker")
    with graph.as_default(), keras.StatelessScope(list(zip(tracker.weights, map(tf.constant, values)))):
        definitions = {name: _signature(name, build) for name, build in builders.items()}
    return graph, definitions | {tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY: definitions[TRACK]}


def _signature(name: str, build: Callable[[Tensors], Tensors]) -> SignatureDef:
    with tf.name_scope(name):
        inputs = {key: tf.compat.v1.placeholder(_DTYPES.get(key, tf.string), [None], key) for key in INPUTS[name]}
        # A default has one row, and stands for every row of the request.
        rows = tf.reduce_max([tf.size(each) for each in inputs.values()], keepdims=True)
        outputs = build({key: tf.broadcast_to(each, rows) for key, each in inputs.items()})
    describe = tf.compat.v1.saved_model.build_tensor_info
    return SignatureDef(
        method_name=tf.saved_model.PREDICT_METHOD_NAME,
        inputs={key: describe(each) for key, each in inputs.items()},
        outputs={key: describe(each) for key, each in outputs.items()},
        defaults={key: tf.make_tensor_proto([value]) for key, value in INPUTS[name].items() if value is not None},
    )
