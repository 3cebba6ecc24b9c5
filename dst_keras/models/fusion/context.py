"""Joins what was read with the cues. Nothing here depends on the belief, so all turns go at once."""

from functools import partial
from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.features.shapes import reshape
from dst_keras.layers.members import Affine, Embedding, gather, sum_by
from dst_keras.models.fusion import candidates
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.encoder import SUMMARY_FEATURES, PlacedCues
from dst_keras.models.fusion.reader import Reading

# A cue has weights for itself and for its root, which makes a faint one visible. They alternate, so that
# a new act adds rows at the end.
_FORMS = 2
# A slot's vector means one thing to "not mentioned", another to `dontcare`, and a third to any value.
_ROLES = 3
_AS_NOT_MENTIONED, _AS_DONTCARE, _AS_VALUE = range(_ROLES)
_ROLE_OF_CANDIDATE = np.full((candidates.MOST_CANDIDATES, 1), _AS_VALUE, np.int32)
_ROLE_OF_CANDIDATE[candidates.NOT_MENTIONED] = _AS_NOT_MENTIONED
_ROLE_OF_CANDIDATE[candidates.DONTCARE] = _AS_DONTCARE


class Vectors(NamedTuple):
    turn: tf.Tensor  # [members, rows, hidden]
    names: tf.Tensor  # [members, rows, names, hidden]
    candidates: tf.Tensor  # [members, rows, candidates * slots, hidden]
    identities: tf.Tensor  # [members, dialogs, names, hidden]: what was learned about each name, or zeros


class Context(keras.layers.Layer):
    """The turn's vector feeds each name's, and a slot's feeds each of its candidates'."""

    def __init__(self, names: int, cue_kinds: int, settings: FusionSettings, members: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.settings = settings
        hidden, affine = settings.hidden, partial(Affine, members)
        self.name_embedding = Embedding(members, 1 + names, hidden, "name_embedding")
        self.turn_words = affine(hidden + SUMMARY_FEATURES, hidden, "turn_words")
        self.turn_cues = affine(_FORMS * cue_kinds, hidden, "turn_features", bias=False)
        self.name_turn = affine(hidden, hidden, "name_turn")
        self.name_cues = affine(_FORMS * cue_kinds, hidden, "name_features", bias=False)
        self.value_slot = affine(hidden, _ROLES * hidden, "value_slot")
        self.value_cues = affine(_FORMS * cue_kinds, hidden, "value_features", bias=False)
        self.built = True

    def call(self, reading: Reading, cues: PlacedCues, summary: tf.Tensor, *, batch: Batch) -> Vectors:
        members, hidden, dropout = batch.members, self.settings.hidden, self.settings.dropout
        placed = tf.reshape(reading.mentions + self._embed(cues, batch), [members, batch.rows, -1, hidden])
        of_turn, of_names, of_candidates = batch.layout.split(placed)

        summary = tf.tile(tf.reshape(summary, [1, -1, SUMMARY_FEATURES]), [members, 1, 1])
        turn = self.turn_words(tf.concat([reading.hypotheses, summary], -1)) + tf.squeeze(of_turn, 2)
        turn = batch.noise.dropout(tf.nn.relu(turn), dropout)

        identities = tf.expand_dims(self.name_embedding(tf.constant(batch.name_ids)), 1)
        identities *= tf.expand_dims(batch.is_known, -1)
        names = of_names + tf.expand_dims(self.name_turn(turn), 2) + tf.tile(identities, [1, batch.turns, 1, 1])
        names = batch.noise.dropout(tf.nn.relu(names), dropout)
        return Vectors(turn, names, of_candidates + self._of_their_slots(names, batch), identities)

    def _embed(self, cues: PlacedCues, batch: Batch) -> tf.Tensor:
        """`[members, rows * positions, hidden]`. Few cues are set, so the kernels are read as one table."""
        table = tf.concat([each.kernel for each in (self.turn_cues, self.name_cues, self.value_cues)], 1)
        ids = _FORMS * cues.id
        vectors = gather(table, tf.concat([ids, ids + 1], 0))
        vectors *= tf.expand_dims(tf.concat([cues.weight, tf.sqrt(cues.weight)], 0), 1)
        at = cues.row * batch.positions + cues.position
        return sum_by(vectors, tf.tile(at, [_FORMS]), batch.rows * batch.positions)

    def _of_their_slots(self, names: tf.Tensor, batch: Batch) -> tf.Tensor:
        """For each candidate, its slot's vector in the candidate's role."""
        members, slots, hidden = batch.members, batch.slots, self.settings.hidden
        roles = self.value_slot(tf.reshape(names[:, :, :slots], [members, -1, hidden]))
        roles = tf.reshape(roles, [members, -1, hidden])  # [members, rows * slots * roles, hidden]
        first_role = tf.reshape(tf.range(0, batch.rows * (slots * _ROLES), _ROLES), [-1, 1, slots])
        role = first_role + tf.constant(_ROLE_OF_CANDIDATE)[: batch.candidates]  # [rows, candidates, slots]
        return reshape(gather(roles, tf.reshape(role, [-1])), [members, batch.rows, -1, hidden])
