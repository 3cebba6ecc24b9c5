"""How `fit` and `evaluate` run an ensemble, with the same result on any number of devices."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.features.turns import Tensors
from dst_keras.layers.noise import Noise

_SEEDS = 2**31
# Runs with neighbouring seeds draw their masks this many steps apart.
_SEED_STRIDE = 15_485_863


class Tally(NamedTuple):
    """A metric's sum over a batch, and how many terms the sum has."""

    total: tf.Tensor
    count: tf.Tensor


class Assessment(NamedTuple):
    """How a model did on a batch.

    Attributes:
        outputs: What `call` gives, or nothing if that takes a pass of its own.
        losses: `[members]`, each summed over the labelled turns.
        turns: How many turns are labelled.
        tallies: By the name of their metric.
    """

    outputs: Tensors
    losses: tf.Tensor
    turns: tf.Tensor
    tallies: dict[str, Tally]


class Ensemble(keras.Model):
    """Independent members in one model. It minimises the sum of their losses, which trains each as if it were alone.

    With more than one member, every weight has a leading member axis. Subclasses implement `assess`.
    """

    train_function: Any
    test_function: Any

    def __init__(self, members: int, metric_names: Iterable[str], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.members = members
        self.accuracies = [keras.metrics.Mean(name=name) for name in metric_names]
        # Layers get their sizes from the ontology and the vocabulary, so none waits for a first batch.
        self.built = True

    def prepare(self, inputs: Any, labels: Any) -> tuple[Any, Any]:
        """A batch as numbers alone. It uses no weight, and leaves a batch that is prepared as it is."""
        raise NotImplementedError

    def assess(self, features: Any, labels: Any, noise: Noise) -> Assessment:
        raise NotImplementedError

    def compile(
        self,
        optimizer: Any = "adam",
        *,
        member_clipnorm: float = 0,
        noise: bool = True,
        seed: int = 0,
        jit_compile: bool | str = False,
        **kwargs: Any,
    ) -> None:
        """`keras.Model.compile`, without `loss` and `metrics`: a tracker has its own.

        Args:
            optimizer: Any Keras optimizer.
            member_clipnorm: The limit on the norm of each member's gradient. 0 is none.
            noise: Whether training applies dropout and the other random masks.
            seed: With the optimizer's count of steps, it fixes those masks.
            jit_compile: Whether XLA compiles each replica's forward and backward pass.
            **kwargs: Other arguments of `keras.Model.compile`.
        """
        if given := [name for name in ("loss", "loss_weights", "metrics", "weighted_metrics") if kwargs.get(name)]:
            raise ValueError(f"A tracker has its own loss and metrics; override `assess`. Received: {given[0]}")
        if member_clipnorm < 0:
            raise ValueError(f"`member_clipnorm` must not be negative. Received: {member_clipnorm}")
        self._step_options = _StepOptions(member_clipnorm, noise, seed, jit_compile is True)
        with self.distribute_strategy.scope():
            # Keras would compile the gradients' exchange too, and so refuses XLA for several replicas.
            super().compile(optimizer, jit_compile=False, **kwargs)
            if self.optimizer is not None and not self.optimizer.built:
                self.optimizer.build(self.trainable_weights)

    def get_compile_config(self) -> dict[str, Any]:
        return super().get_compile_config() | self._step_options._asdict() if self.compiled else {}

    def compile_from_config(self, config: dict[str, Any]) -> None:
        self.compile(**keras.saving.deserialize_keras_object(config))

    def train_step(self, data: tuple[Any, ...]) -> Tensors:
        options, replicas = self._step_options, self.distribute_strategy.num_replicas_in_sync
        differentiate = self._differentiate
        if options.jit_compile:
            differentiate = tf.function(differentiate, jit_compile=True, autograph=False)
        gradients, tallies = _summed(differentiate(*self.prepare(*_unweighted(data)), self._step_seed()))
        if options.member_clipnorm:
            gradients = clip_by_member(gradients, self.members, options.member_clipnorm)
        # Clipping needed the sum over the replicas, which the optimizer now takes once more.
        self.optimizer.apply(
            [each / replicas for each in gradients] if replicas > 1 else gradients, self.trainable_weights
        )
        return self._record(tallies)

    def test_step(self, data: tuple[Any, ...]) -> Tensors:
        return self._record(_summed(self._tallies(self.assess(*self.prepare(*_unweighted(data)), Noise()))))

    def _differentiate(self, features: Any, labels: Any, seed: tf.Tensor) -> tuple[list[tf.Tensor], dict[str, Tally]]:
        """This replica's share of the gradient of the loss for one dialog, and its tallies."""
        replicas = self.distribute_strategy.num_replicas_in_sync
        dialogs = tf.cast(tf.shape(tf.nest.flatten(labels)[0])[0], tf.float32)
        with tf.GradientTape() as tape:
            assessment = self.assess(features, labels, Noise(True, seed if self._step_options.noise else None))
            objective = (tf.reduce_sum(assessment.losses) / dialogs + sum(self.losses)) / replicas
        gradients = tape.gradient(objective, self.trainable_weights, unconnected_gradients="zero")
        return list(map(tf.convert_to_tensor, gradients)), self._tallies(assessment)

    def _step_seed(self) -> tf.Tensor:
        context = tf.distribute.get_replica_context()
        step = tf.cast(self.optimizer.iterations, tf.int64) + self._step_options.seed * _SEED_STRIDE % _SEEDS
        share = step * context.num_replicas_in_sync + tf.cast(context.replica_id_in_sync_group, tf.int64)
        return tf.cast(share % _SEEDS, tf.int32)

    def _tallies(self, assessment: Assessment) -> dict[str, Tally]:
        """The loss is reported for one turn and member."""
        return {"loss": Tally(tf.reduce_mean(assessment.losses), assessment.turns), **assessment.tallies}

    def _record(self, tallies: dict[str, Tally]) -> Tensors:
        for metric in self.metrics:
            if tally := tallies.get(metric.name):
                metric.update_state(tally.total / tf.maximum(tally.count, 1.0), sample_weight=tally.count)
        return self.get_metrics_result()

    def make_train_function(self, force: bool = False) -> None:
        if self.steps_per_execution > 1:
            super().make_train_function(force)
        elif force or self.train_function is None:
            self.train_function = self._drawing_its_own_batch(self.train_step)

    def make_test_function(self, force: bool = False) -> None:
        if self.steps_per_execution > 1:
            super().make_test_function(force)
        elif force or self.test_function is None:
            self.test_function = self._drawing_its_own_batch(self.test_step)

    def _drawing_its_own_batch(self, step: Callable[[Any], Tensors]) -> Callable[[Iterator], Tensors]:
        """Keras passes each batch in, which traces the step again for new shapes.

        It also fails to reduce the logs of several workers (keras issue 20329). Here every replica has the same.
        """
        strategy = self.distribute_strategy

        @tf.autograph.experimental.do_not_convert
        def run(batches: Iterator) -> Tensors:
            on_replica = tf.autograph.experimental.do_not_convert(step)
            return strategy.experimental_local_results(strategy.run(on_replica, (next(batches),)))[0]

        traced = run if self.run_eagerly else tf.function(run)
        # `train_on_batch` and `test_on_batch` bring a Python iterator.
        return lambda batches: (run if isinstance(batches, Generator) else traced)(batches)

    def _maybe_symbolic_build(self, *args: Any, **kwargs: Any) -> None:
        """Keras would build from a distributed batch, and fail (keras issue 20585). The weights exist already."""


class _StepOptions(NamedTuple):
    member_clipnorm: float
    noise: bool
    seed: int
    jit_compile: bool


def clip_by_member(gradients: list[tf.Tensor], members: int, limit: float) -> list[tf.Tensor]:
    """Limits the norm of each member's gradient, without regard to the others."""
    by_member = [tf.reshape(each, [members, -1]) for each in gradients]
    norm = tf.sqrt(tf.add_n([tf.reduce_sum(tf.square(each), 1, keepdims=True) for each in by_member]))
    scale = limit / tf.maximum(norm, limit)
    return [tf.reshape(flat * scale, tf.shape(each)) for flat, each in zip(by_member, gradients)]


def _unweighted(data: tuple[Any, ...]) -> tuple[Any, Any]:
    inputs, labels, weights = keras.utils.unpack_x_y_sample_weight(data)
    if labels is None or weights is not None:
        raise ValueError("Expected batches of (inputs, labels), without sample weights, as `dataset` gives them.")
    return inputs, labels


def _summed(nest: Any) -> Any:
    """The sum over the replicas."""
    return tf.distribute.get_replica_context().all_reduce("SUM", nest)
