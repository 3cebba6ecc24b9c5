"""Cross-entropies for each member. Probabilities begin `[turns, members, dialogs]`, and labels `[turns, dialogs]`."""

import tensorflow as tf

from dst_keras.features.lists import as_float
from dst_keras.models.grid.beliefs import Beliefs
from dst_keras.models.grid.labels import MISSING, Labels

FLOOR = 1e-5


def one_hot(label: tf.Tensor, probabilities: tf.Tensor) -> tf.Tensor:
    return tf.one_hot(label, tf.shape(probabilities)[-1])


def cross_entropy(probabilities: tf.Tensor, allowed: tf.Tensor, floor: float = FLOOR) -> tf.Tensor:
    """`-log` of the mass on the allowed values, summed over everything that allows any."""
    allowed = tf.expand_dims(allowed, 1)
    losses = -tf.math.log(tf.reduce_sum(probabilities * allowed, -1) + floor) * tf.reduce_max(allowed, -1)
    return tf.reduce_sum(losses, [0, *range(2, losses.shape.rank)])


def belief_loss(beliefs: Beliefs, labels: Labels, floor: float = FLOOR) -> tf.Tensor:
    requested = tf.stack([1 - beliefs.requested, beliefs.requested], -1)
    return (
        cross_entropy(beliefs.goals, one_hot(labels.goals, beliefs.goals), floor)
        + cross_entropy(beliefs.method, one_hot(labels.method, beliefs.method))
        + cross_entropy(requested, tf.one_hot(labels.requested, 2))
    )


def evidence_loss(evidence: tf.Tensor, labels: Labels, floor: float) -> tf.Tensor:
    """A turn that states nothing may still be taken as evidence for the true goal: "yes" can be."""
    allowed = tf.maximum(one_hot(labels.informed, evidence), one_hot(labels.goals, evidence))
    return cross_entropy(evidence, allowed * as_float(labels.informed != MISSING)[..., None], floor)
