"""Puts labels and predictions in the corpus's spelling, so that letter case costs no tracker its score."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from dst_keras.domain.beliefs import Belief
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.ontology import Names, Ontology
from dst_keras.evaluation.tracker_output import JointHypothesis, Prediction

Key = TypeVar("Key", bound=Hashable)


class Spelling:
    """A name that the ontology lacks stays as it is."""

    def __init__(self, ontology: Ontology) -> None:
        self._slot = _speller(ontology.slots)
        self._request = _speller(ontology.requests)
        self._method = _speller(ontology.methods)
        self._intent = _speller(ontology.intents)
        self._values = {slot: _speller(values) for slot, values in ontology.values.items()}

    def of_goals(self, goals: Mapping[str, str]) -> dict[str, str]:
        return {self._slot(slot): self._value_speller(slot)(value) for slot, value in goals.items()}

    def of_dialog(self, dialog: Dialog) -> Dialog:
        return replace(dialog, labels=[label and self._of_label(label) for label in dialog.labels])

    def of_prediction(self, prediction: Prediction) -> Prediction:
        return Prediction(
            self._of_distributions(prediction.goal_labels),
            _respelled(prediction.method_label, self._method),
            _respelled(prediction.requested_slots, self._request),
            prediction.goal_labels_joint and self._of_joints(prediction.goal_labels_joint),
            _respelled(prediction.intents, self._intent),
            self._of_distributions(prediction.many),
        )

    def of_belief(self, belief: Belief) -> Belief:
        return replace(
            belief,
            goals=self._of_distributions(belief.goals),
            requested=_respelled(belief.requested, self._request),
            method=_respelled(belief.method, self._method),
            evidence=self._of_distributions(belief.evidence),
            coefficients={self._slot(slot): each for slot, each in belief.coefficients.items()},
            intent=_respelled(belief.intent, self._intent),
            many=list(map(self._slot, belief.many)),
        )

    def _of_label(self, label: Label) -> Label:
        requested = label.requested and list(map(self._request, label.requested))
        return replace(label, goals=self.of_goals(label.goals), requested=requested, method=self._method(label.method))

    def _of_distributions(self, by_slot: Mapping[str, dict]) -> dict[str, dict]:
        merged: dict[str, dict] = {}
        for written, values in by_slot.items():
            slot, values = self._slot(written), _respelled(values, self._value_speller(written))
            merged[slot] = _summed([*merged[slot].items(), *values.items()]) if slot in merged else values
        return merged

    def _of_joints(self, joints: list[JointHypothesis]) -> list[JointHypothesis]:
        scores = _summed((frozenset(self.of_goals(each.slots).items()), each.score) for each in joints)
        return [JointHypothesis(dict(slots), score) for slots, score in scores.items()]

    def _value_speller(self, slot: str) -> Callable[[Any], Any]:
        return self._values.get(self._slot(slot), lambda value: value)


def _speller(names: Names) -> Callable[[Any], Any]:
    return cache(lambda name: name and (names.get(name) or name))


def _respelled(distribution: dict[Key, float], spell: Callable[[Key], Key]) -> dict[Key, float]:
    names = list(map(spell, distribution))
    return distribution if names == list(distribution) else _summed(zip(names, distribution.values()))


def _summed(pairs: Iterable[tuple[Key, float]]) -> dict[Key, float]:
    sums: dict[Key, float] = {}
    for key, p in pairs:
        sums[key] = sums.get(key, 0.0) + p
    return sums
