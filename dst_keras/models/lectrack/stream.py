"""The input of `lectrack`: each dialog as one stream of system tokens and user words."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.acts import Act
from dst_keras.features.acts import Acts, read_system_acts
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, as_int, keep, pick, rank_within, take
from dst_keras.features.matching import Matcher
from dst_keras.features.shapes import Size, by_turn
from dst_keras.features.strings import Lookup
from dst_keras.features.turns import Turns
from dst_keras.models.lectrack.placeholders import Placeholders
from dst_keras.models.lectrack.words import Words, read_user

CONFIDENCE_BINS = 10
TOKENS_PER_ACT = 2
# As in the challenge's logs, an act without a value has its slot as the value of this one.
_SLOT = "slot"


class Tokens(NamedTuple):
    """A flat list. A step's input is the weighted sum of the embeddings of its tokens."""

    dialog: tf.Tensor
    step: tf.Tensor
    id: tf.Tensor
    weight: tf.Tensor


class RareValues(NamedTuple):
    placeholders: Tokens
    named: tf.Tensor  # [turns, dialogs, cells]: how clearly each turn names each rare value


class Stream(NamedTuple):
    """`rare` is empty for a tracker without placeholders."""

    ends: tf.Tensor  # [turns, dialogs]: how many steps there are up to the end of each turn
    is_token: tf.Tensor  # [dialogs, steps]
    confidence_bin: tf.Tensor  # [dialogs, steps]: from 1, or 0 for the system's tokens, which are certain
    words: Tokens
    system: Tokens
    rare: RareValues | tuple[()]


def system_tokens(act: Act) -> tuple[str, str]:
    """The paper's two tokens: act and slot, then value. `request(food)` is `request=slot`, `food`."""
    return (f"{act.name}={act.slot}", act.value) if act.value else (f"{act.name}={_SLOT}", act.slot)


class StreamEncoder:
    def __init__(
        self, axes: Axes, words: list[str], system: list[str], placeholders: Placeholders | None, reads_network: bool
    ) -> None:
        self._axes = axes
        self._words = Lookup.of_vocabulary(words)
        self._system = Lookup.of_vocabulary(system)
        self._reads_network = reads_network
        self._rare = placeholders and _RareEncoder(axes, placeholders)

    def __call__(self, turns: Turns) -> Stream:
        rows, length, dialogs = turns.as_rows()
        count = length * dialogs
        acts, words = read_system_acts(rows.system), read_user(rows, count, self._reads_network)

        # In each turn the system's tokens come first, and then the user's words.
        system_steps = TOKENS_PER_ACT * tf.math.unsorted_segment_sum(tf.ones_like(acts.owner), acts.owner, count)
        user_steps = tf.maximum(tf.math.unsorted_segment_max(words.place + 1, words.row, count), 0)
        ends = tf.cumsum(tf.reshape(system_steps + user_steps, [length, dialogs]))
        user_starts = tf.reshape(ends, [-1]) - user_steps
        act_step = tf.gather(user_starts - system_steps, acts.owner) + TOKENS_PER_ACT * rank_within(acts.owner)
        word_step = tf.gather(user_starts, words.row) + words.place

        steps = tf.maximum(tf.reduce_max(ends), 1)
        spoken = Tokens(words.row % dialogs, word_step, self._words(words.word), words.weight)
        return Stream(
            ends=ends,
            is_token=as_int(tf.range(steps) < ends[-1][:, None]),
            confidence_bin=_confidence_bins(spoken, words.confidence, dialogs, steps),
            words=spoken,
            system=self._system_tokens(acts, act_step, dialogs),
            rare=self._rare(acts, act_step + 1, words, word_step, length, dialogs) if self._rare else (),
        )

    def _system_tokens(self, acts: Acts, step: tf.Tensor, dialogs: Size) -> Tokens:
        """`system_tokens`, in the graph."""
        has_value = tf.not_equal(acts.value, "")
        heads = tf.strings.join([acts.name, tf.where(has_value, acts.slot, _SLOT)], "=")
        ids = self._system(tf.concat([heads, tf.where(has_value, acts.value, acts.slot)], 0))
        dialog = tf.tile(acts.owner % dialogs, [TOKENS_PER_ACT])
        return Tokens(dialog, tf.concat([step, step + 1], 0), ids, tf.ones_like(ids, tf.float32))


def _confidence_bins(words: Tokens, confidence: tf.Tensor, dialogs: Size, steps: Size) -> tf.Tensor:
    best = tf.math.unsorted_segment_max(confidence, words.dialog * steps + words.step, dialogs * steps)
    bins = tf.minimum(as_int(tf.maximum(best, 0) * CONFIDENCE_BINS), CONFIDENCE_BINS - 1)
    has_no_word = best < 0
    return tf.reshape(tf.where(has_no_word, 0, bins + 1), [dialogs, steps])


class _RareEncoder:
    """Puts a placeholder token wherever the user or the system names a rare value."""

    def __init__(self, axes: Axes, placeholders: Placeholders) -> None:
        self._axes = axes
        self._placeholders = placeholders
        self._matcher = Matcher(axes.phrases())

    def __call__(
        self, acts: Acts, value_step: tf.Tensor, words: Words, word_step: tf.Tensor, length: Size, dialogs: Size
    ) -> RareValues:
        axes = self._axes
        mentions, _ = self._matcher(words.word, words.phrase)
        row, step, weight = take((words.row, word_step, words.weight), mentions.last)
        weight *= mentions.closeness * as_float(~mentions.covered)
        cell = tf.where(mentions.item < axes.cells, mentions.item, -1)
        of_user = (cell, row, step, tf.zeros_like(step), weight)
        ones = tf.ones_like(value_step)
        of_system = (axes.cell_of(acts.slot, acts.value), acts.owner, value_step, ones, as_float(ones))

        both = [tf.concat(each, 0) for each in zip(of_user, of_system)]
        cell, row, step, is_system, weight = keep(both, pick(self._placeholders.is_rare, both[0], False))
        tokens = Tokens(row % dialogs, step, self._placeholders.token_of(cell, is_system), weight)
        named = tf.minimum(accumulate(weight, [row, cell], [length * dialogs, axes.cells]), 1.0)
        return RareValues(tokens, by_turn(named, length, dialogs))
