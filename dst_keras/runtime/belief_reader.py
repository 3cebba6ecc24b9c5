"""Reads back the JSON of `belief_json`, in the graph, so that a dialog can go on under other weights."""

import tensorflow as tf

from dst_keras.domain.limits import CONFIDENCE
from dst_keras.features.components import Components
from dst_keras.features.lists import as_int, keep, pick
from dst_keras.features.spellings import Spellings
from dst_keras.features.strings import split
from dst_keras.features.table import NamedBeliefs, Table, with_leftover
from dst_keras.runtime.json_strings import STRING, unquote

_NUMBERS = rf"\{{\s*(?:{STRING}\s*:\s*{CONFIDENCE}\s*(?:,\s*{STRING}\s*:\s*{CONFIDENCE}\s*)*)?\}}"
# Its three groups are the slots, the requests and the method. What follows them is not read.
BELIEF_FORM = (
    rf'(?s)^\s*\{{\s*"goals"\s*:\s*\{{\s*((?:{STRING}\s*:\s*{_NUMBERS}\s*,?\s*)*)\}}\s*'
    rf'(?:,\s*"requested"\s*:\s*({_NUMBERS})\s*,\s*"method"\s*:\s*({_NUMBERS})\s*(?:,.*)?)?\}}\s*$'
)
# Headings for the requests and the method. No name holds a line break, so these cannot be slots.
_REQUESTED, _METHOD = "\r", "\n"
_UNDER_HEADINGS = r'\1"\\r":\2"\\n":\3'


class BeliefReader:
    """Reads texts of `BELIEF_FORM`. Letter case does not matter, and a slot that the ontology lacks is left out."""

    def __init__(self, components: Components) -> None:
        self._components = components
        self._headings, self._requestable, self._methods = (
            Spellings((name, number) for number, name in enumerate(names))
            for names in ([*components.slots, _REQUESTED, _METHOD], components.requestable, components.methods)
        )

    def __call__(self, texts: tf.Tensor) -> NamedBeliefs:
        components, rows, entries = self._components, tf.size(texts), self._entries(texts)
        slots = len(components.slots)

        def as_matrix(heading: int, names: Spellings, count: int) -> tf.Tensor:
            column = tf.where(entries.slot == heading, names(entries.value), -1)
            at = tf.where(column < 0, -1, entries.row * count + column)
            return tf.reshape(tf.math.unsorted_segment_sum(entries.probability, at, rows * count), [-1, count])

        return NamedBeliefs(
            goals=keep(entries, entries.slot < slots),
            requested=tf.minimum(as_matrix(slots, self._requestable, len(components.requestable)), 1.0),
            method=with_leftover(as_matrix(slots + 1, self._methods, len(components.methods))),
        )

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
