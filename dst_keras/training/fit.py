"""A recipe as the arguments of `model.compile` and `model.fit`."""

from collections.abc import Sequence

import keras

from dst_keras.domain.errors import InputError
from dst_keras.models import Tracker
from dst_keras.training.batches import Batches
from dst_keras.training.settings import Settings

# One cycle: the rate rises from this share of its peak, for this share of the steps, and then falls to 0.
_FIRST_RATE, _WARM_UP = 1 / 25, 0.15
_OPTIMIZERS = {"adam": keras.optimizers.Adam, "adagrad": keras.optimizers.Adagrad}
_RATE_SETTERS = (keras.callbacks.LearningRateScheduler, keras.callbacks.ReduceLROnPlateau)


def check_callbacks(callbacks: Sequence[keras.callbacks.Callback], settings: Settings) -> None:
    """Keras would find this out only after an epoch or more."""
    for each in callbacks:
        if isinstance(each, _RATE_SETTERS) and settings.schedule != "constant":
            raise InputError(f'{type(each).__name__} sets the learning rate, and so needs schedule="constant"')


def fit(
    model: Tracker,
    batches: Batches,
    settings: Settings,
    first_epoch: int,
    callbacks: Sequence[keras.callbacks.Callback],
) -> None:
    strategy = model.distribute_strategy
    with strategy.scope():
        optimizer = _optimizer(settings, batches.steps_per_epoch * settings.epochs)
    model.compile(
        optimizer,
        member_clipnorm=settings.clip_norm,
        noise=settings.noise,
        seed=settings.seed,
        jit_compile=settings.xla,
    )
    static = settings.xla or settings.strategy == "tpu"
    model.fit(
        strategy.distribute_datasets_from_function(lambda context: batches.dataset(first_epoch, context, static)),
        initial_epoch=first_epoch,
        epochs=settings.epochs,
        steps_per_epoch=batches.steps_per_epoch,
        callbacks=list(callbacks),
        shuffle=False,
        verbose=0,
    )


def _optimizer(settings: Settings, steps: int) -> keras.optimizers.Optimizer:
    rate = settings.learning_rate
    if settings.schedule == "one_cycle":
        warm_up = max(1, int(_WARM_UP * steps))
        rate = keras.optimizers.schedules.CosineDecay(
            _FIRST_RATE * rate, max(1, steps - warm_up), warmup_target=rate, warmup_steps=warm_up
        )
    return _OPTIMIZERS[settings.optimizer](rate, weight_decay=settings.weight_decay or None)
