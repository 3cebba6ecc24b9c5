"""The Hybrid tracker (Vodolán, Kadlec and Kleindienst, 2015): a small LSTM sets R's two coefficients."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.tracker_settings import HybridSettings
from dst_keras.features.shapes import Size, dimensions, move_axis
from dst_keras.features.turns import Turns
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.members import Affine
from dst_keras.layers.noise import Noise
from dst_keras.models.grid.beliefs import Beliefs
from dst_keras.models.grid.labels import Labels
from dst_keras.models.grid.losses import cross_entropy
from dst_keras.models.grid.rules import Requests, track_method, track_requests, track_with_rule
from dst_keras.models.grid.tracker import GridTracker, mean_of_members
from dst_keras.models.hybrid.encoder import HybridEncoder, HybridFeatures, collect_machine_words
from dst_keras.models.hybrid.slot_lstm import SlotLSTM
from dst_keras.models.tracker import Vocabulary


class HybridState(NamedTuple):
    goals: tf.Tensor
    method: tf.Tensor
    requested: tf.Tensor
    ever_requested: tf.Tensor
    h: tf.Tensor  # [members, dialogs, slots, units]
    c: tf.Tensor
    top: tf.Tensor


@keras.saving.register_keras_serializable("dst_keras")
class Hybrid(GridTracker):
    """R moves each slot's belief by the SLU's informs. The method and the requests follow the focus rule."""

    settings_type = HybridSettings
    needs_slu = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        words = self.vocabulary["machine_words"]
        self.encoder = HybridEncoder(self.axes, words, self.settings)
        self.lstm = SlotLSTM(self.axes, len(words), self.settings, self.members, name="lstm")
        self.to_coefficients = Affine(self.members, self.settings.units, 2, "coefficients")
        self.rule = HybridRuleCell(name="rule")

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: HybridSettings) -> Vocabulary:
        return {"machine_words": collect_machine_words(dialogs)}

    def encode(self, turns: Turns) -> HybridFeatures:
        return self.encoder(turns)

    def initial_state(self, dialogs: Size) -> HybridState:
        start = self.initial_beliefs(dialogs, self.members, 1)
        zeros = tf.zeros([self.members, dialogs, len(self.axes.slots), self.settings.units])
        return HybridState(*start[:3], start.requested, zeros, zeros, self.initial_top(dialogs))

    def unroll(self, features: HybridFeatures, state: HybridState, noise: Noise) -> tuple[Beliefs, HybridState]:
        return self._unroll(features, features.slu.informed, state, noise)

    def coefficients_of(self, outputs: tf.Tensor) -> tf.Tensor:
        """`c_new` and `c_override`, from the LSTM's outputs, `[members, n, units]`.

        The paper's are linear. Its gain needs them above 1, and an exponential trains better.
        """
        return tf.exp(self.to_coefficients(outputs))

    def _unroll(
        self, features: HybridFeatures, evidence: tf.Tensor, state: HybridState, noise: Noise
    ) -> tuple[Beliefs, HybridState]:
        """`evidence` and the goals in `state` may have any choice of the columns."""
        slu, members, units = features.slu, self.members, self.settings.units
        turns, dialogs, slots, _ = dimensions(evidence)
        before = [tf.reshape(each, [members, -1, units]) for each in (state.h, state.c)]
        outputs, *after = self.lstm((slu.informed, features.machine_words), before, training=noise.training)
        h, c = (tf.reshape(each, [members, -1, slots, units]) for each in after)
        coefficients = self.coefficients_of(tf.reshape(outputs, [members, -1, units]))
        coefficients = move_axis(tf.reshape(coefficients, [members, dialogs, slots, turns, 2]), 3, 0)

        goals, last_goals = track_with_rule(self.rule, evidence, coefficients, state.goals)
        method, last_method = track_method(self.rule, slu, state.method)
        requested, requests = track_requests(slu, Requests(state.requested, state.ever_requested))
        beliefs = Beliefs(goals, method, requested, slu.informed[:, None], coefficients)
        return beliefs, HybridState(last_goals, last_method, *requests, h, c, state.top)

    def losses_and_mean(self, features: HybridFeatures, labels: Labels, noise: Noise) -> tuple[tf.Tensor, Beliefs]:
        """Runs over the few values that each dialog touches, since R leaves all others at 0.

        Indices: turn, dialog (b), slot, value, touched value (k).
        """
        dialogs, slots, count = dimensions(features.touched)
        is_padding = (features.touched == 0) & (tf.range(count) > 0)
        columns = tf.one_hot(tf.where(is_padding, -1, features.touched), self.axes.width)
        informed = tf.einsum("tbsv,bskv->tbsk", features.slu.informed, columns)
        allowed = tf.einsum("tbsv,bskv->tbsk", tf.one_hot(labels.goals, self.axes.width), columns)
        nothing_mentioned = tf.one_hot(tf.zeros([self.members, dialogs, slots], tf.int32), count)
        start = self.initial_state(dialogs)._replace(goals=nothing_mentioned)

        beliefs, _ = self._unroll(features, informed, start, noise)
        mean = mean_of_members(beliefs)
        mean = mean._replace(goals=tf.einsum("tbsk,bskv->tbsv", mean.goals, columns))
        return cross_entropy(beliefs.goals, allowed, self.settings.loss_floor), mean
