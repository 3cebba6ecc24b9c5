"""The Keras model that trains a tracker."""

import keras
import tensorflow as tf

from dst_keras.features.labels import MISSING, Labels
from dst_keras.features.lists import as_float
from dst_keras.layers.noise import Noise
from dst_keras.models.base import Tracker
from dst_keras.training.batches import Batch
from dst_keras.training.settings import Settings
from dst_keras.training.strategies import DistributableModel, summed

_WARM_UP = 0.15


class Trainer(DistributableModel):
    """Minimises the sum of the members' losses, which trains each as if it were alone."""

    def __init__(self, tracker: Tracker, settings: Settings, steps: int) -> None:
        super().__init__()
        self.tracker = tracker
        self._settings = settings
        self.built = True
        self.compile(optimizer=_optimizer(settings, steps), jit_compile=False)
        self.jit_compile = settings.xla
        self.optimizer.build(self.trainable_weights)

    @tf.autograph.experimental.do_not_convert
    def train_step(self, batch: Batch) -> dict[str, tf.Tensor]:
        settings = self._settings
        labels = Labels(**batch["labels"])
        noise = Noise(batch["seed"] if settings.noise else None)
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(self.tracker.losses(batch["features"], labels, noise))
            objective = loss / settings.batch_size
        gradients = tape.gradient(objective, self.trainable_weights, unconnected_gradients="zero")
        turns = tf.reduce_sum(as_float(tf.reduce_max(labels.goals, -1) != MISSING))
        loss, turns, *gradients = summed([loss, turns, *map(tf.convert_to_tensor, gradients)])
        self.apply_summed(clip_by_member(gradients, settings.clip_norm) if settings.clip_norm else gradients)
        return {"loss": loss / self.tracker.members, "turns": turns}


def clip_by_member(gradients: list[tf.Tensor], limit: float) -> list[tf.Tensor]:
    """Limits the norm of each member's gradient, without regard to the others. Weights have three axes."""
    norm = tf.sqrt(tf.add_n([tf.reduce_sum(tf.square(each), [1, 2], keepdims=True) for each in gradients]))
    scale = limit / tf.maximum(norm, limit)
    return [each * scale for each in gradients]


def _optimizer(settings: Settings, steps: int) -> keras.optimizers.Optimizer:
    rate = settings.learning_rate
    if settings.schedule == "one_cycle":
        warm_up = max(1, int(_WARM_UP * steps))
        rate = keras.optimizers.schedules.CosineDecay(
            rate / 25, max(1, steps - warm_up), warmup_target=rate, warmup_steps=warm_up
        )
    kind = {"adam": keras.optimizers.Adam, "adagrad": keras.optimizers.Adagrad}[settings.optimizer]
    return kind(rate, weight_decay=settings.weight_decay or None)
