"""The default tracker: the peephole LSTM reads the words, and R updates the belief."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np
import tensorflow as tf

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.domain.turns import read_lines
from dst_keras.features.axes import Axes
from dst_keras.features.candidates import (
    CANDIDATES,
    MARKS,
    MENTION_FEATURES,
    SUMMARY_FEATURES,
    CandidateEncoder,
    subwords_of,
)
from dst_keras.features.labels import Labels
from dst_keras.features.lists import as_float
from dst_keras.features.turns import Features, Turns, dimensions
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.hybrid_rule_cell import silenced
from dst_keras.layers.members import Affine, Embedding, gather
from dst_keras.layers.noise import Noise
from dst_keras.layers.scan import scan
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled, Vocabulary
from dst_keras.models.fusion_reader import Reader
from dst_keras.models.losses import belief_loss, evidence_loss
from dst_keras.models.settings import ModelSettings
from dst_keras.models.vocabulary import common_goals, common_words, frequent, goal_key

# Outside training, evidence below this counts as none.
_DEAD_ZONE = 0.01
# A candidate's belief, its root, its marks, and the slot's sum of squares and mass on "not mentioned".
_HISTORY_FEATURES = 4 + MARKS

Quiet = Callable[[tf.Tensor], tf.Tensor]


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
        self.encoder = CandidateEncoder(axes, vocabulary["words"], vocabulary["acts"])
        self._name_ids = _ids(vocabulary["names"], map(fold, axes.names))
        self._method_ids = _ids(vocabulary["outputs"], (f"method {name}" for name in axes.methods))
        self._output_ids = _ids(vocabulary["outputs"], _output_keys(axes))
        self._marks = _marks(vocabulary["acts"])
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
        self.value_history = affine(_HISTORY_FEATURES, hidden, "value_history", bias=False)
        self.value_own = affine(hidden, hidden, "value_own", bias=False)
        self.value_rivals = affine(hidden, hidden, "value_rivals")
        self.value_outputs = affine(hidden, 4, "value_outputs")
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

    def encode(self, turns: Turns) -> Features:
        return self.encoder(turns)

    def initial_state(self, batch: tf.Tensor) -> State:
        marks = tf.zeros([1, batch, len(self.axes.slots), MARKS, self.axes.width])
        return {**self.initial_belief(batch, self.members, self.members), "marks": marks}

    def word_vectors(self) -> np.ndarray:
        return self.reader.word_embedding.table.numpy()[0, 1:]

    def losses(self, features: Features, labels: Labels, noise: Noise) -> tf.Tensor:
        unrolled = self.unroll(features, self.initial_state(dimensions(labels.method)[1]), noise)
        floor = self.settings.loss_floor
        return belief_loss(unrolled.beliefs, labels, floor) + evidence_loss(unrolled.evidence, labels, floor)

    def unroll(self, features: Features, state: State, noise: Noise | None = None) -> Unrolled:
        quiet = partial(silenced, dead_zone=_DEAD_ZONE) if noise is None else tf.identity
        noise = noise or Noise()
        length, batch = dimensions(features["spoke"])
        members, slots, names = self.members, len(self.axes.slots), len(self.axes.names)

        def per_turn(rows: tf.Tensor, *shape: int) -> tf.Tensor:
            """`[members, rows * ..., ...]` as `[turns, members, dialogs, *shape]`."""
            return tf.transpose(tf.reshape(rows, [members, length, batch, *shape]), [1, 0, *range(2, 3 + len(shape))])

        # Which names each member knows in each dialog. Training hides some, as a new ontology would.
        known = np.broadcast_to(self._name_ids > 0, (members, 1, names)).astype(np.float32)
        known = tf.broadcast_to(known, [members, batch, names])
        if noise:
            known *= as_float(~noise.chance([members, batch, names], self.settings.anonymous_rate))
        identity = self.name_embedding(tf.constant(self._name_ids))[:, None] * known[..., None]

        read = self.reader.read(features, self._name_ids, known, self.encoder.positions, noise)
        turn, name_vectors, candidates = self._context(features, read.turn, read.mentions, identity, noise)
        goal_logits, request_logits, method_logits = self._lexical_logits(read.bag, known, length, noise)

        inputs = {
            "vectors": per_turn(candidates, slots * CANDIDATES, self.settings.hidden),
            "lexical": per_turn(goal_logits, slots, self.axes.width),
            "marks": tf.minimum(tf.tensordot(features["features"][:, :, : slots * CANDIDATES], self._marks, 1), 1.0),
            **{name: features[name] for name in ("candidates", "touched", "spoke")},
        }
        step = partial(self._update_goals, quiet=quiet)
        (goals, evidence, coefficients), goal_state = scan(
            step, inputs, {"goals": state["goals"], "marks": state["marks"]}, outputs=3
        )

        # The method depends on which slots the turn informs: a name means "by name".
        informed = tf.stop_gradient(tf.transpose(1 - evidence[..., 0], [1, 2, 0, 3]))
        which = tf.transpose(tf.matmul(informed, identity[:, :, :slots] + 0.1), [0, 2, 1, 3])
        method = self._method_logits(turn, tf.reshape(which, [members, length * batch, -1]), method_logits)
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

    def _context(
        self, features: Features, words: tf.Tensor, mentions: tf.Tensor, identity: tf.Tensor, noise: Noise
    ) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """A vector for each turn, each name in it, and each candidate in it. None depends on the belief."""
        members, hidden, dropout = self.members, self.settings.hidden, self.settings.dropout
        slots, names = len(self.axes.slots), len(self.axes.names)
        length, batch, positions, columns = dimensions(features["features"])
        rows = length * batch
        sizes = [slots * CANDIDATES, names, 1]
        # Roots make faint evidence visible. Interleaved, so that a new act adds rows at the kernels' end.
        numbers = tf.stack([features["features"], tf.sqrt(features["features"])], -1)
        of_values, of_names, of_turn = (
            tf.reshape(part, [-1, 2 * columns])
            for part in tf.split(tf.reshape(numbers, [rows, positions, 2 * columns]), sizes, 1)
        )
        value_mentions, name_mentions, _ = tf.split(tf.reshape(mentions, [members, rows, positions, hidden]), sizes, 2)

        summary = tf.tile(tf.reshape(features["summary"], [1, rows, SUMMARY_FEATURES]), [members, 1, 1])
        turn = tf.nn.relu(self.turn_words(tf.concat([words, summary], -1)) + self.turn_features(of_turn))
        turn = noise.dropout(turn, dropout)

        name = tf.reshape(self.name_features(of_names), [members, rows, names, hidden]) + name_mentions
        name += self.name_turn(turn)[:, :, None] + tf.tile(identity, [1, length, 1, 1])
        name = noise.dropout(tf.nn.relu(name), dropout)

        # A slot's context means one thing to "not mentioned", another to `dontcare`, and a third to a value.
        by_kind = self.value_slot(tf.reshape(name[:, :, :slots], [members, -1, hidden]))
        kinds = 3 * tf.range(rows * slots)[:, None] + np.minimum(np.arange(CANDIDATES, dtype=np.int32), 2)
        value = gather(tf.reshape(by_kind, [members, -1, hidden]), tf.reshape(kinds, [-1]))
        return (turn, name, value + self.value_features(of_values) + tf.reshape(value_mentions, [members, -1, hidden]))

    def _lexical_logits(self, bag: tf.Tensor, known: tf.Tensor, length: tf.Tensor, noise: Noise) -> list[tf.Tensor]:
        """Logits from the bag of words, for each goal cell, each requestable slot and each method."""
        axes = self.axes
        weights = self.lexical(tf.constant(self._output_ids)) * as_float(self._output_ids > 0)[:, None]
        logits = tf.matmul(bag, weights * float(self.settings.lexical), transpose_b=True)
        goals, requests, methods = tf.split(logits, [axes.cells, len(axes.requestable), len(axes.methods)], -1)
        if noise:
            known = tf.tile(known, [1, length, 1])
            goals *= tf.repeat(known[..., : len(axes.slots)], axes.width, -1)
            requests *= tf.gather(known, axes.requestable_names, axis=2)
        return [goals, requests, methods]

    def _update_goals(self, now: Features, state: State, quiet: Quiet) -> tuple[list[tf.Tensor], State]:
        """One turn. Einsum indices: member, dialog (b), slot, candidate (k), value, channel."""
        axes, members, hidden = self.axes, self.members, self.settings.hidden
        belief, slots = state["goals"], len(axes.slots)
        chosen = tf.one_hot(now["candidates"], axes.width)

        held = tf.einsum("mbsv,bskv->mbsk", belief, chosen)
        of_slot = [tf.reduce_sum(tf.square(belief), -1, keepdims=True), belief[..., :1]]
        own = tf.stack([held, tf.sqrt(held + 1e-3), *(tf.tile(each, [1, 1, 1, CANDIDATES]) for each in of_slot)], -1)
        marked = tf.tile(tf.einsum("mbscv,bskv->mbskc", state["marks"], chosen), [members, 1, 1, 1, 1])
        history = self.value_history(tf.reshape(tf.concat([own, marked], -1), [members, -1, _HISTORY_FEATURES]))

        first = tf.nn.relu(tf.reshape(now["vectors"], [members, -1, hidden]) + history)
        rivals = self.value_rivals(tf.reduce_max(tf.reshape(first, [members, -1, CANDIDATES, hidden]), 2))
        second = tf.reshape(self.value_own(first), [members, -1, CANDIDATES, hidden]) + rivals[:, :, None]
        outputs = self.value_outputs(tf.reshape(tf.nn.relu(second), [members, -1, hidden]))
        logit, coefficient, denial, boost = tf.unstack(
            tf.reshape(outputs, [members, -1, slots, CANDIDATES, 4]), axis=-1
        )

        spoke = now["spoke"][:, None, None]
        active = now["touched"] * spoke
        per_candidate = [
            logit + self._logit_priors(),
            tf.sigmoid(coefficient + 1),
            quiet(tf.sigmoid(denial - 4)) * active,
            3 * tf.tanh(boost / 10) * active,
        ]
        # Every value that is no candidate takes the last candidate's outputs.
        spread = tf.concat([chosen[:, :, :-1], 1 - tf.reduce_sum(chosen, 2, keepdims=True)], 2)
        logit, coefficient, denial, boost = tf.unstack(tf.einsum("cmbsk,bskv->cmbsv", tf.stack(per_candidate), spread))
        logit += now["lexical"] + np.where(axes.is_value, 0, -1e9).astype(np.float32)
        evidence = tf.nn.softmax(logit)

        not_mentioned = np.eye(1, axes.width, dtype=np.float32)[0]
        if self.settings.rule:
            updated = HybridRuleCell.rule(belief, quiet(evidence) * (spoke * (1 - not_mentioned)), coefficient)
            updated = HybridRuleCell.rule(updated, not_mentioned, denial) * tf.exp(boost)
            updated /= tf.reduce_sum(updated, -1, keepdims=True)
        else:
            updated = tf.nn.softmax(logit + 2 * coefficient * tf.math.log(belief + 1e-4))

        marks = tf.einsum("bskc,bskv->bscv", tf.reshape(now["marks"], [-1, slots, CANDIDATES, MARKS]), chosen)
        held_value = tf.reduce_sum(belief[..., 1:] * coefficient[..., 1:], -1) + 1e-6 * per_candidate[1][..., -1]
        c_override = held_value / (tf.reduce_sum(belief[..., 1:], -1) + 1e-6)
        coefficients = tf.stack([coefficient[..., 0], c_override], -1)
        new_state = {"goals": updated, "marks": state["marks"] + marks * (1 - state["marks"])}
        return [updated, evidence, coefficients], new_state

    def _logit_priors(self) -> np.ndarray:
        """Silence is likely, and the rest of a slot weighs the same however many values it has."""
        priors = np.zeros((len(self.axes.slots), CANDIDATES), np.float32)
        priors[:, 0] = 3
        priors[:, -1] = -np.log(self.axes.is_value.sum(1))
        return priors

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
        logits = tf.gather(tf.reshape(logits, [members, rows, count, 2]), self.axes.requestable_names, axis=2)
        return logits + tf.stack([lexical - 3, tf.zeros_like(lexical)], -1)


def _update_method_and_requests(now: Features, state: State, quiet: Quiet) -> tuple[list[tf.Tensor], State]:
    spoke = now["spoke"][:, None]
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


def _marks(acts: list[str]) -> np.ndarray:
    """Which features set which of the marks that a value keeps for the rest of the dialog."""
    heard = [(column % 8 == 0) / 2 for column in range(MENTION_FEATURES)]
    of_acts = [(act == "user inform", act.startswith("system"), act == "system canthelp") for act in ["", *acts]]
    return np.array([(weight, 0, 0) for weight in heard] + of_acts, np.float32)
