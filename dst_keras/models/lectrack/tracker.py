"""LecTrack (Žilka, 2015): a peephole LSTM over the dialog's words, and a classifier for each component."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import DONTCARE, Ontology
from dst_keras.domain.text import fold_with_signs
from dst_keras.domain.tracker_settings import LecTrackSettings
from dst_keras.features.shapes import Size, dimensions
from dst_keras.features.turns import Turns
from dst_keras.layers import PeepholeLSTM
from dst_keras.layers.members import Affine, gather, turns_first
from dst_keras.layers.noise import Noise
from dst_keras.models.grid.beliefs import Beliefs
from dst_keras.models.grid.tracker import GridTracker
from dst_keras.models.lectrack.embedding import StreamEmbedding
from dst_keras.models.lectrack.placeholders import PER_SLOT, Placeholders
from dst_keras.models.lectrack.stream import TOKENS_PER_ACT, Stream, StreamEncoder, system_tokens
from dst_keras.models.tracker import Vocabulary
from dst_keras.models.vocabulary import common_goals, common_words, frequent, goal_key

# Cells start with memories from this short to this long, in words. Otherwise goals are learned very slowly.
_SHORTEST_MEMORY, _LONGEST_MEMORY = 2, 200
# Lengths are compared this coarsely, so that a dialog shares its batch with others in each epoch.
_TOKENS_PER_LENGTH = 4


class LecTrackState(NamedTuple):
    h: tf.Tensor  # [members, dialogs, units]
    c: tf.Tensor
    named: tf.Tensor | None  # What each placeholder stands for, if there are any.
    top: tf.Tensor


@keras.saving.register_keras_serializable("dst_keras")
class LecTrack(GridTracker):
    """The paper's tracker, with the extensions of its section 4.1 as settings."""

    settings_type = LecTrackSettings
    holds_belief = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        axes, settings, members = self.axes, self.settings, self.members
        words, system, rare = (self.vocabulary[name] for name in ("words", "system", "rare_goals"))
        self.placeholders = Placeholders(axes, rare) if rare else None
        self.encoder = StreamEncoder(axes, words, system, self.placeholders, settings.confusion_network)

        stand_ins = self.placeholders.tokens if self.placeholders else 0
        self.embedding = StreamEmbedding(len(words), len(system), stand_ins, settings, members, name="embedding")
        self.lstm = self.make_lstm()
        self.lstm.build((members, None, None, self.embedding.size))
        self.lstm.cell.remember_for(np.geomspace(_SHORTEST_MEMORY, _LONGEST_MEMORY, settings.units))

        # A classifier for each slot, the method and the requests. Their hidden layers stand side by side.
        of_slot = axes.width + (PER_SLOT if rare else 0)
        sizes = [*[of_slot] * len(axes.slots), len(axes.methods), len(axes.requestable)]
        self.hidden = Affine(members, settings.units, len(sizes) * settings.classifier, "hidden")
        self.classifiers = [Affine(members, settings.classifier, n, f"classifier_{i}") for i, n in enumerate(sizes)]

    def make_lstm(self) -> PeepholeLSTM:
        settings = self.settings
        return PeepholeLSTM(
            settings.units,
            settings.peepholes,
            return_sequences=True,
            return_state=True,
            members=self.members,
            name="lstm",
        )

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: LecTrackSettings) -> Vocabulary:
        threshold = settings.placeholders_below
        common = set(common_goals(dialogs, threshold))
        goals = [(slot, value) for slot, values in ontology.informable.items() for value in values if threshold]
        rare = [goal for goal in goals if goal_key(*goal) not in common]
        # Leaving their names out of the vocabularies is what replaces rare values by their placeholders.
        shown = {fold_with_signs(value) for _, value in set(goals) - set(rare)} | {DONTCARE}
        hidden = {fold_with_signs(value) for _, value in rare} - shown
        acts = (act for dialog in dialogs for turn in dialog.turns for act in read_acts(turn.system))
        tokens = frequent((token for act in acts for token in system_tokens(act)), at_least=2)
        return {
            "words": [word for word in common_words(dialogs) if word not in hidden],
            "system": [token for token in tokens if token not in hidden],
            "rare_goals": [goal_key(*goal) for goal in rare],
        }

    def length_of(self, dialog: Dialog) -> int:
        tokens = 0
        for turn in dialog.turns:
            reads_network = self.settings.confusion_network and turn.confusion_network
            heard = turn.confusion_network.count("\n\n") if reads_network else len(turn.best_text.split())
            tokens += TOKENS_PER_ACT * len(read_acts(turn.system)) + heard
        return tokens // _TOKENS_PER_LENGTH

    def encode(self, turns: Turns) -> Stream:
        return self.encoder(turns)

    def initial_state(self, dialogs: Size) -> LecTrackState:
        named = tf.zeros([1, dialogs, self.axes.cells]) if self.placeholders else None
        h, c = self.lstm.cell.get_initial_state(dialogs)
        return LecTrackState(h, c, named, self.initial_top(dialogs))

    def word_vectors(self) -> np.ndarray:
        return self.embedding.word.table.numpy()[0, 1:]

    def unroll(self, features: Stream, state: LecTrackState, noise: Noise) -> tuple[Beliefs, LecTrackState]:
        turns, dialogs = dimensions(features.ends)
        # Only the last state needs the mask, and training does not read it.
        mask = None if noise.training else features.is_token > 0
        inputs = self.embedding(features, noise=noise)
        outputs, h, c = self.lstm(inputs, [state.h, state.c], mask=mask, training=noise.training)

        at_ends = noise.dropout(self._at_turn_ends(outputs, state.h, features.ends), self.settings.dropout)
        parts = tf.split(tf.nn.relu(self.hidden(at_ends)), len(self.classifiers), -1)
        *goals, method, requested = (classifier(part) for classifier, part in zip(self.classifiers, parts))
        goals, method, requested = (
            turns_first(each, turns, dialogs) for each in (tf.stack(goals, 2), method, requested)
        )
        named = state.named
        if self.placeholders and features.rare:
            goals, named = self.placeholders.put_back(goals, features.rare.named, named)
        beliefs = Beliefs(tf.nn.softmax(goals + self.axes.padding_logits), tf.nn.softmax(method), tf.sigmoid(requested))
        return beliefs, LecTrackState(h, c, named, state.top)

    def _at_turn_ends(self, outputs: tf.Tensor, first_h: tf.Tensor, ends: tf.Tensor) -> tf.Tensor:
        """`[members, rows, units]`. A turn that ends before any token gets the first state."""
        after_so_many = tf.concat([tf.expand_dims(first_h, 2), outputs], 2)  # [members, dialogs, 1 + steps, units]
        members, dialogs, places, units = dimensions(after_so_many)
        return gather(
            tf.reshape(after_so_many, [members, -1, units]), tf.reshape(ends + tf.range(dialogs) * places, [-1])
        )
