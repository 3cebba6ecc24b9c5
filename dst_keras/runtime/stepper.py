"""One step of any tracker, from strings to strings."""

import math

import numpy as np
import tensorflow as tf

from dst_keras.domain.limits import MAX_BELIEF_BYTES
from dst_keras.domain.turns import FIELDS
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.turns import Tensors, Turns
from dst_keras.models.base import State, Tracker, mean_of_members
from dst_keras.runtime import state_codec
from dst_keras.runtime.belief_json import BELIEF_FORM, BeliefReader, write_belief
from dst_keras.runtime.protocol import BELIEF_UNSUPPORTED, INVALID_INPUT
from dst_keras.runtime.row_errors import Fault, screened
from dst_keras.runtime.typo_errors import TypoErrors

_NO_BELIEF = f"{BELIEF_UNSUPPORTED}: this tracker's state holds no belief; replay the dialog"
_BAD_BELIEF = f"{INVALID_INPUT}: belief: not a `belief` output of at most 1 MiB"
_NO_SLU = f"{INVALID_INPUT}: this tracker reads SLU hypotheses, not words; give `slu`"


class Stepper:
    """Builds the ops of the `track` and `word` signatures. Every tensor has a row for each request.

    A partial runs the turn from the committed state and keeps only its text. So any path of partials ends
    where the final text alone would.
    """

    def __init__(self, tracker: Tracker, weights_id: str) -> None:
        self._tracker = tracker
        self._weights_id = weights_id
        self._axes = tracker.axes
        self._with_typos = TypoErrors(tracker.known_names)
        self._read_belief = BeliefReader(tracker.axes)
        initial = tracker.initial_state(1)
        self._shapes = {name: (each.shape[0], *each.shape[2:]) for name, each in sorted(initial.items())}
        self._sizes = [*map(math.prod, self._shapes.values()), len(self._axes.slots)]
        self._initial = self._pack(initial, tf.zeros([1, len(self._axes.slots)], tf.int32)).numpy()

    def word(self, inputs: Tensors) -> Tensors:
        held = state_codec.read_state(self._weights_id, inputs["state"], sum(self._sizes))
        text = tf.strings.join([held.text, tf.strings.regex_replace(inputs["word"], r"\s", " ")], " ")
        fields = dict.fromkeys(FIELDS, tf.zeros_like(text)) | {
            "system": inputs["system"],
            "text": tf.strings.strip(text),
        }
        committed = tf.where(held.is_fresh, self._initial, held.numbers)
        return self._step(inputs["state"], held, committed, fields, tf.zeros_like(held.is_fresh), [])

    def track(self, inputs: Tensors) -> Tensors:
        held = state_codec.read_state(self._weights_id, inputs["state"], sum(self._sizes))

        def starting() -> tuple[tf.Tensor, tf.Tensor]:
            start, is_refused = self._starting_point(tf.where(held.is_fresh, inputs["belief"], ""))
            return tf.where(held.is_fresh, start, held.numbers), is_refused

        committed, is_refused = tf.cond(tf.reduce_any(held.is_fresh), starting, lambda: (held.numbers, held.is_fresh))
        faults = [(is_refused, _BAD_BELIEF if self._tracker.holds_belief else _NO_BELIEF)]
        return self._step(inputs["state"], held, committed, {f: inputs[f] for f in FIELDS}, inputs["final"], faults)

    def _starting_point(self, beliefs: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The packed numbers of a dialog that is new or goes on from a named belief, and whether that is refused."""
        is_given = tf.not_equal(beliefs, "")
        if not self._tracker.holds_belief:
            return self._initial, is_given
        is_formed = (tf.strings.length(beliefs) <= MAX_BELIEF_BYTES) & tf.strings.regex_full_match(beliefs, BELIEF_FORM)

        def restored() -> tf.Tensor:
            belief = self._read_belief(tf.where(is_formed, beliefs, ""))
            return self._pack(self._tracker.state_from(belief), _top(belief.goals))

        return tf.cond(tf.reduce_any(is_formed), restored, lambda: tf.constant(self._initial)), is_given & ~is_formed

    def _step(
        self,
        given_state: tf.Tensor,
        held: state_codec.Held,
        committed: tf.Tensor,
        fields: Tensors,
        is_final: tf.Tensor,
        faults: list[Fault],
    ) -> Tensors:
        tracker, axes = self._tracker, self._axes
        fields["system"] = tf.where(tf.equal(fields["system"], ""), held.system, fields["system"])
        fields["system"] = tf.strings.regex_replace(fields["system"], r"[\t\n]", " ")
        faults = [*held.faults, *faults]
        if tracker.needs_slu:
            speech = tf.strings.join([fields[name] for name in ("text", "second_text", "confusion_network")])
            faults.append((tf.equal(fields["slu"], "") & tf.not_equal(speech, ""), _NO_SLU))
        fields, error = screened(fields, faults)
        error = self._with_typos(fields, error)

        state, committed_top = self._unpack(committed)
        features = tracker.encode(Turns(*(tf.expand_dims(fields[name], 0) for name in FIELDS)))
        unrolled = tracker.unroll(features, state)
        turn = tf.nest.map_structure(
            lambda each: None if each is None else tf.squeeze(each, 0), mean_of_members(unrolled)._replace(state={})
        )
        top = _top(turn.beliefs.goals)
        belief, is_finite = write_belief(axes, turn, tf.not_equal(top, committed_top))

        pending = [committed, fields["system"], tf.strings.regex_replace(fields["text"], r"(?s)[\t\n].*", "")]

        def commit() -> list[tf.Tensor]:
            return [tf.where(is_final, *each) for each in zip([self._pack(unrolled.state, top), "", ""], pending)]

        new_state = state_codec.write_state(
            self._weights_id, *tf.cond(tf.reduce_any(is_final), commit, lambda: pending)
        )
        names = [[value or "" for value in values] + [""] * (axes.width - len(values)) for values in axes.values]
        answers = {
            "state": new_state,
            "belief": belief,
            "values": tf.gather(tf.reshape(names, [-1]), top + np.arange(0, axes.cells, axes.width, dtype=np.int32)),
            "probabilities": tf.reduce_max(turn.beliefs.goals, -1),
            "error": error,
        }
        is_bad = tf.not_equal(error, "") | ~is_finite

        def with_errors() -> Tensors:
            cause = tf.where(is_bad & tf.equal(error, ""), state_codec.DAMAGED, error)
            return blanked(answers, is_bad) | {"state": tf.where(is_bad, given_state, new_state), "error": cause}

        slots = tf.broadcast_to(axes.slots, tf.shape(top))
        return tf.cond(tf.reduce_any(is_bad), with_errors, lambda: answers) | {"slots": slots}

    def _pack(self, state: State, top: tf.Tensor) -> tf.Tensor:
        """A tracker's state, and each slot's top value, as one string for each row."""
        parts = [
            tf.reshape(tf.transpose(state[name], [1, 0, *range(2, len(shape) + 1)]), [-1, math.prod(shape)])
            for name, shape in self._shapes.items()
        ]
        return state_codec.pack(tf.concat([*parts, as_float(top)], 1))

    def _unpack(self, packed: tf.Tensor) -> tuple[State, tf.Tensor]:
        *parts, top = tf.split(state_codec.unpack(packed, sum(self._sizes)), self._sizes, 1)
        state = {
            name: tf.transpose(tf.reshape(part, [-1, *shape]), [1, 0, *range(2, len(shape) + 1)])
            for (name, shape), part in zip(self._shapes.items(), parts)
        }
        return state, as_int(top)


def blanked(answers: Tensors, is_bad: tf.Tensor) -> Tensors:
    """The outputs that a bad row leaves empty."""
    return {
        "belief": tf.where(is_bad, "", answers["belief"]),
        "values": tf.where(is_bad[:, None], "", answers["values"]),
        "probabilities": tf.where(is_bad[:, None], 0.0, answers["probabilities"]),
    }


def _top(goals: tf.Tensor) -> tf.Tensor:
    """Each slot's likeliest value. "Not mentioned" goes last, and so loses ties."""
    not_mentioned, named = tf.split(goals, [1, -1], -1)
    return (tf.argmax(tf.concat([named, not_mentioned], -1), -1, tf.int32) + 1) % goals.shape[-1]
