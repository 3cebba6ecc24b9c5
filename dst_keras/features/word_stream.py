"""The input of `lectrack`: each dialog as one stream of system tokens and user words."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import Act
from dst_keras.features.acts import Acts, read_acts
from dst_keras.features.alternatives import read_alternatives
from dst_keras.features.axes import Axes
from dst_keras.features.lists import (
    accumulate,
    as_float,
    as_int,
    best_of,
    indices_of,
    keep,
    pick,
    rank_within,
    search,
    take,
)
from dst_keras.features.matching import Matcher
from dst_keras.features.shapes import by_turn
from dst_keras.features.strings import Lookup, fold_with_signs, split
from dst_keras.features.turns import Tensors, Turns

CONFIDENCE_BINS = 10
# Each slot's rare values share this many placeholders.
PLACEHOLDERS = 8
_LEAST_ARC = 0.003
_LEAST_POSITION = 0.03


class _Words(NamedTuple):
    """What the user said. `place` counts within the turn; arcs of a confusion network share theirs."""

    row: tf.Tensor
    place: tf.Tensor
    word: tf.Tensor
    weight: tf.Tensor
    confidence: tf.Tensor
    phrase: tf.Tensor


def system_tokens(act: Act) -> tuple[str, str]:
    """The paper's two tokens: act and slot, then value. `request(food)` is `request=slot`, `food`."""
    return (f"{act.name}={act.slot}", act.value) if act.value else (f"{act.name}=slot", act.slot)


def placeholder_of_cells(axes: Axes) -> np.ndarray:
    cells = np.arange(axes.cells, dtype=np.int32)
    return cells // axes.width * PLACEHOLDERS + cells % axes.width % PLACEHOLDERS


class StreamEncoder:
    """Gives flat lists of tokens, each with its step, its dialog and a weight.

    `is_rare` marks the goal cells that are read as placeholders.
    """

    def __init__(self, axes: Axes, words: list[str], system: list[str], is_rare: np.ndarray, network: bool) -> None:
        self._axes = axes
        self._words = Lookup.of_vocabulary(words)
        self._system = Lookup.of_vocabulary(system)
        self._reads_network = network
        self._is_rare = is_rare
        self._matcher = Matcher(axes.phrases()) if is_rare.any() else None

    def __call__(self, turns: Turns) -> Tensors:
        turns, length, batch = turns.flattened()
        rows = length * batch
        acts, words = read_acts(turns.system), self._read_user(turns, rows)
        system_counts = 2 * tf.math.unsorted_segment_sum(tf.ones_like(acts.owner), acts.owner, rows)
        user_counts = tf.maximum(tf.math.unsorted_segment_max(words.place + 1, words.row, rows), 0)
        ends = tf.cumsum(tf.reshape(system_counts + user_counts, [length, batch]))
        user_starts = tf.reshape(ends, [-1]) - user_counts
        act_step = tf.gather(user_starts - system_counts, acts.owner) + 2 * rank_within(acts.owner)
        word_step = tf.gather(user_starts, words.row) + words.place

        has_value = tf.not_equal(acts.value, "")
        heads = self._system(tf.strings.join([acts.name, tf.where(has_value, acts.slot, "slot")], "="))
        tails = self._system(tf.where(has_value, acts.value, acts.slot))
        steps = tf.maximum(tf.reduce_max(ends), 1)
        confidence = tf.math.unsorted_segment_max(
            words.confidence, word_step * batch + words.row % batch, steps * batch
        )
        bins = tf.minimum(as_int(tf.maximum(confidence, 0) * CONFIDENCE_BINS), CONFIDENCE_BINS - 1)
        features = {
            "ends": ends,
            "is_token": as_int(tf.range(steps)[:, None] < ends[-1]),
            # Bin 0 is for the system's tokens, which are certain.
            "confidence_bin": tf.reshape(tf.where(confidence < 0, 0, bins + 1), [steps, batch]),
            **_tokens("word", word_step, words.row % batch, self._words(words.word), words.weight),
            **_tokens(
                "system",
                tf.concat([act_step, act_step + 1], 0),
                tf.tile(acts.owner % batch, [2]),
                tf.concat([heads, tails], 0),
                tf.ones([2 * tf.size(heads)]),
            ),
        }
        if self._matcher is not None:
            features |= self._placeholders(self._matcher, acts, act_step + 1, words, word_step, length, batch)
        return features

    def _read_user(self, turns: Turns, rows: tf.Tensor) -> _Words:
        hypotheses = read_alternatives(turns.text).merged().normalised(rows)
        best = take(hypotheses, best_of(hypotheses.confidence, hypotheses.row, rows))
        word, row = split(best.body)
        words = _Words(row, rank_within(row), word, tf.ones_like(row, tf.float32), tf.gather(best.confidence, row), row)
        if not self._reads_network:
            return words
        words = keep(words, tf.gather(tf.equal(turns.confusion_network, ""), row))
        return _Words(*(tf.concat(each, 0) for each in zip(words, _read_network(turns.confusion_network, rows))))

    def _placeholders(
        self,
        matcher: Matcher,
        acts: Acts,
        act_step: tf.Tensor,
        words: _Words,
        word_step: tf.Tensor,
        length: tf.Tensor,
        batch: tf.Tensor,
    ) -> Tensors:
        """A placeholder token wherever a rare value is named, and which values each turn named."""
        axes = self._axes
        mentions, _ = matcher(words.word, words.phrase)
        row, step, weight = take((words.row, word_step, words.weight), mentions.last)
        weight *= tf.square(tf.square(mentions.similarity)) * as_float(~mentions.covered)
        cell = tf.concat(
            [tf.where(mentions.item < axes.cells, mentions.item, -1), axes.cell_of(acts.slot, acts.value)], 0
        )
        row, step = tf.concat([row, acts.owner], 0), tf.concat([step, act_step], 0)
        is_system = tf.concat([tf.zeros_like(mentions.last), tf.ones_like(act_step)], 0)
        weight = tf.concat([weight, tf.ones_like(act_step, tf.float32)], 0)
        cell, row, step, is_system, weight = keep(
            (cell, row, step, is_system, weight), pick(self._is_rare, cell, False)
        )
        named = tf.minimum(accumulate(weight, [row, cell], [length * batch, axes.cells]), 1.0)
        placeholder = 2 * tf.gather(placeholder_of_cells(axes), cell) + is_system
        return {
            "named": by_turn(named, length, batch),
            **_tokens("placeholder", step, row % batch, placeholder, weight),
        }


def _read_network(strings: tf.Tensor, rows: tf.Tensor) -> _Words:
    """The likely arcs of the positions that may hold a word."""
    positions, row = split(tf.strings.regex_replace(strings, "\r", ""), "\n\n")
    arcs = read_alternatives(positions).normalised(tf.size(positions))
    is_kept = tf.math.unsorted_segment_sum(arcs.confidence, arcs.row, tf.size(positions)) >= _LEAST_POSITION
    before = tf.cumsum(as_int(is_kept), exclusive=True)
    place = before - tf.gather(before, search(row, row))
    arcs = keep(arcs, tf.gather(is_kept, arcs.row) & (arcs.confidence >= _LEAST_ARC))
    # Roots let the unlikely arcs count for something.
    weight = tf.sqrt(arcs.confidence)
    words = fold_with_signs(arcs.body)
    return _Words(*take((row, place), arcs.row), words, weight, arcs.confidence, rows + indices_of(arcs.row))


def _tokens(kind: str, step: tf.Tensor, dialog: tf.Tensor, ids: tf.Tensor, weight: tf.Tensor) -> Tensors:
    return {f"{kind}_step": step, f"{kind}_dialog": dialog, f"{kind}_id": ids, f"{kind}_weight": weight}
