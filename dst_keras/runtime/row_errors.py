"""Finds the bad rows of a request. An op that raised would fail every client in the batch."""

import re
from collections.abc import Iterator, Sequence

import tensorflow as tf

from dst_keras.domain import limits
from dst_keras.domain.limits import COUNTS, FORMS, HEARD, SIZES
from dst_keras.features.lists import as_int
from dst_keras.features.strings import fold_with_signs, split
from dst_keras.features.turns import Tensors
from dst_keras.runtime.protocol import INVALID_INPUT

# Which rows are bad, and their error.
Fault = tuple[tf.Tensor, str]

# A turn with so few bytes is inside every limit, unless it has empty slots in a row.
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
    start = tf.strings.substr(whole, 0, _SHORT)
    is_formed, has_empty_slots = (tf.strings.regex_full_match(start, each) for each in (pattern, "(?s).*,,.*"))
    doubts = [tf.strings.length(whole) > _SHORT, ~is_formed, has_empty_slots, *(is_bad for is_bad, _ in faults)]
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
        yield _count(fields[count.field], count.pattern) > count.most, f"{INVALID_INPUT}: {count.message}"
    messages = [limits.TOO_MUCH_HEARD, *limits.TOO_MANY_WORDS.values()]
    yield from zip(_past_folded_limits([fields[name] for name in HEARD]), (f"{INVALID_INPUT}: {m}" for m in messages))


def _past_folded_limits(heard: list[tf.Tensor]) -> list[tf.Tensor]:
    """Which rows have too much text in all, and then for each field, which have a line of too many words."""
    whole = tf.strings.join([*heard, ""], "\n")
    is_brief = (tf.strings.length(whole) <= limits.BRIEF_BYTES) & tf.strings.regex_full_match(whole, limits.BRIEF_LINES)

    def in_full() -> list[tf.Tensor]:
        rows = tf.size(whole)
        lines, owner = split(tf.strings.regex_replace(tf.concat(heard, 0), r"\t.*", ""), "\n")
        row = owner % rows

        def is_too_much(texts: tf.Tensor) -> tf.Tensor:
            return tf.math.unsorted_segment_sum(tf.strings.length(texts), row, rows) > limits.MAX_HEARD_BYTES

        as_written = is_too_much(lines)
        folded = fold_with_signs(tf.where(tf.gather(as_written, row), "", lines))
        is_long = _count(folded, " ") >= limits.MAX_WORDS
        has_long = tf.math.unsorted_segment_sum(as_int(is_long), owner, len(heard) * rows) > 0
        return [as_written | is_too_much(folded), *tf.split(has_long, len(heard))]

    return tf.cond(tf.reduce_all(is_brief), lambda: [~is_brief] * (1 + len(heard)), in_full)


def _count(strings: tf.Tensor, pattern: str) -> tf.Tensor:
    return tf.strings.length(tf.strings.regex_replace(strings, pattern, r"\0.")) - tf.strings.length(strings)


def first_error(faults: Sequence[Fault]) -> tf.Tensor:
    """Each row's first error, or an empty string."""
    masks, errors = zip(*faults)
    numbers = tf.where(tf.stack(masks, 1), tf.range(len(errors)), len(errors))
    return tf.gather([*errors, ""], tf.reduce_min(numbers, 1))
