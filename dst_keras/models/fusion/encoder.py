"""From a turn's text to the numbers that `fusion` reads."""

from functools import partial
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.acts import UserActs, read_slu, read_system_acts
from dst_keras.features.axes import Axes
from dst_keras.features.lists import as_float, as_int, keep, pick, take
from dst_keras.features.matching import Matcher, Mentions
from dst_keras.features.shapes import Size, by_turn
from dst_keras.features.strings import split
from dst_keras.features.turns import Turns
from dst_keras.models.fusion.bag import Bag, BagEncoder
from dst_keras.models.fusion.candidates import NOWHERE, Candidates, Positions, choose_candidates
from dst_keras.models.fusion.cues import CueReader
from dst_keras.models.fusion.heard import SOURCES, hear
from dst_keras.models.fusion.lanes import Lanes, Matched, lay_out

# Each source's top confidence, whether each is present, and whether there is an SLU.
SUMMARY_FEATURES = 2 * SOURCES + 1
# A kind of cue has its own weights for each of these.
OF_TURN, OF_NAME, OF_VALUE = range(3)


class PlacedCues(NamedTuple):
    """A flat list of cues at their `Positions`. `id` counts the kinds of the turn, then of names, then of values."""

    row: tf.Tensor
    position: tf.Tensor
    id: tf.Tensor
    weight: tf.Tensor


class FusionFeatures(NamedTuple):
    spoke: tf.Tensor  # [turns, dialogs]: 0 for a silent turn
    summary: tf.Tensor  # [turns, dialogs, SUMMARY_FEATURES]
    marks: tf.Tensor  # [turns, dialogs, slots, marks, width]
    candidates: Candidates  # [turns, dialogs, ...]
    cues: PlacedCues
    lanes: Lanes
    bag: Bag


class FusionEncoder:
    def __init__(self, axes: Axes, words: list[str], acts: list[str]) -> None:
        self._axes = axes
        self._matcher = Matcher(axes.phrases())
        self._cues = CueReader(axes, acts)
        self._bag = BagEncoder(words)
        self.positions = Positions(axes)
        self.cue_kinds = self._cues.kinds
        level_of_item = np.repeat([OF_VALUE, OF_NAME, OF_TURN], [axes.cells, len(axes.names), 1])
        self._first_cue_id = (level_of_item * self.cue_kinds).astype(np.int32)

    def __call__(self, turns: Turns) -> FusionFeatures:
        turns, length, dialogs = turns.as_rows()
        rows = length * dialogs
        heard, top_confidence = hear(turns, rows)
        words, hypothesis = split(heard.text)
        mentions, best_mention = self._without_names_inside_values(*self._matcher(words, hypothesis))
        matched = Matched(self._bag.id_of(words), hypothesis, best_mention, mentions)
        system = read_system_acts(turns.system)
        user = read_slu(turns.slu, system)

        cues = self._cues(mentions, take(heard, tf.gather(hypothesis, mentions.first)), system, user)
        candidates = choose_candidates(self._cues.by_goal(cues.weight, cues, rows))
        position_of = self.positions.of_items(candidates)
        position = tf.gather_nd(position_of, tf.stack([cues.row, cues.item], 1))
        cues, position = keep((cues._replace(weight=tf.minimum(cues.weight, 1.0)), position), position != NOWHERE)

        each_word = Bag(tf.gather(heard.row, hypothesis), matched.id, tf.gather(heard.weight, hypothesis))
        summary = tf.concat([top_confidence, tf.sign(top_confidence), [as_float(turns.slu != "")]], 0)
        by_turns = partial(by_turn, length=length, batch=dialogs)
        return FusionFeatures(
            spoke=by_turns(_spoke(each_word, user, rows)),
            summary=by_turns(tf.transpose(summary)),
            marks=by_turns(self._cues.marks(cues, rows)),
            candidates=Candidates(*map(by_turns, candidates)),
            cues=PlacedCues(cues.row, position, tf.gather(self._first_cue_id, cues.item) + cues.kind, cues.weight),
            lanes=lay_out(self._axes, heard, matched, position_of, dialogs),
            bag=self._bag(words, each_word),
        )

    def _without_names_inside_values(self, mentions: Mentions, best: tf.Tensor) -> tuple[Mentions, tf.Tensor]:
        """In "a double room", said of the slot `room`, the last word does not name the slot."""
        axes = self._axes
        around = tf.gather(best, mentions.first)
        item, last, similarity = take((mentions.item, mentions.last, mentions.similarity), around)
        is_own_name = (item < axes.cells) & (mentions.item == axes.cells + item // axes.width)
        is_kept = ~(is_own_name & (last >= mentions.last) & (similarity * mentions.similarity == 1))
        index_after = tf.cumsum(as_int(is_kept), exclusive=True)
        return keep(mentions, is_kept), pick(index_after, best, -1)


def _spoke(words: Bag, user: UserActs, rows: Size) -> tf.Tensor:
    """1 for a row with any word or user act."""
    act_row, confidence = take((user.row, user.confidence), user.acts.owner)
    weight, row = tf.concat([words.weight, confidence], 0), tf.concat([words.row, act_row], 0)
    return tf.sign(tf.math.unsorted_segment_sum(weight, row, rows))
