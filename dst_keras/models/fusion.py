"""The default tracker: the peephole LSTM reads the words, and R updates the belief."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.domain.turns import read_lines
from dst_keras.features.axes import Axes
from dst_keras.features.candidates import MOST_CANDIDATES
from dst_keras.features.fusion_inputs import MARKS, SUMMARY_FEATURES, FusionEncoder
from dst_keras.features.labels import Labels
from dst_keras.features.lists import as_float
from dst_keras.features.shapes import Size, dimensions, reshape
from dst_keras.features.turns import Tensors, Turns
from dst_keras.features.word_bag import subwords_of
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.hybrid_rule_cell import silenced
from dst_keras.layers.members import Affine, Embedding, gather, sum_by
from dst_keras.layers.noise import Noise
from dst_keras.layers.scan import scan
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled, Vocabulary
from dst_keras.models.fusion_goals import GoalUpdate, Quiet
from dst_keras.models.fusion_reader import Reader
from dst_keras.models.losses import belief_loss, evidence_loss
from dst_keras.models.settings import ModelSettings
from dst_keras.models.vocabulary import common_goals, common_words, frequent, goal_key

# Outside training, evidence below this counts as none.
_DEAD_ZONE = 0.01
# Each candidate's kind: "not mentioned", `dontcare` or a value.
_KINDS = [[2], [0], [1], *[[2]] * (MOST_CANDIDATES - 3)]


class Fusion(Tracker):
    """See docs/trackers.md for the design.

    No weight depends on the ontology's size. What is learned about one slot or value is looked up by its
    name, and is zero for a name that training did not see.
    """

    takes_any_ontology = True

    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, settings: ModelSettings, members: int) -> None:
        super().__init__(ontology, vocabulary, settings, members)
        self.settings = settings.fusion
        axes, hidden = self.axes, self.settings.hidden
        self.encoder = FusionEncoder(axes, vocabulary["words"], vocabulary["acts"])
        self._name_ids = _ids(vocabulary["names"], map(fold, axes.names))
        self._method_ids = _ids(vocabulary["outputs"], (f"method {name}" for name in axes.methods))
        self._output_ids = _ids(vocabulary["outputs"], _output_keys(axes))
        self.reader = Reader(vocabulary, self.settings, members)

        affine = partial(Affine, members)
        columns = 2 * self.encoder.columns
        self.name_embedding = Embedding(members, len(vocabulary["names"]) + 1, hidden, "name_embedding")
        self.turn_words = affine(hidden + SUMMARY_FEATURES, hidden, "turn_words")
        self.turn_features = affine(columns, hidden, "turn_features", bias=False)
        self.name_turn = affine(hidden, hidden, "name_turn")
        self.name_features = affine(columns, hidden, "name_features", bias=False)
        self.value_slot = affine(hidden, 3 * hidden, "value_slot")
        self.value_features = affine(columns, hidden, "value_features", bias=False)
        self.goal_update = GoalUpdate(axes, self.settings, members)
        self.request_hidden = affine(hidden, hidden, "request_hidden")
        self.request_outputs = affine(hidden, 2, "request_outputs")
        self.method_hidden = affine(2 * hidden, hidden, "method_hidden")
        self.method_outputs = Embedding(members, len(vocabulary["outputs"]) + 1, 2 * hidden, "method_outputs")
        self.lexical = Embedding(members, len(vocabulary["outputs"]) + 1, hidden, "lexical", scale=0.01)

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: ModelSettings) -> Vocabulary:
        turns = [turn for dialog in dialogs for turn in dialog.turns]
        acts = [f"system {act.name}" for turn in turns for act in read_acts(turn.system)]
        acts += [f"user {act.name}" for turn in turns for each, _ in read_lines(turn.slu) for act in read_acts(each)]
        outputs = [goal_key(slot, None) for slot in ontology.informable] + common_goals(dialogs, at_least=3)
        outputs += [f"request {fold(name)}" for name in ontology.requestable]
        outputs += [f"method {name}" for name in dict.fromkeys([NO_METHOD, *ontology.method])]
        words = common_words(dialogs)
        if settings.fusion.subwords:
            words += frequent((part for word in common_words(dialogs, 1) for part in subwords_of(word)), at_least=2)
        return {
            "words": words,
            "acts": frequent(acts, at_least=3),
            "names": list(dict.fromkeys(map(fold, [*ontology.informable, *ontology.requestable]))),
            "outputs": outputs,
        }

    def encode(self, turns: Turns) -> Tensors:
        return self.encoder(turns)

    def initial_state(self, batch: tf.Tensor) -> State:
        marks = tf.zeros([1, batch, len(self.axes.slots), MARKS, self.axes.width])
        return {**self.initial_belief(batch, self.members, self.members), "marks": marks}

    def word_vectors(self) -> np.ndarray:
        return self.reader.word_embedding.table.numpy()[0, 1:]

    def losses(self, features: Tensors, labels: Labels, noise: Noise) -> tf.Tensor:
        unrolled = self.unroll(features, self.initial_state(dimensions(labels.method)[1]), noise)
        floor = self.settings.loss_floor
        return belief_loss(unrolled.beliefs, labels, floor) + evidence_loss(unrolled.evidence, labels, floor)

    def unroll(self, features: Tensors, state: State, noise: Noise | None = None) -> Unrolled:
        quiet = partial(silenced, dead_zone=_DEAD_ZONE) if noise is None else tf.identity
        noise = noise or Noise()
        length, batch, candidates, slots = dimensions(features["candidates"])
        members, names = self.members, len(self.axes.names)
        positions = 1 + names + candidates * slots

        def per_turn(rows: tf.Tensor, *shape: Size) -> tf.Tensor:
            """`[members, rows * ..., ...]` as `[turns, members, dialogs, *shape]`."""
            return tf.transpose(reshape(rows, [members, length, batch, *shape]), [1, 0, *range(2, 3 + len(shape))])

        # Which names each member knows in each dialog. Training hides some, as a new ontology would.
        known = np.broadcast_to(self._name_ids > 0, (members, 1, names)).astype(np.float32)
        known = tf.broadcast_to(known, [members, batch, names])
        if noise:
            known *= as_float(~noise.chance([members, batch, names], self.settings.anonymous_rate))
        identity = self.name_embedding(tf.constant(self._name_ids))[:, None]
        identity *= tf.expand_dims(known, -1)

        read = self.reader.read(features, self._name_ids, known, positions, noise)
        placed = read.mentions + self._placed_features(features, positions, length * batch)
        turn, name_vectors, values = self._context(features, read.turn, placed, identity, noise)
        goal_logits, request_logits, method_logits = self._lexical_logits(read.bag, known, length, noise)

        inputs = {
            "vectors": per_turn(values, -1, self.settings.hidden),
            "lexical": per_turn(goal_logits, slots, self.axes.width),
            **{name: features[name] for name in GoalUpdate.FEATURES},
        }
        step = partial(self.goal_update.step, quiet=quiet)
        (goals, evidence, coefficients), goal_state = scan(
            step, inputs, {"goals": state["goals"], "marks": state["marks"]}, outputs=3
        )

        # The method depends on which slots the turn informs: a name means "by name".
        informed = tf.stop_gradient(tf.transpose(1 - evidence[..., 0], [1, 2, 0, 3]))
        which = tf.transpose(tf.matmul(informed, identity[:, :, :slots] + 0.1), [0, 2, 1, 3])
        method = self._method_logits(turn, tf.reshape(which, [members, -1, self.settings.hidden]), method_logits)
        asking = self._request_logits(name_vectors, request_logits)
        inputs = {
            "method": per_turn(method, 2, len(self.axes.methods)),
            "requests": per_turn(asking, len(self.axes.requestable), 2),
            "spoke": features["spoke"],
        }
        step = partial(_update_method_and_requests, quiet=quiet)
        (method, requested), other_state = scan(
            step, inputs, {"method": state["method"], "requested": state["requested"]}, outputs=2
        )
        return Unrolled(Beliefs(goals, method, requested), goal_state | other_state, evidence, coefficients)

    def _placed_features(self, features: Tensors, positions: Size, rows: Size) -> tf.Tensor:
        """`[members, rows * positions, hidden]`. Few features are set, so their kernels are read as tables."""
        kernels = [each.kernel for each in (self.turn_features, self.name_features, self.value_features)]
        # Roots make faint evidence visible. Interleaved, so that a new act adds rows at the kernels' end.
        ids, weight = 2 * features["feature_id"], features["feature_weight"]
        vectors = gather(tf.concat(kernels, 1), tf.concat([ids, ids + 1], 0))
        vectors *= tf.expand_dims(tf.concat([weight, tf.sqrt(weight)], 0), 1)
        at = features["feature_row"] * positions + features["feature_position"]
        return sum_by(vectors, tf.concat([at, at], 0), rows * positions)

    def _context(
        self, features: Tensors, words: tf.Tensor, placed: tf.Tensor, identity: tf.Tensor, noise: Noise
    ) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """A vector for each turn, each name in it, and each candidate in it. None depends on the belief."""
        members, hidden, dropout = self.members, self.settings.hidden, self.settings.dropout
        length, batch, candidates, slots = dimensions(features["candidates"])
        rows, names = length * batch, len(self.axes.names)
        of_turn, of_names, of_values = tf.split(tf.reshape(placed, [members, rows, -1, hidden]), [1, names, -1], 2)

        summary = tf.tile(tf.reshape(features["summary"], [1, -1, SUMMARY_FEATURES]), [members, 1, 1])
        turn = tf.nn.relu(self.turn_words(tf.concat([words, summary], -1)) + tf.squeeze(of_turn, 2))
        turn = noise.dropout(turn, dropout)

        name = of_names + tf.expand_dims(self.name_turn(turn), 2) + tf.tile(identity, [1, length, 1, 1])
        name = noise.dropout(tf.nn.relu(name), dropout)

        # A slot's context means one thing to "not mentioned", another to `dontcare`, and a third to a value.
        by_kind = self.value_slot(tf.reshape(name[:, :, :slots], [members, -1, hidden]))
        kinds = tf.reshape(tf.range(0, 3 * slots * rows, 3), [-1, 1, slots]) + tf.constant(_KINDS)[:candidates]
        value = gather(tf.reshape(by_kind, [members, -1, hidden]), tf.reshape(kinds, [-1]))
        return turn, name, value + tf.reshape(of_values, [members, -1, hidden])

    def _lexical_logits(self, bag: tf.Tensor, known: tf.Tensor, length: Size, noise: Noise) -> list[tf.Tensor]:
        """Logits from the bag of words, for each goal cell, each requestable slot and each method."""
        axes, table = self.axes, self.lexical.table
        is_learned = (np.arange(table.shape[1]) > 0) & self.settings.lexical
        learned = tf.matmul(bag, table * is_learned[:, None].astype(np.float32), transpose_b=True)
        logits = tf.transpose(tf.gather(tf.transpose(learned, [2, 0, 1]), self._output_ids), [1, 2, 0])
        goals, requests, methods = tf.split(logits, [axes.cells, len(axes.requestable), len(axes.methods)], -1)
        if noise:
            known = tf.tile(known, [1, length, 1])
            goals *= tf.repeat(known[..., : len(axes.slots)], axes.width, -1)
            requests *= tf.gather(known, axes.requestable_names, axis=2)
        return [goals, requests, methods]

    def _method_logits(self, turn: tf.Tensor, informed: tf.Tensor, lexical: tf.Tensor) -> tf.Tensor:
        """`[members, rows, 2, methods]`: evidence and coefficients, before their squashing."""
        hidden = tf.nn.relu(self.method_hidden(tf.concat([turn, informed], -1)))
        weights = self.method_outputs(tf.constant(self._method_ids))
        evidence, coefficient = (tf.matmul(hidden, half, transpose_b=True) for half in tf.split(weights, 2, -1))
        unknown = np.where(self._method_ids > 0, 0, -1e9).astype(np.float32)
        return tf.stack([evidence + lexical + unknown, coefficient], 2)

    def _request_logits(self, names: tf.Tensor, lexical: tf.Tensor) -> tf.Tensor:
        """`[members, rows, requestable, 2]`: whether the turn asks for a slot, and whether it forgets that."""
        members, rows, count, hidden = dimensions(names)
        logits = self.request_outputs(tf.nn.relu(self.request_hidden(tf.reshape(names, [members, -1, hidden]))))
        logits = tf.gather(reshape(logits, [members, rows, count, 2]), self.axes.requestable_names, axis=2)
        return logits + tf.stack([lexical - 3, tf.zeros_like(lexical)], -1)


def _update_method_and_requests(now: Tensors, state: State, quiet: Quiet) -> tuple[list[tf.Tensor], State]:
    spoke = tf.expand_dims(now["spoke"], 1)
    logit, coefficient = tf.unstack(now["method"], axis=2)
    is_named = 1 - np.eye(1, logit.shape[-1], dtype=np.float32)[0]
    evidence = quiet(tf.nn.softmax(logit)) * (spoke * is_named)
    method = HybridRuleCell.rule(state["method"], evidence, tf.sigmoid(coefficient + 2))
    asked, forgotten = tf.unstack(quiet(tf.sigmoid(now["requests"])), axis=-1)
    requested = 1 - (1 - asked * spoke) * (1 - state["requested"] * (1 - forgotten))
    return [method, requested], {"method": method, "requested": requested}


def _ids(vocabulary: list[str], names: Iterable[str]) -> np.ndarray:
    numbers = {name: number for number, name in enumerate(vocabulary, 1)}
    return np.array([numbers.get(name, 0) for name in names], np.int32)


def _output_keys(axes: Axes) -> list[str]:
    keys = []
    for slot, values in zip(axes.slots, axes.values):
        keys += [goal_key(slot, value) for value in values] + [""] * (axes.width - len(values))
    return keys + [f"request {fold(name)}" for name in axes.requestable] + [f"method {m}" for m in axes.methods]
