"""One step of any tracker, from strings to strings."""

import math

import numpy as np
import tensorflow as tf

from dst_keras.domain.limits import MAX_BELIEF_BYTES
from dst_keras.domain.turns import FIELDS
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.turns import Turns
from dst_keras.models.base import State, Tracker, mean_of_members
from dst_keras.runtime import state_codec
from dst_keras.runtime.belief_json import BELIEF_FORM, BeliefReader, write_belief
from dst_keras.runtime.protocol import BELIEF_UNSUPPORTED, INVALID_INPUT
from dst_keras.runtime.row_errors import Fault, first_error, turn_faults

Tensors = dict[str, tf.Tensor]


class Stepper:
    """Builds the ops of the `track` and `word` signatures. Every tensor has a row for each request.

    A partial runs the turn from the committed state and keeps only its text. So any path of partials ends
    where the final text alone would.
    """

    def __init__(self, tracker: Tracker, weights_id: str) -> None:
        self._tracker = tracker
        self._weights_id = weights_id
        self._axes = tracker.axes
        self._read_belief = BeliefReader(tracker.axes)
        initial = tracker.initial_state(1)
        self._shapes = {name: (each.shape[0], *each.shape[2:]) for name, each in sorted(initial.items())}
        self._initial = self._flatten(initial, tf.zeros([1, len(self._axes.slots)], tf.int32)).numpy()

    def word(self, inputs: Tensors) -> Tensors:
        held = state_codec.unpack(self._weights_id, inputs["state"], self._initial.size)
        text = tf.strings.join([held.text, tf.strings.regex_replace(inputs["word"], r"\s", " ")], " ")
        fields = dict.fromkeys(FIELDS, tf.zeros_like(text)) | {
            "system": inputs["system"],
            "text": tf.strings.strip(text),
        }
        committed = tf.where(held.is_fresh[:, None], self._initial, held.numbers)
        return self._step(inputs["state"], held, committed, fields, tf.zeros_like(held.is_fresh), [])

    def track(self, inputs: Tensors) -> Tensors:
        held = state_codec.unpack(self._weights_id, inputs["state"], self._initial.size)
        start, faults = self._starting_point(tf.where(held.is_fresh, inputs["belief"], ""))
        committed = tf.where(held.is_fresh[:, None], start, held.numbers)
        return self._step(inputs["state"], held, committed, {f: inputs[f] for f in FIELDS}, inputs["final"], faults)

    def _starting_point(self, beliefs: tf.Tensor) -> tuple[tf.Tensor, list[Fault]]:
        """The numbers of a new dialog, or of one that goes on from a named belief."""
        is_given = tf.not_equal(beliefs, "")
        if not self._tracker.holds_belief:
            return self._initial, [
                (is_given, f"{BELIEF_UNSUPPORTED}: this tracker's state holds no belief; replay the dialog")
            ]
        is_formed = (tf.strings.length(beliefs) <= MAX_BELIEF_BYTES) & tf.strings.regex_full_match(beliefs, BELIEF_FORM)

        def restored() -> tf.Tensor:
            belief = self._read_belief(tf.where(is_formed, beliefs, ""))
            return self._flatten(self._tracker.state_from(belief), _top(belief.goals))

        start = tf.cond(tf.reduce_any(is_formed), restored, lambda: tf.constant(self._initial))
        return start, [(is_given & ~is_formed, f"{INVALID_INPUT}: belief: not a `belief` output of at most 1 MiB")]

    def _step(
        self,
        given_state: tf.Tensor,
        held: state_codec.Unpacked,
        committed: tf.Tensor,
        fields: Tensors,
        is_final: tf.Tensor,
        faults: list[Fault],
    ) -> Tensors:
        tracker, axes = self._tracker, self._axes
        fields["system"] = tf.where(tf.equal(fields["system"], ""), held.system, fields["system"])
        fields["system"] = tf.strings.regex_replace(fields["system"], r"[\t\n]", " ")
        faults = [*held.faults, *faults, *turn_faults(fields)]
        if tracker.needs_slu:
            speech = tf.strings.join([fields[name] for name in ("text", "second_text", "confusion_network")])
            lacks_slu = tf.equal(fields["slu"], "") & tf.not_equal(speech, "")
            faults.append((lacks_slu, f"{INVALID_INPUT}: this tracker reads SLU hypotheses, not words; give `slu`"))
        error = first_error(faults)
        is_good = tf.equal(error, "")
        fields = {name: tf.where(is_good, field, "") for name, field in fields.items()}

        state, committed_top = self._unflatten(committed)
        features = tracker.encode(Turns(*(tf.expand_dims(fields[name], 0) for name in FIELDS)))
        unrolled = tracker.unroll(features, state)
        turn = tf.nest.map_structure(
            lambda each: None if each is None else tf.squeeze(each, 0), mean_of_members(unrolled)._replace(state={})
        )
        top = _top(turn.beliefs.goals)
        updated = self._flatten(unrolled.state, top)
        error = tf.where(is_good & ~tf.math.is_finite(tf.reduce_sum(updated, 1)), state_codec.DAMAGED, error)
        is_good = tf.equal(error, "")

        first_hypothesis = tf.strings.regex_replace(fields["text"], r"(?s)[\t\n].*", "")
        new_state = state_codec.pack(
            self._weights_id,
            tf.where(is_final[:, None], updated, committed),
            *(tf.where(is_final, "", pending) for pending in (fields["system"], first_hypothesis)),
        )
        names = [[value or "" for value in values] + [""] * (axes.width - len(values)) for values in axes.values]
        values = tf.gather(tf.reshape(names, [-1]), top + axes.width * np.arange(len(axes.slots), dtype=np.int32))
        return {
            "state": tf.where(is_good, new_state, given_state),
            "belief": tf.where(is_good, write_belief(axes, turn, tf.not_equal(top, committed_top)), ""),
            "slots": tf.broadcast_to(axes.slots, tf.shape(top)),
            "values": tf.where(is_good[:, None], values, ""),
            "probabilities": tf.where(is_good[:, None], tf.reduce_max(turn.beliefs.goals, -1), 0.0),
            "error": error,
        }

    def _flatten(self, state: State, top: tf.Tensor) -> tf.Tensor:
        """A tracker's state, and each slot's top value, as one vector for each row."""
        rows = tf.shape(top)[0]
        parts = [
            tf.reshape(tf.transpose(state[name], [1, 0, *range(2, len(shape) + 1)]), [rows, math.prod(shape)])
            for name, shape in self._shapes.items()
        ]
        return tf.concat([*parts, as_float(top)], 1)

    def _unflatten(self, numbers: tf.Tensor) -> tuple[State, tf.Tensor]:
        *parts, top = tf.split(numbers, [*map(math.prod, self._shapes.values()), len(self._axes.slots)], 1)
        rows = tf.shape(numbers)[0]
        state = {
            name: tf.transpose(tf.reshape(part, [rows, *shape]), [1, 0, *range(2, len(shape) + 1)])
            for (name, shape), part in zip(self._shapes.items(), parts)
        }
        return state, as_int(top)


def _top(goals: tf.Tensor) -> tf.Tensor:
    """Each slot's likeliest value. "Not mentioned" loses ties."""
    named = goals[..., 1:]
    return tf.where(goals[..., 0] > tf.reduce_max(named, -1), 0, tf.argmax(named, -1, tf.int32) + 1)
