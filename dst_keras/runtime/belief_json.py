"""Named beliefs as JSON, written and read in the graph."""

import json
from collections.abc import Iterable
from functools import partial
from itertools import chain

import numpy as np
import tensorflow as tf

from dst_keras.domain.beliefs import NEGLIGIBLE
from dst_keras.domain.limits import CONFIDENCE
from dst_keras.features.axes import Axes
from dst_keras.features.lists import as_float, as_int, pick
from dst_keras.features.strings import Lookup, join, split
from dst_keras.models.base import Beliefs, Unrolled

_quote = partial(json.dumps, ensure_ascii=False)
_LEAST_EVIDENCE = 0.01
_ALWAYS, _NEVER = -1.0, np.inf


class _Template:
    """A JSON text with groups of optional entries, each shown when its number reaches a threshold."""

    def __init__(self) -> None:
        self._before: list[str] = []
        self._entries: list[tuple[int, str, float]] = []
        self._pending = ""

    def text(self, text: str) -> None:
        self._pending += text

    def group(self, opening: str, entries: Iterable[tuple[str, float]], closing: str) -> None:
        self._entries += [(len(self._before), *entry) for entry in entries]
        self._before.append(self._pending + opening)
        self._pending = closing

    def by_slot(self, name: str, slots: list[str], entries: list[list[tuple[str, float]]]) -> None:
        self.text(f'"{name}":{{')
        for index, (slot, of_slot) in enumerate(zip(slots, entries)):
            self.group(f"{',' * bool(index)}{_quote(slot)}:{{", of_slot, "}")
        self.text("}")

    def render(self, numbers: tf.Tensor) -> tf.Tensor:
        """`numbers` is `[rows, entries]`. An entry whose text ends in a colon is followed by its number."""
        groups, texts, thresholds = zip(*self._entries)
        shown = tf.where(numbers >= np.array(thresholds, np.float32))
        row, entry = tf.unstack(as_int(shown), axis=1)
        written = tf.as_string(tf.gather_nd(numbers, shown), precision=9, shortest=True)
        has_number = tf.gather(np.array([text.endswith(":") for text in texts]), entry)
        pieces = tf.strings.join([tf.gather(list(texts), entry), tf.where(has_number, written, "")])
        count = len(self._before)
        group = row * count + tf.gather(np.array(groups, np.int32), entry)
        joined = tf.reshape(join(pieces, group, tf.shape(numbers)[0] * count, ","), [-1, count])
        return tf.strings.join([*chain(*zip(self._before, tf.unstack(joined, axis=1))), self._pending])


def write_belief(axes: Axes, turn: Unrolled, changed: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """One JSON object for each row of one turn, and whether its numbers are finite."""

    def named(names: Iterable[str]) -> list[tuple[str, float]]:
        return [(f"{_quote(name)}:", _ALWAYS) for name in names]

    def cells(threshold: float) -> list[list[tuple[str, float]]]:
        padded = (values + [None] * (axes.width - len(values)) for values in axes.values)
        return [[("", _NEVER) if v is None else (f"{_quote(v)}:", threshold) for v in values] for values in padded]

    beliefs = Beliefs(*(tf.minimum(each, 1.0) for each in turn.beliefs))
    template, hidden = _Template(), [("", _NEVER)]
    template.text("{")
    template.by_slot("goals", axes.slots, cells(NEGLIGIBLE))
    template.group(',"requested":{', named(axes.requestable) if axes.ontology.requestable else hidden, "}")
    template.group(',"method":{', named(axes.methods) if axes.ontology.method else hidden, "}")
    template.group(',"changed":[', [(_quote(slot), 1) for slot in axes.slots], "]")
    numbers = [tf.reshape(beliefs.goals, [-1, axes.cells]), beliefs.requested, beliefs.method, as_float(changed)]
    if turn.evidence is not None:
        template.text(",")
        template.by_slot("evidence", axes.slots, cells(_LEAST_EVIDENCE))
        template.text(",")
        template.by_slot("coefficients", axes.slots, [named(["new", "override"])] * len(axes.slots))
        numbers += [
            tf.reshape(turn.evidence, [-1, axes.cells]),
            tf.reshape(turn.coefficients, [-1, 2 * len(axes.slots)]),
        ]
    template.text("}")
    entries = tf.concat(numbers, 1)
    return template.render(entries), tf.math.is_finite(tf.reduce_sum(entries, 1))


_STRING = r'"(?:[^"\\\t\n]|\\[^\t\n])*"'
_NUMBERS = rf"\{{\s*(?:{_STRING}\s*:\s*{CONFIDENCE}\s*(?:,\s*{_STRING}\s*:\s*{CONFIDENCE}\s*)*)?\}}"
BELIEF_FORM = (
    rf'(?s)^\s*\{{\s*"goals"\s*:\s*\{{\s*((?:{_STRING}\s*:\s*{_NUMBERS}\s*,?\s*)*)\}}\s*'
    rf'(?:,\s*"requested"\s*:\s*({_NUMBERS})\s*,\s*"method"\s*:\s*({_NUMBERS})\s*(?:,.*)?)?\}}\s*$'
)
# No name holds a line break, so these cannot be slots.
_REQUESTED, _METHOD = '"\\r"', '"\\n"'


class BeliefReader:
    """Reads texts of `BELIEF_FORM`. The mass of a name that the ontology lacks is left over."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        goals = [(_quote(slot) + _quote(value), cell) for slot, value, cell in axes.goals]
        others = [_METHOD + _quote(name) for name in axes.methods] + [_REQUESTED + _quote(n) for n in axes.requestable]
        self._index_of = Lookup([*goals, *((key, index) for index, key in enumerate(others, axes.cells))], default=-1)
        self._size = axes.cells + len(others)

    def __call__(self, texts: tf.Tensor) -> Beliefs:
        axes = self._axes
        groups = tf.strings.regex_replace(texts, BELIEF_FORM, r'\1"\\r":\2"\\n":\3')
        lines = tf.strings.regex_replace(groups, rf'[^"]*({_STRING})\s*:\s*([\d.eE-]*)[^"]*', "\\1\t\\2\n")
        lines, row = split(lines, "\n")
        key, number = (tf.strings.regex_replace(lines, r"\t.*", ""), tf.strings.regex_replace(lines, r"^[^\t]*\t?", ""))
        is_heading = tf.equal(number, "")
        heading = pick(tf.boolean_mask(key, is_heading), tf.cumsum(as_int(is_heading)) - 1, "")
        index = self._index_of(heading + key)

        size, rows = self._size, tf.size(texts)
        probability = tf.strings.to_number(tf.where(is_heading, "0", number))
        flat = tf.math.unsorted_segment_sum(probability, tf.where(index < 0, -1, row * size + index), rows * size)
        goals, method, requested = tf.split(
            tf.reshape(flat, [-1, size]), [axes.cells, len(axes.methods), len(axes.requestable)], 1
        )
        goals = tf.reshape(goals, [-1, len(axes.slots), axes.width])
        return Beliefs(_completed(goals), _completed(method), tf.minimum(requested, 1.0))


def _completed(distribution: tf.Tensor) -> tf.Tensor:
    named = distribution[..., 1:]
    total = tf.reduce_sum(named, -1, keepdims=True)
    return tf.concat([tf.nn.relu(1 - total), named / tf.maximum(total, 1.0)], -1)
