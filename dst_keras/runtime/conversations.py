"""The `conversation` signature, for which the server holds the states."""

from collections.abc import Callable

import tensorflow as tf

from dst_keras.features.strings import fingerprint
from dst_keras.features.turns import Tensors
from dst_keras.runtime.conversation_table import ConversationTable, Entries
from dst_keras.runtime.protocol import INVALID_INPUT, LOST_CONVERSATION, OUT_OF_ORDER, ConversationLimits
from dst_keras.runtime.row_errors import first_error
from dst_keras.runtime.stepper import blanked

_MAX_ID_BYTES = 256


def converse(track: Callable[[Tensors], Tensors], inputs: Tensors, limits: ConversationLimits) -> Tensors:
    """Runs `track` on held states. A step counts only if no other call has moved its conversation on meanwhile."""
    keys, step = fingerprint(inputs["conversation_id"]), inputs["step"]
    id_size = tf.strings.length(inputs["conversation_id"])
    is_named = (id_size > 0) & (id_size <= _MAX_ID_BYTES)
    request = _fingerprint_of_rows(inputs)

    table = ConversationTable(limits)
    last = table.find(keys)
    is_repeat = tf.equal(request, last.request)
    is_next = tf.equal(last.step, tf.where(tf.equal(step, 1), "", tf.as_string(step - 1)))
    before = tf.where(is_repeat, last.before, last.after)
    outputs = track(inputs | {"state": before})

    is_proposed = is_named & is_next & tf.equal(outputs["error"], "")
    held = table.replace(keys, last, Entries(tf.as_string(step), request, before, outputs["state"]), is_proposed)
    is_lost = tf.equal(held.step, "") & (step > 1) & ~is_repeat
    refusal = first_error(
        [
            (~is_named, f"{INVALID_INPUT}: conversation_id must have 1 to {_MAX_ID_BYTES} bytes"),
            (step < 1, f"{INVALID_INPUT}: step counts from 1"),
            (is_lost, f"{LOST_CONVERSATION}: expired, evicted or held elsewhere; send its `belief` with step 1"),
            (~is_repeat & ~is_next, f"{OUT_OF_ORDER}: the step is not the conversation's next"),
            (is_proposed & tf.not_equal(held.request, request), f"{OUT_OF_ORDER}: another call for it came first"),
        ]
    )
    is_refused = tf.not_equal(refusal, "")
    # Every output waits for the update, whichever ones a request asks for.
    with tf.control_dependencies([is_refused]):
        slots = tf.identity(outputs["slots"])
    return blanked(outputs, is_refused) | {"slots": slots, "error": tf.where(is_refused, refusal, outputs["error"])}


def _fingerprint_of_rows(inputs: Tensors) -> tf.Tensor:
    parts = [each if each.dtype == tf.string else tf.as_string(each) for each in inputs.values()]
    return tf.as_string(fingerprint(tf.strings.join([tf.as_string(fingerprint(part)) for part in parts], " ")))
