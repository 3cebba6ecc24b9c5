"""A tracker as one TensorFlow graph, with its weights as constants."""

import hashlib
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import keras
import msgspec
import tensorflow as tf
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef

from dst_keras.domain.errors import InputError
from dst_keras.domain.ontology import Ontology
from dst_keras.features.turns import Tensors
from dst_keras.layers.frozen import frozen_graph, signature_of
from dst_keras.models import Focus, Tracker
from dst_keras.models.trained import PRETRAINED, Trained
from dst_keras.runtime.conversations import converse
from dst_keras.runtime.protocol import CONVERSATION, INPUTS, TRACK, WORD, ConversationLimits
from dst_keras.runtime.stepper import Stepper

_DTYPES = {"final": tf.bool, "step": tf.int64}


def open_model(model: str | Path | Tracker, ontology: Ontology | None = None) -> Tracker:
    """The tracker in a run folder or a .keras file, `pretrained` or `focus`; or a Keras model itself."""
    if model == "focus":
        return Focus(ontology or Ontology.read(PRETRAINED / "ontology.json"), {})
    if isinstance(model, Tracker) or Path(model).suffix == ".keras":
        tracker = model if isinstance(model, Tracker) else _read_keras(Path(model))
        return tracker if ontology is None else tracker.for_ontology(ontology)
    trained = Trained.read(model)
    return (trained if ontology is None else trained.for_ontology(ontology)).build()


def _read_keras(path: Path) -> Tracker:
    try:
        model = keras.saving.load_model(path, compile=False)
    except (OSError, KeyError, TypeError, ValueError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} does not load: {str(error).splitlines()[0][:300]}") from None
    if not isinstance(model, Tracker):
        raise InputError(f"{path} holds a {type(model).__name__}, which is no tracker")
    return model


def weights_id(tracker: Tracker) -> str:
    """A name for the weights and what they index, which each state carries."""
    kind = type(tracker).__name__.lower()
    described = tracker.ontology if type(tracker) is Focus else [kind, tracker.ontology, dict(tracker.vocabulary)]
    digest = hashlib.sha256(msgspec.json.encode(described))
    for weight in sorted(tracker.weights, key=lambda weight: weight.name):
        digest.update(weight.numpy().tobytes())
    return digest.hexdigest()[:16]


def build_graph(
    tracker: Tracker, signatures: Sequence[str] = (TRACK, WORD), conversations: ConversationLimits | None = None
) -> tuple[tf.Graph, dict[str, SignatureDef]]:
    stepper = Stepper(tracker, weights_id(tracker))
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
