"""The lines of an n-best list or a confusion network as a flat list."""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.features.lists import as_float, group
from dst_keras.features.strings import fold, split


class Alternatives(NamedTuple):
    row: tf.Tensor
    body: tf.Tensor
    confidence: tf.Tensor

    def total(self, rows: tf.Tensor) -> tf.Tensor:
        """For each alternative, the sum of the confidences in its row."""
        return tf.gather(tf.math.unsorted_segment_sum(self.confidence, self.row, rows), self.row)

    def normalised(self, rows: tf.Tensor) -> "Alternatives":
        """Scales down the rows whose confidences add up to more than 1."""
        return self._replace(confidence=self.confidence / tf.maximum(self.total(rows), 1.0))

    def merged(self) -> "Alternatives":
        """Folds the texts, and adds up those that are then the same in a row."""
        texts, text = tf.unique(fold(self.body))
        row, text, index = group(self.row, text)
        confidence = tf.math.unsorted_segment_sum(self.confidence, index, tf.size(row))
        return Alternatives(row, tf.gather(texts, text), confidence)


def read_alternatives(strings: tf.Tensor) -> Alternatives:
    """Each line's body and confidence, which is 1 if the line has none and 0 if the line is empty."""
    lines, row = split(strings, "\n")
    written = tf.strings.regex_replace(lines + "\t1", r"^[^\t]*\t([^\t\r]*).*", r"\1")
    confidence = tf.strings.to_number(written) * as_float(tf.not_equal(lines, ""))
    return Alternatives(row, tf.strings.regex_replace(lines, r"\t.*", ""), confidence)
