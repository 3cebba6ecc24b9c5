"""What every layer of `fusion` needs to know about the batch that it runs on."""

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, as_int
from dst_keras.features.shapes import dimensions
from dst_keras.layers.hybrid_rule_cell import silenced
from dst_keras.layers.members import turns_first
from dst_keras.layers.noise import Noise
from dst_keras.models.fusion.candidates import Positions
from dst_keras.models.fusion.encoder import FusionFeatures

# Outside training, evidence below this counts as none.
_DEAD_ZONE = 0.01


class Batch:
    """Its sizes, its noise, and which of the ontology's names each member may recognise.

    Training hides some names from some members, as a new ontology would.

    Attributes:
        name_ids: `[names]`, each name's id in the vocabulary, which is 0 for one that training did not see.
        is_known: `[members, dialogs, names]`, 1 where what was learned about a name may be used.
    """

    def __init__(
        self,
        features: FusionFeatures,
        layout: Positions,
        name_ids: np.ndarray,
        members: int,
        noise: Noise,
        anonymous_rate: float,
    ) -> None:
        self.noise = noise
        self.members = members
        self.turns, self.dialogs, self.candidates, self.slots = dimensions(features.candidates.column)
        self.rows = self.turns * self.dialogs
        self.layout = layout
        self.positions = layout.count(self.candidates)
        self.name_ids = name_ids
        shape = [members, self.dialogs, len(name_ids)]
        self.is_known = tf.broadcast_to((name_ids > 0).astype(np.float32), shape)
        if noise.has_masks:
            self.is_known *= as_float(~noise.chance(shape, anonymous_rate))

    def id_of(self, name: tf.Tensor, dialog: tf.Tensor) -> tf.Tensor:
        """`name_ids[name]`. Where names are hidden it is `[members, n]`, with 0 for a hidden one."""
        ids = tf.gather(self.name_ids, name)
        if not self.noise.has_masks:
            return ids
        is_known = tf.reshape(self.is_known, [self.members, -1])
        return ids * as_int(tf.gather(is_known, dialog * len(self.name_ids) + name, axis=1))

    def turns_first(self, rows: tf.Tensor) -> tf.Tensor:
        return turns_first(rows, self.turns, self.dialogs)

    def quieted(self, evidence: tf.Tensor) -> tf.Tensor:
        """Without the faint evidence that would wear a belief down. Training needs its gradient."""
        return evidence if self.noise.training else silenced(evidence, _DEAD_ZONE)
