"""TensorFlow can crash the process on an empty tensor, so every tracker meets the emptiest input."""

import numpy as np
import pytest
import tensorflow as tf

from dst_keras import Belief, Ontology
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn
from dst_keras.features.labels import LabelEncoder, Labels
from dst_keras.features.turns import Turns
from dst_keras.layers.noise import Noise
from dst_keras.models.registry import TRACKERS
from dst_keras.runtime.graph import build_graph
from dst_keras.training.batches import TURNS_SPEC
from tests.helpers import tiny_settings


@pytest.mark.parametrize("name", ["fusion", "extended", "hybrid"])
def test_one_value_no_requests_no_vocabulary_and_silence(name):
    ontology, settings = Ontology({"light": ["on"]}), tiny_settings(name)
    dialog = Dialog("silent", [Turn(), Turn()], [Label({}), Label({})])
    kind = TRACKERS[settings.tracker]
    tracker = kind(ontology, kind.collect_vocabulary([dialog], ontology, settings), settings, members=2)

    @tf.function(input_signature=[TURNS_SPEC], autograph=False)
    def step(turns):
        features = tracker.encode(turns)
        with tf.GradientTape() as tape:
            losses = tracker.losses(features, labels, Noise(tf.constant(0)))
        gradients = tape.gradient(losses, tracker.trainable_weights, unconnected_gradients="zero")
        return [losses, *map(tf.convert_to_tensor, gradients)], tracker.predict(features, 3).beliefs.goals

    labels = Labels(*map(tf.constant, LabelEncoder(tracker.axes)([dialog.labels], 2, 3)))
    numbers, goals = step(Turns(*map(tf.constant, Turns.stack([dialog.turns], 2, 3))))
    assert all(np.isfinite(each).all() for each in numbers)
    np.testing.assert_allclose(goals.numpy().sum(-1), 1, atol=1e-6)

    # A plain session optimises the graph, as TF Serving's does.
    graph, signatures = build_graph(tracker, "id", ["track"])
    track = signatures["track"]
    feeds = {info.name: tf.make_ndarray(track.defaults[key]) for key, info in track.inputs.items()}
    with tf.compat.v1.Session(graph=graph) as session:
        belief = Belief.from_json(session.run(track.outputs["belief"].name, feeds)[0])
    assert (belief.goals.keys(), belief.requested, belief.method) == ({"light"}, {}, {})
