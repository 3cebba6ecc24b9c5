"""Cues: what a turn's mentions and acts say about each value, each slot's name and the turn as a whole."""

import itertools
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.domain.act_names import SYSTEM, USER
from dst_keras.features.acts import Acts, UserActs
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_int, group, keep, take
from dst_keras.features.matching import Mentions
from dst_keras.features.shapes import Size
from dst_keras.features.strings import Lookup
from dst_keras.models.fusion.heard import SOURCES, Heard

# How the vocabulary marks whose act it is.
OF_SYSTEM, OF_USER = "system ", "user "
# Two recognisers together give a value the whole of its mark.
_MARK_PER_SOURCE = 0.5


class Cues(NamedTuple):
    """A flat list. `item` is one of `Axes`, or `CueReader.turn_item`. `kind` is what was seen of it."""

    row: tf.Tensor
    item: tf.Tensor
    kind: tf.Tensor
    weight: tf.Tensor


class MentionKind(NamedTuple):
    source: int
    is_near: bool
    is_covered: bool
    is_tempered: bool


class Marks(NamedTuple):
    """What a value keeps for the rest of the dialog, each from 0 to 1."""

    heard: float = 0
    named_by_system: float = 0
    refused_by_system: float = 0


MARKS = len(Marks._fields)
# The kinds of cue are these, then an unknown act, then the acts of the vocabulary.
_MENTION_KINDS = list(map(MentionKind._make, itertools.product(range(SOURCES), *[(False, True)] * 3)))
_NUMBER_OF_MENTION_KIND = np.arange(len(_MENTION_KINDS), dtype=np.int32).reshape(SOURCES, 2, 2, 2)


class CueReader:
    def __init__(self, axes: Axes, acts: list[str]) -> None:
        self._axes = axes
        self._acts = Lookup.of_vocabulary(acts)
        marks = [*map(_marks_of_mention, _MENTION_KINDS), Marks(), *map(_marks_of_act, acts)]
        self._marks = np.array(marks, np.float32)
        self.kinds = len(marks)
        self.turn_item = axes.cells + len(axes.names)

    def __call__(self, mentions: Mentions, speaker: Heard, system: Acts, user: UserActs) -> Cues:
        """The cues of each kind for each item, added up. `speaker` is the hypothesis of each mention."""
        both = zip(_from_mentions(mentions, speaker), self._from_acts(system, user))
        cues = Cues(*(tf.concat(columns, 0) for columns in both))
        row, item_and_kind, pair = group(cues.row, cues.item * self.kinds + cues.kind)
        weight = tf.math.unsorted_segment_sum(cues.weight, pair, tf.size(row))
        return Cues(row, item_and_kind // self.kinds, item_and_kind % self.kinds, weight)

    def _from_acts(self, system: Acts, user: UserActs) -> Cues:
        """An act is a cue for its value, for its slot's name and for its turn."""
        axes = self._axes
        user_row, confidence = take((user.row, user.confidence), user.acts.owner)
        row = tf.concat([system.owner, user_row], 0)
        weight = tf.concat([tf.ones_like(system.owner, tf.float32), confidence], 0)
        kind = len(_MENTION_KINDS) + self._acts(tf.concat([OF_SYSTEM + system.name, OF_USER + user.acts.name], 0))
        slot, value = tf.concat([system.slot, user.acts.slot], 0), tf.concat([system.value, user.acts.value], 0)
        name = axes.name_of(slot)
        items = [
            axes.cell_of(slot, value),
            tf.where(name < 0, -1, axes.cells + name),
            tf.fill(tf.shape(name), self.turn_item),
        ]
        row, kind, weight = (tf.tile(each, [len(items)]) for each in (row, kind, weight))
        cues = Cues(row, tf.concat(items, 0), kind, weight)
        return keep(cues, cues.item >= 0)

    def marks(self, cues: Cues, rows: Size) -> tf.Tensor:
        """`[rows, slots, marks, width]`: the marks that each turn leaves."""
        marks = self.by_goal(tf.gather(self._marks, cues.kind) * tf.expand_dims(cues.weight, 1), cues, rows)
        return tf.transpose(tf.minimum(marks, 1.0), [0, 1, 3, 2])

    def by_goal(self, numbers: tf.Tensor, cues: Cues, rows: Size) -> tf.Tensor:
        """`[rows, slots, width, ...]`: for each goal, the sum of the numbers of its cues."""
        axes = self._axes
        sums = accumulate(numbers, [cues.row, cues.item], [rows, self.turn_item + 1, *numbers.shape[1:]])
        return tf.reshape(sums[:, : axes.cells], [-1, len(axes.slots), axes.width, *numbers.shape[1:]])


def _from_mentions(mentions: Mentions, speaker: Heard) -> Cues:
    """A mention is two cues: one with its hypothesis's confidence, and one with the tempered confidence."""
    traits = tf.stack([speaker.source, as_int(mentions.similarity < 1), as_int(mentions.covered)], 1)
    kinds = tf.unstack(tf.gather_nd(_NUMBER_OF_MENTION_KIND, traits), axis=1)
    closeness = mentions.closeness
    weights = [speaker.confidence * closeness, speaker.tempered * closeness]
    return Cues(tf.tile(speaker.row, [2]), tf.tile(mentions.item, [2]), tf.concat(kinds, 0), tf.concat(weights, 0))


def _marks_of_mention(kind: MentionKind) -> Marks:
    is_plain = not (kind.is_near or kind.is_covered or kind.is_tempered)
    return Marks(heard=_MARK_PER_SOURCE * is_plain)


def _marks_of_act(act: str) -> Marks:
    return Marks(
        heard=act == OF_USER + USER.inform,
        named_by_system=act.startswith(OF_SYSTEM),
        refused_by_system=act == OF_SYSTEM + SYSTEM.refuse,
    )
