"""Dialogs as `tf.data`. The pipelines hold no Python function, so that a TPU's host can run them."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import numpy as np
import tensorflow as tf

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.turns import FIELDS, Turn
from dst_keras.features.turns import Tensors


class DialogTensors:
    """The turns of some dialogs, end to end, from which TensorFlow's own ops gather any batch.

    Dialogs are numbered in their order. The number `self.blank` is one without turns, to fill a batch with.
    """

    def __init__(self, dialogs: Sequence[Dialog], encode_labels: Callable[[Dialog], Any]) -> None:
        self.blank = len(dialogs)
        lengths = np.array([*(len(dialog.turns) for dialog in dialogs), 0], np.int32)
        self._lengths = tf.constant(lengths)
        self._starts = tf.cumsum(self._lengths, exclusive=True)
        # One more turn, empty and without labels, pads the shorter dialogs of a batch.
        self._padding = int(lengths.sum())
        padded = [*dialogs, Dialog("", [Turn()], [None])]
        turns, labels = [turn for dialog in padded for turn in dialog.turns], list(map(encode_labels, padded))
        self._labels = tf.nest.pack_sequence_as(labels[0], [tf.constant(np.concatenate(each)) for each in zip(*labels)])
        # Views of one dialog share most of their text, so each text is kept once.
        numbers: dict[str, int] = {}
        fields = [[numbers.setdefault(text, len(numbers)) for text in msgspec.structs.astuple(t)] for t in turns]
        self._fields = tf.constant(np.array(fields, np.int32))
        self._texts = tf.constant(list(numbers))

    def batch(self, dialogs: tf.Tensor, turns: int | None = None) -> tuple[Tensors, Any]:
        """Inputs and labels, each `[dialogs, turns, ...]`. By default the longest dialog sets the turns."""
        lengths = tf.gather(self._lengths, dialogs)
        time = tf.range(turns or tf.maximum(tf.reduce_max(lengths), 1))
        turn = tf.where(time < lengths[:, None], tf.gather(self._starts, dialogs)[:, None] + time, self._padding)
        fields = tf.unstack(tf.gather(self._texts, tf.gather(self._fields, turn)), axis=-1)
        return dict(zip(FIELDS, fields)), tf.nest.map_structure(lambda each: tf.gather(each, turn), self._labels)

    def in_batches(self, size: int, shuffle: bool = False, replicas: int = 1) -> tf.data.Dataset:
        """Each dialog once. For several replicas the last batch is filled, so that none gets an empty share."""
        numbers = tf.data.Dataset.range(self.blank, output_type=tf.int32)
        batches = (numbers.shuffle(self.blank) if shuffle else numbers).batch(size)
        if replicas > 1:
            batches = batches.map(lambda each: tf.pad(each, [[0, -tf.size(each) % replicas]], "CONSTANT", self.blank))
        return batches.map(tf.autograph.experimental.do_not_convert(self.batch)).prefetch(tf.data.AUTOTUNE)
