"""`tf.distribute` strategies, and the mends that `model.fit` needs under them."""

import json
import os
from collections.abc import Sequence
from functools import cache
from typing import Any

import keras
import tensorflow as tf

from dst_keras.domain.errors import InputError
from dst_keras.training.settings import Strategy


def make_strategy(name: Strategy) -> tf.distribute.Strategy:
    """Call this before any other TensorFlow op: a cluster can only be joined at start-up."""
    if name == "multi_worker":
        _task()
        return tf.distribute.MultiWorkerMirroredStrategy()
    if name == "tpu":
        try:
            resolver = tf.distribute.cluster_resolver.TPUClusterResolver(os.environ.get("TPU_NAME", "local"))
            tf.config.experimental_connect_to_cluster(resolver)
            tf.tpu.experimental.initialize_tpu_system(resolver)
        except (ValueError, RuntimeError, tf.errors.OpError) as error:
            raise InputError(f"no TPU could be set up: {str(error).splitlines()[0]}") from None
        return tf.distribute.TPUStrategy(resolver)
    if name == "default":
        return tf.distribute.get_strategy()
    gpus = tf.config.list_logical_devices("GPU")
    if name == "mirrored" or len(gpus) > 1:
        return _mirrored(tuple(gpus or tf.config.list_logical_devices("CPU")))
    return tf.distribute.get_strategy()


@cache
def _mirrored(devices: tuple[tf.config.LogicalDevice, ...]) -> tf.distribute.Strategy:
    """A second one in a process would reuse the first's collective keys, and fail."""
    return tf.distribute.MirroredStrategy(list(devices))


def is_chief(name: Strategy) -> bool:
    if name != "multi_worker":
        return True
    cluster, kind, index = _task()
    return (kind, index) == ("chief" if "chief" in cluster else "worker", 0)


def _task() -> tuple[dict[str, list[str]], str, int]:
    try:
        config = json.loads(os.environ["TF_CONFIG"])
        return config["cluster"], config["task"]["type"], int(config["task"]["index"])
    except (KeyError, TypeError, ValueError):
        raise InputError(
            "`multi_worker` needs TF_CONFIG: JSON with `cluster`, and `task` with its type and index"
        ) from None


def agreed(strategy: tf.distribute.Strategy, score: float) -> float:
    """One score for all workers, so that they stop together even if their hardware rounds differently."""
    if not isinstance(strategy, tf.distribute.MultiWorkerMirroredStrategy):
        return score
    return float(strategy.reduce("MEAN", strategy.run(lambda: tf.constant(score, tf.float64)), axis=None))


def summed(tensors: Sequence[tf.Tensor]) -> list[tf.Tensor]:
    """Sums over the replicas."""
    return list(tf.distribute.get_replica_context().all_reduce("SUM", list(tensors)))


class DistributableModel(keras.Model):
    """A model whose `fit` gives one device's result under any strategy."""

    def _maybe_symbolic_build(self, *args: Any, **kwargs: Any) -> None:
        """Keras would build from a distributed batch, and fail (keras issue 20585). The weights exist already."""

    def make_train_function(self, force: bool = False) -> None:
        """Draws each batch inside the graph, so that the step is traced once.

        Keras passes batches in, and `tf.function` compares each with every shape that it has seen. Keras also fails
        to reduce the logs of several workers (keras issue 20329), so `train_step` gives them summed.
        """
        strategy = self.distribute_strategy

        @tf.function(jit_compile=self.jit_compile, autograph=False)
        def step(batch: Any) -> dict[str, tf.Tensor]:
            return strategy.experimental_local_results(strategy.run(self.train_step, (batch,)))[0]

        self.train_function = tf.function(lambda batches: step(next(batches)), autograph=False)

    def apply_summed(self, gradients: Sequence[tf.Tensor]) -> None:
        """Applies gradients that were summed to be clipped. The optimizer sums them once more."""
        replicas = self.distribute_strategy.num_replicas_in_sync
        self.optimizer.apply([g / replicas for g in gradients] if replicas > 1 else gradients, self.trainable_weights)
