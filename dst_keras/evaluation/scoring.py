"""Scores predictions against labels, by the challenge's rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, repeat

import numpy as np

from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.evaluation.metrics import Outcomes, judge, judge_product, summarise
from dst_keras.evaluation.schedule import Due, due_components
from dst_keras.evaluation.tracker_output import Prediction

JOINT = "goal.joint"
METHOD = "method"
REQUESTED = "requested.all"
HEADLINES = (JOINT, METHOD, REQUESTED)

# A labelled turn: what counts in it, its label, and the prediction.
_Turn = tuple[Due, Label, Prediction]


class Scores:
    """The outcome of every turn that counts under a schedule.

    Attributes:
        outcomes: For each component: `goal.joint`, `goal.SLOT`, `method`, `requested.all`, `requested.SLOT`.
        by_value: For each slot and true value, whether each turn was right.
        joint_by_dialog: For each dialog, how many turns had the joint goal right, and how many counted.
    """

    def __init__(
        self, ontology: Ontology, dialogs: Sequence[Dialog], predictions: Sequence[Sequence[Prediction]], schedule: int
    ) -> None:
        self.schedule = schedule
        by_dialog = [list(_labelled_turns(ontology, *each, schedule)) for each in zip(dialogs, predictions)]
        turns = [turn for each in by_dialog for turn in each]

        self.by_value: dict[str, dict[str, list[bool]]] = {}
        marginals, goals, has_goal_due = [], {}, np.zeros(len(turns), bool)
        for slot in ontology.informable:
            folded, values = fold(slot), [label.goals.get(slot) for _, label, _ in turns]
            marginals.append(judge([prediction.goal_labels.get(slot, {}) for _, _, prediction in turns], values))
            is_due = np.array([folded in due.goals for due, _, _ in turns], bool)
            goals[f"goal.{slot}"] = marginals[-1].only(is_due)
            self.by_value[slot] = _by_value(values, marginals[-1], is_due)
            has_goal_due |= is_due
        joint = _with_listed_joints(judge_product(marginals), turns)
        dialog = np.repeat(np.arange(len(by_dialog)), list(map(len, by_dialog)))
        masks = (has_goal_due & joint.correct, has_goal_due)
        self.joint_by_dialog = list(zip(*(np.bincount(dialog[m], minlength=len(by_dialog)).tolist() for m in masks)))

        asking = [turn for turn in turns if turn[0].requested]
        requests = {f"requested.{slot}": _judge_request(slot, asking) for slot in ontology.requestable}
        pooled = {JOINT: joint.only(has_goal_due), METHOD: _judge_method(turns)}
        if requests:
            pooled[REQUESTED] = Outcomes(*map(np.concatenate, zip(*requests.values())))
        # A slot may be called `joint` or `all`, so the pooled components are put last too, and win.
        merged = pooled | goals | requests | pooled
        self.outcomes = {component: each for component, each in merged.items() if len(each.correct)}

    def metrics(self) -> dict[str, dict[str, float]]:
        return {component: summarise(outcomes) for component, outcomes in self.outcomes.items()}

    def value_accuracy(self) -> dict[str, dict[str, dict[str, float]]]:
        """Count and accuracy for each slot and true value, commonest first."""
        return {
            slot: {
                value: {"n": len(right), "accuracy": sum(right) / len(right)}
                for value, right in sorted(values.items(), key=lambda item: -len(item[1]))
            }
            for slot, values in self.by_value.items()
        }


def _labelled_turns(
    ontology: Ontology, dialog: Dialog, predictions: Sequence[Prediction], schedule: int
) -> Iterator[_Turn]:
    if schedule == 2:
        dues = due_components(dialog.turns)
    else:
        dues = repeat(Due(frozenset(map(fold, ontology.informable)), True, frozenset(map(fold, ontology.requestable))))
    return ((due, label, each) for due, label, each in zip(dues, dialog.labels, predictions) if label is not None)


def _by_value(values: list[str | None], outcomes: Outcomes, is_due: np.ndarray) -> dict[str, list[bool]]:
    by_value = defaultdict(list)
    for value, is_right in compress(zip(values, outcomes.correct.tolist()), is_due.tolist()):
        if value is not None:
            by_value[value].append(is_right)
    return by_value


def _with_listed_joints(products: Outcomes, turns: list[_Turn]) -> Outcomes:
    """Where a prediction lists joint goals, they stand in the place of the product of its marginals."""
    at, distributions, labels = [], [], []
    for index, (_, label, prediction) in enumerate(turns):
        if (listed := prediction.goal_labels_joint) is not None:
            at.append(index)
            distributions.append({frozenset(each.slots.items()): each.score for each in listed if each.slots})
            labels.append(frozenset(label.goals.items()) or None)
    for column, judged in zip(products, judge(distributions, labels)):
        column[at] = judged
    return products


def _judge_method(turns: list[_Turn]) -> Outcomes:
    counted = [(label, prediction) for due, label, prediction in turns if due.method and label.method is not None]
    return judge([each.method_label for _, each in counted], [label.method for label, _ in counted], rest=NO_METHOD)


def _judge_request(slot: str, turns: list[_Turn]) -> Outcomes:
    folded = fold(slot)
    counted = [
        (slot in label.requested, prediction.requested_slots.get(slot, 0.0))
        for due, label, prediction in turns
        if folded in due.requested and label.requested is not None
    ]
    return judge([{True: p} for _, p in counted], [is_asked for is_asked, _ in counted], rest=False)
