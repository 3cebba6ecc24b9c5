"""A *lesson* is one labelled turn with the true state before it. Training takes each alone."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import msgspec

from dst_keras.domain.act_names import SYSTEM
from dst_keras.domain.acts import acts_as_written, write_act
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.ontology import DONTCARE, NO_METHOD, Ontology
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.schema_labels import SchemaLabel
from dst_keras.domain.services import INTENT_SLOT, Service, Slot, full_name
from dst_keras.domain.text import fold
from dst_keras.domain.turns import Turn
from dst_keras.models.guided.catalogue import ENGLISH
from dst_keras.models.guided.history import LOGGED_TURNS, MOST_LOGGED_BYTES

# Sizes count as alike to within so many characters of the system, characters of the caller, and slots.
_LIKE_PROMPT, _LIKE_SPEECH, _LIKE_SLOTS = 80, 35, 3
_fold = lru_cache(maxsize=2**14)(fold)


class Is(IntEnum):
    """What a `Truth` says of its slot, or of its text for that slot."""

    HELD = 0  # before the turn
    CHANGED = 1  # so that keeping it is wrong
    CLEARED = 2
    VALUE = 3  # after the turn
    WORDS = 4  # a right span
    OFFERED = 5  # in the system's words
    REQUESTED = 6
    UNLABELLED = 7


class Truth(NamedTuple):
    slot: str
    kind: Is
    text: str = ""


class LessonLabel(Label, msgspec.Struct, frozen=True, array_like=True):
    """`truths` has a line for each, with tabs between its parts. `weights` are for goals, requests and offers."""

    log: str = ""
    truths: str = ""
    weights: tuple[float, float, float] = (0, 0, 0)
    size: tuple[int, ...] = ()


@dataclass
class Lesson:
    system: SystemTurn
    text: str
    log: str
    truths: list[Truth]
    label: SchemaLabel | None
    slots: int
    weight: float = 1.0

    @property
    def changes_nothing(self) -> bool:
        return not any(truth.kind == Is.CHANGED for truth in self.truths)

    def as_label(self) -> LessonLabel:
        label, weight = self.label, self.weight * (self.label is not None)
        has_offers = bool(label and label.prompt_mentions is not None and self.system.words)
        weights = (weight, weight * bool(label and label.requested is not None), weight * has_offers)
        truths = "".join(f"{_fold(slot)}\t{kind:d}\t{text}\n" for slot, kind, text in self.truths)
        return LessonLabel({}, log=self.log, truths=truths, weights=weights, size=self._size())

    def _size(self) -> tuple[int, ...]:
        """Lessons of one size share a batch with little padding."""
        best, *others = self.text.split("\n")
        prompt = math.ceil(len(self.system.words) / _LIKE_PROMPT)
        return bool(others), len(self.system.services) > 2, prompt, len(best) // _LIKE_SPEECH, self.slots // _LIKE_SLOTS

    def as_dialog(self) -> Dialog:
        return Dialog("", [Turn(self.system.write(), self.text)], [self.as_label()])


def lessons_of(dialog: Dialog, ontology: Ontology, words_alone: bool = False) -> Iterator[Lesson]:
    """With `words_alone`, the system's acts are hidden, and the log has only the offers that its words show."""
    by_name = {service.name: service for service in ontology.services}
    before, entries = SchemaLabel({}), list[str]()
    for turn, given in zip(dialog.turns, dialog.labels):
        system, label = SystemTurn.read(turn.system), SchemaLabel.of(given) if given else None
        services = [by_name[name] for name in system.services if name in by_name] or ontology.services
        system = system._replace(services=[service.name for service in services if service.name], today=None)
        offered = list(_offered(system, label)) if label else []
        if words_alone:
            system = system._replace(acts="")
        truths = [Truth(slot, Is.HELD, values) for slot, values in _held(before, ontology)] + offered
        if label:
            truths += _truths(turn, services, ontology, before, label)
        slots = max(len(service.slots) for service in services)
        yield Lesson(system, turn.text, "".join(entries), truths, label, slots)

        acts = system.acts or " ".join(write_act(SYSTEM.offer, (each.slot, each.text)) for each in offered)
        entry = system._replace(words="", acts=acts).write()
        entries = [f"{entry if len(entry) <= MOST_LOGGED_BYTES else ''}\t", *entries][:LOGGED_TURNS]
        before = label or before


def _held(label: SchemaLabel, ontology: Ontology) -> Iterator[tuple[str, str]]:
    yield from label.goals.items()
    yield from ((slot, value) for slot, values in label.many.items() for value in values)
    for service, intent in (label.intents or {}).items():
        yield full_name(service, INTENT_SLOT), intent.removeprefix(full_name(service, ""))
    if ontology.method and label.method not in (None, NO_METHOD):
        yield ENGLISH.method, str(label.method)


def _offered(system: SystemTurn, label: SchemaLabel) -> Iterator[Truth]:
    """The marked spans, and the values of acts that the words spell out."""
    spans = [(each.slot, system.words[each.start : each.end]) for each in label.prompt_mentions or [] if each.end]
    marked, words = {slot for slot, _ in spans}, f" {fold(system.words)} "
    acts = acts_as_written(system.acts) if system.words else []
    spans += [
        (act.slot, act.value) for act in acts if act.slot not in marked and f" {fold(act.value) or '?'} " in words
    ]
    return (Truth(slot, Is.OFFERED, text) for slot, text in spans)


def _truths(
    turn: Turn, services: list[Service], ontology: Ontology, before: SchemaLabel, label: SchemaLabel
) -> Iterator[Truth]:
    spans = [each for each in label.mentions or [] if each.does == "set" and each.end]
    for slot in (slot for service in services for slot in service.slots):
        words = [turn.best_text[each.start : each.end] for each in spans if each.slot == slot.name]
        old, new = _values(before, slot.name), _values(label, slot.name)
        yield from _of_slot(slot, old, new, words, label.unlisted.get(slot.name))

    others = {full_name(each.name, INTENT_SLOT): label.intents is not None for each in services if each.intents}
    if ontology.method:
        others[ENGLISH.method] = label.method is not None
    for name, is_labelled in others.items():
        old, new = ([value for slot, value in _held(each, ontology) if slot == name] for each in (before, label))
        yield from _of_slot(Slot(name, name), old, new, [], None) if is_labelled else [Truth(name, Is.UNLABELLED)]
    yield from (Truth(slot, Is.REQUESTED) for slot in label.requested or [])


def _values(label: SchemaLabel, slot: str) -> list[str]:
    if slot in label.goals:
        return label.wordings.get(slot) or [label.goals[slot]]
    return label.many.get(slot, [])


def _of_slot(slot: Slot, old: list[str], new: list[str], words: list[str], unlisted: str | None) -> Iterator[Truth]:
    """`old` and `new` are the wordings of one value, or the values of a `many` slot."""
    yield from (Truth(slot.name, Is.VALUE, value) for value in new)
    if slot.many:
        is_changed = new == [DONTCARE] != old
    else:
        is_changed = bool(old or new) and {each.lower() for each in old}.isdisjoint(each.lower() for each in new)
    if unlisted and not is_changed:
        yield from (Truth(slot.name, Is.CHANGED), Truth(slot.name, Is.WORDS, unlisted))
    if is_changed:
        yield Truth(slot.name, Is.CHANGED)
    if is_changed and not new:
        yield Truth(slot.name, Is.CLEARED)
    if not slot.values and new != [DONTCARE]:
        yield from (Truth(slot.name, Is.WORDS, text) for text in dict.fromkeys(new + words))
