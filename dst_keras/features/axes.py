"""Where each slot and listed value of an ontology stands in a tensor."""

import numpy as np
import tensorflow as tf

from dst_keras.domain.ontology import DONTCARE, Ontology
from dst_keras.domain.text import fold
from dst_keras.features.components import Components
from dst_keras.features.strings import Lookup

# The columns of every slot begin with these two, and its listed values follow.
NOT_MENTIONED_COLUMN, DONTCARE_COLUMN, FIRST_LISTED_COLUMN = range(3)
# A logit that a softmax turns into 0.
IMPOSSIBLE = -1e9


class Axes(Components):
    """The *grid* of goals, `[slots, width]`, in which every slot is padded to the largest.

    A *cell* is a place in the grid, counted row by row. `names` are the slots and then the other requestable
    ones. An *item* is anything that can be mentioned: a cell, or after those a name.
    """

    def __init__(self, ontology: Ontology) -> None:
        super().__init__(ontology)
        self.values: list[list[str | None]] = [[None, DONTCARE, *each] for each in ontology.informable.values()]
        self.width = max(map(len, self.values))
        self.cells = len(self.slots) * self.width
        self.names = list(dict.fromkeys(self.slots + self.requestable))
        self.requestable_names = np.array([self.names.index(name) for name in self.requestable], np.int32)
        self.is_value = np.arange(self.width) < np.array([[len(values)] for values in self.values])
        self.padding_logits = np.where(self.is_value, 0, IMPOSSIBLE).astype(np.float32)
        self.name_of_item = np.array([*np.arange(self.cells) // self.width, *range(len(self.names))], np.int32)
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
