"""The state as one ASCII string: `dst1.WEIGHTS.NUMBERS.SYSTEM.TEXT.CHECKSUM`.

NUMBERS is the committed part, and SYSTEM and TEXT are the pending turn, all in base64. NUMBERS lists index
and value, as float32, for the entries that are not zero. So its size follows the dialog, not the ontology.
"""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.limits import MAX_TEXT_BYTES
from dst_keras.features.lists import as_float, as_int
from dst_keras.features.strings import fingerprint, split
from dst_keras.runtime.protocol import DAMAGED_STATE, FOREIGN_STATE
from dst_keras.runtime.row_errors import Fault

STATE_FORMAT = "dst1"
DAMAGED = f"{DAMAGED_STATE}: the state is not one that this service returned; send it back unchanged"
_FOREIGN = f"{FOREIGN_STATE}: the state is from other weights; send the last final `belief` in its place"
_BASE64 = r"(?:[\w-]{4})*(?:[\w-]{2,3})?"
_FORM = rf"dst\d+\.\w+(?:\.{_BASE64}){{3}}\.\d+"
_FIELDS = 6
_ENTRY_BYTES = 8


class Held(NamedTuple):
    """The parts of a state, with `numbers` still packed. A row without a usable state is fresh, and empty."""

    numbers: tf.Tensor
    system: tf.Tensor
    text: tf.Tensor
    is_fresh: tf.Tensor
    faults: list[Fault]


def write_state(weights_id: str, numbers: tf.Tensor, system: tf.Tensor, text: tf.Tensor) -> tf.Tensor:
    body = tf.strings.join([f"{STATE_FORMAT}.{weights_id}", numbers, *map(tf.io.encode_base64, (system, text))], ".")
    return tf.strings.join([body, _checksum(body)], ".")


def read_state(weights_id: str, states: tf.Tensor, size: int) -> Held:
    is_formed = tf.strings.regex_full_match(states, _FORM)
    fields = tf.reshape(split(tf.where(is_formed, states, "." * (_FIELDS - 1)), ".")[0], [-1, _FIELDS])
    *body, checksum = tf.unstack(fields, axis=1)
    is_whole = tf.equal(_checksum(tf.strings.join(body, ".")), checksum)
    is_ours = tf.equal(tf.strings.join(body[:2], "."), f"{STATE_FORMAT}.{weights_id}")
    is_usable = is_whole & is_ours & (tf.strings.length(states) <= 2 * (size * _ENTRY_BYTES + MAX_TEXT_BYTES))
    numbers, system, text = (tf.where(is_usable, field, "") for field in body[2:])
    faults = [(is_whole & ~is_ours, _FOREIGN), (tf.not_equal(states, "") & ~is_usable, DAMAGED)]
    return Held(numbers, tf.io.decode_base64(system), tf.io.decode_base64(text), ~is_usable, faults)


def pack(numbers: tf.Tensor) -> tf.Tensor:
    """`[rows, size]` as a string for each row."""
    used = tf.where(numbers)
    row, index = tf.unstack(used, axis=1)
    # No core op gives a tensor's bytes, but a serialised tensor ends with them.
    serialised = tf.io.serialize_tensor(tf.stack([as_float(index), tf.gather_nd(numbers, used)], 1))
    sizes = tf.math.unsorted_segment_sum(tf.fill(tf.shape(row), _ENTRY_BYTES), row, tf.shape(numbers)[0])
    starts = tf.strings.length(serialised) - tf.cumsum(sizes, reverse=True)
    return tf.io.encode_base64(tf.strings.substr(serialised, starts, sizes))


def unpack(packed: tf.Tensor, size: int) -> tf.Tensor:
    payload, rows = tf.io.decode_base64(packed), tf.size(packed)
    longest = (tf.reduce_max(tf.strings.length(payload)) // _ENTRY_BYTES + 1) * _ENTRY_BYTES
    entries = tf.reshape(tf.io.decode_raw(payload, tf.float32, fixed_length=longest), [rows, -1, 2])
    index, value = tf.unstack(entries, axis=2)
    index = tf.clip_by_value(as_int(index), 0, size - 1) + tf.expand_dims(tf.range(0, rows * size, size), 1)
    return tf.reshape(tf.math.unsorted_segment_sum(value, index, rows * size), [-1, size])


def _checksum(body: tf.Tensor) -> tf.Tensor:
    return tf.as_string(fingerprint(body))
