"""Trains trackers in a fresh process, since devices and clusters are fixed at start-up.

Arguments: the strategy, the output folder, and the trackers.
"""

import sys
from pathlib import Path

import tensorflow as tf

from dst_keras.corpora.simulated import SimulatedCorpus
from dst_keras.training.run import train
from tests.helpers import tiny_settings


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
    train(settings, SimulatedCorpus(dialogs=17), Path(out, name))


if __name__ == "__main__":
    strategy, out, *names = sys.argv[1:]
    if strategy == "mirrored":
        (cpu,) = tf.config.list_physical_devices("CPU")
        tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    for name in names:
        train_quietly(name, strategy, out)
