"""`fusion` as a whole. The package's docstring has the order of its parts."""

from typing import Any, NamedTuple

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain.text import fold
from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.features.shapes import Size
from dst_keras.features.turns import Turns
from dst_keras.layers.noise import Noise
from dst_keras.models.fusion.batch import Batch
from dst_keras.models.fusion.context import Context
from dst_keras.models.fusion.cues import MARKS
from dst_keras.models.fusion.encoder import FusionEncoder, FusionFeatures
from dst_keras.models.fusion.goals import GoalInputs, GoalState, GoalUpdate
from dst_keras.models.fusion.lexical import LexicalHead
from dst_keras.models.fusion.method import MethodUpdate
from dst_keras.models.fusion.reader import Reader
from dst_keras.models.fusion.requests import RequestUpdate
from dst_keras.models.fusion.vocabulary import collect_vocabulary, ids_in
from dst_keras.models.grid.beliefs import Beliefs
from dst_keras.models.grid.labels import Labels
from dst_keras.models.grid.losses import belief_loss, evidence_loss
from dst_keras.models.grid.tracker import GridTracker


class FusionState(NamedTuple):
    goals: tf.Tensor
    method: tf.Tensor
    requested: tf.Tensor
    marks: tf.Tensor
    top: tf.Tensor


@keras.saving.register_keras_serializable("dst_keras")
class Fusion(GridTracker):
    """The peephole LSTM reads the words, and R updates the belief.

    No weight depends on the ontology's size. What is learned about one slot or value is looked up by its
    name, and is zero for a name that training did not see.
    """

    settings_type = FusionSettings
    takes_any_ontology = True
    collect_vocabulary = staticmethod(collect_vocabulary)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        axes, settings, members = self.axes, self.settings, self.members
        words, acts, names, outputs = (self.vocabulary[kind] for kind in ("words", "acts", "names", "outputs"))
        self.encoder = FusionEncoder(axes, words, acts)
        self._name_ids = ids_in(names, map(fold, axes.names))
        self.reader = Reader(len(words), len(names), settings, members, name="reader")
        self.context = Context(len(names), self.encoder.cue_kinds, settings, members, name="context")
        self.goal_update = GoalUpdate(axes, settings, members, name="goal_update")
        self.request_update = RequestUpdate(axes, settings.hidden, members, name="request_update")
        self.method_update = MethodUpdate(axes, outputs, settings.hidden, members, name="method_update")
        self.lexical_head = LexicalHead(axes, outputs, settings, members, name="lexical_head")

    def encode(self, turns: Turns) -> FusionFeatures:
        return self.encoder(turns)

    def initial_state(self, dialogs: Size) -> FusionState:
        start = self.initial_beliefs(dialogs, self.members, self.members)
        marks = tf.zeros([1, dialogs, len(self.axes.slots), MARKS, self.axes.width])
        return FusionState(start.goals, start.method, start.requested, marks, self.initial_top(dialogs))

    def unroll(self, features: FusionFeatures, state: FusionState, noise: Noise) -> tuple[Beliefs, FusionState]:
        layout, spoke = self.encoder.positions, features.spoke
        batch = Batch(features, layout, self._name_ids, self.members, noise, self.settings.anonymous_rate)
        reading = self.reader(features.lanes, features.bag, batch=batch)
        vectors = self.context(reading, features.cues, features.summary, batch=batch)
        lexical = self.lexical_head(reading.bag, batch=batch)

        of_candidates, of_goals = batch.turns_first(vectors.candidates), batch.turns_first(lexical.goals)
        inputs = GoalInputs(of_candidates, of_goals, features.candidates, features.marks, spoke)
        (goals, evidence, coefficients), last = self.goal_update(
            inputs, GoalState(state.goals, state.marks), batch=batch
        )
        requested, last_requested = self.request_update(
            vectors.names, lexical.requests, spoke, state.requested, batch=batch
        )
        method, last_method = self.method_update(vectors, evidence, lexical.methods, spoke, state.method, batch=batch)
        beliefs = Beliefs(goals, method, requested, evidence, coefficients)
        return beliefs, FusionState(last.goals, last_method, last_requested, last.marks, state.top)

    def member_losses(self, beliefs: Beliefs, labels: Labels) -> tf.Tensor:
        floor = self.settings.loss_floor
        return belief_loss(beliefs, labels, floor) + evidence_loss(beliefs.evidence, labels, floor)

    def word_vectors(self) -> np.ndarray:
        return self.reader.word_embedding.table.numpy()[0, 1:]
