"""Writes named beliefs as JSON, in the graph."""

from collections.abc import Sequence

import tensorflow as tf

from dst_keras.features.components import Components
from dst_keras.features.strings import join
from dst_keras.features.table import NamedBeliefs, Table
from dst_keras.runtime.json_strings import escape, quote

# Enough digits to give back the same float32.
_DIGITS = 9


def write_belief(components: Components, belief: NamedBeliefs, changed: tf.Tensor) -> tf.Tensor:
    """One JSON object for each row. `changed` is `[rows, slots]`."""
    slots, ontology = components.slots, components.ontology
    members = {
        "goals": _by_slot(slots, belief.goals, tf.size(changed)),
        "requested": _numbers(components.requestable, belief.requested) if ontology.requestable else ["{}"],
        "method": _numbers(components.methods, belief.method) if ontology.method else ["{}"],
    }
    if belief.intent is not None:
        members["intent"] = _numbers(components.intents, belief.intent)
    members["changed"] = _enclosed("[", tf.where(changed, list(map(quote, slots)), ""), "]")
    if components.many:
        members["many"] = [f"[{','.join(map(quote, components.many))}]"]
    if belief.unlisted is not None:
        words = tf.reshape(escape(tf.reshape(belief.unlisted, [-1])), [-1, len(slots)])
        entries = tf.constant([f'{quote(slot)}:"' for slot in slots]) + words + '"'
        members["unlisted"] = _enclosed("{", tf.where(words == "", "", entries), "}")
    if belief.evidence is not None:
        members["evidence"] = _by_slot(slots, belief.evidence, tf.size(changed))
    if belief.coefficients is not None:
        c_new, c_override = tf.unstack(_written(belief.coefficients), axis=-1)
        members["coefficients"] = _object(slots, tf.strings.join(['{"new":', c_new, ',"override":', c_override, "}"]))
    pieces = [piece for name, parts in members.items() for piece in (",", f"{quote(name)}:", *parts)]
    return tf.strings.join(["{", *pieces[1:], "}"])


# The parts of a JSON value, each a constant or a vector of rows. They are joined once, at the end.
Parts = list[str | tf.Tensor]


def _by_slot(slots: Sequence[str], table: Table, count: tf.Tensor) -> Parts:
    entries = tf.strings.join(['"', escape(table.value), '":', _written(tf.minimum(table.probability, 1.0))])
    of_slots = join(entries, table.row * len(slots) + table.slot, count, ",")
    return _object(slots, tf.reshape(tf.strings.join(["{", of_slots, "}"]), [-1, len(slots)]))


def _numbers(names: Sequence[str], probabilities: tf.Tensor) -> Parts:
    return _object(names, _written(tf.minimum(probabilities, 1.0)))


def _object(names: Sequence[str], values: tf.Tensor) -> Parts:
    """`values` is `[rows, names]`, and JSON already."""
    keys = tf.constant([f"{quote(name)}:" for name in names])
    return ["{", tf.strings.reduce_join(keys + values, 1, separator=","), "}"]


def _enclosed(opening: str, entries: tf.Tensor, closing: str) -> Parts:
    """Each row's entries, but for the empty ones. No entry holds a line break."""
    lines = tf.strings.strip(tf.strings.reduce_join(entries, 1, separator="\n"))
    return [opening, tf.strings.regex_replace(lines, "\n+", ","), closing]


def _written(numbers: tf.Tensor) -> tf.Tensor:
    return tf.as_string(numbers, precision=_DIGITS, shortest=True)
