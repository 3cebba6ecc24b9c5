"""A generator that writes a query word by word, by pointing at the words of the utterance."""

from pathlib import Path
from typing import NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, as_int
from dst_keras.knowledge.examples import FIELDS, REPLIES, Context
from dst_keras.layers import PeepholeLSTM, PeepholeLSTMCell
from dst_keras.layers.scan import scan
from dst_keras.models.trained import read_arrays, write_arrays

PRETRAINED = Path(__file__).with_name("query_writer.npz")
# The longest query, with the three marks that end its fields.
STEPS = 18
_EMBEDDING, _UNITS = 32, 48


class Encoded(NamedTuple):
    """Place 0 of an utterance is a mark. Pointing at it ends a field of the query."""

    states: tf.Tensor
    is_place: tf.Tensor
    reply_logits: tf.Tensor


class QueryWriter(keras.Model):
    """Word ids are 0 for padding, 1 for the mark, 2 for an unknown word, and then the vocabulary's.

    A name is mostly unknown words, so the writer finds it by what surrounds it, and can copy any.
    """

    def __init__(self, vocabulary: list[str]) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self.words = keras.layers.Embedding(len(vocabulary) + 3, _EMBEDDING, embeddings_initializer="normal")
        self.contexts = keras.layers.Embedding(len(Context), _EMBEDDING)
        self.forward, self.backward = (PeepholeLSTM(_UNITS, "diagonal", return_sequences=True) for _ in range(2))
        self.decoder = PeepholeLSTMCell(_UNITS, "diagonal")
        self.reply = keras.layers.Dense(len(REPLIES))
        # What to look for among the places, and how much to favour the place after the last one.
        self.attention = keras.layers.Dense(2 * _UNITS + 1)
        sizes = (1, 1, _EMBEDDING, _EMBEDDING, 2 * _UNITS, 2 * _UNITS, _UNITS)
        parts = (self.words, self.contexts, self.forward, self.backward, self.decoder, self.reply, self.attention)
        for layer, size in zip(parts, sizes):
            layer.build((None, None, size))
        self.built = True

    @classmethod
    def read(cls, path: Path = PRETRAINED) -> "QueryWriter":
        arrays = read_arrays(path)
        writer = cls(arrays.pop("vocabulary").tolist())
        writer.set_weights(list(arrays.values()))
        return writer

    def write(self, path: Path) -> None:
        weights = {f"weight_{index}": weight for index, weight in enumerate(self.get_weights())}
        write_arrays(path, weights | {"vocabulary": np.array(self.vocabulary)})

    def encode(self, ids: tf.Tensor, context: tf.Tensor) -> Encoded:
        inputs, is_place = self.words(ids) + self.contexts(context)[:, None], ids > 0
        ahead = self.forward(inputs, mask=is_place)
        behind = self.backward(tf.reverse(inputs, [1]), mask=tf.reverse(is_place, [1]))
        states = tf.concat([ahead, tf.reverse(behind, [1])], -1)
        return Encoded(states, is_place, self.reply(tf.concat([ahead[:, -1], behind[:, -1]], -1)))

    def point(self, encoded: Encoded, place: tf.Tensor, state: list[tf.Tensor]) -> tuple[tf.Tensor, list[tf.Tensor]]:
        """Log-probabilities of the place that follows `place` in the query, and the decoder's new state."""
        places = tf.shape(encoded.states)[1]
        copied = tf.einsum("bp,bpu->bu", tf.one_hot(place, places), encoded.states)
        state = list(self.decoder.step(self.decoder.project(copied), *state))
        wanted = self.attention(state[0])
        logits = tf.einsum("bu,bpu->bp", wanted[:, 1:], encoded.states) + 3 * wanted[:, :1] * tf.one_hot(
            place + 1, places
        )
        return tf.nn.log_softmax(tf.where(encoded.is_place, logits, -1e9)), state

    def call(self, inputs: dict[str, tf.Tensor]) -> dict[str, tf.Tensor]:
        """For training: the log-probability of each next place, given the true one before it."""
        encoded = self.encode(inputs["ids"], inputs["context"])

        def step(place: tf.Tensor, state: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
            following, state = self.point(encoded, place, state)
            return [following], state

        start = self.decoder.get_initial_state(tf.shape(inputs["ids"])[0])
        (places,), _ = scan(step, tf.transpose(inputs["previous"]), start)
        return {"places": tf.transpose(places, [1, 0, 2]), "reply": encoded.reply_logits}

    def generate(self, encoded: Encoded, rank: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Each row's query that begins at its `rank`-th likeliest place, and goes on greedily.

        Gives each step's place and field, `[rows, STEPS]`, and the probability of the beginning.
        """
        start = self.decoder.get_initial_state(tf.size(rank))
        first, state = self.point(encoded, tf.zeros_like(rank), start)
        ranked = tf.math.top_k(tf.pad(first, [[0, 0], [0, len(FIELDS)]], constant_values=-1e9), tf.reduce_max(rank) + 1)
        log_p, place = (tf.gather(each, rank, batch_dims=1) for each in ranked)
        place = tf.minimum(place, tf.shape(first)[1] - 1)

        def step(_: tf.Tensor, state: list[tf.Tensor]) -> tuple[list[tf.Tensor], list[tf.Tensor]]:
            following, lstm = self.point(encoded, state[-1], state[:-1])
            return [as_float(state[-1])], [*lstm, tf.argmax(following, -1, tf.int32)]

        (places,), _ = scan(step, tf.zeros([STEPS]), [*state, place])
        places = as_int(tf.transpose(places))
        return places, tf.cumsum(as_int(tf.equal(places, 0)), axis=1), tf.exp(log_p)
