"""The contract of every tracker: `(state, turns) -> (state, beliefs)`."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.typos import KnownNames
from dst_keras.features.axes import Axes
from dst_keras.features.labels import Labels
from dst_keras.features.turns import Tensors, Turns
from dst_keras.layers.noise import Noise
from dst_keras.models.settings import ModelSettings

# Lists of names that training found. Each indexes the rows of some weights, and may only grow at its end.
Vocabulary = dict[str, list[str]]
# Float tensors, each `[members or 1, dialogs, ...]`.
State = dict[str, tf.Tensor]


class Beliefs(NamedTuple):
    """Probabilities along `Axes`: `[..., slots, width]`, `[..., methods]` and `[..., requestable]`."""

    goals: tf.Tensor
    method: tf.Tensor
    requested: tf.Tensor


class Unrolled(NamedTuple):
    """Each tensor but the state is `[turns, members or 1, dialogs, ...]`.

    A tracker built on R also gives its evidence, and `c_new` and `c_override` for each slot.
    """

    beliefs: Beliefs
    state: State
    evidence: tf.Tensor | None = None
    coefficients: tf.Tensor | None = None


class Tracker(keras.layers.Layer):
    """An ensemble of `members` trackers. Training unrolls it over dialogs, and serving over one turn."""

    needs_slu: ClassVar[bool] = False
    # Whether the state has the fields of `Beliefs`, so that a dialog can go on from a named belief.
    holds_belief: ClassVar[bool] = True
    # Whether the same weights can track another ontology.
    takes_any_ontology: ClassVar[bool] = False

    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, settings: ModelSettings, members: int) -> None:
        super().__init__()
        self.axes = Axes(ontology)
        self.members = members
        self.known_names = KnownNames.of(ontology, vocabulary)
        self.built = True

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: ModelSettings) -> Vocabulary:
        return {}

    def length_of(self, dialog: Dialog) -> int:
        """Training batches dialogs of like length."""
        return len(dialog.turns)

    def encode(self, turns: Turns) -> Tensors:
        """Strings to numbers. It uses no weight, and zeros that pad any axis of a feature change nothing."""
        raise NotImplementedError

    def initial_state(self, batch: tf.Tensor) -> State:
        raise NotImplementedError

    def unroll(self, features: Tensors, state: State, noise: Noise | None = None) -> Unrolled:
        """Tracks all turns. `noise` is given in training only."""
        raise NotImplementedError

    def losses(self, features: Tensors, labels: Labels, noise: Noise) -> tf.Tensor:
        """Each member's loss, summed over the labelled turns."""
        raise NotImplementedError

    def state_from(self, belief: Beliefs) -> State:
        """A state that holds `belief`, which has a row for each dialog."""
        state = self.initial_state(tf.shape(belief.goals)[0])
        return state | {name: tf.broadcast_to(p, tf.shape(state[name])) for name, p in belief._asdict().items()}

    def predict(self, features: Tensors, batch: tf.Tensor) -> Unrolled:
        """Whole dialogs from their start, averaged over the members."""
        return mean_of_members(self.unroll(features, self.initial_state(batch)))

    def word_vectors(self) -> np.ndarray | None:
        """The first member's vector for each of the vocabulary's `words`, if the tracker reads words."""
        return None

    def initial_belief(self, batch: tf.Tensor, goal_members: int, other_members: int) -> State:
        """Nothing mentioned, no method and no request."""
        axes = self.axes
        return {
            "goals": tf.one_hot(tf.zeros([goal_members, batch, len(axes.slots)], tf.int32), axes.width),
            "method": tf.one_hot(tf.zeros([other_members, batch], tf.int32), len(axes.methods)),
            "requested": tf.zeros([other_members, batch, len(axes.requestable)]),
        }


def mean_of_members(unrolled: Unrolled) -> Unrolled:
    def mean(tensor: tf.Tensor | None) -> tf.Tensor | None:
        return None if tensor is None else tf.reduce_mean(tensor, 1)

    return tf.nest.map_structure(mean, unrolled._replace(state={}))._replace(state=unrolled.state)
