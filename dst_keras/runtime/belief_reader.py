"""Reads back the JSON of `belief_json`, in the graph, so that a dialog can go on under other weights."""

import itertools

import tensorflow as tf

from dst_keras.domain.limits import CONFIDENCE
from dst_keras.features.components import Components
from dst_keras.features.lists import as_int, keep, pick
from dst_keras.features.spellings import Spellings
from dst_keras.features.strings import split
from dst_keras.features.table import NamedBeliefs, Table, with_leftover
from dst_keras.runtime.json_strings import STRING, unquote

_NUMBERS = rf"\{{\s*(?:{STRING}\s*:\s*{CONFIDENCE}\s*(?:,\s*{STRING}\s*:\s*{CONFIDENCE}\s*)*)?\}}"
# Its groups are the slots, the requests, the method and the intents. What follows them is not read.
BELIEF_FORM = (
    rf'(?s)^\s*\{{\s*"goals"\s*:\s*\{{\s*((?:{STRING}\s*:\s*{_NUMBERS}\s*,?\s*)*)\}}\s*'
    rf'(?:,\s*"requested"\s*:\s*({_NUMBERS})\s*,\s*"method"\s*:\s*({_NUMBERS})\s*'
    rf'(?:,\s*"intent"\s*:\s*({_NUMBERS})\s*)?(?:,.*)?)?\}}\s*$'
)
# Headings for the last three. No name holds such white space, so these cannot be slots.
_HEADINGS = ("\r", "\n", "\t")
_UNDER_HEADINGS = r'\1"\\r":\2"\\n":\3"\\t":\4'


class BeliefReader:
    """Reads texts of `BELIEF_FORM`. Letter case does not matter, and a slot that the ontology lacks is left out."""

    def __init__(self, components: Components) -> None:
        self._components = components
        self._headings = _numbered([*components.slots, *_HEADINGS])
        self._names = [components.requestable, components.methods, components.intents]
        self._columns = [_numbered(names) for names in self._names if names]

    def __call__(self, texts: tf.Tensor) -> NamedBeliefs:
        rows, slots, entries = tf.size(texts), len(self._components.slots), self._entries(texts)

        def as_matrix(heading: int, columns: Spellings, names: list[str]) -> tf.Tensor:
            column, count = tf.where(entries.slot == heading, columns(entries.value), -1), len(names)
            at = tf.where(column < 0, -1, entries.row * count + column)
            sums = tf.math.unsorted_segment_sum(entries.probability, at, rows * count)
            return tf.reshape(tf.minimum(sums, 1.0), [-1, count])

        requested, method, *intent = map(as_matrix, itertools.count(slots), self._columns, self._names)
        goals = keep(entries, entries.slot < slots)
        return NamedBeliefs(goals, requested, with_leftover(method), intent=intent[0] if intent else None)

    def _entries(self, texts: tf.Tensor) -> Table:
        """Every name with a number. Its `slot` is the heading that it stands under."""
        replace = tf.strings.regex_replace
        # A line for each key: the key, a tab, and its number unless it is a heading.
        lines = replace(
            replace(texts, BELIEF_FORM, _UNDER_HEADINGS), rf'[^"]*({STRING})\s*:\s*([\d.eE-]*)[^"]*', "\\1\t\\2\n"
        )
        lines, row = split(lines, "\n")
        key, number = unquote(replace(lines, r"\t.*", "")), replace(lines, r"^[^\t]*\t?", "")
        is_heading = tf.equal(number, "")
        heading = pick(self._headings(keep(key, is_heading)), tf.cumsum(as_int(is_heading)) - 1, -1)
        row, heading, key, number = keep((row, heading, key, number), ~is_heading & (heading >= 0))
        return Table(row, heading, key, tf.strings.to_number(number))


def _numbered(names: list[str]) -> Spellings:
    return Spellings((name, number) for number, name in enumerate(names))
