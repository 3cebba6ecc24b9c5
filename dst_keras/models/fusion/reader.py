"""The part of `fusion` that reads words."""

from typing import Any, NamedTuple

import keras
import tensorflow as tf

from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.features.lists import as_int
from dst_keras.features.shapes import dimensions, reshape
from dst_keras.layers import PeepholeLSTM
from dst_keras.layers.members import Affine, Embedding, gather, sum_by
from dst_keras.models.fusion.bag import Bag
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.lanes import READINGS, Lanes, MentionTraits, Spans, Words

# A word at least this like a value or a name is hidden in training as often as the value's own words are.
_TAGGED = 0.7
# Where a slot's name is hidden, the words that name it or its values are mostly unknown too.
_UNKNOWN_RATE_WHEN_HIDDEN = 0.85
# Few mentions need the gate, so it learns this much faster than the other weights.
_GATE_GAIN = 10
# A name has one tag for words that mention its values, and one for words that mention itself.
_TAGS_PER_NAME = 2
_SCALE = 0.3


class Reading(NamedTuple):
    hypotheses: tf.Tensor  # [members, rows, hidden]
    mentions: tf.Tensor  # [members, rows * positions, hidden]
    bag: tf.Tensor  # [members, rows, hidden]


class Reader(keras.layers.Layer):
    """Runs the LSTM over each hypothesis afresh, and pools its states by the hypotheses' weights.

    `words` and `names` are the sizes of those vocabularies.
    """

    def __init__(self, words: int, names: int, settings: FusionSettings, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.settings = settings
        embedding, units, hidden = settings.embedding, settings.units, settings.hidden
        self.word_embedding = Embedding(members, 1 + words, embedding, "word_embedding", _SCALE)
        self.tag_embedding = Embedding(members, _TAGS_PER_NAME * (1 + names), embedding, "tag_embedding", _SCALE)
        self.tag_kind = Affine(members, _TAGS_PER_NAME, embedding, "tag_kind", bias=False)
        self.lstm = PeepholeLSTM(units, settings.peepholes, return_sequences=True, members=members, name="lstm")
        self.lstm.build((members, None, None, embedding))
        self.hypothesis = Affine(members, units, hidden, "hypothesis")
        self.mention = Affine(members, READINGS * units + len(MentionTraits._fields), hidden, "mention")
        self.mention_gate = Embedding(members, 1 + names, hidden, "mention_gate", _SCALE / _GATE_GAIN)
        self.bag_embedding = Embedding(members, 1 + words, hidden, "bag_embedding")
        self.built = True

    def call(self, lanes: Lanes, bag: Bag, *, batch: Batch) -> Reading:
        members, noise, dropout = batch.members, batch.noise, self.settings.dropout
        words, ends, spans = lanes.words, lanes.ends, lanes.spans
        count, steps = dimensions(lanes.restarts)
        inputs = sum_by(self._embed(words, batch), words.lane * steps + words.step, count * steps)
        inputs = reshape(inputs, [members, count, steps, self.settings.embedding])
        states = self.lstm(inputs, restarts=lanes.restarts, training=noise.training)
        states = tf.reshape(states, [members, -1, self.settings.units])  # [members, lanes * steps, units]

        hypotheses = tf.nn.relu(self.hypothesis(gather(states, ends.lane * steps + ends.step)))
        hypotheses = sum_by(hypotheses * tf.expand_dims(ends.weight, 1), ends.row, batch.rows)

        around = gather(states, tf.reshape(tf.expand_dims(spans.lane * steps, 1) + spans.steps, [-1]))
        mentions = self._describe(spans, tf.reshape(around, [members, -1, READINGS * self.settings.units]), batch)
        mentions = sum_by(mentions, spans.row * batch.positions + spans.position, batch.rows * batch.positions)

        bagged = tf.nn.relu(sum_by(self.bag_embedding(bag.id) * tf.expand_dims(bag.weight, 1), bag.row, batch.rows))
        return Reading(noise.dropout(hypotheses, dropout), mentions, noise.dropout(bagged, 2 * dropout))

    def _embed(self, words: Words, batch: Batch) -> tf.Tensor:
        """`[members, words, embedding]`: each word's own vector, and its tag's."""
        settings, ids = self.settings, words.id
        name_id, similarity = batch.id_of(words.name, words.dialog), words.as_value + words.as_name
        if batch.noise.has_masks:
            rate = tf.where(words.as_value > _TAGGED, settings.unknown_value_rate, settings.unknown_rate)
            rate = tf.where((similarity > _TAGGED) & (name_id == 0), _UNKNOWN_RATE_WHEN_HIDDEN, rate)
            ids = batch.noise.forget(ids, batch.members, rate)
        tag = self.tag_embedding(_TAGS_PER_NAME * name_id + as_int(words.as_name > 0)) * tf.expand_dims(similarity, 1)
        kind = self.tag_kind(tf.stack([words.as_value, words.as_name], 1))
        return self.word_embedding(ids) * tf.expand_dims(words.is_word, 1) + tag + kind

    def _describe(self, spans: Spans, states: tf.Tensor, batch: Batch) -> tf.Tensor:
        """`[members, mentions, hidden]`, from the LSTM's states around each mention and from its traits."""
        traits = tf.tile(tf.expand_dims(spans.traits, 0), [batch.members, 1, 1])
        mentions = tf.nn.relu(self.mention(tf.concat([states, traits], -1))) * tf.expand_dims(spans.weight, 1)
        # The same words mean more to one slot than to another: "from" to an origin, "to" to a destination.
        gates = 1 + _GATE_GAIN * self.mention_gate.table
        return mentions * gather(gates, batch.id_of(spans.name, spans.row % batch.dialogs))
