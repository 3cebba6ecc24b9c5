"""The part of `fusion` that reads words."""

from typing import NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, as_int
from dst_keras.features.shapes import Size, dimensions, reshape
from dst_keras.features.turns import Tensors
from dst_keras.features.word_grid import SPAN_FEATURES
from dst_keras.layers import PeepholeLSTMCell
from dst_keras.layers.lstm_gradient import unroll_for_training
from dst_keras.layers.members import Affine, Embedding, gather, sum_by
from dst_keras.layers.noise import Noise
from dst_keras.layers.peephole_lstm import unroll
from dst_keras.models.base import Vocabulary
from dst_keras.models.settings import FusionSettings

# A word at least this like a value is hidden as often as the value's own words are.
_NAMES_A_VALUE = 0.7
# Few mentions need the gate, so it learns faster than the other weights.
_GATE_GAIN = 10


class Reading(NamedTuple):
    """`[members, n, hidden]` for each turn, each position in each turn, and each turn again."""

    turn: tf.Tensor
    mentions: tf.Tensor
    bag: tf.Tensor


class Reader(keras.layers.Layer):
    """Runs the LSTM over each hypothesis afresh, and pools its states by the hypotheses' weights."""

    def __init__(self, vocabulary: Vocabulary, settings: FusionSettings, members: int) -> None:
        super().__init__()
        self.settings = settings
        self.members = members
        words, names = len(vocabulary["words"]) + 1, len(vocabulary["names"]) + 1
        self.word_embedding = Embedding(members, words, settings.embedding, "word_embedding", scale=0.3)
        self.tag_embedding = Embedding(members, 2 * names, settings.embedding, "tag_embedding", scale=0.3)
        self.tag_kind = Affine(members, 2, settings.embedding, "tag_kind", bias=False)
        self.cell = PeepholeLSTMCell(settings.units, settings.peepholes, members)
        self.cell.build((settings.embedding,))
        self.hypothesis = Affine(members, settings.units, settings.hidden, "hypothesis")
        self.mention = Affine(members, 3 * settings.units + SPAN_FEATURES, settings.hidden, "mention")
        self.mention_gate = Embedding(members, names, settings.hidden, "mention_gate", scale=0.3 / _GATE_GAIN)
        self.bag_embedding = Embedding(members, words, settings.hidden, "bag_embedding")
        self.built = True

    def read(self, features: Tensors, name_ids: np.ndarray, known: tf.Tensor, positions: Size, noise: Noise) -> Reading:
        """`known` is `[members, dialogs, names]`: 1 where what was learned about a name may be used."""
        members, dropout = self.members, self.settings.dropout
        length, batch = dimensions(features["spoke"])
        rows = length * batch
        lanes = dimensions(features["word_ids"])[1]
        states = self._states(features, name_ids, known, noise)

        ends = gather(states, features["end_step"] * lanes + features["end_lane"])
        hypotheses = tf.nn.relu(self.hypothesis(ends)) * tf.expand_dims(features["end_weight"], 1)

        at = features["mention_steps"] * lanes + tf.expand_dims(features["mention_lane"], 1)
        around = tf.reshape(gather(states, tf.reshape(at, [-1])), [members, -1, 3 * self.settings.units])
        around = tf.concat([around, tf.tile(features["mention_features"][None], [members, 1, 1])], -1)
        mentions = tf.nn.relu(self.mention(around)) * tf.expand_dims(features["mention_weight"], 1)
        # The same words mean more to one slot than to another: "from" to an origin, "to" to a destination.
        name_id = _known_ids(name_ids, features["mention_name"], features["mention_row"] % batch, known, noise)
        mentions *= gather(1 + _GATE_GAIN * self.mention_gate.table, name_id)

        words = self.bag_embedding(features["bag_word"]) * tf.expand_dims(features["bag_weight"], 1)
        return Reading(
            noise.dropout(sum_by(hypotheses, features["end_row"], rows), dropout),
            sum_by(mentions, features["mention_row"] * positions + features["mention_position"], rows * positions),
            noise.dropout(tf.nn.relu(sum_by(words, features["bag_row"], rows)), 2 * dropout),
        )

    def _states(self, features: Tensors, name_ids: np.ndarray, known: tf.Tensor, noise: Noise) -> tf.Tensor:
        """`[members, steps * lanes, units]`."""
        settings, members = self.settings, self.members
        steps, lanes, _ = dimensions(features["word_ids"])
        word, name, dialog, is_first = tf.unstack(tf.reshape(features["word_ids"], [-1, 4]), axis=1)
        tags = tf.reshape(features["word_tags"], [-1, 2])
        as_value, as_name = tf.unstack(tags, axis=1)
        name_id = _known_ids(name_ids, name, dialog, known, noise)
        if noise:
            rate = tf.where(as_value > _NAMES_A_VALUE, settings.unknown_value_rate, settings.unknown_rate)
            is_tagged = as_value + as_name > _NAMES_A_VALUE
            word = noise.forget(word, members, tf.where(is_tagged & (name_id == 0), 0.85, rate))
        tag = self.tag_embedding(2 * name_id + as_int(as_name > 0)) * (as_value + as_name)[:, None]
        inputs = self.word_embedding(word) + tag + self.tag_kind(tags)

        projected = reshape(self.cell.project(inputs), [members, steps, lanes, 4 * settings.units])
        projected = tf.transpose(projected, [1, 0, 2, 3])
        carry = tf.reshape(1 - as_float(is_first), [steps, lanes, 1])
        if noise:
            states = unroll_for_training(self.cell, projected, carry)
        else:
            states, _ = unroll(self.cell, projected, self.cell.get_initial_state(lanes), carry=carry, projected=True)
        return tf.reshape(tf.transpose(states, [1, 0, 2, 3]), [members, -1, settings.units])


def _known_ids(name_ids: np.ndarray, name: tf.Tensor, dialog: tf.Tensor, known: tf.Tensor, noise: Noise) -> tf.Tensor:
    """Each name's id in the vocabulary. In training it is 0 for a member from which it is hidden."""
    ids = tf.gather(name_ids, name)
    if not noise:
        return ids
    return ids * as_int(tf.gather(tf.reshape(known, [known.shape[0], -1]), dialog * len(name_ids) + name, axis=1))
