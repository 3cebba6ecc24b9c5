"""Metrics over the outcomes of many turns."""

import statistics
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

_PROBABILITY_FLOOR = 1e-4
CALIBRATION_BINS = 10
METRIC_TITLES = {
    "accuracy": "accuracy",
    "l2": "L2",
    "roc_ca05": "CA05",
    "avgp": "avg p",
    "neglogp": "-log p",
    "ece": "ECE",
}


class Outcomes(NamedTuple):
    """How distributions fared against their labels. Each field has an entry for each distribution.

    `correct` lies between 0 and 1 where a fuzzy match gives part of the credit.
    """

    correct: np.ndarray
    top_probability: np.ndarray
    label_probability: np.ndarray
    sum_of_squares: np.ndarray

    def only(self, counted: np.ndarray) -> "Outcomes":
        return Outcomes(*(column[counted] for column in self))


def judge(distributions: Sequence[dict[Any, float]], labels: Sequence[Hashable], rest: Hashable = None) -> Outcomes:
    """Leftover mass goes to the value `rest`. Mass past 1 is scaled down. Of tied values, the first listed wins."""
    count = len(distributions)
    owner = np.repeat(np.arange(count), list(map(len, distributions)))
    values = np.fromiter(chain.from_iterable(distributions), object)
    p = np.fromiter(chain.from_iterable(map(dict.values, distributions)), float)
    p /= np.maximum(np.bincount(owner, p, count), 1)[owner]
    leftover = np.maximum(1 - np.bincount(owner, p, count), 0)
    is_rest = values == rest
    p[is_rest] += leftover[owner[is_rest]]
    leftover[owner[is_rest]] = 0

    top = leftover.copy()
    np.maximum.at(top, owner, p)
    best = np.flatnonzero(p == top[owner])
    named, first = np.unique(owner[best], return_index=True)
    guesses, truths = np.full(count, rest, object), np.fromiter(labels, object)
    guesses[named] = values[best[first]]
    of_label = np.bincount(owner, p * (values == truths[owner]), count) + leftover * (truths == rest)
    return Outcomes(guesses == truths, top, of_label, np.bincount(owner, p * p, count) + leftover**2)


def summarise(outcomes: Outcomes) -> dict[str, float]:
    """The challenge's metrics, and expected calibration error."""
    correct, top, label, squares = outcomes
    return {
        "n": len(correct),
        "accuracy": float(correct.mean()),
        "l2": float((squares - 2 * label + 1).mean()),
        "roc_ca05": _correct_accepts(correct == 1, top, false_accepts=0.05),
        "avgp": float(label.mean()),
        "neglogp": float(np.log(1 / np.maximum(label, _PROBABILITY_FLOOR)).mean()),
        "ece": sum(n * abs(p - right) for n, p, right in reliability(outcomes)) / len(correct),
    }


def reliability(outcomes: Outcomes) -> list[tuple[int, float, float]]:
    """Count, mean top probability and accuracy, for each tenth of the probability scale that is used."""
    bins = np.minimum((outcomes.top_probability * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    sums = (np.bincount(bins, each).tolist() for each in (None, outcomes.top_probability, outcomes.correct))
    return [(n, top / n, right / n) for n, top, right in zip(*sums) if n]


def bootstrap_interval(by_dialog: Sequence[tuple[float, float]], samples: int = 1000) -> list[float]:
    """The 95% interval of an accuracy, from each dialog's right and counted turns. Dialogs are resampled."""
    right, counted = np.array([each for each in by_dialog if each[1]] or [(0, 1)]).T
    random = np.random.default_rng(0)
    draws = (random.integers(len(right), size=len(right)) for _ in range(samples))
    accuracies = (float(right[draw].sum() / counted[draw].sum()) for draw in draws)
    low, *_, high = statistics.quantiles(accuracies, n=40, method="inclusive")
    return [low, high]


def _correct_accepts(correct: np.ndarray, top: np.ndarray, false_accepts: float) -> float:
    """The share of right answers above the lowest threshold that lets in few enough wrong ones."""
    right, wrong = top[correct], np.sort(top[~correct])[::-1]
    if not len(right) or not len(wrong):
        return float(len(right) > 0)
    return float((right > wrong[int(false_accepts * len(wrong))]).mean())
