"""From the tokens of the stream to the LSTM's inputs."""

from typing import Any

import keras
import tensorflow as tf

from dst_keras.domain.tracker_settings import LecTrackSettings
from dst_keras.features.shapes import dimensions, reshape
from dst_keras.layers.members import Embedding, sum_by
from dst_keras.layers.noise import Noise
from dst_keras.models.lectrack.stream import CONFIDENCE_BINS, Stream

_CONFIDENCE_UNITS = 16
_SCALE = 0.5


class StreamEmbedding(keras.layers.Layer):
    """A `Stream` as `[members, dialogs, steps, size]`. `words`, `system` and `placeholders` count their tokens."""

    def __init__(
        self, words: int, system: int, placeholders: int, settings: LecTrackSettings, members: int, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.settings = settings
        self.members = members
        size = settings.embedding
        self.word = Embedding(members, 1 + words, size, "word", _SCALE)
        self.system = Embedding(members, 1 + system, size, "system", _SCALE)
        if placeholders:
            self.placeholder = Embedding(members, placeholders, size, "placeholder", _SCALE)
        added = _CONFIDENCE_UNITS if settings.confidence == "concatenate" else 0
        if settings.confidence != "none":
            self.confidence = Embedding(members, 1 + CONFIDENCE_BINS, added or size, "confidence")
        self.size = size + added
        self.built = True

    def call(self, stream: Stream, *, noise: Noise) -> tf.Tensor:
        dialogs, steps = dimensions(stream.is_token)
        words = stream.words._replace(id=noise.forget(stream.words.id, self.members, self.settings.unknown_rate))
        kinds = [(self.word, words), (self.system, stream.system)]
        if stream.rare:
            kinds.append((self.placeholder, stream.rare.placeholders))
        sums = [
            sum_by(table(tokens.id) * tokens.weight[:, None], tokens.dialog * steps + tokens.step, dialogs * steps)
            for table, tokens in kinds
        ]
        vectors = noise.dropout(self._with_confidence(tf.add_n(sums), stream), self.settings.dropout)
        return reshape(vectors, [self.members, dialogs, steps, self.size])

    def _with_confidence(self, vectors: tf.Tensor, stream: Stream) -> tf.Tensor:
        if self.settings.confidence == "none":
            return vectors
        confidence = self.confidence(tf.reshape(stream.confidence_bin, [-1]))
        if self.settings.confidence == "concatenate":
            return tf.concat([vectors, confidence], -1)
        return vectors + confidence if self.settings.confidence == "add" else vectors * (1 + confidence)
