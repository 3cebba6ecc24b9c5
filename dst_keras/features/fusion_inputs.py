"""The inputs of `fusion`: words, and features of the few values that each turn touches."""

import numpy as np
import tensorflow as tf

from dst_keras.features.acts import Acts, read_acts, read_slu
from dst_keras.features.axes import Axes
from dst_keras.features.candidates import Candidates, Entries
from dst_keras.features.heard import SOURCES, Heard, hear
from dst_keras.features.lists import as_float, as_int, group, keep, pick, take
from dst_keras.features.matching import Matcher, Mentions
from dst_keras.features.shapes import by_turn
from dst_keras.features.strings import Lookup, split
from dst_keras.features.turns import Tensors, Turns
from dst_keras.features.word_bag import WordBag
from dst_keras.features.word_grid import WordGrid

# Exact or near, covered or not, at two temperatures.
_MENTION_FEATURES = SOURCES * 8
SUMMARY_FEATURES = 2 * SOURCES + 1
# Heard from the caller, named by the system, refused by the system.
MARKS = 3


class FusionEncoder:
    """Its flat lists are inert where they are padded with zeros."""

    def __init__(self, axes: Axes, words: list[str], acts: list[str]) -> None:
        self._axes = axes
        self._matcher = Matcher(axes.phrases())
        self._candidates = Candidates(axes)
        self._bag = WordBag(words)
        self._grid = WordGrid(axes)
        self._acts = Lookup.of_vocabulary(acts)
        self._marks = _marks(acts)
        self.columns = _MENTION_FEATURES + 1 + len(acts)
        # The turn's features come first, then those of names, then those of values.
        self._first_feature = np.repeat([2, 1, 0], [axes.cells, len(axes.names), 1]).astype(np.int32) * self.columns

    def __call__(self, turns: Turns) -> Tensors:
        turns, length, batch = turns.flattened()
        rows = length * batch
        heard, summary = hear(turns, rows)
        words, hypothesis = split(heard.text)
        mentions, best_mention = self._without_names_inside_values(*self._matcher(words, hypothesis))
        speaker = take(heard, tf.gather(hypothesis, mentions.first))

        system = read_acts(turns.system)
        user = read_slu(turns.slu, system)
        slu_row, slu_confidence = take((user.row, user.confidence), user.acts.owner)
        from_speech = _mention_entries(mentions, speaker)
        from_acts = self._act_entries(system, user.acts, slu_row, slu_confidence)
        entries = self._merged(Entries(*(tf.concat(each, 0) for each in zip(from_speech, from_acts))))
        choice = self._candidates.choose(entries, rows)
        position_of = self._candidates.positions(choice["candidate_of"])
        position = tf.gather_nd(position_of, tf.stack([entries.row, entries.item], 1))
        entries, position = keep((entries._replace(weight=tf.minimum(entries.weight, 1.0)), position), position >= 0)

        word_ids = self._bag.id_of(words)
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
            **self._grid(heard, word_ids, hypothesis, mentions, best_mention, position_of, batch),
        }

    def _without_names_inside_values(self, mentions: Mentions, best: tf.Tensor) -> tuple[Mentions, tf.Tensor]:
        """In "a double room", said of the slot `room`, the last word does not name the slot."""
        axes = self._axes
        around = tf.gather(best, mentions.first)
        item, last, similarity = take((mentions.item, mentions.last, mentions.similarity), around)
        is_own_name = (item < axes.cells) & (mentions.item == axes.cells + item // axes.width)
        is_kept = ~(is_own_name & (last >= mentions.last) & (similarity * mentions.similarity == 1))
        return keep(mentions, is_kept), pick(tf.cumsum(as_int(is_kept), exclusive=True), best, -1)

    def _act_entries(self, system: Acts, user: Acts, row: tf.Tensor, confidence: tf.Tensor) -> Entries:
        """Each act adds to its value, its slot and its turn."""
        column = _MENTION_FEATURES + self._acts(tf.concat(["system " + system.name, "user " + user.name], 0))
        slot, value = tf.concat([system.slot, user.slot], 0), tf.concat([system.value, user.value], 0)
        name = self._axes.name_of(slot)
        items = [
            self._axes.cell_of(slot, value),
            tf.where(name < 0, -1, name + self._axes.cells),
            tf.fill(tf.shape(name), self._candidates.turn_item),
        ]
        row = tf.concat([system.owner, row], 0)
        weight = tf.concat([tf.ones_like(system.owner, tf.float32), confidence], 0)
        entries = Entries(tf.tile(row, [3]), tf.concat(items, 0), tf.tile(column, [3]), tf.tile(weight, [3]))
        return keep(entries, entries.item >= 0)

    def _merged(self, entries: Entries) -> Entries:
        row, feature, index = group(entries.row, entries.item * self.columns + entries.column)
        weight = tf.math.unsorted_segment_sum(entries.weight, index, tf.size(row))
        return Entries(row, feature // self.columns, feature % self.columns, weight)

    def _marks_of(self, entries: Entries, rows: tf.Tensor) -> tf.Tensor:
        marks = tf.gather(self._marks, entries.column) * tf.expand_dims(entries.weight, 1)
        return tf.transpose(tf.minimum(self._candidates.by_goal(marks, entries, rows), 1.0), [0, 1, 3, 2])


def _mention_entries(mentions: Mentions, speaker: Heard) -> Entries:
    column = speaker.source * 8 + as_int(mentions.similarity < 1) * 4 + as_int(mentions.covered) * 2
    closeness = tf.square(tf.square(mentions.similarity))
    return Entries(
        tf.tile(speaker.row, [2]),
        tf.tile(mentions.item, [2]),
        tf.concat([column, column + 1], 0),
        tf.concat([speaker.confidence * closeness, speaker.tempered * closeness], 0),
    )


def _marks(acts: list[str]) -> np.ndarray:
    """Which features set which of the marks that a value keeps for the rest of the dialog."""
    heard = [(column % 8 == 0) / 2 for column in range(_MENTION_FEATURES)]
    of_acts = [(act == "user inform", act.startswith("system"), act == "system canthelp") for act in ["", *acts]]
    return np.array([(weight, 0, 0) for weight in heard] + of_acts, np.float32)
