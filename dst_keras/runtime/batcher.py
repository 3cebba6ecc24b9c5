"""Runs concurrent requests as one batch."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Columns = dict[str, np.ndarray]

MAX_ROWS = 256


class QueueFullError(Exception):
    pass


@dataclass
class _Task:
    inputs: Columns
    rows: int
    result: Columns | Exception | None = None


class Batcher:
    """The caller whose turn it is runs everything that is waiting. A lone request waits for nothing."""

    def __init__(self, run: Callable[[Columns], Columns], max_waiting: int) -> None:
        self._run = run
        self._max_waiting = max_waiting
        self._waiting: deque[_Task] = deque()
        self._changed = threading.Condition()
        self._is_running = False

    def __call__(self, inputs: Columns, rows: int) -> Columns:
        """Every input has all `rows`, which are at most `MAX_ROWS`."""
        task = _Task(inputs, rows)
        with self._changed:
            if len(self._waiting) >= self._max_waiting:
                raise QueueFullError
            self._waiting.append(task)
        while batch := self._next_batch(task):
            self._answer(batch)
            with self._changed:
                self._is_running = False
                self._changed.notify_all()
        if isinstance(task.result, Exception):
            raise task.result
        return task.result or {}

    def _next_batch(self, own: _Task) -> list[_Task]:
        """The tasks for this thread to run, or none once its own is answered."""
        with self._changed:
            self._changed.wait_for(lambda: own.result is not None or not self._is_running)
            if own.result is not None:
                return []
            self._is_running = True
            batch, rows = [], 0
            while self._waiting and (rows := rows + self._waiting[0].rows) <= MAX_ROWS:
                batch.append(self._waiting.popleft())
            return batch

    def _answer(self, batch: list[_Task]) -> None:
        try:
            merged = batch[0].inputs
            if len(batch) > 1:
                merged = {name: np.concatenate([task.inputs[name] for task in batch]) for name in merged}
            outputs, start = self._run(merged), 0
            for task in batch:
                task.result = {name: column[start : start + task.rows] for name, column in outputs.items()}
                start += task.rows
        except Exception as error:  # It belongs to the waiting callers, who would otherwise wait for ever.
            for task in batch:
                task.result = error
