"""The conversations that a server holds, in ops that stay right wherever a deadline stops a run.

An entry is one row of one table, so it is read and written whole. Runs change the table one at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import indices_of, keep, take
from dst_keras.runtime.protocol import ConversationLimits

_SWEEP_SECONDS = 60
# No conversation's key is negative, so this one is free to hold the time of the last sweep.
_SWEPT = np.array([-1], np.int64)
# More runs than any server has threads for.
_MAX_WAITING_RUNS = 100_000


class Entries(NamedTuple):
    """Each conversation's last step, as vectors of strings. They are empty for one that is not held."""

    step: tf.Tensor
    request: tf.Tensor  # A fingerprint of the step's inputs.
    before: tf.Tensor  # The state before the step, from which a repeat is answered.
    after: tf.Tensor


class _Table:
    """A mutable table that makes itself on first use, so that the model has nothing to initialise.

    Its keys are int64, since no core table maps strings to strings.
    """

    def __init__(self, name: str, default: tf.Tensor) -> None:
        self._default = default
        self._handle = tf.raw_ops.MutableHashTableOfTensorsV2(
            key_dtype=tf.int64, value_dtype=default.dtype, value_shape=default.shape, shared_name=name
        )

    def find(self, keys: tf.Tensor) -> tf.Tensor:
        found = tf.raw_ops.LookupTableFindV2(table_handle=self._handle, keys=keys, default_value=self._default)
        return tf.reshape(found, [-1, *self._default.shape])

    def insert(self, keys: tf.Tensor, values: tf.Tensor) -> tf.Operation:
        return tf.raw_ops.LookupTableInsertV2(table_handle=self._handle, keys=keys, values=values)

    def remove(self, keys: tf.Tensor) -> tf.Operation:
        return tf.raw_ops.LookupTableRemoveV2(table_handle=self._handle, keys=keys)

    def size(self) -> tf.Tensor:
        return tf.raw_ops.LookupTableSizeV2(table_handle=self._handle)

    def items(self) -> tuple[tf.Tensor, tf.Tensor]:
        keys, values = tf.raw_ops.LookupTableExportV2(
            table_handle=self._handle, Tkeys=tf.int64, Tvalues=self._default.dtype
        )
        return tf.reshape(keys, [-1]), tf.reshape(values, [-1, *self._default.shape])


class ConversationTable:
    def __init__(self, limits: ConversationLimits) -> None:
        self._limits = limits
        # A row is the time of its last use, and then an entry's fields.
        self._rows = _Table("conversations", tf.constant(["0", *("" for _ in Entries._fields)]))
        # The times again, so that a sweep need not copy every state. A key is added here first and removed here
        # last, so no run can leave a row that sweeps do not see.
        self._times = _Table("conversation_times", tf.constant([0], tf.float64))

    def find(self, keys: tf.Tensor) -> Entries:
        return Entries(*tf.unstack(self._live_fields(keys, tf.timestamp()), axis=1))

    def replace(self, keys: tf.Tensor, old: Entries, new: Entries, is_proposed: tf.Tensor) -> Entries:
        """Stores each proposed entry whose conversation is still at `old`, and gives what each key then holds.

        Of several proposals for one key, the first is stored.
        """

        def compare_and_swap() -> tf.Tensor:
            now = tf.timestamp()
            is_unchanged = tf.reduce_all(tf.equal(self._live_fields(keys, now), tf.stack(old, 1)), 1)
            times = tf.fill([tf.size(keys), 1], now)
            rows = tf.concat([tf.as_string(times), tf.stack(new, 1)], 1)
            # The last write to a key stays.
            chosen = tf.reverse(keep(indices_of(keys), is_proposed & is_unchanged), [0])
            with tf.control_dependencies([self._times.insert(*take((keys, times), chosen))]):
                stored = self._rows.insert(*take((keys, rows), chosen))
            with tf.control_dependencies([stored]):
                held = self._live_fields(keys, now)
            with tf.control_dependencies([held]), tf.control_dependencies([self._sweep(now)]):
                return tf.identity(held)

        return Entries(*tf.unstack(_one_at_a_time(compare_and_swap), len(Entries._fields), axis=1))

    def _live_fields(self, keys: tf.Tensor, now: tf.Tensor) -> tf.Tensor:
        """[keys, fields], empty for a conversation that has been idle for too long."""
        used, fields = tf.split(self._rows.find(keys), [1, len(Entries._fields)], 1)
        return tf.where(tf.strings.to_number(used, tf.float64) > now - self._limits.idle_seconds, fields, "")

    def _sweep(self, now: tf.Tensor) -> tf.Tensor:
        """Now and then drops idle entries. A full table also loses its least recently used tenth."""
        capacity, idle_seconds = self._limits.capacity, self._limits.idle_seconds
        is_full = self._rows.size() > capacity
        is_due = tf.squeeze(self._times.find(_SWEPT)) < now - min(_SWEEP_SECONDS, idle_seconds)

        def sweep() -> tf.Tensor:
            keys, times = self._times.items()
            keys, times = keep((keys, times[:, 0]), tf.not_equal(keys, _SWEPT))
            times, newest_first = tf.math.top_k(times, tf.size(times))
            room = tf.where(is_full, capacity - capacity // 10, capacity)
            dropped = tf.gather(keys, keep(newest_first, (indices_of(times) >= room) | (times <= now - idle_seconds)))
            with (
                tf.control_dependencies([self._rows.remove(dropped)]),
                tf.control_dependencies([self._times.remove(dropped)]),
                tf.control_dependencies([self._times.insert(_SWEPT, now[None, None])]),
            ):
                return tf.identity(now)

        return tf.cond(is_full | is_due, sweep, lambda: now)


def _one_at_a_time(update: Callable[[], tf.Tensor]) -> tf.Tensor:
    """Runs `update` for one run after another, as batches of one on a single thread.

    That thread waits for each to end, however it ends. `MutexLock` would not do: a run that is cancelled while it
    waits for that lock unlocks it under its holder.
    """
    batched = tf.nondifferentiable_batch_function(
        num_batch_threads=1,
        max_batch_size=1,
        batch_timeout_micros=0,
        max_enqueued_batches=_MAX_WAITING_RUNS,
        autograph=False,
        enable_large_batch_splitting=False,
    )
    return tf.squeeze(batched(lambda _: tf.expand_dims(update(), 0))(tf.zeros([1])), 0)
