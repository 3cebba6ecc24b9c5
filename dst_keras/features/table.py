"""A belief as a table of strings: the one form in which it leaves any tracker."""

from typing import NamedTuple

import tensorflow as tf

# Evidence below this is left out of a belief.
LEAST_EVIDENCE = 0.01


class Table(NamedTuple):
    """A flat list with an entry for each value that a slot may have. What is left over is "not mentioned".

    `slot` counts along `Components.slots`. `value` is any text, whether or not the ontology lists it.
    """

    row: tf.Tensor
    slot: tf.Tensor
    value: tf.Tensor
    probability: tf.Tensor


class NamedBeliefs(NamedTuple):
    """A belief for each row.

    Attributes:
        goals: The values that are not negligible.
        requested: `[rows, requestable]`.
        method: `[rows, methods]`.
        evidence: What the turn gave the rule R, for a tracker that is built on it.
        coefficients: `[rows, slots, 2]`, R's `c_new` and `c_override`.
        intent: `[rows, intents]`, for a tracker of intents.
        unlisted: `[rows, slots]`, the words that were said for a slot but are none of its values, or "".
    """

    goals: Table
    requested: tf.Tensor
    method: tf.Tensor
    evidence: Table | None = None
    coefficients: tf.Tensor | None = None
    intent: tf.Tensor | None = None
    unlisted: tf.Tensor | None = None


def with_leftover(distribution: tf.Tensor) -> tf.Tensor:
    """Gives the first place of the last axis what the others leave over. Mass past 1 is scaled down."""
    named = distribution[..., 1:]
    total = tf.reduce_sum(named, -1, keepdims=True)
    return tf.concat([tf.nn.relu(1 - total), named / tf.maximum(total, 1.0)], -1)
