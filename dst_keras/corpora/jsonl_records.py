"""A line of the project's own format, and the dialog that it stands for."""

import datetime
import re
from typing import Any, Literal

import msgspec

from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.limits import check_turn
from dst_keras.domain.names import DONTCARE
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.records import to_record
from dst_keras.domain.reserved_acts import SystemTurn, read_date
from dst_keras.domain.schema_labels import Mention, SchemaLabel, act_naming, span_in
from dst_keras.domain.text import spell
from dst_keras.domain.turns import Speech, Turn, make_turn

_Goals = dict[str, str | list[str] | None]


class MentionRecord(msgspec.Struct, omit_defaults=True):
    slot: str
    does: Literal["set", "add", "remove", "deny", "clear", "unlisted"] = "set"
    value: str | None = None
    start: int | None = None
    end: int | None = None

    def to_mention(self, text: str, ontology: Ontology) -> Mention:
        slot = ontology.slots.get(self.slot) or ontology.requests.get(self.slot) or ontology.slots[self.slot]
        value = self.value and _value(ontology, slot, self.value, must_be_listed=False)
        if self.start is None and self.end is None:
            return Mention(slot, self.does, value)
        return Mention(slot, self.does, value, *span_in(text, self.start, self.end))


class TurnRecord(msgspec.Struct, omit_defaults=True):
    system: Any = None
    user: Any = None
    slu: Any = None
    second: Any = None
    confusion_network: Any = None
    transcript: str | None = None
    goals: _Goals | None = None
    informed: _Goals | None = None
    requested: list[str] | None = None
    method: str | None = None
    prompt: str | None = None
    services: list[str] = []
    intent: str | list[str] | msgspec.UnsetType | None = msgspec.UNSET
    unlisted: dict[str, str] = {}
    mentions: list[MentionRecord] | None = None
    prompt_mentions: list[MentionRecord] | None = None
    tags: list[str] = []

    def to_turn(self, ontology: Ontology, today: datetime.date | None) -> Turn:
        turn = check_turn(make_turn(self.system, self.user, self.slu, self.second, self.confusion_network))
        if not (self.services or today or self.prompt):
            return turn
        services = [ontology.service_names[name] for name in self.services]
        system = SystemTurn(services, today, self.prompt or "").then(SystemTurn.read(turn.system))
        return check_turn(msgspec.structs.replace(turn, system=system.write()))

    def to_label(self, ontology: Ontology, turn: Turn) -> Label | None:
        if self.goals is None:
            if self.requested or self.method or self.informed or self.intent or self.unlisted or self.mentions:
                raise InputError("a turn with labels needs `goals`; write {} for none")
            return None
        goals, many = _goals(self.goals, ontology)
        label = Label(
            goals=goals,
            requested=None if self.requested is None else [ontology.requests[slot] for slot in self.requested],
            method=None if self.method is None else ontology.methods[self.method],
            transcript=self.transcript,
            informed=None if self.informed is None else _goals(self.informed, ontology)[0],
        )
        has_mentions = self.mentions is not None or self.prompt_mentions is not None
        if not (ontology.declared or self.intent or self.unlisted or has_mentions):
            return label
        return msgspec.structs.replace(
            SchemaLabel.of(label),
            many=many,
            intents=self._intents(ontology),
            unlisted={ontology.slots[slot]: spell(words) for slot, words in self.unlisted.items()},
            mentions=self._mentions(ontology, turn),
            prompt_mentions=self._prompt_mentions(ontology, turn),
        )

    def _intents(self, ontology: Ontology) -> dict[str, str] | None:
        if self.intent is msgspec.UNSET:
            return None
        names = [ontology.intents[name] for name in _as_list(self.intent)]
        intents = {ontology.service_of[name]: name for name in names}
        if len(intents) < len(names):
            raise InputError(f"a service has one intent at a time, not {' and '.join(names)}")
        return intents

    def _mentions(self, ontology: Ontology, turn: Turn) -> list[Mention] | None:
        if self.mentions is None:
            return None
        speech = to_record(self.user or "", Speech)
        texts = (
            [speech] if isinstance(speech, str) else [each if isinstance(each, str) else each.text for each in speech]
        )
        best = next(text for text in texts if spell(text) == turn.best_text)
        with located("mentions"):
            return [each.to_mention(best, ontology) for each in self.mentions]

    def _prompt_mentions(self, ontology: Ontology, turn: Turn) -> list[Mention] | None:
        if self.prompt_mentions is None:
            return None
        with located("prompt_mentions"):
            mentions = [each.to_mention(self.prompt or "", ontology) for each in self.prompt_mentions]
        return [msgspec.structs.replace(each, does=act_naming(each, turn.system)) for each in mentions]


class DialogRecord(msgspec.Struct, omit_defaults=True):
    id: str
    turns: list[TurnRecord]
    today: str | None = None

    def to_dialog(self, ontology: Ontology) -> Dialog:
        today = read_date(self.today) if self.today else None
        turns, labels = [], []
        for number, record in enumerate(self.turns, 1):
            with located(f"turn {number}"):
                turns.append(record.to_turn(ontology, today))
                labels.append(record.to_label(ontology, turns[-1]))
        return Dialog(spell(self.id), turns, labels)


def _goals(written: _Goals, ontology: Ontology) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The goals of single-valued slots, and those of `many` slots."""
    by_slot = {ontology.slots[slot]: values for slot, values in written.items()}
    if len(by_slot) < len(written):
        raise InputError(f"a slot stands twice among {', '.join(written)}")
    goals, many = {}, {}
    for slot, given in by_slot.items():
        values = list(dict.fromkeys(_value(ontology, slot, value) for value in _as_list(given)))
        if len(values) > 1 and not ontology.tracked[slot].many:
            raise InputError(f"the slot {slot!r} takes one value, since it lacks `many`")
        if len(values) > 1 and DONTCARE in values:
            raise InputError(f"{DONTCARE} cannot stand beside other values of {slot!r}")
        if values and ontology.tracked[slot].many:
            many[slot] = values
        elif values:
            goals[slot] = values[0]
    return goals, many


def _as_list(given: str | list[str] | None) -> list[str]:
    return [each for each in (given if isinstance(given, list) else [given]) if each and each.strip()]


def _value(ontology: Ontology, slot: str, written: str, must_be_listed: bool = True) -> str:
    if (tracked := ontology.tracked.get(slot)) is None:
        return spell(written)
    listed = ontology.values[slot]
    # A table with gaps exports 3 as 3.0.
    if found := listed.get(written) or listed.get(re.sub(r"^(-?\d+)\.0+$", r"\1", written)):
        return found
    if tracked.type in ("integer", "number"):
        return re.sub(r"(\.\d*[1-9])0+$|\.0+$", r"\1", spell(written))
    return listed[written] if tracked.values and must_be_listed else spell(written)
