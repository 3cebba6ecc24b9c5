import json
import os
import subprocess
import sys
from functools import cache
from unittest import mock

import numpy as np
import pytest
import tensorflow as tf

from dst_keras import InputError
from dst_keras.models.trained import Trained
from dst_keras.training.batches import Batches
from dst_keras.training.strategies import make_strategy
from tests.helpers import ROOT, free_port, tiny_settings
from tests.training.distributed import train_quietly

QUICK = ["fusion", "extended", "hybrid"]
TRACKERS = [*QUICK, pytest.param("guided", marks=pytest.mark.slow)]


@pytest.fixture(scope="module")
def one_device(tmp_path_factory):
    """The folder of a tracker's run on one device, made on first use."""
    out = tmp_path_factory.mktemp("one-device")

    @cache
    def run(name):
        train_quietly(name, "default", out)
        return out / name

    return run


def assert_same_weights(one, other):
    ours, theirs = Trained.read(one).weights, Trained.read(other).weights
    for name, weight in ours.items():
        np.testing.assert_allclose(weight, theirs[name], atol=2e-6, err_msg=name)


def start(strategy, out, names, **environment):
    line = [sys.executable, "-m", "tests.training.distributed", strategy, str(out), *names]
    return subprocess.Popen(line, cwd=ROOT, env=os.environ | {"CUDA_VISIBLE_DEVICES": ""} | environment)


def finish(*processes):
    try:
        assert [process.wait(240) for process in processes] == [0] * len(processes)
    finally:
        for process in processes:
            process.kill()


@pytest.fixture(scope="module")
def two_devices(tmp_path_factory):
    out = tmp_path_factory.mktemp("two-devices")
    finish(start("mirrored", out, QUICK))
    return out


@pytest.mark.parametrize("name", QUICK)
def test_two_logical_devices_give_one_devices_weights(name, one_device, two_devices):
    assert_same_weights(two_devices / name, one_device(name))


@pytest.mark.slow
def test_guided_on_two_logical_devices_gives_one_devices_weights(one_device, tmp_path):
    finish(start("mirrored", tmp_path, ["guided"]))
    assert_same_weights(tmp_path / "guided", one_device("guided"))


def test_xla_compiles_the_step_of_each_replica(one_device, two_devices):
    assert json.loads((two_devices / "compiled.json").read_text()) == [0, 1]
    assert_same_weights(two_devices / "xla/hybrid", one_device("hybrid"))


def test_a_model_made_in_a_strategys_scope_fits_its_own_dataset(two_devices):
    alone, mirrored = json.loads((two_devices / "evaluated.json").read_text())
    assert mirrored == pytest.approx(alone, abs=1e-5)


def test_two_workers_give_one_devices_weights_and_only_the_chief_writes(one_device, tmp_path):
    cluster = {"worker": [f"127.0.0.1:{free_port()}" for _ in range(2)]}
    configs = [json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}}) for index in range(2)]
    finish(
        *(
            start("multi_worker", tmp_path / str(n), ["fusion"], TF_CONFIG=each, no_proxy="127.0.0.1")
            for n, each in enumerate(configs)
        )
    )
    assert_same_weights(tmp_path / "0/fusion", one_device("fusion"))
    assert not (tmp_path / "1").exists()


@pytest.mark.parametrize("name", TRACKERS)
def test_the_padded_step_compiles_whole_under_xla_and_learns_the_same(name, one_device, tmp_path):
    train_quietly(name, "default", tmp_path, xla=True)
    assert_same_weights(tmp_path / name, one_device(name))


@pytest.mark.parametrize("name", TRACKERS)
def test_a_tpus_host_can_run_the_pipeline_from_its_graph(name, runs, corpus):
    batches = Batches(Trained.read(runs(name)[0]).build(), corpus.dialogs("train")[:20], tiny_settings(name))
    dataset = batches.dataset(0, tf.distribute.InputContext(), static=True)
    specs = tf.nest.flatten(dataset.element_spec)
    assert all(spec.shape.is_fully_defined() and spec.dtype in (tf.int32, tf.float32) for spec in specs)

    serialised = tf.raw_ops.DatasetToGraphV2(input_dataset=tf.data.experimental.to_variant(dataset))
    graph = tf.compat.v1.GraphDef.FromString(serialised.numpy())
    assert not [node.op for each in graph.library.function for node in each.node_def if "PyFunc" in node.op]
    rebuilt = tf.data.experimental.from_variant(tf.raw_ops.DatasetFromGraph(graph_def=serialised), dataset.element_spec)
    ours, theirs = (tf.nest.flatten(list(each.as_numpy_iterator())) for each in (dataset, rebuilt))
    assert len(ours) == len(specs) * 2 * batches.steps_per_epoch
    np.testing.assert_equal(theirs, ours)


def test_a_tpu_is_resolved_connected_and_initialised_in_order(monkeypatch):
    tpu = mock.Mock()
    monkeypatch.setenv("TPU_NAME", "pod")
    monkeypatch.setattr(tf.distribute.cluster_resolver, "TPUClusterResolver", tpu.resolve)
    monkeypatch.setattr(tf.config, "experimental_connect_to_cluster", tpu.connect)
    monkeypatch.setattr(tf.tpu.experimental, "initialize_tpu_system", tpu.initialise)
    monkeypatch.setattr(tf.distribute, "TPUStrategy", tpu.strategy)
    assert make_strategy("tpu") is tpu.strategy.return_value
    resolver = tpu.resolve.return_value
    assert tpu.mock_calls == [
        mock.call.resolve("pod"),
        mock.call.connect(resolver),
        mock.call.initialise(resolver),
        mock.call.strategy(resolver),
    ]


def test_several_workers_need_tf_config(monkeypatch):
    monkeypatch.delenv("TF_CONFIG", raising=False)
    with pytest.raises(InputError, match="needs TF_CONFIG"):
        make_strategy("multi_worker")
