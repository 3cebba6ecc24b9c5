"""Runs concurrent requests as one batch."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

Columns = dict[str, np.ndarray]

MAX_ROWS = 256


class QueueFullError(Exception):
    pass


class _Task(NamedTuple):
    inputs: Columns
    rows: int
    answer: Future[Columns]


class Batcher:
    """One thread runs whatever is waiting when it is free. A lone request waits for nothing."""

    def __init__(self, run: Callable[[Columns], Columns], max_waiting: int) -> None:
        self._run = run
        self._max_waiting = max_waiting
        self._waiting: deque[_Task] = deque()
        self._thread = ThreadPoolExecutor(1)

    def submit(self, inputs: Columns, rows: int) -> Future[Columns]:
        """Every input has all `rows`, which are at most `MAX_ROWS`. A request cancelled as it waits is not run."""
        if len(self._waiting) >= self._max_waiting:
            raise QueueFullError
        task = _Task(inputs, rows, Future())
        self._waiting.append(task)
        self._thread.submit(self._answer_next_batch)
        return task.answer

    def _next_batch(self) -> list[_Task]:
        batch, rows = [], 0
        while self._waiting and rows + self._waiting[0].rows <= MAX_ROWS:
            task = self._waiting.popleft()
            if task.answer.set_running_or_notify_cancel():
                batch.append(task)
                rows += task.rows
        return batch

    def _answer_next_batch(self) -> None:
        if not (batch := self._next_batch()):
            return
        try:
            merged = batch[0].inputs
            if len(batch) > 1:
                merged = {name: np.concatenate([task.inputs[name] for task in batch]) for name in merged}
            outputs = self._run(merged)
        except Exception as error:  # It belongs to the waiting callers, who would otherwise wait for ever.
            for task in batch:
                task.answer.set_exception(error)
            return
        start = 0
        for task in batch:
            task.answer.set_result({name: column[start : start + task.rows] for name, column in outputs.items()})
            start += task.rows
