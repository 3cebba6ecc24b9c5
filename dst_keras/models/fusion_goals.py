"""The part of `fusion` that updates the goals in one turn."""

from collections.abc import Callable

import keras
import numpy as np
import tensorflow as tf

from dst_keras.features.axes import Axes
from dst_keras.features.candidates import MOST_CANDIDATES
from dst_keras.features.fusion_inputs import MARKS
from dst_keras.features.shapes import dimensions
from dst_keras.features.turns import Tensors
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.members import Affine
from dst_keras.models.base import State
from dst_keras.models.settings import FusionSettings

# A candidate's belief, its root, the slot's sum of squares and mass on "not mentioned", and its marks.
_HISTORY_FEATURES = 4 + MARKS

# What becomes of faint evidence.
Quiet = Callable[[tf.Tensor], tf.Tensor]


class GoalUpdate(keras.layers.Layer):
    """A network that all values share weighs each candidate, and R moves the belief by what it finds."""

    FEATURES = ("candidates", "is_candidate", "touched", "candidate_of", "marks", "spoke")

    def __init__(self, axes: Axes, settings: FusionSettings, members: int) -> None:
        super().__init__()
        self.axes = axes
        self.settings = settings
        self.members = members
        hidden = settings.hidden
        self.history = Affine(members, _HISTORY_FEATURES, hidden, "value_history", bias=False)
        self.own = Affine(members, hidden, hidden, "value_own", bias=False)
        self.rivals = Affine(members, hidden, hidden, "value_rivals")
        self.outputs = Affine(members, hidden, 4, "value_outputs")
        # Silence is likely, and the rest of a slot weighs the same however many values it has.
        self._priors = np.zeros((MOST_CANDIDATES, len(axes.slots)), np.float32)
        self._priors[0] = -np.log(axes.is_value.sum(1))
        self._priors[1] = 3
        self.built = True

    def step(self, now: Tensors, state: State, quiet: Quiet) -> tuple[list[tf.Tensor], State]:
        """The belief, the evidence and R's two coefficients, and the new state."""
        axes, belief = self.axes, state["goals"]
        candidates = dimensions(now["candidates"])[1]
        logit, coefficient, denial, boost = self._weigh(now["vectors"], self._history(now, state))
        spoke = tf.reshape(now["spoke"], [-1, 1, 1])
        active = now["touched"] * spoke
        per_candidate = [
            logit + tf.constant(self._priors)[:candidates],
            tf.sigmoid(coefficient + 1),
            quiet(tf.sigmoid(denial - 4)) * active,
            tf.exp(3 * tf.tanh(boost / 10) * active),
        ]
        # Indices: output, member, dialog (b), candidate (k), slot, value.
        spread = tf.one_hot(now["candidate_of"], candidates, axis=2)
        logit, coefficient, denial, boost = tf.unstack(tf.einsum("ombks,bskv->ombsv", tf.stack(per_candidate), spread))
        logit += now["lexical"] + np.where(axes.is_value, 0, -1e9).astype(np.float32)
        evidence = tf.nn.softmax(logit)

        not_mentioned = np.eye(1, axes.width, dtype=np.float32)[0]
        is_named = 1 - not_mentioned
        if self.settings.rule:
            updated = HybridRuleCell.rule(belief, quiet(evidence) * (spoke * is_named), coefficient)
            updated = HybridRuleCell.rule(updated, not_mentioned, denial) * boost
            updated /= tf.reduce_sum(updated, -1, keepdims=True)
        else:
            updated = tf.nn.softmax(logit + 2 * coefficient * tf.math.log(belief + 1e-4))

        # `c_override` is the mean over the values held, and otherwise that of a value that is no candidate.
        held, (of_rest, c_new) = belief * is_named, tf.unstack(per_candidate[1][:, :, :2], 2, axis=2)
        c_override = (tf.reduce_sum(held * coefficient, -1) + 1e-6 * of_rest) / (tf.reduce_sum(held, -1) + 1e-6)
        new_state = {"goals": updated, "marks": state["marks"] + now["marks"] * (1 - state["marks"])}
        return [updated, evidence, tf.stack([c_new, c_override], -1)], new_state

    def _history(self, now: Tensors, state: State) -> tf.Tensor:
        """`[members, dialogs * candidates * slots, features]`: what earlier turns left of each candidate."""
        members, slots, belief = self.members, len(self.axes.slots), state["goals"]
        cells = tf.size(now["candidate_of"])
        cell = now["candidates"] + tf.reshape(tf.range(0, cells, self.axes.width), [-1, 1, slots])
        held = tf.gather(tf.reshape(belief, [members, -1]), cell, axis=1) * now["is_candidate"]
        marks = tf.gather(tf.reshape(tf.transpose(state["marks"], [0, 1, 2, 4, 3]), [-1, MARKS]), cell)
        marks = tf.tile(tf.reshape(marks * tf.expand_dims(now["is_candidate"], -1), [1, -1, MARKS]), [members, 1, 1])
        of_slot = [tf.reduce_sum(tf.square(belief), -1), belief[..., 0]]
        of_slot = [tf.broadcast_to(tf.expand_dims(each, 2), tf.shape(held)) for each in of_slot]
        own = tf.reshape(tf.stack([held, tf.sqrt(held + 1e-3), *of_slot], -1), [members, -1, 4])
        return tf.concat([own, marks], -1)

    def _weigh(self, vectors: tf.Tensor, history: tf.Tensor) -> list[tf.Tensor]:
        """Four outputs, each `[members, dialogs, candidates, slots]`."""
        flat, (members, batch, _, hidden) = [self.members, -1, self.settings.hidden], dimensions(vectors)
        by_slot = [members, batch, -1, len(self.axes.slots), hidden]
        first = tf.nn.relu(tf.reshape(vectors, flat) + self.history(history))
        rivals = self.rivals(tf.reshape(tf.reduce_max(tf.reshape(first, by_slot), 2), flat))
        second = tf.reshape(self.own(first), by_slot) + tf.reshape(rivals, [members, -1, 1, *by_slot[3:]])
        outputs = self.outputs(tf.reshape(tf.nn.relu(second), flat))
        return tf.unstack(tf.reshape(outputs, [*by_slot[:4], 4]), axis=-1)
