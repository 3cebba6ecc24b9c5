"""What the parts of the benchmark share."""

import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

# Figures that have no baseline, by name.
Notes = dict[str, str]


class Row(NamedTuple):
    """`ratio` is the baseline's time over ours, or for an `at_most` target ours over the baseline's."""

    name: str
    ours: float
    baseline: float
    target: float | None
    at_most: bool = False

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline if self.at_most else self.baseline / self.ours

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.ratio <= self.target if self.at_most else self.ratio >= self.target


def medians(inputs: list[Any], *ways: Callable[[Any], object], burst: int = 20) -> list[float]:
    """Each way's median seconds. They take turns in short bursts, so that drift falls on all alike."""
    seconds: list[list[float]] = [[] for _ in ways]
    for first in range(0, len(inputs), burst):
        for way, taken in zip(ways, seconds):
            for each in inputs[first : first + burst]:
                start = time.perf_counter()
                way(each)
                taken.append(time.perf_counter() - start)
    return list(map(statistics.median, seconds))


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.1 else f"{1000 * seconds:.3g} ms"
