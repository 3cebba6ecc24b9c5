"""How the distributions of one slot fared, whatever its kind."""

import math
from collections.abc import Sequence

import numpy as np

from dst_keras.domain.beliefs import chosen, complete
from dst_keras.domain.dialogs import Label
from dst_keras.domain.schedules import Matching
from dst_keras.domain.services import Slot
from dst_keras.evaluation.matching import Matcher
from dst_keras.evaluation.metrics import Outcomes, judge
from dst_keras.evaluation.tracker_output import Prediction

# One entry of each field of `Outcomes`.
_Outcome = tuple[float, float, float, float]
_CERTAINLY_RIGHT = (1.0, 1.0, 1.0, 1.0)


def judge_slot(slot: Slot, matching: Matching, labels: Sequence[Label], predictions: Sequence[Prediction]) -> Outcomes:
    distributions = [(each.many if slot.many else each.goal_labels).get(slot.name, {}) for each in predictions]
    if slot.is_closed and matching == "spelling":  # Both sides have the ontology's spelling.
        return judge(distributions, [label.goals.get(slot.name) for label in labels])
    matcher, judge_one = Matcher(slot, matching), _of_many if slot.many else _of_one
    outcomes = [
        judge_one(matcher, truth, values) if truth or values else _CERTAINLY_RIGHT
        for truth, values in zip(map(matcher.truth, labels), distributions)
    ]
    return Outcomes(*np.array(outcomes).reshape(-1, len(Outcomes._fields)).T)


def _of_one(matcher: Matcher, truth: Sequence[str], named: dict[str, float]) -> _Outcome:
    """The top value is scored as the tracker gave it. The label has the mass of all its wordings."""
    values = complete(named)
    top = max(values, key=values.__getitem__)
    right = list(map(matcher.key, truth)) if truth else [None]
    wrong = [p for value, p in values.items() if (value and matcher.key(value)) not in right]
    of_label = max(0.0, 1 - sum(wrong))
    return matcher.score(truth, top), values[top], of_label, of_label**2 + sum(p * p for p in wrong)


def _of_many(matcher: Matcher, truth: Sequence[str], named: dict[str, float]) -> _Outcome:
    """The outcome is the whole set, whose values are independent."""
    values = dict.fromkeys(truth, 0.0) | {value: min(p, 1.0) for value, p in named.items()}
    return (
        matcher.score(truth, chosen(values)),
        math.prod(max(p, 1 - p) for p in values.values()),
        math.prod(p if value in truth else 1 - p for value, p in values.items()),
        math.prod(p * p + (1 - p) ** 2 for p in values.values()),
    )
