"""The challenge's rule baseline.

Its published figures come from a script that applies a turn's evidence twice to any goal or request that
has had evidence before. This does the same, so that the figures are the same.
"""

import tensorflow as tf

from dst_keras.features.acts import read_acts, read_slu
from dst_keras.features.lists import as_float
from dst_keras.features.shapes import by_turn
from dst_keras.features.slu_evidence import slu_evidence
from dst_keras.features.turns import Tensors, Turns
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.noise import Noise
from dst_keras.layers.scan import scan
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled


class Focus(Tracker):
    """R with fixed coefficients, on SLU hypotheses. It has no weights."""

    needs_slu = True
    takes_any_ontology = True

    def encode(self, turns: Turns) -> Tensors:
        turns, length, batch = turns.flattened()
        system = read_acts(turns.system)
        # The challenge's script resolves `this` after a request only.
        evidence = slu_evidence(self.axes, system, read_slu(turns.slu, system, ["request"]), length * batch)
        return {name: by_turn(rows, length, batch) for name, rows in evidence.items()}

    def initial_state(self, batch: tf.Tensor) -> State:
        return with_request_memory(self.initial_belief(batch, 1, 1))

    def unroll(self, features: Tensors, state: State, noise: Noise | None = None) -> Unrolled:
        evidence = features["informed"][:, None]
        total = tf.reduce_sum(evidence, -1, keepdims=True)
        had_evidence = (tf.cumsum(total, exclusive=True) > 0) | (state["goals"][..., :1] < 1)
        # R with a coefficient of 1, twice, is R once with this coefficient.
        coefficient = tf.where(had_evidence, 2 - total, 1.0)
        goals, last_goals = track_with_rule(evidence, coefficient, state["goals"])
        method, requested, others = track_method_and_requests(features, state)
        coefficients = tf.concat([coefficient, coefficient], -1)
        return Unrolled(Beliefs(goals, method, requested), {"goals": last_goals, **others}, evidence, coefficients)


def track_with_rule(evidence: tf.Tensor, coefficients: tf.Tensor, belief: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The belief after each turn, and after the last."""

    def step(now: tuple[tf.Tensor, tf.Tensor], belief: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
        belief = HybridRuleCell.rule(belief, *now)
        return [belief], belief

    (beliefs,), belief = scan(step, (evidence, coefficients), belief)
    return beliefs, belief


def with_request_memory(belief: State) -> State:
    """An initial belief with what `track_method_and_requests` adds to the state."""
    return belief | {"ever_requested": belief["requested"]}


def track_method_and_requests(features: Tensors, state: State) -> tuple[tf.Tensor, tf.Tensor, State]:
    """The method follows R. Requests add up, until the system answers them."""

    def step(now: tuple[tf.Tensor, tf.Tensor], state: State) -> tuple[list[tf.Tensor], State]:
        asked, answered = now
        kept = (state["requested"] + asked * state["ever_requested"]) * (1 - answered)
        requested = tf.minimum(kept + asked, 1.0)
        return [requested], {
            "requested": requested,
            "ever_requested": tf.maximum(state["ever_requested"], as_float(asked > 0)),
        }

    method, last_method = track_with_rule(features["method"], tf.ones_like(features["method"]), state["method"])
    requests = {name: state[name] for name in ("requested", "ever_requested")}
    (requested,), requests = scan(step, (features["requested"], features["answered"]), requests)
    return method, requested, {"method": last_method, **requests}
