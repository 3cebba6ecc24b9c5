"""Finds the bad rows of a request. An op that raised would fail every client in the batch."""

import re
from collections.abc import Iterator, Sequence

import tensorflow as tf

from dst_keras.domain.limits import COUNTS, FORMS, SIZES
from dst_keras.features.turns import Tensors
from dst_keras.runtime.protocol import INVALID_INPUT

# Which rows are bad, and their error.
Fault = tuple[tf.Tensor, str]

# A turn with so few bytes is inside every limit.
_SHORT = 200
# In a well-formed field a confidence follows any tab, so none holds this.
_BETWEEN = "\t|"


def screened(fields: Tensors, faults: Sequence[Fault]) -> tuple[Tensors, tf.Tensor]:
    """The fields of a turn, emptied in the bad rows, and each row's error. `faults` are those known already."""

    def in_full() -> tuple[Tensors, tf.Tensor]:
        error = first_error([*faults, *_turn_faults(fields)])
        return {name: tf.where(tf.equal(error, ""), field, "") for name, field in fields.items()}, error

    # Most calls are short and well-formed, which one match can show.
    whole = tf.strings.join([fields[form.field] for form in FORMS], _BETWEEN)
    pattern = re.escape(_BETWEEN).join(f"(?:{form.pattern})" for form in FORMS)
    is_formed = tf.strings.regex_full_match(tf.strings.substr(whole, 0, _SHORT), pattern)
    doubts = [tf.strings.length(whole) > _SHORT, ~is_formed, *(is_bad for is_bad, _ in faults)]
    return tf.cond(tf.reduce_any(doubts), in_full, lambda: (fields, tf.zeros_like(whole)))


def _turn_faults(fields: Tensors) -> Iterator[Fault]:
    """The rules of `domain.limits`, in the graph."""
    fields = dict(fields)
    for size in SIZES:
        too_long = tf.add_n([tf.strings.length(fields[name]) for name in size.fields]) > size.most
        yield too_long, f"{INVALID_INPUT}: {size.message}"
        fields |= {name: tf.where(too_long, "", fields[name]) for name in size.fields}
    for form in FORMS:
        yield (~tf.strings.regex_full_match(fields[form.field], form.pattern), f"{INVALID_INPUT}: {form.message}")
    for count in COUNTS:
        marked = tf.strings.regex_replace(fields[count.field], count.pattern, r"\0.")
        found = tf.strings.length(marked) - tf.strings.length(fields[count.field])
        yield found > count.most, f"{INVALID_INPUT}: {count.message}"


def first_error(faults: Sequence[Fault]) -> tf.Tensor:
    """Each row's first error, or an empty string."""
    masks, errors = zip(*faults)
    numbers = tf.where(tf.stack(masks, 1), tf.range(len(errors)), len(errors))
    return tf.gather([*errors, ""], tf.reduce_min(numbers, 1))
