"""Metrics over the outcomes of many turns."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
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


class Outcome(NamedTuple):
    """How one distribution fared against its label."""

    correct: bool
    top_probability: float
    label_probability: float
    sum_of_squares: float


def judge(distribution: Mapping[Any, float], label: Hashable) -> Outcome:
    top = max(distribution, key=distribution.__getitem__)
    squares = sum(p * p for p in distribution.values())
    return Outcome(top == label, distribution[top], distribution.get(label, 0.0), squares)


def judge_product(marginals: Iterable[Outcome]) -> Outcome:
    """The outcome of a product of independent distributions, without listing it."""
    correct, top, label, squares = True, 1.0, 1.0, 1.0
    for each in marginals:
        correct = correct and each.correct
        top *= each.top_probability
        label *= each.label_probability
        squares *= each.sum_of_squares
    return Outcome(correct, top, label, squares)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """The challenge's metrics, and expected calibration error."""
    correct, top, label, squares = _columns(outcomes)
    return {
        "n": len(outcomes),
        "accuracy": float(correct.mean()),
        "l2": float((squares - 2 * label + 1).mean()),
        "roc_ca05": _correct_accepts(correct, top, false_accepts=0.05),
        "avgp": float(label.mean()),
        "neglogp": float(-np.log(np.maximum(label, _PROBABILITY_FLOOR)).mean()),
        "ece": sum(n * abs(p - right) for n, p, right in _bins(correct, top)) / len(outcomes),
    }


def reliability(outcomes: Sequence[Outcome]) -> list[tuple[int, float, float]]:
    """Count, mean top probability and accuracy, for each tenth of the probability scale that is used."""
    correct, top, _, _ = _columns(outcomes)
    return _bins(correct, top)


def bootstrap_interval(by_dialog: Sequence[tuple[int, int]], samples: int = 1000) -> list[float]:
    """The 95% interval of an accuracy, from each dialog's right and counted turns. Dialogs are resampled."""
    right, counted = np.array([each for each in by_dialog if each[1]] or [(0, 1)]).T
    random = np.random.default_rng(0)
    draws = (random.integers(len(right), size=len(right)) for _ in range(samples))
    return np.quantile([right[draw].sum() / counted[draw].sum() for draw in draws], [0.025, 0.975]).tolist()


def _columns(outcomes: Sequence[Outcome]) -> list[np.ndarray]:
    return [np.array(column, dtype=float) for column in zip(*outcomes)]


def _bins(correct: np.ndarray, top: np.ndarray) -> list[tuple[int, float, float]]:
    bins = np.minimum((top * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    members = [bins == index for index in np.unique(bins)]
    return [(int(inside.sum()), float(top[inside].mean()), float(correct[inside].mean())) for inside in members]


def _correct_accepts(correct: np.ndarray, top: np.ndarray, false_accepts: float) -> float:
    """The share of right answers above the lowest threshold that lets in few enough wrong ones."""
    right, wrong = top[correct == 1], np.sort(top[correct == 0])[::-1]
    if not len(right) or not len(wrong):
        return float(len(right) > 0)
    return float((right > wrong[int(false_accepts * len(wrong))]).mean())
