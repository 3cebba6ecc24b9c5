"""`tf.distribute` strategies. `models.ensemble` has the mends that `model.fit` needs under them."""

import json
import os
from functools import cache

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
