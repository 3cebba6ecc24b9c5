"""The `conversation` signature, for which the server holds the states."""

from collections.abc import Callable

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import indices_of, keep
from dst_keras.features.strings import fingerprint
from dst_keras.features.turns import Tensors
from dst_keras.runtime.protocol import INVALID_INPUT, LOST_CONVERSATION, OUT_OF_ORDER, ConversationLimits
from dst_keras.runtime.row_errors import first_error
from dst_keras.runtime.stepper import blanked

_MAX_ID_BYTES = 256
_SWEEP_SECONDS = 60
# Keys are fingerprints of ids, since no core table maps strings to strings. None is negative, so this entry
# is free to hold the time of the last sweep.
_SWEPT = np.array([-1], np.int64)


class _Table:
    """A mutable table that makes itself on first use, so that the model has nothing to initialise."""

    def __init__(self, name: str, default: tf.Tensor) -> None:
        self._default = default
        self.handle = tf.raw_ops.MutableHashTableV2(key_dtype=tf.int64, value_dtype=default.dtype, shared_name=name)

    def find(self, keys: tf.Tensor) -> tf.Tensor:
        return tf.raw_ops.LookupTableFindV2(table_handle=self.handle, keys=keys, default_value=self._default)

    def insert(self, keys: tf.Tensor, values: tf.Tensor) -> tf.Operation:
        return tf.raw_ops.LookupTableInsertV2(table_handle=self.handle, keys=keys, values=values)

    def remove(self, keys: tf.Tensor) -> tf.Operation:
        return tf.raw_ops.LookupTableRemoveV2(table_handle=self.handle, keys=keys)


def converse(track: Callable[[Tensors], Tensors], inputs: Tensors, limits: ConversationLimits) -> Tensors:
    """Runs `track` on held states, under a lock so that no two calls update one conversation at once.

    An entry keeps the states before and after its last step, so that the step can be answered again.
    """
    ids, step = fingerprint(inputs["conversation_id"]), inputs["step"]
    tables = {
        "step": _Table("step", tf.constant(0, tf.int64)),
        "request": _Table("request", tf.constant(0, tf.int64)),
        "before": _Table("before", tf.constant("")),
        "after": _Table("after", tf.constant("")),
        "used": _Table("used", tf.constant(0, tf.float64)),
    }
    parts = [each if each.dtype == tf.string else tf.as_string(each) for each in inputs.values()]
    request = fingerprint(tf.strings.join([tf.as_string(fingerprint(part)) for part in parts], " "))

    lock = tf.raw_ops.MutexLock(mutex=tf.raw_ops.MutexV2(shared_name="conversations"))
    with tf.control_dependencies([lock]):
        now = tf.timestamp()
        held = {name: tf.reshape(table.find(ids), [-1]) for name, table in tables.items()}
    is_held = held["used"] > now - limits.idle_seconds
    last_step = tf.where(is_held, held["step"], tf.zeros_like(step))
    is_repeat = is_held & tf.equal(request, held["request"])
    is_next = tf.equal(step, last_step + 1)
    # Of the rows in this batch that would move one conversation on, the first wins.
    distinct, conversation = tf.unique(ids)
    rows = indices_of(ids)
    winner = tf.math.unsorted_segment_min(tf.where(is_next, rows, rows[-1]), conversation, tf.size(distinct))
    is_beaten = is_next & tf.not_equal(request, tf.gather(request, tf.gather(winner, conversation)))
    id_size = tf.strings.length(inputs["conversation_id"])
    refusal = first_error(
        [
            ((id_size == 0) | (id_size > _MAX_ID_BYTES), f"{INVALID_INPUT}: conversation_id must have 1 to 256 bytes"),
            (step < 1, f"{INVALID_INPUT}: step counts from 1"),
            (
                ~is_held & (step > 1),
                f"{LOST_CONVERSATION}: expired, evicted or held elsewhere; send its `belief` with step 1",
            ),
            (~is_repeat & ~is_next, f"{OUT_OF_ORDER}: the step is not the conversation's next"),
            (is_beaten, f"{OUT_OF_ORDER}: another call for it came first"),
        ]
    )
    is_refused = tf.not_equal(refusal, "")
    before = tf.where(is_held & ~is_refused, tf.where(is_repeat, held["before"], held["after"]), "")
    outputs = track(inputs | {"state": before})
    after, error = outputs.pop("state"), tf.where(is_refused, refusal, outputs.pop("error"))

    entry = {"step": step, "request": request, "before": before, "after": after, "used": tf.fill(tf.shape(ids), now)}
    keys, entry = keep((ids, entry), is_next & tf.equal(error, ""))
    with tf.control_dependencies([tables[name].insert(keys, values) for name, values in entry.items()]):
        swept = _sweep(tables, now, limits)
    with tf.control_dependencies([swept]):
        released = tf.raw_ops.ConsumeMutexLock(mutex_lock=lock)
    # Every output waits for the update, whichever ones a request asks for.
    with tf.control_dependencies([released]):
        return blanked(outputs, is_refused) | {"slots": tf.identity(outputs["slots"]), "error": tf.identity(error)}


def _sweep(tables: dict[str, _Table], now: tf.Tensor, limits: ConversationLimits) -> tf.Tensor:
    """Now and then drops idle entries. A full table also loses its least recently used tenth."""
    used = tables["used"]
    is_full = tf.raw_ops.LookupTableSizeV2(table_handle=tables["step"].handle) > limits.capacity
    is_due = tf.reshape(used.find(_SWEPT), []) < now - min(_SWEEP_SECONDS, limits.idle_seconds)

    def sweep() -> tf.Tensor:
        keys, times = tf.raw_ops.LookupTableExportV2(table_handle=used.handle, Tkeys=tf.int64, Tvalues=tf.float64)
        keys, times = keep((keys, tf.reshape(times, [-1])), tf.reshape(tf.not_equal(keys, _SWEPT), [-1]))
        times, order = tf.math.top_k(times, tf.size(times))
        room = tf.where(is_full, limits.capacity - limits.capacity // 10, limits.capacity)
        dropped = tf.gather(keys, keep(order, (indices_of(order) >= room) | (times <= now - limits.idle_seconds)))
        done = [table.remove(dropped) for table in tables.values()]
        with tf.control_dependencies(done), tf.control_dependencies([used.insert(_SWEPT, now[None])]):
            return tf.identity(now)

    return tf.cond(is_full | is_due, sweep, lambda: now)
