"""The challenge's rule baseline."""

import tensorflow as tf

from dst_keras.features.acts import read_acts, read_slu
from dst_keras.features.slu_evidence import slu_evidence
from dst_keras.features.turns import Features, Turns, by_turn
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.noise import Noise
from dst_keras.layers.scan import scan
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled


class Focus(Tracker):
    """R with both coefficients at 1, on SLU hypotheses. It has no weights."""

    needs_slu = True
    takes_any_ontology = True

    def encode(self, turns: Turns) -> Features:
        turns, length, batch = turns.flattened()
        system = read_acts(turns.system)
        # The challenge's script resolves `this` after a request only.
        evidence = slu_evidence(self.axes, system, read_slu(turns.slu, system, ["request"]), length * batch)
        return {name: by_turn(rows, length, batch) for name, rows in evidence.items()}

    def initial_state(self, batch: tf.Tensor) -> State:
        return self.initial_belief(batch, 1, 1)

    def unroll(self, features: Features, state: State, noise: Noise | None = None) -> Unrolled:
        goals, last_goals = track_with_rule(features["informed"], 1.0, state["goals"])
        method, requested, others = track_method_and_requests(features, state)
        evidence = features["informed"][:, None]
        coefficients = tf.ones_like(evidence[..., :2])
        return Unrolled(Beliefs(goals, method, requested), {"goals": last_goals, **others}, evidence, coefficients)


def track_with_rule(evidence: tf.Tensor, coefficients: tf.Tensor, belief: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The belief after each turn and after the last. Coefficients are one number, or one tensor a turn."""

    def step(now: tuple[tf.Tensor, ...], belief: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
        belief = HybridRuleCell.rule(belief, *now, *([] if is_per_turn else [coefficients]))
        return [belief], belief

    is_per_turn = tf.is_tensor(coefficients)
    (beliefs,), belief = scan(step, (evidence, coefficients) if is_per_turn else (evidence,), belief)
    return beliefs, belief


def track_method_and_requests(features: Features, state: State) -> tuple[tf.Tensor, tf.Tensor, State]:
    """The method follows R. Requests add up, until the system answers them."""

    def step(now: tuple[tf.Tensor, tf.Tensor], requested: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
        asked, answered = now
        requested = tf.minimum(requested * (1 - answered) + asked, 1.0)
        return [requested], requested

    method, last_method = track_with_rule(features["method"], 1.0, state["method"])
    (requested,), last = scan(step, (features["requested"], features["answered"]), state["requested"])
    return method, requested, {"method": last_method, "requested": last}
