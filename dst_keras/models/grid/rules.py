"""The hand-written rules over SLU that `focus` and `hybrid` share."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.lists import as_float
from dst_keras.features.slu_evidence import SluEvidence
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.scan import scan


class Requests(NamedTuple):
    """Each is `[1, dialogs, requestable]`. `ever` is 1 for a slot that has had any evidence."""

    requested: tf.Tensor
    ever: tf.Tensor


def track_with_rule(
    rule: HybridRuleCell, evidence: tf.Tensor, coefficients: tf.Tensor, belief: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """The belief after each turn, and after the last."""

    def step(now: tuple[tf.Tensor, tf.Tensor], state: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
        belief, state = rule(now, state)
        return [belief], state

    (beliefs,), (belief,) = scan(step, (evidence, coefficients), [belief])
    return beliefs, belief


def track_method(rule: HybridRuleCell, slu: SluEvidence, method: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The method follows R with coefficients of 1."""
    return track_with_rule(rule, slu.method, tf.ones_like(slu.method), method)


def track_requests(slu: SluEvidence, state: Requests) -> tuple[tf.Tensor, Requests]:
    """Requests add up until the system answers them. As in the challenge's script, a repeated one counts twice."""

    def step(now: tuple[tf.Tensor, tf.Tensor], state: Requests) -> tuple[list[tf.Tensor], Requests]:
        asked, answered = now
        kept = (state.requested + asked * state.ever) * (1 - answered)
        requested = tf.minimum(kept + asked, 1.0)
        return [requested], Requests(requested, tf.maximum(state.ever, as_float(asked > 0)))

    (requested,), state = scan(step, (slu.requested, slu.answered), state)
    return requested, state
