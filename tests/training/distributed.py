"""Trains trackers in a fresh process, since devices and clusters are fixed at start-up.

Arguments: the strategy, the output folder, and the trackers.
"""

import json
import sys
from pathlib import Path
from unittest import mock

import keras
import tensorflow as tf

from dst_keras.corpora.simulated import SimulatedCorpus
from dst_keras.models import Hybrid
from dst_keras.training.run import train
from dst_keras.training.strategies import make_strategy
from tests.helpers import tiny_settings

CORPUS = SimulatedCorpus(dialogs=17)


def train_quietly(name, strategy, out, **changes):
    """No dropout, an uneven last batch, and clipping that bites. AdaGrad does not magnify rounding as Adam does."""
    plain = {
        "noise": False,
        "clip_norm": 0.05,
        "batch_size": 8,
        "epochs": 1,
        "optimizer": "adagrad",
        "learning_rate": 0.5,
    }
    settings = tiny_settings(name, strategy=strategy, second_group={}, ensemble_size=0, **plain, **changes)
    with mock.patch("dst_keras.training.run.describe_run"):  # Its charts would take a third of the time.
        train(settings, CORPUS, Path(out, name))


def replicas_under_xla(out):
    """The replicas for which a training step is traced for XLA."""
    replicas, assess = [], Hybrid.assess

    def noting(model, *arguments):
        if tf.__internal__.get_enclosing_xla_context():
            replicas.append(int(tf.get_static_value(tf.distribute.get_replica_context().replica_id_in_sync_group)))
        return assess(model, *arguments)

    with mock.patch.object(Hybrid, "assess", noting):
        train_quietly("hybrid", "mirrored", Path(out, "xla"), xla=True)
    return sorted(set(replicas))


def fit_by_hand(strategy):
    """The last batch has one dialog for two replicas."""
    keras.utils.set_random_seed(0)
    with strategy.scope():
        model = Hybrid.for_corpus(CORPUS)
        model.compile(keras.optimizers.SGD(0.1))
    batches = model.dataset(CORPUS, "dev", batch_size=2)
    model.fit(batches.take(1), shuffle=False, verbose=0)
    return model.evaluate(batches, return_dict=True, verbose=0)


if __name__ == "__main__":
    strategy, out, *names = sys.argv[1:]
    if strategy == "mirrored":
        (cpu,) = tf.config.list_physical_devices("CPU")
        tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
        Path(out, "compiled.json").write_text(json.dumps(replicas_under_xla(out)))
        scores = [fit_by_hand(make_strategy(name)) for name in ("default", "mirrored")]
        Path(out, "evaluated.json").write_text(json.dumps(scores))
    for name in names:
        train_quietly(name, strategy, out)
