"""The inputs of `fusion`: words, and features of the few values that each turn touches."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.acts import Acts, read_acts, read_slu
from dst_keras.features.alternatives import Alternatives, read_alternatives
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_float, as_int, group, keep, last_of, pick, ranges, rank_within, take
from dst_keras.features.matching import Matcher, Mentions
from dst_keras.features.strings import Lookup, split
from dst_keras.features.turns import Features, Turns, by_turn

# A slot's candidates in a turn: "not mentioned", `dontcare`, six values, and one that stands for the rest.
CANDIDATES = 9
# First recogniser, second recogniser, confusion network.
_SOURCES = 3
_NETWORK = 2
# Exact or near, covered or not, at two temperatures.
MENTION_FEATURES = _SOURCES * 8
SPAN_FEATURES = 6
SUMMARY_FEATURES = 2 * _SOURCES + 1
# Heard from the caller, named by the system, refused by the system.
MARKS = 3
_LEAST_WEIGHT = 0.03
_LEAST_ARC = 1e-4
_CLEAR = 0.8
_SUBWORD = 4
_SUBWORD_WEIGHT = 0.25


class _Heard(NamedTuple):
    """Distinct hypotheses and arcs. `tempered` is the confidence at temperature 4."""

    row: tf.Tensor
    source: tf.Tensor
    text: tf.Tensor
    confidence: tf.Tensor
    tempered: tf.Tensor
    weight: tf.Tensor


class _Entries(NamedTuple):
    """Weights to add to a feature of an item."""

    row: tf.Tensor
    item: tf.Tensor
    column: tf.Tensor
    weight: tf.Tensor


class CandidateEncoder:
    """Encodes turns for `fusion`.

    A row has a *position* for each slot's candidates, then each name, then the turn as a whole. Flat
    lists refer to positions across all rows, and are inert where they are padded with zeros.
    """

    def __init__(self, axes: Axes, words: list[str], acts: list[str]) -> None:
        self._axes = axes
        self._matcher = Matcher(axes.phrases())
        self._words = Lookup.of_vocabulary(words)
        self._has_subwords = any(word.startswith("~") for word in words)
        self._acts = Lookup.of_vocabulary(acts)
        self._turn_item = axes.cells + len(axes.names)
        self.columns = MENTION_FEATURES + 1 + len(acts)
        self.positions = len(axes.slots) * CANDIDATES + len(axes.names) + 1

    def __call__(self, turns: Turns) -> Features:
        turns, length, batch = turns.flattened()
        rows = length * batch
        heard, summary = _hear(turns, rows)
        words, hypothesis = split(heard.text)
        mentions, best_mention = self._matcher(words, hypothesis)
        speaker = take(heard, tf.gather(hypothesis, mentions.first))

        system = read_acts(turns.system)
        user = read_slu(turns.slu, system)
        slu_row, slu_confidence = take((user.row, user.confidence), user.acts.owner)
        from_speech = _mention_entries(mentions, speaker)
        from_acts = self._act_entries(system, user.acts, slu_row, slu_confidence)
        entries = _Entries(*(tf.concat(each, 0) for each in zip(from_speech, from_acts)))
        candidates, touched, position_of = self._choose_candidates(entries, rows)

        position = tf.gather_nd(position_of, tf.stack([entries.row, entries.item], 1))
        features = accumulate(
            entries.weight * as_float(position >= 0),
            [entries.row, tf.maximum(position, 0), entries.column],
            [rows, self.positions, self.columns],
        )
        word_ids = self._words(words)
        says_something = tf.math.unsorted_segment_sum(as_float(hypothesis >= 0), tf.gather(heard.row, hypothesis), rows)
        says_something += tf.math.unsorted_segment_sum(slu_confidence, slu_row, rows)
        per_turn = {
            "features": tf.minimum(features, 1.0),
            "summary": tf.concat([summary, as_float(tf.not_equal(turns.slu, ""))[:, None]], 1),
            "candidates": candidates,
            "touched": touched,
            "spoke": as_float(says_something > 0),
        }
        return {
            **{name: by_turn(feature, length, batch) for name, feature in per_turn.items()},
            **self._bag(words, word_ids, *take((heard.row, heard.weight), hypothesis)),
            **self._packed_words(heard, word_ids, hypothesis, mentions, best_mention, position_of, batch),
        }

    def _bag(self, words: tf.Tensor, ids: tf.Tensor, row: tf.Tensor, weight: tf.Tensor) -> Features:
        """Each row's distinct words, and subwords if the vocabulary has any."""
        if self._has_subwords:
            starts = tf.maximum(tf.strings.length(words, unit="UTF8_CHAR") + 3 - _SUBWORD, 0)
            at, word = ranges(tf.zeros_like(starts), starts)
            marked = tf.gather("<" + words + ">", word)
            found = self._words("~" + tf.strings.substr(marked, at, tf.fill(tf.shape(at), _SUBWORD), unit="UTF8_CHAR"))
            found, word = keep((found, word), found > 0)
            ids, row = tf.concat([ids, found], 0), tf.concat([row, tf.gather(row, word)], 0)
            weight = tf.concat([weight, _SUBWORD_WEIGHT * tf.gather(weight, word)], 0)
        row, ids, index = group(row, ids)
        weight = tf.math.unsorted_segment_sum(weight, index, tf.size(row))
        return {"bag_row": row, "bag_word": ids, "bag_weight": tf.sqrt(tf.minimum(weight, 1.0))}

    def _act_entries(self, system: Acts, user: Acts, row: tf.Tensor, confidence: tf.Tensor) -> _Entries:
        """Each act adds to its value, its slot and its turn."""
        column = MENTION_FEATURES + self._acts(tf.concat(["system " + system.name, "user " + user.name], 0))
        slot, value = tf.concat([system.slot, user.slot], 0), tf.concat([system.value, user.value], 0)
        name = self._axes.name_of(slot)
        items = [
            self._axes.cell_of(slot, value),
            tf.where(name < 0, -1, name + self._axes.cells),
            tf.fill(tf.shape(name), self._turn_item),
        ]
        row = tf.concat([system.owner, row], 0)
        weight = tf.concat([tf.ones_like(system.owner, tf.float32), confidence], 0)
        entries = _Entries(tf.tile(row, [3]), tf.concat(items, 0), tf.tile(column, [3]), tf.tile(weight, [3]))
        return keep(entries, entries.item >= 0)

    def _choose_candidates(self, entries: _Entries, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Each slot's candidate values (-1 for none), whether the turn touches them, and each item's position."""
        axes = self._axes
        slots = len(axes.slots)
        is_goal = entries.item < axes.cells
        salience = tf.math.unsorted_segment_sum(
            entries.weight, tf.where(is_goal, entries.row * axes.cells + entries.item, -1), rows * axes.cells
        )
        salience = tf.reshape(salience, [rows, slots, axes.width])
        count = min(CANDIDATES - 1, axes.width)
        strongest, values = tf.math.top_k(salience[..., 2:], count - 2)
        padding = [[0, 0], [0, 0], [0, CANDIDATES - count]]
        # A clear mention of any value bears on "not mentioned" too. A faint one must not wear a belief down.
        touched = tf.concat([tf.reduce_max(salience, 2, keepdims=True) - _CLEAR, salience[..., 1:2], strongest], 2)
        touched = tf.pad(as_float(touched > 0), padding)
        always = tf.broadcast_to([0, 1], [rows, slots, 2])
        candidates = tf.pad(
            tf.concat([always, tf.where(strongest > 0, values + 2, -1)], 2), padding, constant_values=-1
        )

        first_cell = axes.width * np.arange(slots, dtype=np.int32)[:, None]
        cell = tf.where(candidates < 0, -1, tf.range(rows)[:, None, None] * axes.cells + first_cell + candidates)
        number = np.arange(1, slots * CANDIDATES + 1, dtype=np.int32).reshape(slots, CANDIDATES)
        of_cells = tf.math.unsorted_segment_sum(tf.broadcast_to(number, tf.shape(cell)), cell, rows * axes.cells) - 1
        of_others = tf.broadcast_to(tf.range(slots * CANDIDATES, self.positions), [rows, len(axes.names) + 1])
        return candidates, touched, tf.concat([tf.reshape(of_cells, [rows, axes.cells]), of_others], 1)

    def _packed_words(
        self,
        heard: _Heard,
        word_ids: tf.Tensor,
        hypothesis: tf.Tensor,
        mentions: Mentions,
        best_mention: tf.Tensor,
        position_of: tf.Tensor,
        batch: tf.Tensor,
    ) -> Features:
        """The hypotheses as a `[steps, lanes]` grid for the LSTM, and where to read its states."""
        axes = self._axes
        is_read = heard.source != _NETWORK
        lengths = tf.math.unsorted_segment_sum(tf.ones_like(hypothesis), hypothesis, tf.size(heard.row))
        start, lane, shape = pack(lengths * as_int(is_read))
        end = start + lengths - 1
        step = tf.gather(start, hypothesis) + rank_within(hypothesis)

        item = pick(mentions.item, best_mention, -1)
        similarity = pick(mentions.similarity, best_mention, 0.0)
        is_name = item >= axes.cells
        name = tf.where(is_name, item - axes.cells, tf.maximum(item, 0) // axes.width)
        is_first = as_int(tf.equal(step, tf.gather(start, hypothesis)))
        ids = tf.stack([word_ids, name, tf.gather(heard.row, hypothesis) % batch, is_first], 1)
        tags = similarity[:, None] * tf.one_hot(as_int(is_name), 2)
        at, ids, tags = keep(
            (tf.stack([step, tf.gather(lane, hypothesis)], 1), ids, tags), tf.gather(is_read, hypothesis)
        )

        speaker = tf.gather(hypothesis, mentions.first)
        row, weight, its_end, its_lane, is_kept = take((heard.row, heard.weight, end, lane, is_read), speaker)
        position = tf.gather_nd(position_of, tf.stack([row, mentions.item], 1))
        last = tf.gather(step, mentions.last)
        spans = {
            "mention_steps": tf.stack([last, tf.minimum(last + 2, its_end), its_end], 1),
            "mention_lane": its_lane,
            "mention_row": row,
            "mention_position": position,
            "mention_weight": weight,
            "mention_features": self._mention_features(mentions, speaker, tf.size(heard.row)),
        }
        ends = {"end_step": end, "end_lane": lane, "end_row": heard.row, "end_weight": heard.weight}
        return {
            "word_ids": tf.scatter_nd(at, ids, [*shape, 4]),
            "word_tags": tf.scatter_nd(at, tags, [*shape, 2]),
            **keep(spans, is_kept & (position >= 0)),
            **keep(ends, is_read),
        }

    def _mention_features(self, mentions: Mentions, hypothesis: tf.Tensor, hypotheses: tf.Tensor) -> tf.Tensor:
        """How good each match is, and how closely its own slot's name comes before or after it."""
        axes = self._axes
        names = len(axes.names)
        is_name = mentions.item >= axes.cells
        named = last_of(tf.where(is_name, hypothesis * names + mentions.item - axes.cells, -1), hypotheses * names)
        own_name = pick(named, tf.where(is_name, -1, hypothesis * names + mentions.item // axes.width), -1)
        gaps = [
            mentions.first - pick(mentions.last, own_name, 2**20),
            pick(mentions.first, own_name, -1) - mentions.last,
        ]
        nearness = [tf.math.reciprocal_no_nan(as_float(tf.maximum(gap, 0))) for gap in gaps]
        flags = map(as_float, (mentions.similarity == 1, mentions.covered, mentions.shared))
        return tf.stack([mentions.similarity, *flags, *nearness], 1)


def _hear(turns: Turns, rows: tf.Tensor) -> tuple[_Heard, tf.Tensor]:
    """What is worth reading from all three sources, and each row's top confidence and presence by source."""
    lists = _SOURCES * rows
    strings = tf.concat([turns.text, turns.second_text, turns.confusion_network], 0)
    merged = read_alternatives(strings).merged()
    source, row = merged.row // rows, merged.row % rows
    is_arc = source == _NETWORK
    confidence = tf.where(is_arc, tf.minimum(merged.confidence, 1.0), merged.normalised(lists).confidence)

    root = Alternatives(merged.row, merged.body, tf.sqrt(tf.sqrt(confidence)))
    share = tf.math.divide_no_nan(tf.minimum(merged.total(lists), 1.0), root.total(lists))
    tempered = root.confidence * tf.where(is_arc, 1.0, share)
    weight = tf.where(is_arc, confidence, (confidence + tempered) / 2)
    is_kept = (weight >= tf.where(is_arc, _LEAST_ARC, _LEAST_WEIGHT)) | (confidence >= 0.009)

    top = tf.maximum(tf.reshape(tf.math.unsorted_segment_max(confidence, merged.row, lists), [_SOURCES, rows]), 0)
    present = as_float(top > 0)
    weight /= tf.gather(tf.maximum(present[0] + present[1], 1.0), row)
    heard = _Heard(row, source, merged.body, confidence, tempered, weight)
    return keep(heard, is_kept & tf.not_equal(merged.body, "")), tf.transpose(tf.concat([top, present], 0))


def _mention_entries(mentions: Mentions, speaker: _Heard) -> _Entries:
    column = speaker.source * 8 + as_int(mentions.similarity < 1) * 4 + as_int(mentions.covered) * 2
    closeness = tf.square(tf.square(mentions.similarity))
    return _Entries(
        tf.tile(speaker.row, [2]),
        tf.tile(mentions.item, [2]),
        tf.concat([column, column + 1], 0),
        tf.concat([speaker.confidence * closeness, speaker.tempered * closeness], 0),
    )


def subwords_of(word: str) -> list[str]:
    """The runs of characters in a word, with its ends marked, as the vocabulary names them."""
    return ["~" + f"<{word}>"[at : at + _SUBWORD] for at in range(len(word) + 3 - _SUBWORD)]


def pack(lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, list[tf.Tensor]]:
    """Lays sequences end to end in lanes: each one's first step and lane, and the `[steps, lanes]` needed.

    Each takes a power of two of steps, longest first, so that none runs over the end of a lane.
    """
    powers = np.array([0, *(2**n for n in range(20))], np.int32)
    room = tf.gather(powers, tf.searchsorted(powers, lengths))
    descending, order = tf.math.top_k(room, tf.size(room))
    offset = tf.gather(tf.cumsum(descending, exclusive=True), tf.math.invert_permutation(order))
    offset *= tf.sign(lengths)
    widest = tf.maximum(tf.reduce_max(room), 1)
    start, lane = offset % widest, offset // widest
    return (start, lane, [tf.maximum(tf.reduce_max(start + lengths), 1), tf.maximum(tf.reduce_max(lane), 0) + 1])
