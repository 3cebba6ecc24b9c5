"""What SLU hypotheses say about goals, method and requests: the inputs of `focus` and `hybrid`."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.act_names import ENTITY_SLOT, METHODS, SYSTEM, USER
from dst_keras.domain.ontology import NO_METHOD
from dst_keras.features.acts import Acts, UserActs
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, group, keep, last_of, take
from dst_keras.features.shapes import Size, by_turn


class SluEvidence(NamedTuple):
    """Sums of the hypotheses' confidences, each `[turns, dialogs, ...]`. `answered` is the system's, and 0 or 1."""

    informed: tf.Tensor  # [..., slots, width]
    method: tf.Tensor  # [..., methods]
    requested: tf.Tensor  # [..., requestable]
    answered: tf.Tensor  # [..., requestable]


def slu_evidence(axes: Axes, system: Acts, user: UserActs, turns: Size, dialogs: Size) -> SluEvidence:
    rows = turns * dialogs
    answered = _named_requestables(axes, system, SYSTEM.answering, rows)
    by_row = (_informed(axes, user, rows), _method(axes, user, rows), _requested(axes, user, rows), answered)
    return SluEvidence(*(by_turn(each, turns, dialogs) for each in by_row))


def _informed(axes: Axes, user: UserActs, rows: Size) -> tf.Tensor:
    """Where a hypothesis informs a slot twice, the last value counts."""
    acts = user.acts
    cell = axes.cell_of(acts.slot, acts.value)
    hypothesis, cell = keep((acts.owner, cell), acts.is_one_of(USER.inform, USER.affirm) & (cell >= 0))
    pairs, _, pair = group(hypothesis, cell // axes.width)
    hypothesis, cell = take((hypothesis, cell), last_of(pair, tf.size(pairs)))
    row, confidence = take((user.row, user.confidence), hypothesis)
    informed = accumulate(confidence, [row, cell], [rows, axes.cells])
    return tf.reshape(informed, [-1, len(axes.slots), axes.width])


def _method(axes: Axes, user: UserActs, rows: Size) -> tf.Tensor:
    """The challenge's rule: a hypothesis has the first method that any of its acts fits."""
    acts = user.acts
    informs = acts.is_one_of(USER.inform)
    fits = {
        METHODS.by_alternatives: acts.is_one_of(USER.ask_for_another),
        METHODS.finished: acts.is_one_of(USER.leave),
        METHODS.by_name: informs & tf.equal(acts.slot, ENTITY_SLOT),
        METHODS.by_constraints: informs,
        NO_METHOD: tf.ones_like(informs),
    }
    of_act = tf.argmax(as_float(tf.stack(list(fits.values()), 1)), 1, tf.int32)
    of_hypothesis = tf.minimum(tf.math.unsorted_segment_min(of_act, acts.owner, tf.size(user.row)), len(fits) - 1)
    columns = [axes.methods.index(name if name in axes.methods else NO_METHOD) for name in fits]
    method = tf.gather(np.array(columns, np.int32), of_hypothesis)
    return accumulate(user.confidence * as_float(method > 0), [user.row, method], [rows, len(axes.methods)])


def _requested(axes: Axes, user: UserActs, rows: Size) -> tf.Tensor:
    asks = _named_requestables(axes, user.acts, (USER.request,), tf.size(user.row))
    return tf.math.unsorted_segment_sum(asks * user.confidence[:, None], user.row, rows)


def _named_requestables(axes: Axes, acts: Acts, names: tuple[str, ...], owners: Size) -> tf.Tensor:
    """`[owners, requestable]`: 1 where one of the owner's acts of these names has the slot."""
    name = axes.name_of(acts.slot)
    counts = as_float(acts.is_one_of(*names) & (name >= 0))
    named = accumulate(counts, [acts.owner, tf.maximum(name, 0)], [owners, len(axes.names)])
    return tf.minimum(tf.gather(named, axes.requestable_names, axis=1), 1.0)
