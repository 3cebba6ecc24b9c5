"""The state as one ASCII string: `dst1.WEIGHTS.COMMITTED.SYSTEM.TEXT.CHECKSUM`.

COMMITTED is the tracker's own state, as `state_layout` packs it. SYSTEM and TEXT are the pending turn, in base64.
"""

from typing import NamedTuple

import tensorflow as tf

from dst_keras.domain.limits import MAX_TEXT_BYTES
from dst_keras.features.strings import fingerprint, split
from dst_keras.runtime.protocol import DAMAGED_STATE, FOREIGN_STATE
from dst_keras.runtime.row_errors import Fault
from dst_keras.runtime.state_layout import BASE64

STATE_FORMAT = "dst1"
DAMAGED = f"{DAMAGED_STATE}: the state is not one that this service returned; send it back unchanged"
_FOREIGN = f"{FOREIGN_STATE}: the state is from other weights; send the last final `belief` in its place"
_FORM = rf"dst\d+\.\w+(?:\.{BASE64}){{3}}\.\d+"
_FIELDS = 6


class Held(NamedTuple):
    """The parts of a state, with `committed` still packed. A row without a usable state is fresh, and empty."""

    committed: tf.Tensor
    system: tf.Tensor
    text: tf.Tensor
    is_fresh: tf.Tensor
    faults: list[Fault]


def write_state(weights_id: str, committed: tf.Tensor, system: tf.Tensor, text: tf.Tensor) -> tf.Tensor:
    body = tf.strings.join([f"{STATE_FORMAT}.{weights_id}", committed, *map(tf.io.encode_base64, (system, text))], ".")
    return tf.strings.join([body, _checksum(body)], ".")


def read_state(weights_id: str, states: tf.Tensor, most_bytes: int) -> Held:
    is_formed = tf.strings.regex_full_match(states, _FORM)
    fields = tf.reshape(split(tf.where(is_formed, states, "." * (_FIELDS - 1)), ".")[0], [-1, _FIELDS])
    *body, checksum = tf.unstack(fields, axis=1)
    is_whole = tf.equal(_checksum(tf.strings.join(body, ".")), checksum)
    is_ours = tf.equal(tf.strings.join(body[:2], "."), f"{STATE_FORMAT}.{weights_id}")
    is_usable = is_whole & is_ours & (tf.strings.length(states) <= 2 * (most_bytes + MAX_TEXT_BYTES))
    committed, system, text = (tf.where(is_usable, field, "") for field in body[2:])
    faults = [(is_whole & ~is_ours, _FOREIGN), (tf.not_equal(states, "") & ~is_usable, DAMAGED)]
    return Held(committed, tf.io.decode_base64(system), tf.io.decode_base64(text), ~is_usable, faults)


def _checksum(body: tf.Tensor) -> tf.Tensor:
    return tf.as_string(fingerprint(body))
