"""What SLU hypotheses say about goals, method and requests: the inputs of the rule-based trackers."""

import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import ANSWERING_ACTS
from dst_keras.features.acts import Acts, UserActs
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, group, keep, last_of, take
from dst_keras.features.turns import Tensors

# The challenge's rule. The first that fits a hypothesis is its method.
_METHODS = ("byalternatives", "finished", "byname", "byconstraints")
_NAME_SLOT = "name"


def slu_evidence(axes: Axes, system: Acts, user: UserActs, rows: tf.Tensor) -> Tensors:
    return {
        "informed": _informed(axes, user, rows),
        "method": _method(axes, user, rows),
        "requested": _requested(axes, user, rows),
        "answered": tf.minimum(_by_requestable(axes, system, ANSWERING_ACTS, rows), 1.0),
    }


def _informed(axes: Axes, user: UserActs, rows: tf.Tensor) -> tf.Tensor:
    """`[rows, slots, width]`. Where a hypothesis informs a slot twice, the last value counts."""
    acts = user.acts
    cell = axes.cell_of(acts.slot, acts.value)
    hypothesis, cell = keep((acts.owner, cell), acts.is_one_of("inform", "affirm") & (cell >= 0))
    pairs, _, pair = group(hypothesis, cell // axes.width)
    hypothesis, cell = take((hypothesis, cell), last_of(pair, tf.size(pairs)))
    row, confidence = take((user.row, user.confidence), hypothesis)
    return tf.reshape(accumulate(confidence, [row, cell], [rows, axes.cells]), [rows, -1, axes.width])


def _method(axes: Axes, user: UserActs, rows: tf.Tensor) -> tf.Tensor:
    acts = user.acts
    informs = acts.is_one_of("inform")
    fits = [acts.is_one_of("reqalts"), acts.is_one_of("bye"), informs & tf.equal(acts.slot, _NAME_SLOT), informs]
    first_fit = tf.argmax(as_float(tf.stack([*fits, tf.ones_like(informs)], 1)), 1, tf.int32)
    choice = tf.minimum(tf.math.unsorted_segment_min(first_fit, acts.owner, tf.size(user.row)), len(_METHODS))
    columns = [axes.methods.index(name) if name in axes.methods else 0 for name in (*_METHODS, "")]
    method = tf.gather(np.array(columns, np.int32), choice)
    return accumulate(user.confidence * as_float(method > 0), [user.row, method], [rows, len(axes.methods)])


def _requested(axes: Axes, user: UserActs, rows: tf.Tensor) -> tf.Tensor:
    asks = tf.minimum(_by_requestable(axes, user.acts, ("request",), tf.size(user.row)), 1.0)
    return tf.math.unsorted_segment_sum(asks * user.confidence[:, None], user.row, rows)


def _by_requestable(axes: Axes, acts: Acts, names: tuple[str, ...], owners: tf.Tensor) -> tf.Tensor:
    """How often each owner's acts of these names name each requestable slot."""
    name = axes.name_of(acts.slot)
    counts = as_float(acts.is_one_of(*names) & (name >= 0))
    named = accumulate(counts, [acts.owner, tf.maximum(name, 0)], [owners, len(axes.names)])
    return tf.gather(named, axes.requestable_names, axis=1)
