"""Scores predictions against labels, by the challenge's rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from dst_keras.domain.beliefs import complete
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.evaluation.metrics import Outcome, judge, judge_product, summarise
from dst_keras.evaluation.schedule import Due, due_components
from dst_keras.evaluation.tracker_output import Prediction

JOINT = "goal.joint"
METHOD = "method"
REQUESTED = "requested.all"
HEADLINES = (JOINT, METHOD, REQUESTED)

_CERTAINLY_RIGHT = Outcome(True, 1.0, 1.0, 1.0)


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
        self._slots = {slot: fold(slot) for slot in ontology.informable}
        self._requestable = {slot: fold(slot) for slot in ontology.requestable}
        self.by_value: dict[str, dict[str, list[bool]]] = {slot: defaultdict(list) for slot in self._slots}
        self.outcomes: dict[str, list[Outcome]] = {JOINT: [], METHOD: [], REQUESTED: []}
        self._goals: dict[str, list[Outcome]] = {slot: [] for slot in self._slots}
        self._requests: dict[str, list[Outcome]] = {slot: [] for slot in self._requestable}
        self.joint_by_dialog: list[tuple[int, int]] = []
        for dialog, turns in zip(dialogs, predictions):
            earlier = len(self.outcomes[JOINT])
            for due, label, prediction in zip(self._due(dialog), dialog.labels, turns):
                if label is not None:
                    self._add_goals(due, label, prediction)
                    self._add_others(due, label, prediction)
            joint = self.outcomes[JOINT][earlier:]
            self.joint_by_dialog.append((sum(outcome.correct for outcome in joint), len(joint)))
        self.outcomes[REQUESTED] = [outcome for each in self._requests.values() for outcome in each]
        # A slot may be called `joint` or `all`, so the pooled components are put last and win.
        slots = {f"goal.{slot}": each for slot, each in self._goals.items()}
        requests = {f"requested.{slot}": each for slot, each in self._requests.items()}
        merged = self.outcomes | slots | requests | self.outcomes
        self.outcomes = {component: outcomes for component, outcomes in merged.items() if outcomes}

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

    def _due(self, dialog: Dialog) -> Iterator[Due]:
        if self.schedule == 2:
            return due_components(dialog.turns)
        everything = Due(frozenset(self._slots.values()), True, frozenset(self._requestable.values()))
        return iter([everything] * len(dialog.turns))

    def _add_goals(self, due: Due, label: Label, prediction: Prediction) -> None:
        marginals, counts = [], False
        for slot, folded in self._slots.items():
            value, values = label.goals.get(slot), prediction.goal_labels.get(slot)
            outcome = judge(complete(values or {}), value) if value or values else _CERTAINLY_RIGHT
            marginals.append(outcome)
            if folded in due.goals:
                counts = True
                self._goals[slot].append(outcome)
                if value is not None:
                    self.by_value[slot][value].append(outcome.correct)
        if counts and prediction.goal_labels_joint is None:
            self.outcomes[JOINT].append(judge_product(marginals))
        elif counts:
            joint = {frozenset(each.slots.items()) or None: each.score for each in prediction.goal_labels_joint or []}
            self.outcomes[JOINT].append(judge(complete(joint), frozenset(label.goals.items()) or None))

    def _add_others(self, due: Due, label: Label, prediction: Prediction) -> None:
        if due.method and label.method is not None:
            methods = complete(prediction.method_label)
            methods[NO_METHOD] = methods.get(NO_METHOD, 0.0) + methods.pop(None)
            self.outcomes[METHOD].append(judge(methods, label.method))
        if label.requested is not None and due.requested:
            for slot, folded in self._requestable.items():
                if folded in due.requested:
                    p = min(prediction.requested_slots.get(slot, 0.0), 1.0)
                    self._requests[slot].append(judge({True: p, False: 1 - p}, slot in label.requested))
