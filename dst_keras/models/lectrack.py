"""LecTrack (Žilka, 2015): a peephole LSTM over the dialog's words, and a classifier for each component."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import DONTCARE, Ontology
from dst_keras.domain.text import fold_with_signs
from dst_keras.features.labels import Labels
from dst_keras.features.shapes import dimensions, reshape
from dst_keras.features.turns import Tensors, Turns
from dst_keras.features.word_stream import (
    CONFIDENCE_BINS,
    PLACEHOLDERS,
    StreamEncoder,
    placeholder_of_cells,
    system_tokens,
)
from dst_keras.layers import PeepholeLSTMCell
from dst_keras.layers.lstm_gradient import unroll_for_training
from dst_keras.layers.members import Affine, Embedding, gather, sum_by
from dst_keras.layers.noise import Noise
from dst_keras.layers.peephole_lstm import unroll
from dst_keras.layers.scan import scan
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled, Vocabulary
from dst_keras.models.losses import belief_loss
from dst_keras.models.settings import ModelSettings
from dst_keras.models.vocabulary import common_goals, common_words, frequent, goal_key

_CONFIDENCE_UNITS = 16
_LONGEST_MEMORY = 200


class LecTrack(Tracker):
    """The paper's tracker, with the extensions of its section 4.1 as settings."""

    holds_belief = False

    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, settings: ModelSettings, members: int) -> None:
        super().__init__(ontology, vocabulary, settings, members)
        self.settings = own = settings.lectrack
        axes = self.axes
        rare = set(vocabulary["rare_goals"])
        self._is_rare = np.isin(np.arange(axes.cells), [cell for s, v, cell in axes.goals if goal_key(s, v) in rare])
        self.encoder = StreamEncoder(
            axes, vocabulary["words"], vocabulary["system"], self._is_rare, own.confusion_network
        )

        rows = {"word": len(vocabulary["words"]) + 1, "system": len(vocabulary["system"]) + 1}
        if rare:
            rows["placeholder"] = 2 * PLACEHOLDERS * len(axes.slots)
        self.embeddings = {kind: Embedding(members, n, own.embedding, kind, scale=0.5) for kind, n in rows.items()}
        extra = _CONFIDENCE_UNITS if own.confidence == "concatenate" else 0
        if own.confidence != "none":
            self.confidence = Embedding(members, CONFIDENCE_BINS + 1, extra or own.embedding, "confidence")
        self.cell = PeepholeLSTMCell(own.units, own.peepholes, members)
        self.cell.build((own.embedding + extra,))
        # Cells start with memories from two words to a whole dialog long, or goals are learned very slowly.
        span = np.log(np.geomspace(2, _LONGEST_MEMORY, own.units))
        self.cell.bias.assign(np.tile(np.concatenate([-span / 2, span, 0 * span, 0 * span]), (members, 1, 1)))

        # The classifiers' hidden layers side by side: each slot's, the method's, the requested slots'.
        self.hidden = Affine(members, own.units, (len(axes.slots) + 2) * own.classifier, "hidden")
        sizes = [axes.width + PLACEHOLDERS * bool(rare)] * len(axes.slots) + [len(axes.methods), len(axes.requestable)]
        self.classifiers = [Affine(members, own.classifier, size, f"classifier_{n}") for n, size in enumerate(sizes)]

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: ModelSettings) -> Vocabulary:
        threshold = settings.lectrack.placeholders_below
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
        """About a quarter of its tokens. Coarse, so that a dialog meets others in each epoch."""
        tokens = 0
        for turn in dialog.turns:
            reads_network = self.settings.confusion_network and turn.confusion_network
            heard = turn.confusion_network.count("\n\n") if reads_network else len(turn.best_text.split())
            tokens += 2 * len(read_acts(turn.system)) + heard
        return tokens // 4

    def encode(self, turns: Turns) -> Tensors:
        return self.encoder(turns)

    def initial_state(self, batch: tf.Tensor) -> State:
        h, c = self.cell.get_initial_state(batch)
        return {"h": h, "c": c} | ({"named": tf.zeros([1, batch, self.axes.cells])} if self._is_rare.any() else {})

    def word_vectors(self) -> np.ndarray:
        return self.embeddings["word"].table.numpy()[0, 1:]

    def losses(self, features: Tensors, labels: Labels, noise: Noise) -> tf.Tensor:
        state = self.initial_state(dimensions(labels.method)[1])
        return belief_loss(self.unroll(features, state, noise).beliefs, labels)

    def unroll(self, features: Tensors, state: State, noise: Noise | None = None) -> Unrolled:
        is_training, noise = noise is not None, noise or Noise()
        axes, members, units = self.axes, self.members, self.settings.units
        length, batch = dimensions(features["ends"])
        steps = dimensions(features["is_token"])[0]
        projected = self.cell.project(noise.dropout(self._embed(features, noise), self.settings.dropout))
        projected = tf.transpose(reshape(projected, [members, steps, batch, 4 * units]), [1, 0, 2, 3])
        h, c = state["h"], state["c"]
        if is_training:  # It begins at a dialog's start and reads no last state, and so needs no mask.
            outputs = unroll_for_training(self.cell, projected)
        else:
            is_token = tf.expand_dims(features["is_token"], -1) > 0
            outputs, (h, c) = unroll(self.cell, projected, [h, c], is_token, projected=True)

        outputs = tf.reshape(
            tf.transpose(tf.concat([state["h"][None], outputs], 0), [1, 0, 2, 3]), [members, -1, units]
        )
        at_turn_ends = gather(outputs, tf.reshape(features["ends"] * batch + tf.range(batch), [-1]))
        hidden = tf.nn.relu(self.hidden(noise.dropout(at_turn_ends, self.settings.dropout)))
        *goals, method, requested = (
            tf.transpose(reshape(classifier(part), [members, length, batch, classifier.kernel.shape[-1]]), [1, 0, 2, 3])
            for classifier, part in zip(self.classifiers, tf.split(hidden, len(self.classifiers), -1))
        )
        logits, new_state = tf.stack(goals, 3), {"h": h, "c": c}
        if "named" in state:
            logits, new_state["named"] = self._put_back(logits, features["named"], state["named"])
        logits += np.where(axes.is_value, 0, -1e9).astype(np.float32)
        return Unrolled(Beliefs(tf.nn.softmax(logits), tf.nn.softmax(method), tf.sigmoid(requested)), new_state)

    def _embed(self, features: Tensors, noise: Noise) -> tf.Tensor:
        """`[members, steps * dialogs, size]`: the weighted sum of the tokens at each step."""
        steps, batch = dimensions(features["is_token"])
        parts = []
        for kind, embedding in self.embeddings.items():
            ids = features[f"{kind}_id"]
            if kind == "word":
                ids = noise.forget(ids, self.members, self.settings.unknown_rate)
            at = features[f"{kind}_step"] * batch + features[f"{kind}_dialog"]
            parts.append(sum_by(embedding(ids) * tf.expand_dims(features[f"{kind}_weight"], 1), at, steps * batch))
        words = tf.add_n(parts)
        if self.settings.confidence == "none":
            return words
        confidence = self.confidence(tf.reshape(features["confidence_bin"], [-1]))
        if self.settings.confidence == "concatenate":
            return tf.concat([words, confidence], -1)
        return words + confidence if self.settings.confidence == "add" else words * (1 + confidence)

    def _put_back(self, logits: tf.Tensor, named: tf.Tensor, before: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Gives each placeholder's logit to the rare values that it stood for most recently."""
        axes = self.axes
        placeholder = placeholder_of_cells(axes)
        shares = np.eye(PLACEHOLDERS * len(axes.slots), dtype=np.float32)[placeholder]

        def remember(now: tf.Tensor, recent: tf.Tensor) -> tuple[list[tf.Tensor], tf.Tensor]:
            taken = tf.matmul(tf.minimum(tf.matmul(now, shares), 1.0), shares, transpose_b=True)
            recent = recent * (1 - taken) + now
            return [recent], recent

        (recent,), last = scan(remember, named, before)
        recent = tf.reshape(recent, [*dimensions(recent)[:3], len(axes.slots), axes.width])
        stand_in = tf.matmul(logits[..., axes.width :], shares[: axes.width, :PLACEHOLDERS], transpose_b=True)
        is_rare = self._is_rare.reshape(-1, axes.width)
        return tf.where(is_rare, stand_in + tf.math.log(recent + 1e-5), logits[..., : axes.width]), last
