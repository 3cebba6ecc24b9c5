"""Scores predictions against labels, by the challenge's rules or by those of the corpus."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, repeat
from typing import NamedTuple

import numpy as np

from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.reserved_acts import services_in
from dst_keras.domain.schedules import Schedule
from dst_keras.domain.schema_labels import SchemaLabel
from dst_keras.domain.services import Service, Slot
from dst_keras.domain.text import fold
from dst_keras.evaluation.matching import Matcher, Matchers
from dst_keras.evaluation.metrics import Outcomes, judge, summarise
from dst_keras.evaluation.schedule import Due, due_components
from dst_keras.evaluation.slot_outcomes import judge_slot
from dst_keras.evaluation.tracker_output import Prediction

JOINT = "goal.joint"
INTENT = "intent"
METHOD = "method"
REQUESTED = "requested.all"
HEADLINES = (JOINT, INTENT, METHOD, REQUESTED)


class _Frame(NamedTuple):
    """A labelled turn, as it counts for one service, or for all of them if `service` is None."""

    dialog: int
    service: str | None
    due: Due
    label: Label
    prediction: Prediction


class Scores:
    """The outcome of every turn that counts under a schedule, which may be a corpus's `Schedule`.

    Attributes:
        outcomes: For each component: `goal.joint`, `goal.SLOT`, `intent`, `method`, `requested.all` and
            `requested.SLOT`. Where each service counts by itself, the last give way to `service.NAME`, its joint
            goal, and `goal.joint` and `intent` may also be given as `.seen` and `.unseen`.
        by_value: For each slot and true value, how right each turn was, from 0 to 1.
        joint_by_dialog: For each dialog, how many turns had the joint goal right, and how many counted.
    """

    def __init__(
        self, ontology: Ontology, dialogs: Sequence[Dialog], predictions: Sequence[Sequence[Prediction]], schedule: int
    ) -> None:
        self.ontology = ontology
        self.schedule = Schedule.of(schedule)
        self.matchers = Matchers(ontology, self.schedule.matching)
        self.by_value: dict[str, dict[str, list[float]]] = {}
        frames = list(_frames(ontology, dialogs, predictions, self.schedule))
        services = np.array([frame.service for frame in frames], object)
        joint, intent = _Product(len(frames)), _Product(len(frames))
        goals: dict[str, Outcomes] = {}
        requests: dict[str, Outcomes] = {}
        for service in ontology.services:
            rows = np.flatnonzero([frame.service in (None, service.name) for frame in frames])
            own = [frames[row] for row in rows]
            for slot in service.slots:
                outcomes, is_due = self._judge_goal(slot, own)
                joint.include(rows, outcomes, is_due)
                goals[f"goal.{slot.name}"] = outcomes.only(is_due)
            if service.intents:
                intent.include(rows, *_judge_intent(service, own))
            asking = [frame for frame in own if frame.due.requested and frame.label.requested is not None]
            requests |= {f"requested.{slot.name}": _judge_request(slot.name, asking) for slot in service.requestable}
        _use_listed_joints(joint.outcomes, frames)
        dialog = np.array([frame.dialog for frame in frames], int)
        sums = (joint.outcomes.correct * joint.counts, joint.counts)
        self.joint_by_dialog = list(zip(*(np.bincount(dialog, each, len(dialogs)).tolist() for each in sums)))

        pooled = self._with_groups(JOINT, joint, services) | self._with_groups(INTENT, intent, services)
        pooled[METHOD] = _judge_method(frames)
        if requests:
            pooled[REQUESTED] = Outcomes(*map(np.concatenate, zip(*requests.values())))
        by_service = {f"service.{each.name}": joint.among(services == each.name) for each in ontology.services}
        # A slot may be called `joint` or `all`, so the pooled components are put last too, and win.
        merged = pooled | (by_service | goals if self.schedule.by_service else goals | requests) | pooled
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

    def _judge_goal(self, slot: Slot, frames: list[_Frame]) -> tuple[Outcomes, np.ndarray]:
        """The outcomes, and which of them count."""
        labels, folded = [frame.label for frame in frames], fold(slot.name)
        outcomes = judge_slot(slot, self.schedule.matching, labels, [frame.prediction for frame in frames])
        is_due = np.array([folded in frame.due.goals for frame in frames], bool)
        self.by_value[slot.name] = _by_value(self.matchers[slot.name], labels, outcomes, is_due)
        return outcomes, is_due

    def _with_groups(self, component: str, product: "_Product", services: np.ndarray) -> dict[str, Outcomes]:
        groups = {component: product.counts}
        if (seen := self.schedule.seen) is not None:
            is_seen = np.array([service in seen for service in services], bool)
            groups |= {f"{component}.seen": is_seen, f"{component}.unseen": ~is_seen}
        return {name: product.among(rows) for name, rows in groups.items()}


class _Product:
    """The outcomes of products of independent distributions. A product counts if any of its factors does."""

    def __init__(self, size: int) -> None:
        self.outcomes = Outcomes(*np.ones((len(Outcomes._fields), size)))
        self.counts = np.zeros(size, bool)

    def include(self, rows: np.ndarray, factor: Outcomes, counts: np.ndarray) -> None:
        for column, values in zip(self.outcomes, factor):
            column[rows] *= values
        self.counts[rows] |= counts

    def among(self, rows: np.ndarray) -> Outcomes:
        return self.outcomes.only(self.counts & rows)


def scored_services(ontology: Ontology, system: str, schedule: Schedule) -> list[str]:
    """The services that each count by themselves in a turn. With none, the turn counts once, for all."""
    return [ontology.service_names[name] for name in services_in(system)] if schedule.by_service else []


def _frames(
    ontology: Ontology, dialogs: Sequence[Dialog], predictions: Sequence[Sequence[Prediction]], schedule: Schedule
) -> Iterator[_Frame]:
    everything = Due(frozenset(map(fold, ontology.informable)), True, frozenset(map(fold, ontology.requestable)))
    for index, (dialog, predicted) in enumerate(zip(dialogs, predictions)):
        dues = due_components(dialog.turns) if schedule == 2 else repeat(everything)
        for turn, due, label, prediction in zip(dialog.turns, dues, dialog.labels, predicted):
            if label is not None:
                services: Sequence[str | None] = scored_services(ontology, turn.system, schedule) or [None]
                yield from (_Frame(index, service, due, label, prediction) for service in services)


def _by_value(matcher: Matcher, labels: list[Label], outcomes: Outcomes, is_due: np.ndarray) -> dict[str, list[float]]:
    by_value = defaultdict(list)
    for label, right in compress(zip(labels, outcomes.correct.tolist()), is_due.tolist()):
        truth = matcher.truth(label)
        for value in truth if matcher.slot.many else truth[:1]:
            by_value[value].append(right)
    return by_value


def _use_listed_joints(products: Outcomes, frames: list[_Frame]) -> None:
    """Where a prediction lists joint goals, they stand in the place of the product of its marginals."""
    at, distributions, labels = [], [], []
    for index, frame in enumerate(frames):
        if (listed := frame.prediction.goal_labels_joint) is not None:
            at.append(index)
            distributions.append({frozenset(each.slots.items()): each.score for each in listed if each.slots})
            labels.append(frozenset(frame.label.goals.items()) or None)
    for column, judged in zip(products, judge(distributions, labels)):
        column[at] = judged


def _judge_intent(service: Service, frames: list[_Frame]) -> tuple[Outcomes, np.ndarray]:
    """The outcomes, and which of them have a label."""
    labelled = [SchemaLabel.of(frame.label).intents for frame in frames]
    distributions = [frame.prediction.intents_of(service) for frame in frames]
    outcomes = judge(distributions, [(intents or {}).get(service.name) for intents in labelled])
    return outcomes, np.array([intents is not None for intents in labelled], bool)


def _judge_method(frames: list[_Frame]) -> Outcomes:
    counted = [frame for frame in frames if frame.due.method and frame.label.method is not None]
    labels = [frame.label.method for frame in counted]
    return judge([frame.prediction.method_label for frame in counted], labels, rest=NO_METHOD)


def _judge_request(slot: str, frames: list[_Frame]) -> Outcomes:
    folded = fold(slot)
    counted = [frame for frame in frames if folded in frame.due.requested]
    distributions = [{True: frame.prediction.requested_slots.get(slot, 0.0)} for frame in counted]
    return judge(distributions, [slot in (frame.label.requested or ()) for frame in counted], rest=False)
