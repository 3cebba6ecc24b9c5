"""TensorFlow can crash the process on an empty tensor, so every tracker meets the emptiest input."""

import numpy as np
import pytest
import tensorflow as tf

from dst_keras import Belief, Ontology
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn
from dst_keras.models import TRACKERS
from dst_keras.models.datasets import DialogTensors
from dst_keras.runtime.graph import build_graph
from tests.helpers import tiny_settings


@pytest.mark.parametrize("name", ["fusion", "extended", "hybrid"])
def test_one_value_no_requests_no_vocabulary_and_silence(name):
    ontology, settings = Ontology({"light": ["on"]}), tiny_settings(name)
    dialog = Dialog("silent", [Turn(), Turn()], [Label({}), Label({})])
    kind = TRACKERS[settings.tracker]
    tracker = kind(ontology, kind.collect_vocabulary([dialog], ontology, settings.of_tracker), settings.of_tracker, 2)
    batches = DialogTensors([dialog] * 3, tracker.encode_labels).in_batches(3)
    tracker.compile("sgd")
    assert np.isfinite(tracker.fit(batches, shuffle=False, verbose=0).history["loss"]).all()
    np.testing.assert_allclose(tracker.predict(batches, verbose=0)["goals"].sum(-1), np.ones((3, 2, 1)), atol=1e-6)

    # A plain session optimises the graph, as TF Serving's does.
    graph, signatures = build_graph(tracker, ["track"])
    track = signatures["track"]
    feeds = {info.name: tf.make_ndarray(track.defaults[key]) for key, info in track.inputs.items()}
    with tf.compat.v1.Session(graph=graph) as session:
        belief = Belief.from_json(session.run(track.outputs["belief"].name, feeds)[0])
    assert (belief.goals.keys(), belief.requested, belief.method) == ({"light"}, {}, {})
