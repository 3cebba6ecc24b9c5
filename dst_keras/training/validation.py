"""Scores weights on the dev dialogs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.beliefs import NEGLIGIBLE
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.scoring import HEADLINES, Scores
from dst_keras.evaluation.tracker_output import Prediction
from dst_keras.features.axes import Axes
from dst_keras.features.turns import Turns
from dst_keras.models.base import Beliefs, Tracker
from dst_keras.models.trained import Weights, set_weights
from dst_keras.training.batches import TURNS_SPEC, most_turns, of_like_length

_BATCH_SIZE = 32


class Validation(NamedTuple):
    """`coefficients` holds `c_new` and `c_override` for each turn and slot, if the tracker has them."""

    scores: Scores
    metrics: dict[str, dict[str, float]]
    dialogs: list[Dialog]
    predictions: list[list[Prediction]]
    coefficients: np.ndarray | None

    @property
    def merit(self) -> float:
        """What training selects on: the summed accuracy of goals, method and requests, with L2 to break ties."""
        headlines = [self.metrics[name] for name in HEADLINES if name in self.metrics]
        return sum(each["accuracy"] - each["l2"] / 100 for each in headlines)


class Validator:
    """Runs its own copy of the tracker, outside any strategy."""

    def __init__(self, tracker: Tracker, dialogs: Sequence[Dialog], inputs: Inputs, schedule: int) -> None:
        self.tracker = tracker
        self._schedule = schedule
        self._batches = of_like_length(dialogs, _BATCH_SIZE, tracker.length_of)
        encode = tf.function(tracker.encode, input_signature=[TURNS_SPEC], autograph=False).get_concrete_function()
        self._features = []
        for batch in self._batches:
            turns = [[turn.limited_to(inputs) for turn in dialog.turns] for dialog in batch]
            self._features.append(encode(Turns(*map(tf.constant, Turns.stack(turns, most_turns(batch), len(turns))))))
        specs = {name: tf.TensorSpec(each.shape, each.dtype) for name, each in encode.structured_outputs.items()}
        self._predict = tf.function(
            lambda features, batch: tracker.predict(features, batch)._replace(state={}, evidence=None),
            input_signature=[specs, tf.TensorSpec([], tf.int32)],
            autograph=False,
        )

    def __call__(self, weights: Weights) -> Validation:
        set_weights(self.tracker, weights)
        axes = self.tracker.axes
        dialogs, predictions, coefficients = [], [], []
        for batch, features in zip(self._batches, self._features):
            unrolled = self._predict(features, len(batch))
            beliefs = Beliefs(*(each.numpy() for each in unrolled.beliefs))
            of_rule = None if unrolled.coefficients is None else unrolled.coefficients.numpy()
            for column, dialog in enumerate(batch):
                turns = (slice(len(dialog.turns)), column)
                dialogs.append(dialog)
                predictions.append([_prediction(axes, *turn) for turn in zip(*(each[turns] for each in beliefs))])
                if of_rule is not None:
                    coefficients.append(of_rule[turns])
        scores = Scores(axes.ontology, dialogs, predictions, self._schedule)
        return Validation(
            scores, scores.metrics(), dialogs, predictions, np.concatenate(coefficients) if coefficients else None
        )


def _prediction(axes: Axes, goals: np.ndarray, method: np.ndarray, requested: np.ndarray) -> Prediction:
    named: dict[str, dict[str, float]] = {}
    slots, values = np.nonzero(goals >= NEGLIGIBLE)
    for slot, index, p in zip(slots.tolist(), values.tolist(), goals[slots, values].tolist()):
        if (value := axes.values[slot][index]) is not None:
            named.setdefault(axes.slots[slot], {})[value] = p
    return Prediction(named, dict(zip(axes.methods, method.tolist())), dict(zip(axes.requestable, requested.tolist())))
