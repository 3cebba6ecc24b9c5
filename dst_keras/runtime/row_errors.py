"""Finds the bad rows of a request. An op that raised would fail every client in the batch."""

from collections.abc import Iterator, Sequence

import tensorflow as tf

from dst_keras.domain.limits import COUNTS, FORMS, SIZES
from dst_keras.runtime.protocol import INVALID_INPUT

# Which rows are bad, and their error.
Fault = tuple[tf.Tensor, str]


def turn_faults(fields: dict[str, tf.Tensor]) -> Iterator[Fault]:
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
