"""The part of `fusion` that updates the goals, a turn at a time."""

from functools import partial
from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.features.axes import NOT_MENTIONED_COLUMN, Axes
from dst_keras.features.shapes import dimensions, move_axis
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.members import Affine
from dst_keras.layers.scan import scan
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.candidates import MOST_CANDIDATES, NOT_MENTIONED, REST, Candidates
from dst_keras.models.fusion.cues import MARKS

# Before training: a turn most likely says nothing of a slot, R moves most of the mass, and denials are rare.
_SILENCE_BIAS = 3
_COEFFICIENT_BIAS = 1
_DENIAL_BIAS = -4
# A boost multiplies a value by at most e to the first of these, and the second slows its learning.
_MOST_LOG_BOOST, _BOOST_DAMPING = 3, 10
# Keep a root's gradient, a logarithm and a mean finite at a belief of 0.
_ROOT_FLOOR, _LOG_FLOOR, _MEAN_FLOOR = 1e-3, 1e-4, 1e-6
# Without R, the previous belief's logarithm weighs up to this much.
_MOST_CARRY_OVER = 2


class GoalInputs(NamedTuple):
    """One turn's inputs. Those of the layer have an axis of turns before these."""

    vectors: tf.Tensor  # [members, dialogs, candidates * slots, hidden]
    lexical: tf.Tensor  # [members, dialogs, slots, width]
    candidates: Candidates
    marks: tf.Tensor  # [dialogs, slots, marks, width]
    spoke: tf.Tensor  # [dialogs]


class GoalState(NamedTuple):
    goals: tf.Tensor  # [members, dialogs, slots, width]
    marks: tf.Tensor  # [1, dialogs, slots, marks, width]


class _History(NamedTuple):
    """What earlier turns left of a candidate, beside its marks. The last two are its slot's."""

    belief: tf.Tensor
    root_of_belief: tf.Tensor
    certainty: tf.Tensor
    not_mentioned: tf.Tensor


class _Verdict(NamedTuple):
    """What the network makes of each candidate, or of each value."""

    logit: tf.Tensor  # that the caller wants it
    coefficient: tf.Tensor  # R's, for the mass that leaves it
    denial: tf.Tensor  # the share of its mass that the caller takes back
    boost: tf.Tensor  # a last factor on its mass


class GoalUpdate(keras.layers.Layer):
    """A network that all values share weighs each candidate, and R moves the belief by what it finds."""

    def __init__(self, axes: Axes, settings: FusionSettings, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.axes = axes
        self.settings = settings
        self.members = members
        hidden = settings.hidden
        self.history = Affine(members, len(_History._fields) + MARKS, hidden, "value_history", bias=False)
        self.own = Affine(members, hidden, hidden, "value_own", bias=False)
        self.rivals = Affine(members, hidden, hidden, "value_rivals")
        self.verdict = Affine(members, hidden, len(_Verdict._fields), "value_outputs")
        self.rule = HybridRuleCell(name="rule")
        self._priors = np.zeros((MOST_CANDIDATES, len(axes.slots)), np.float32)
        self._priors[NOT_MENTIONED] = _SILENCE_BIAS
        # The rest of a slot weighs the same, however many values it has.
        self._priors[REST] = -np.log(axes.is_value.sum(1))
        self._is_named = (np.arange(axes.width) != NOT_MENTIONED_COLUMN).astype(np.float32)
        self.built = True

    def call(self, inputs: GoalInputs, state: GoalState, *, batch: Batch) -> tuple[list[tf.Tensor], GoalState]:
        """Each turn's belief, evidence and pair of coefficients, and the last state."""
        return scan(partial(self._step, batch=batch), inputs, state, outputs=3)

    def _step(self, now: GoalInputs, state: GoalState, batch: Batch) -> tuple[list[tf.Tensor], GoalState]:
        spoke = tf.reshape(now.spoke, [-1, 1, 1])
        raw = self._weigh(now.vectors, self._history(now.candidates, state))
        is_touched = now.candidates.is_touched * spoke
        of_candidates = _Verdict(
            logit=raw.logit + tf.constant(self._priors)[: batch.candidates],
            coefficient=tf.sigmoid(raw.coefficient + _COEFFICIENT_BIAS),
            denial=batch.quieted(tf.sigmoid(raw.denial + _DENIAL_BIAS)) * is_touched,
            boost=tf.exp(_MOST_LOG_BOOST * tf.tanh(raw.boost / _BOOST_DAMPING) * is_touched),
        )
        verdict = _for_each_value(of_candidates, now.candidates)
        logit = verdict.logit + (now.lexical + self.axes.padding_logits)
        evidence = tf.nn.softmax(logit)  # Its share for "not mentioned" is silence, which R ignores.

        if self.settings.rule:
            goals, _ = self.rule((batch.quieted(evidence) * spoke, verdict.coefficient), [state.goals])
            goals = self.rule.withdraw(goals, verdict.denial) * verdict.boost
            goals /= tf.reduce_sum(goals, -1, keepdims=True)
        else:
            carried_over = _MOST_CARRY_OVER * verdict.coefficient * tf.math.log(state.goals + _LOG_FLOOR)
            goals = tf.nn.softmax(logit + carried_over)

        marks = state.marks + now.marks * (1 - state.marks)
        reported = self._as_in_the_paper(of_candidates.coefficient, verdict.coefficient, state.goals)
        return [goals, evidence, reported], GoalState(goals, marks)

    def _history(self, candidates: Candidates, state: GoalState) -> tf.Tensor:
        """`[members, dialogs * candidates * slots, features]`."""
        members, slots = self.members, len(self.axes.slots)
        first_cell = tf.reshape(tf.range(0, tf.size(candidates.of_column), self.axes.width), [-1, 1, slots])
        cell = first_cell + candidates.column  # [dialogs, candidates, slots], counted through the whole batch
        belief = tf.gather(tf.reshape(state.goals, [members, -1]), cell, axis=1) * candidates.has_column

        def for_each_candidate(of_slot: tf.Tensor) -> tf.Tensor:
            return tf.broadcast_to(tf.expand_dims(of_slot, 2), tf.shape(belief))

        history = _History(
            belief=belief,
            root_of_belief=tf.sqrt(belief + _ROOT_FLOOR),
            certainty=for_each_candidate(tf.reduce_sum(tf.square(state.goals), -1)),
            not_mentioned=for_each_candidate(state.goals[..., NOT_MENTIONED_COLUMN]),
        )
        marks = tf.gather(tf.reshape(move_axis(state.marks, 3, 4), [-1, MARKS]), cell)
        marks = tf.reshape(marks * tf.expand_dims(candidates.has_column, -1), [1, -1, MARKS])
        own = tf.reshape(tf.stack(history, -1), [members, -1, len(history)])
        return tf.concat([own, tf.tile(marks, [members, 1, 1])], -1)

    def _weigh(self, vectors: tf.Tensor, history: tf.Tensor) -> _Verdict:
        """Two layers, of which the second also sees the strongest of the slot's candidates.

        The outputs are not yet squashed, and are `[members, dialogs, candidates, slots]`.
        """
        members, dialogs, _, hidden = dimensions(vectors)
        slots = len(self.axes.slots)
        as_list, by_candidate = [members, -1, hidden], [members, dialogs, -1, slots, hidden]
        first = tf.nn.relu(tf.reshape(vectors, as_list) + self.history(history))
        strongest = tf.reduce_max(tf.reshape(first, by_candidate), 2)
        rivals = tf.reshape(self.rivals(tf.reshape(strongest, as_list)), [members, -1, 1, slots, hidden])
        second = tf.nn.relu(tf.reshape(self.own(first), by_candidate) + rivals)
        outputs = self.verdict(tf.reshape(second, as_list))
        return _Verdict(*tf.unstack(tf.reshape(outputs, [members, dialogs, -1, slots, outputs.shape[-1]]), axis=-1))

    def _as_in_the_paper(self, of_candidates: tf.Tensor, of_values: tf.Tensor, goals: tf.Tensor) -> tf.Tensor:
        """`c_new` and `c_override`, for display. The latter is the mean over the values held, or else `REST`'s."""
        held = goals * self._is_named
        total = tf.reduce_sum(held * of_values, -1) + _MEAN_FLOOR * of_candidates[:, :, REST]
        return tf.stack([of_candidates[:, :, NOT_MENTIONED], total / (tf.reduce_sum(held, -1) + _MEAN_FLOOR)], -1)


def _for_each_value(verdict: _Verdict, candidates: Candidates) -> _Verdict:
    """Gives each value its candidate's verdict. Indices: output, member, dialog (b), candidate (k), slot, value."""
    speaks_for = tf.one_hot(candidates.of_column, dimensions(candidates.column)[1], axis=2)
    return _Verdict(*tf.unstack(tf.einsum("ombks,bskv->ombsv", tf.stack(verdict), speaks_for)))
