"""A tracker's state as one base64 string for each dialog: the committed part of `state_codec`'s.

Its fields stand in the order of their names. The numbers are pairs of index and value, as float32, for those that
are not zero, so their size follows the dialog and not the ontology. A state that also holds strings has them
on lines after the numbers' base64, and is encoded once more.
"""

import math

import tensorflow as tf

from dst_keras.domain.limits import MAX_BELIEF_BYTES, MAX_VALUE_BYTES
from dst_keras.features.lists import as_float, as_int, rank_within
from dst_keras.features.shapes import move_axis
from dst_keras.features.strings import split
from dst_keras.models.tracker import State

BASE64 = r"(?:[\w-]{4})*(?:[\w-]{2,3})?"
_ENTRY_BYTES = 8

# The shape of each field for one dialog, with the members first.
_Shapes = dict[str, list[int]]


class StateLayout:
    def __init__(self, example: State) -> None:
        self._example = example
        fields = {name: each for name, each in sorted(example._asdict().items()) if each is not None}
        shapes = {name: [each.shape[0], *each.shape[2:]] for name, each in fields.items()}
        self._of_numbers = {name: shape for name, shape in shapes.items() if fields[name].dtype != tf.string}
        self._of_strings = {name: shape for name, shape in shapes.items() if fields[name].dtype == tf.string}
        # Before the last encoding in base64.
        self.most_bytes = _ENTRY_BYTES * _size(self._of_numbers)
        if self._of_strings:
            self.most_bytes = 2 * self.most_bytes + MAX_VALUE_BYTES * _size(self._of_strings) + MAX_BELIEF_BYTES

    def pack(self, state: State) -> tf.Tensor:
        numbers = _pack_numbers(_as_matrix(state, self._of_numbers))
        if not self._of_strings:
            return numbers
        strings = tf.strings.regex_replace(_as_matrix(state, self._of_strings), "\n", " ")
        return tf.io.encode_base64(tf.strings.reduce_join(tf.concat([numbers[:, None], strings], 1), 1, separator="\n"))

    def unpack(self, packed: tf.Tensor) -> State:
        """It gives some state for any base64, since a failing op would fail the other rows too."""
        fields = {}
        if self._of_strings:
            packed, strings = _lines(tf.io.decode_base64(packed), _size(self._of_strings))
            fields = _as_fields(strings, self._of_strings)
        fields |= _as_fields(_unpack_numbers(packed, _size(self._of_numbers)), self._of_numbers)
        return self._example._replace(**fields)


def _size(shapes: _Shapes) -> int:
    return sum(map(math.prod, shapes.values()))


def _as_matrix(state: State, shapes: _Shapes) -> tf.Tensor:
    """`[dialogs, size]`."""
    by_dialog = {name: move_axis(getattr(state, name), 1, 0) for name in shapes}
    return tf.concat([tf.reshape(by_dialog[name], [-1, math.prod(shape)]) for name, shape in shapes.items()], 1)


def _as_fields(matrix: tf.Tensor, shapes: _Shapes) -> dict[str, tf.Tensor]:
    parts = tf.split(matrix, list(map(math.prod, shapes.values())), 1)
    return {name: move_axis(tf.reshape(part, [-1, *shapes[name]]), 0, 1) for name, part in zip(shapes, parts)}


def _pack_numbers(numbers: tf.Tensor) -> tf.Tensor:
    used = tf.where(numbers)
    row, index = tf.unstack(used, axis=1)
    # No core op gives a tensor's bytes, but a serialised tensor ends with them.
    serialised = tf.io.serialize_tensor(tf.stack([as_float(index), tf.gather_nd(numbers, used)], 1))
    sizes = tf.math.unsorted_segment_sum(tf.fill(tf.shape(row), _ENTRY_BYTES), row, tf.shape(numbers)[0])
    starts = tf.strings.length(serialised) - tf.cumsum(sizes, reverse=True)
    return tf.io.encode_base64(tf.strings.substr(serialised, starts, sizes))


def _unpack_numbers(packed: tf.Tensor, size: int) -> tf.Tensor:
    payload, rows = tf.io.decode_base64(packed), tf.size(packed)
    longest = (tf.reduce_max(tf.strings.length(payload)) // _ENTRY_BYTES + 1) * _ENTRY_BYTES
    entries = tf.reshape(tf.io.decode_raw(payload, tf.float32, fixed_length=longest), [rows, -1, 2])
    index, value = tf.unstack(entries, axis=2)
    index = tf.clip_by_value(as_int(index), 0, size - 1) + tf.expand_dims(tf.range(0, rows * size, size), 1)
    return tf.reshape(tf.math.unsorted_segment_sum(value, index, rows * size), [-1, size])


def _lines(payload: tf.Tensor, strings: int) -> tuple[tf.Tensor, tf.Tensor]:
    """The first line of each row if it is base64, and so many further ones as `[rows, strings]`."""
    count = 1 + strings
    lines, row = split(tf.strings.unicode_transcode(payload, "UTF-8", "UTF-8"), "\n")
    at = row * count + tf.minimum(rank_within(row), count - 1)
    matrix = tf.reshape(tf.strings.unsorted_segment_join(lines, at, tf.size(payload) * count), [-1, count])
    numbers = matrix[:, 0]
    return tf.where(tf.strings.regex_full_match(numbers, BASE64), numbers, ""), matrix[:, 1:]
