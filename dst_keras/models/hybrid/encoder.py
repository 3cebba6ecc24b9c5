"""The inputs of `hybrid`: SLU evidence, and the system's acts as a bag of words."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain import acts as notation
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.tracker_settings import HybridSettings
from dst_keras.features.acts import Acts, read_slu, read_system_acts
from dst_keras.features.axes import Axes
from dst_keras.features.lists import accumulate, as_int
from dst_keras.features.shapes import Size, by_turn
from dst_keras.features.slu_evidence import SluEvidence, slu_evidence
from dst_keras.features.strings import Lookup
from dst_keras.features.turns import Turns
from dst_keras.models.vocabulary import frequent

# An act gives three machine words: `act`, `act=slot` and `act=slot=value`.
_PARTS = (1, 2, 3)
# The paper keeps the words that are seen more than five times.
_LEAST_USES = 6


class HybridFeatures(NamedTuple):
    """`touched` has, for each slot, "not mentioned", then the columns that the dialog ever informs, then zeros."""

    slu: SluEvidence
    machine_words: tf.Tensor  # [turns, dialogs, words], 0 or 1
    touched: tf.Tensor  # [dialogs, slots, as many as needed]


def collect_machine_words(dialogs: Sequence[Dialog]) -> list[str]:
    acts = [act for dialog in dialogs for turn in dialog.turns for act in notation.read_acts(turn.system)]
    words = ("=".join(act[:parts]) for act in acts for parts in _PARTS if act[parts - 1])
    return frequent(words, _LEAST_USES) or ["none"]  # See `Components` on empty axes.


class HybridEncoder:
    def __init__(self, axes: Axes, machine_words: list[str], settings: HybridSettings) -> None:
        self._axes = axes
        self._words = Lookup.of_vocabulary(machine_words)
        self._word_count = len(machine_words)
        untracked = [axes.ontology.slots.get(slot) for slot in settings.untracked]
        self._is_tracked = [[float(slot not in untracked)] for slot in axes.slots]

    def __call__(self, turns: Turns) -> HybridFeatures:
        rows, length, dialogs = turns.as_rows()
        system = read_system_acts(rows.system)
        slu = slu_evidence(self._axes, system, read_slu(rows.slu, system), length, dialogs)
        slu = slu._replace(informed=slu.informed * self._is_tracked)
        machine_words = by_turn(self._machine_words(system, length * dialogs), length, dialogs)
        return HybridFeatures(slu, machine_words, _touched(slu.informed))

    def _machine_words(self, system: Acts, rows: Size) -> tf.Tensor:
        parts = [system.name, system.slot, system.value]
        words = self._words(tf.concat([tf.strings.join(parts[:count], "=") for count in _PARTS], 0))
        row = tf.tile(system.owner, [len(_PARTS)])
        counts = accumulate(tf.ones_like(words, tf.float32), [row, words], [rows, 1 + self._word_count])
        return tf.minimum(counts[:, 1:], 1.0)  # Without the unknown word.


def _touched(informed: tf.Tensor) -> tf.Tensor:
    is_touched = as_int(tf.reduce_max(informed[..., 1:], 0) > 0)
    is_found, after_the_first = tf.math.top_k(is_touched, tf.reduce_max(tf.reduce_sum(is_touched, -1)))
    return tf.pad((after_the_first + 1) * is_found, [[0, 0], [0, 0], [1, 0]])
