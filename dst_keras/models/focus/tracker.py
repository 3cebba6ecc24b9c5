"""The challenge's rule baseline.

Its published figures come from a script that applies a turn's evidence twice to any goal or request that
has had evidence before. This does the same, so that the figures are the same.
"""

from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.domain.act_names import SYSTEM
from dst_keras.features.acts import read_slu, read_system_acts
from dst_keras.features.shapes import Size
from dst_keras.features.slu_evidence import SluEvidence, slu_evidence
from dst_keras.features.turns import Turns
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.noise import Noise
from dst_keras.models.grid.beliefs import Beliefs
from dst_keras.models.grid.rules import Requests, track_method, track_requests, track_with_rule
from dst_keras.models.grid.tracker import GridTracker


class FocusState(NamedTuple):
    goals: tf.Tensor
    method: tf.Tensor
    requested: tf.Tensor
    ever_requested: tf.Tensor
    top: tf.Tensor


@keras.saving.register_keras_serializable("dst_keras")
class Focus(GridTracker):
    """R with fixed coefficients, on SLU hypotheses. It has no weights."""

    needs_slu = True
    takes_any_ontology = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rule = HybridRuleCell(name="rule")

    def encode(self, turns: Turns) -> SluEvidence:
        rows, length, dialogs = turns.as_rows()
        system = read_system_acts(rows.system)
        # The challenge's script resolves `this` after a request only.
        return slu_evidence(self.axes, system, read_slu(rows.slu, system, [SYSTEM.request]), length, dialogs)

    def initial_state(self, dialogs: Size) -> FocusState:
        start = self.initial_beliefs(dialogs, 1, 1)
        return FocusState(start.goals, start.method, start.requested, start.requested, self.initial_top(dialogs))

    def unroll(self, features: SluEvidence, state: FocusState, noise: Noise) -> tuple[Beliefs, FocusState]:
        evidence = features.informed[:, None]  # [turns, 1, dialogs, slots, width]
        total = tf.reduce_sum(evidence, -1, keepdims=True)
        had_evidence = (tf.cumsum(total, exclusive=True) > 0) | (state.goals[..., :1] < 1)
        # R with a coefficient of 1, twice, is R once with this coefficient.
        coefficient = tf.where(had_evidence, 2 - total, 1.0)
        goals, last_goals = track_with_rule(self.rule, evidence, coefficient, state.goals)
        method, last_method = track_method(self.rule, features, state.method)
        requested, requests = track_requests(features, Requests(state.requested, state.ever_requested))
        beliefs = Beliefs(goals, method, requested, evidence, tf.concat([coefficient, coefficient], -1))
        return beliefs, FocusState(last_goals, last_method, *requests, state.top)
