"""Act notation and SLU hypotheses as flat lists."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain import acts as notation
from dst_keras.domain import text
from dst_keras.domain.act_names import ASKED_SLOT, SYSTEM, USER
from dst_keras.domain.reserved_acts import OTHER_ACT
from dst_keras.features.alternatives import read_alternatives
from dst_keras.features.lists import keep, last_of, pick
from dst_keras.features.strings import fold, fold_with_signs, split


class Acts(NamedTuple):
    """Folded acts with one slot and value each, as `domain.acts.read_acts` gives them."""

    owner: tf.Tensor
    name: tf.Tensor
    slot: tf.Tensor
    value: tf.Tensor

    def is_one_of(self, *names: str) -> tf.Tensor:
        return tf.strings.regex_full_match(self.name, "|".join(map(text.fold, names)))


class UserActs(NamedTuple):
    """The acts of SLU hypotheses. Each act's owner is its hypothesis, which has a row and a confidence."""

    acts: Acts
    row: tf.Tensor
    confidence: tf.Tensor


def read_acts(strings: tf.Tensor) -> Acts:
    written = read_written_acts(strings)
    names, slots = tf.split(fold(tf.concat([written.name, written.slot], 0)), 2)
    return Acts(written.owner, names, slots, fold_with_signs(written.value))


def read_system_acts(strings: tf.Tensor) -> Acts:
    """`read_acts` without the reserved ones, for a tracker that reads none of those."""
    return read_acts(tf.strings.regex_replace(strings, OTHER_ACT, r"\1"))


def unquoted(terms: tf.Tensor) -> tf.Tensor:
    return tf.strings.strip(tf.strings.regex_replace(terms, r'\\(.)|"', r"\1"))


def read_written_acts(strings: tf.Tensor) -> Acts:
    """The acts as they were written, with any quotes."""
    replace = tf.strings.regex_replace
    strings = replace(strings, notation.DSTC_REQUEST, "request(")
    acts, owner = split(replace(strings, notation.ACT, "\\1\t\\2,\n"), "\n")
    # What follows the last separator is no act or argument. The tab marks those that are.
    arguments, act = split(replace(replace(acts, r"^[^\t]*\t?", ""), notation.ARGUMENT, "\\1\t\n"), "\n")
    arguments, act = keep((arguments, act), tf.strings.regex_full_match(arguments, r".*\t"))
    names = replace(tf.gather(acts, act), r"\t.*", "")
    slots = replace(arguments, f"^({notation.TERM}).*", r"\1")
    values = replace(arguments, f"^{notation.TERM}=?", "")
    return Acts(tf.gather(owner, act), names, slots, values)


def read_slu(strings: tf.Tensor, system: Acts, asking: Sequence[str] = SYSTEM.asking) -> UserActs:
    """SLU hypotheses, with what they leave to context filled in from the system's acts.

    The slot `this` becomes the one that an `asking` act names. `affirm` gets the slot and value of the
    system's explicit confirmation, if there is exactly one.
    """

    def nothing() -> UserActs:
        numbers, texts = tf.zeros([0], tf.int32), tf.zeros([0], tf.string)
        return UserActs(Acts(numbers, texts, texts, texts), numbers, tf.zeros([0]))

    # Most calls have no SLU, and reading it is a tenth of their ops.
    return tf.cond(tf.reduce_any(tf.not_equal(strings, "")), lambda: _read_slu(strings, system, asking), nothing)


def _read_slu(strings: tf.Tensor, system: Acts, asking: Sequence[str]) -> UserActs:
    rows = tf.size(strings)
    hypotheses = read_alternatives(strings)
    acts = read_acts(hypotheses.body)
    row = tf.gather(hypotheses.row, acts.owner)

    asked = pick(system.slot, last_of(tf.where(system.is_one_of(*asking), system.owner, -1), rows), "")
    slot = tf.where(tf.equal(acts.slot, ASKED_SLOT), tf.gather(asked, row), acts.slot)

    confirming = tf.where(system.is_one_of(SYSTEM.confirm), system.owner, -1)
    is_alone = tf.equal(tf.math.unsorted_segment_sum(tf.ones_like(confirming), confirming, rows), 1)
    confirmed = tf.gather(tf.where(is_alone, last_of(confirming, rows), -1), row)
    affirms = acts.is_one_of(USER.affirm)
    resolved = acts._replace(
        slot=tf.where(affirms, pick(system.slot, confirmed, ""), slot),
        value=tf.where(affirms, pick(system.value, confirmed, ""), acts.value),
    )
    return UserActs(resolved, hypotheses.row, hypotheses.normalised(rows).confidence)
