"""Where each slot and value of an ontology stands in a tensor."""

import numpy as np
import tensorflow as tf

from dst_keras.domain.ontology import DONTCARE, NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.features.strings import Lookup


class Axes:
    """The axes of a belief.

    Goals are `[slots, width]`. In each slot, 0 is "not mentioned", 1 is `dontcare`, and the ontology's
    values follow, padded to the largest slot. `names` are the slots and then the other requestable ones.
    An *item* is anything that can be mentioned: a cell of the goals, counted row by row, or after those a name.
    """

    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.slots = list(ontology.informable)
        self.values: list[list[str | None]] = [[None, DONTCARE, *each] for each in ontology.informable.values()]
        self.width = max(map(len, self.values))
        self.cells = len(self.slots) * self.width
        # TensorFlow's graph optimiser can crash on an axis of size 0, so there is always one, shown or not.
        self.requestable = ontology.requestable or self.slots[:1]
        self.names = list(dict.fromkeys(self.slots + self.requestable))
        self.requestable_names = np.array([self.names.index(name) for name in self.requestable], np.int32)
        self.methods = list(dict.fromkeys([NO_METHOD, *ontology.method]))
        self.is_value = np.arange(self.width) < np.array([[len(values)] for values in self.values])
        self.goals = [
            (slot, value, s * self.width + v)
            for s, slot in enumerate(self.slots)
            for v, value in enumerate(self.values[s])
            if value is not None
        ]
        self._names = Lookup(((fold(name), n) for n, name in enumerate(self.names)), default=-1)
        cells = ((f"{fold(s)}={each}", cell) for s, v, cell in self.goals for each in ontology.spellings(s, v))
        self._cells = Lookup(cells, default=-1)

    def name_of(self, slots: tf.Tensor) -> tf.Tensor:
        """The index in `names` of each folded slot name, or -1."""
        return self._names(slots)

    def cell_of(self, slots: tf.Tensor, values: tf.Tensor) -> tf.Tensor:
        """The goal cell of each folded slot and value, or -1."""
        return self._cells(tf.strings.join([slots, values], "="))

    def phrases(self) -> list[tuple[str, int]]:
        """Each folded way to say an item, with the item."""
        said = [(phrase, cell) for s, v, cell in self.goals for phrase in self.ontology.folded_phrases(s, v)]
        said += [(fold(name), self.cells + n) for n, name in enumerate(self.names)]
        return list(dict.fromkeys((phrase, item) for phrase, item in said if phrase))
