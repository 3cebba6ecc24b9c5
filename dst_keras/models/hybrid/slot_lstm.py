"""The LSTM that all slots of `hybrid` share."""

from typing import Any

import keras
import tensorflow as tf

from dst_keras.domain.tracker_settings import HybridSettings
from dst_keras.features.axes import Axes
from dst_keras.features.lists import as_float
from dst_keras.features.shapes import dimensions
from dst_keras.layers import PeepholeLSTM


class SlotLSTM(PeepholeLSTM):
    """Each slot of each dialog is one sequence. A step reads the paper's `[f_s, i, f_m]`.

    Those are the slot as one-hot, its informs, and the machine words. Each member may be blind to some words.
    """

    def __init__(self, axes: Axes, words: int, settings: HybridSettings, members: int, **kwargs: Any) -> None:
        super().__init__(settings.units, "none", return_sequences=True, return_state=True, members=members, **kwargs)
        self._sizes = (len(axes.slots), axes.width, words)
        self.word_mask = self.add_weight(
            (members, words, 1),
            lambda shape, dtype: as_float(keras.random.uniform(shape) >= settings.masked_features),
            trainable=False,
            name="word_mask",
        )
        self.build((members, None, None, sum(self._sizes)))

    def project(self, sequences: tuple[tf.Tensor, tf.Tensor]) -> tf.Tensor:
        """Takes `i` and `f_m` apart, since all slots share the wide `f_m`.

        Indices: turn, dialog (b), slot, feature, member, gate.
        """
        informed, machine_words = sequences
        turns, dialogs, slots, _ = dimensions(informed)
        of_slot, of_informs, of_words = tf.split(self.cell.kernel, list(self._sizes), 1)
        shared = tf.einsum("tbf,mfg->tmbg", machine_words, of_words * self.word_mask)
        own = tf.concat([tf.eye(slots, batch_shape=[turns, dialogs]), informed], -1)
        own = tf.einsum("tbsf,mfg->tmbsg", own, tf.concat([of_slot + self.cell.bias, of_informs], 1))
        return tf.reshape(own + shared[:, :, :, None], [turns, self.cell.members, dialogs * slots, 4 * self.cell.units])
