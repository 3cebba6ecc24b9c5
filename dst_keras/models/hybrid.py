"""The Hybrid tracker (Vodolán, Kadlec and Kleindienst, 2015): a small LSTM sets R's two coefficients."""

from collections.abc import Sequence

import keras
import numpy as np
import tensorflow as tf

from dst_keras.domain import acts as notation
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.features.acts import read_acts, read_slu
from dst_keras.features.labels import Labels
from dst_keras.features.lists import accumulate, as_float, as_int
from dst_keras.features.shapes import by_turn, dimensions
from dst_keras.features.slu_evidence import slu_evidence
from dst_keras.features.strings import Lookup
from dst_keras.features.turns import Tensors, Turns
from dst_keras.layers import HybridRuleCell, PeepholeLSTMCell
from dst_keras.layers.members import Affine
from dst_keras.layers.noise import Noise
from dst_keras.layers.peephole_lstm import unroll
from dst_keras.models.base import Beliefs, State, Tracker, Unrolled, Vocabulary, mean_of_members
from dst_keras.models.focus import track_method_and_requests, track_with_rule, with_request_memory
from dst_keras.models.losses import cross_entropy
from dst_keras.models.settings import ModelSettings
from dst_keras.models.vocabulary import frequent


class Hybrid(Tracker):
    """One LSTM for all slots reads the slot `f_s`, the informs `i` and the machine-act words `f_m`.

    The method and the requested slots follow the focus rule.
    """

    needs_slu = True

    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, settings: ModelSettings, members: int) -> None:
        super().__init__(ontology, vocabulary, settings, members)
        self.settings = settings.hybrid
        self._words = Lookup.of_vocabulary(vocabulary["machine_words"])
        self._word_count = len(vocabulary["machine_words"])
        untracked = [ontology.slots.get(slot) for slot in self.settings.untracked]
        self._is_tracked = np.array([slot not in untracked for slot in self.axes.slots], np.float32)

        self.cell = PeepholeLSTMCell(self.settings.units, "none", members)
        self.cell.build((len(self.axes.slots) + self.axes.width + self._word_count,))
        self.to_coefficients = Affine(members, self.settings.units, 2, "coefficients")
        self.word_mask = self.add_weight(
            (members, self._word_count, 1),
            lambda shape, dtype: as_float(keras.random.uniform(shape) >= self.settings.masked_features),
            trainable=False,
            name="word_mask",
        )

    @staticmethod
    def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: ModelSettings) -> Vocabulary:
        acts = [act for dialog in dialogs for turn in dialog.turns for act in notation.read_acts(turn.system)]
        words = ("=".join(act[:parts]) for act in acts for parts in (1, 2, 3) if act[parts - 1])
        return {"machine_words": frequent(words, at_least=6) or ["none"]}  # See `Axes` on empty axes.

    def encode(self, turns: Turns) -> Tensors:
        turns, length, batch = turns.flattened()
        rows = length * batch
        system = read_acts(turns.system)
        features = slu_evidence(self.axes, system, read_slu(turns.slu, system), rows)
        features["informed"] *= self._is_tracked[:, None]

        words = self._words(tf.concat([tf.strings.join(system[1:end], "=") for end in (2, 3, 4)], 0))
        counts = accumulate(
            tf.ones_like(words, tf.float32), [tf.tile(system.owner, [3]), words], [rows, self._word_count + 1]
        )
        features["machine_words"] = tf.minimum(counts[:, 1:], 1.0)
        features = {name: by_turn(feature, length, batch) for name, feature in features.items()}

        # "Not mentioned", then the values that each dialog informs at all, then zeros.
        is_touched = as_int(tf.reduce_max(features["informed"][..., 1:], 0) > 0)
        found, values = tf.math.top_k(is_touched, tf.reduce_max(tf.reduce_sum(is_touched, -1)))
        return features | {"touched": tf.pad((values + 1) * found, [[0, 0], [0, 0], [1, 0]])}

    def initial_state(self, batch: tf.Tensor) -> State:
        lstm = tf.zeros([self.members, batch, len(self.axes.slots), self.settings.units])
        return with_request_memory(self.initial_belief(batch, self.members, 1)) | {"h": lstm, "c": lstm}

    def unroll(self, features: Tensors, state: State, noise: Noise | None = None) -> Unrolled:
        return self._unroll(features, features["informed"], state)

    def _unroll(self, features: Tensors, evidence: tf.Tensor, state: State) -> Unrolled:
        """`evidence` and the goals in `state` may have any choice of the values."""
        length, batch, slots, values = dimensions(evidence)
        members, units = self.members, self.settings.units
        lstm = [tf.reshape(state[name], [members, batch * slots, units]) for name in ("h", "c")]
        outputs, lstm = unroll(self.cell, self._projected(features), lstm, projected=True)
        # The paper's coefficients are linear. Its gain needs them above 1, and an exponential trains better.
        coefficients = tf.reshape(tf.exp(self.to_coefficients(outputs)), [length, members, batch, slots, 2])

        by_source = HybridRuleCell.by_source(coefficients, values)
        goals, last_goals = track_with_rule(evidence, by_source, state["goals"])
        method, requested, others = track_method_and_requests(features, state)
        h, c = (tf.reshape(each, [members, batch, slots, units]) for each in lstm)
        state = {"goals": last_goals, "h": h, "c": c, **others}
        return Unrolled(Beliefs(goals, method, requested), state, features["informed"][:, None], coefficients)

    def _projected(self, features: Tensors) -> tf.Tensor:
        """`cell.project` of `[f_s, i, f_m]`, in parts, since all slots share the wide `f_m`."""
        length, batch, slots, _ = dimensions(features["informed"])
        of_slot, of_informs, of_words = tf.split(self.cell.kernel, [slots, self.axes.width, self._word_count], 1)
        shared = tf.einsum("tbf,mfg->tmbg", features["machine_words"], of_words * self.word_mask)
        own = tf.concat([tf.eye(slots, batch_shape=[length, batch]), features["informed"]], -1)
        own = tf.einsum("tbsf,mfg->tmbsg", own, tf.concat([of_slot + self.cell.bias, of_informs], 1))
        return tf.reshape(own + shared[:, :, :, None], [length, self.members, batch * slots, 4 * self.settings.units])

    def losses(self, features: Tensors, labels: Labels, noise: Noise) -> tf.Tensor:
        unrolled, columns = self._unroll_touched(features)
        allowed = tf.einsum("tbsv,bskv->tbsk", tf.one_hot(labels.goals, self.axes.width), columns)
        return cross_entropy(unrolled.beliefs.goals, allowed, self.settings.loss_floor)

    def predict(self, features: Tensors, batch: tf.Tensor) -> Unrolled:
        unrolled, columns = self._unroll_touched(features)
        mean = mean_of_members(unrolled)
        goals = tf.einsum("tbsk,bskv->tbsv", mean.beliefs.goals, columns)
        return mean._replace(beliefs=mean.beliefs._replace(goals=goals))

    def _unroll_touched(self, features: Tensors) -> tuple[Unrolled, tf.Tensor]:
        """Unrolls whole dialogs over the few values that they touch. R leaves all others at 0.

        Also gives the value of each column, one-hot.
        """
        batch, slots, count = dimensions(features["touched"])
        is_padding = tf.equal(features["touched"], 0) & (tf.range(count) > 0)
        columns = tf.one_hot(tf.where(is_padding, -1, features["touched"]), self.axes.width)
        informed = tf.einsum("tbsv,bskv->tbsk", features["informed"], columns)
        goals = tf.one_hot(tf.zeros([self.members, batch, slots], tf.int32), count)
        return self._unroll(features, informed, self.initial_state(batch) | {"goals": goals}), columns
