"""The inputs of `fusion`: words, and features of the few values that each turn touches."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.acts import Acts, read_acts, read_slu
from dst_keras.features.alternatives import Alternatives, read_alternatives
from dst_keras.features.axes import Axes
from dst_keras.features.lists import (
    accumulate,
    as_float,
    as_int,
    group,
    keep,
    last_of,
    pick,
    ranges,
    rank_within,
    search,
    take,
)
from dst_keras.features.matching import Matcher, Mentions
from dst_keras.features.shapes import by_turn, dimensions, reshape
from dst_keras.features.strings import Lookup, split
from dst_keras.features.turns import Tensors, Turns

# A slot's candidates in a turn: one that stands for the rest, "not mentioned", `dontcare`, and up to six values.
MOST_CANDIDATES = 9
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

    A row has a *position* for the turn as a whole, then for each name, then for each candidate in each slot.
    Flat lists are inert where they are padded with zeros.
    """

    def __init__(self, axes: Axes, words: list[str], acts: list[str]) -> None:
        self._axes = axes
        self._matcher = Matcher(axes.phrases())
        self._words = Lookup.of_vocabulary(words)
        self._has_subwords = any(word.startswith("~") for word in words)
        self._acts = Lookup.of_vocabulary(acts)
        self._marks = _marks(acts)
        self.columns = MENTION_FEATURES + 1 + len(acts)
        # The turn is the last item. An item that is no goal counts as candidate 1, and so has a place in every turn.
        slots, names = len(axes.slots), len(axes.names)
        self._turn_item = axes.cells + names
        slot_of_cell = np.arange(axes.cells) // axes.width
        of_others = np.array([*range(1, names + 1), 0])
        self._name_of = np.array([*slot_of_cell, *range(names)], np.int32)
        self._first_position = np.array([*(1 + names + slot_of_cell), *(of_others - slots)], np.int32)
        self._first_feature = np.repeat([2, 1, 0], [axes.cells, names, 1]).astype(np.int32) * self.columns

    def __call__(self, turns: Turns) -> Tensors:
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
        entries = self._merged(_Entries(*(tf.concat(each, 0) for each in zip(from_speech, from_acts))))
        choice = self._choose_candidates(entries, rows)
        position_of = self._positions(choice["candidate_of"])
        position = tf.gather_nd(position_of, tf.stack([entries.row, entries.item], 1))
        entries, position = keep((entries._replace(weight=tf.minimum(entries.weight, 1.0)), position), position >= 0)

        word_ids = self._words(words)
        word_row, word_weight = take((heard.row, heard.weight), hypothesis)
        spoken = tf.math.unsorted_segment_sum(
            tf.concat([word_weight, slu_confidence], 0), tf.concat([word_row, slu_row], 0), rows
        )
        per_turn = {
            **choice,
            "marks": self._marks_of(entries, rows),
            "summary": tf.stack([*summary, as_float(tf.not_equal(turns.slu, ""))], 1),
            "spoke": tf.sign(spoken),
        }
        return {
            **{name: by_turn(feature, length, batch) for name, feature in per_turn.items()},
            "feature_row": entries.row,
            "feature_position": position,
            "feature_id": tf.gather(self._first_feature, entries.item) + entries.column,
            "feature_weight": entries.weight,
            **self._bag(words, word_ids, word_row, word_weight),
            **self._packed_words(heard, word_ids, hypothesis, mentions, best_mention, position_of, batch),
        }

    def _bag(self, words: tf.Tensor, ids: tf.Tensor, row: tf.Tensor, weight: tf.Tensor) -> Tensors:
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

    def _merged(self, entries: _Entries) -> _Entries:
        row, feature, index = group(entries.row, entries.item * self.columns + entries.column)
        weight = tf.math.unsorted_segment_sum(entries.weight, index, tf.size(row))
        return _Entries(row, feature // self.columns, feature % self.columns, weight)

    def _by_goal(self, numbers: tf.Tensor, entries: _Entries, rows: tf.Tensor) -> tf.Tensor:
        """`[rows, slots, width, ...]`: the sum of the numbers of each goal's entries."""
        axes = self._axes
        sums = accumulate(numbers, [entries.row, entries.item], [rows, self._turn_item + 1, *numbers.shape[1:]])
        return tf.reshape(sums[:, : axes.cells], [-1, len(axes.slots), axes.width, *numbers.shape[1:]])

    def _marks_of(self, entries: _Entries, rows: tf.Tensor) -> tf.Tensor:
        marks = self._by_goal(tf.gather(self._marks, entries.column) * tf.expand_dims(entries.weight, 1), entries, rows)
        return tf.transpose(tf.minimum(marks, 1.0), [0, 1, 3, 2])

    def _choose_candidates(self, entries: _Entries, rows: tf.Tensor) -> Tensors:
        """As many candidates as the fullest slot in any row needs.

        `candidates` has the value of each, or 0 if `is_candidate` is 0. `touched` says whether the turn bears on
        it. These are `[rows, candidates, slots]`. `candidate_of` is `[rows, slots, width]`.
        """
        width = self._axes.width
        salience = self._by_goal(entries.weight, entries, rows)
        _, dontcare, of_values = tf.split(salience, [1, 1, width - 2], 2)
        count = tf.reduce_max(tf.reduce_sum(tf.sign(of_values), 2))
        strongest, values = tf.math.top_k(of_values, as_int(tf.clip_by_value(count, 1, MOST_CANDIDATES - 3)))
        # A clear mention of any value bears on "not mentioned" too. A faint one must not wear a belief down.
        clearest = tf.nn.relu(tf.reduce_max(salience, 2, keepdims=True) - _CLEAR)
        zero, one = tf.zeros_like(dontcare), tf.ones_like(dontcare)
        is_chosen = tf.sign(strongest)
        touched = tf.sign(tf.concat([zero, clearest, dontcare, strongest], 2))
        is_candidate = tf.concat([zero, one, one, is_chosen], 2)
        candidates = as_int(tf.concat([zero, zero, one, (as_float(values) + 2) * is_chosen], 2))

        number = as_int(tf.cumsum(is_candidate, 2) * is_candidate)
        cells = tf.size(salience)
        cell = candidates + tf.reshape(tf.range(0, cells, width), [-1, len(self._axes.slots), 1])
        chosen = {"candidates": candidates, "is_candidate": is_candidate, "touched": touched}
        return {
            **{name: tf.transpose(each, [0, 2, 1]) for name, each in chosen.items()},
            "candidate_of": reshape(tf.math.unsorted_segment_sum(number, cell, cells), dimensions(salience)),
        }

    def _positions(self, candidate_of: tf.Tensor) -> tf.Tensor:
        """`[rows, items]`, with -1 for a value that is no candidate."""
        axes = self._axes
        others = [[0, 0], [0, len(axes.names) + 1]]
        candidate = tf.pad(tf.reshape(candidate_of, [-1, axes.cells]), others, constant_values=1)
        return tf.sign(candidate) * (candidate * len(axes.slots) + (self._first_position + 1)) - 1

    def _packed_words(
        self,
        heard: _Heard,
        word_ids: tf.Tensor,
        hypothesis: tf.Tensor,
        mentions: Mentions,
        best_mention: tf.Tensor,
        position_of: tf.Tensor,
        batch: tf.Tensor,
    ) -> Tensors:
        """The hypotheses as a `[steps, lanes]` grid for the LSTM, and where to read its states."""
        axes = self._axes
        is_read = heard.source != _NETWORK
        lengths = tf.math.unsorted_segment_sum(tf.ones_like(hypothesis), hypothesis, tf.size(heard.row))
        start, lane, shape = pack(lengths * as_int(is_read))
        end = start + lengths - 1
        step = tf.gather(start, hypothesis) + rank_within(hypothesis)

        item = pick(mentions.item, best_mention, 0)
        similarity = pick(mentions.similarity, best_mention, 0.0)
        is_first = as_int(tf.equal(step, tf.gather(start, hypothesis)))
        ids = tf.stack(
            [word_ids, tf.gather(self._name_of, item), tf.gather(heard.row, hypothesis) % batch, is_first], 1
        )
        tags = similarity[:, None] * tf.one_hot(as_int(item >= axes.cells), 2)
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
            "mention_name": tf.gather(self._name_of, mentions.item),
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
        name = hypothesis * names + tf.gather(self._name_of, mentions.item)
        named = last_of(tf.where(is_name, name, -1), hypotheses * names)
        own_name = pick(named, tf.where(is_name, -1, name), -1)
        gaps = [
            mentions.first - pick(mentions.last, own_name, 2**20),
            pick(mentions.first, own_name, -1) - mentions.last,
        ]
        nearness = [tf.math.reciprocal_no_nan(as_float(tf.maximum(gap, 0))) for gap in gaps]
        flags = map(as_float, (mentions.similarity == 1, mentions.covered, mentions.shared))
        return tf.stack([mentions.similarity, *flags, *nearness], 1)


def _hear(turns: Turns, rows: tf.Tensor) -> tuple[_Heard, list[tf.Tensor]]:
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

    top = tf.nn.relu(tf.reshape(tf.math.unsorted_segment_max(confidence, merged.row, lists), [_SOURCES, -1]))
    present = tf.unstack(tf.sign(top))
    weight /= tf.gather(tf.maximum(present[0] + present[1], 1.0), row)
    heard = _Heard(row, source, merged.body, confidence, tempered, weight)
    return keep(heard, is_kept & tf.not_equal(merged.body, "")), [*tf.unstack(top), *present]


def _mention_entries(mentions: Mentions, speaker: _Heard) -> _Entries:
    column = speaker.source * 8 + as_int(mentions.similarity < 1) * 4 + as_int(mentions.covered) * 2
    closeness = tf.square(tf.square(mentions.similarity))
    return _Entries(
        tf.tile(speaker.row, [2]),
        tf.tile(mentions.item, [2]),
        tf.concat([column, column + 1], 0),
        tf.concat([speaker.confidence * closeness, speaker.tempered * closeness], 0),
    )


def _marks(acts: list[str]) -> np.ndarray:
    """Which features set which of the marks that a value keeps for the rest of the dialog."""
    heard = [(column % 8 == 0) / 2 for column in range(MENTION_FEATURES)]
    of_acts = [(act == "user inform", act.startswith("system"), act == "system canthelp") for act in ["", *acts]]
    return np.array([(weight, 0, 0) for weight in heard] + of_acts, np.float32)


def subwords_of(word: str) -> list[str]:
    """The runs of characters in a word, with its ends marked, as the vocabulary names them."""
    return ["~" + f"<{word}>"[at : at + _SUBWORD] for at in range(len(word) + 3 - _SUBWORD)]


def pack(lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, list[tf.Tensor]]:
    """Lays sequences end to end in lanes: each one's first step and lane, and the `[steps, lanes]` needed.

    Each takes a power of two of steps, longest first, so that none runs over the end of a lane.
    """
    powers = np.array([0, *(2**n for n in range(20))], np.int32)
    room = tf.gather(powers, search(powers, lengths))
    descending, order = tf.math.top_k(room, tf.size(room))
    offset = tf.gather(tf.cumsum(descending, exclusive=True), tf.math.invert_permutation(order))
    offset *= tf.sign(lengths)
    widest = tf.maximum(tf.reduce_max(room), 1)
    start, lane = offset % widest, offset // widest
    return (start, lane, [tf.maximum(tf.reduce_max(start + lengths), 1), tf.maximum(tf.reduce_max(lane), 0) + 1])
