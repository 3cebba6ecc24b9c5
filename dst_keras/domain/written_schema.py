"""The forms in which people write a schema, and the services that each stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from dst_keras.domain.errors import InputError, located
from dst_keras.domain.names import Names, distinct, distinct_when_folded, listed_synonyms, listed_values, value_names
from dst_keras.domain.records import to_record
from dst_keras.domain.services import BOOLEAN_VALUES, Intent, Service, Slot, SlotType, full_name
from dst_keras.domain.text import spell


@contextmanager
def within(kind: str, name: str, as_written: str = "") -> Iterator[None]:
    """Names a part of the schema in any `InputError`. The file's reader finds the line by the name as written."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{kind} {name!r}: {error}", as_written or name) from None


class WrittenSlot(msgspec.Struct):
    description: str | None = None
    type: SlotType | None = None
    values: list[str] = []
    synonyms: dict[str, list[str]] = {}
    many: bool | None = None
    min: int | float | None = None
    max: int | float | None = None
    pattern: str | None = None

    def to_slot(self, service: str, name: str) -> Slot:
        if self.type is None and not self.values:
            raise InputError("give it `values` or a `type`")
        kind = self.type or "values"
        if kind == "values":
            values = listed_values(name, self.values)
        else:
            values = self.values or list(BOOLEAN_VALUES if kind == "boolean" else ())
        return Slot(
            name=full_name(service, name),
            short_name=name,
            description=spell(self.description or ""),
            type=kind,
            values=values,
            synonyms=listed_synonyms(value_names(name, values), self.synonyms),
            many=bool(self.many),
            min=self.min,
            max=self.max,
            pattern=self.pattern,
        )


class WrittenIntent(msgspec.Struct):
    description: str | None = None
    required: list[str] = []
    optional: list[str] = []

    def to_intent(self, service: str, name: str, slots: Names) -> Intent:
        required, optional = (
            [full_name(service, slots[slot]) for slot in distinct(each)] for each in (self.required, self.optional)
        )
        return Intent(full_name(service, name), name, spell(self.description or ""), required, optional)


class WrittenService(msgspec.Struct):
    """Slots and intents are read one at a time, so that an error can name its own."""

    informable: dict[str, list[str]] = {}
    synonyms: dict[str, dict[str, list[str]]] = {}
    slots: dict[str, Any] = {}
    intents: dict[str, Any] = {}
    requestable: list[str] | dict[str, str | None] | None = None
    description: str | None = None

    def to_service(self, service: str) -> Service:
        written, slots = self._written_slots(), {}
        for name, slot in zip(distinct_when_folded("slot", written), written.values()):
            with within("slot", name):
                slots[name] = to_record(slot, WrittenSlot).to_slot(service, name)
        names, intents = Names("slot", slots), []
        for name, intent in zip(distinct_when_folded("intent", self.intents), self.intents.values()):
            with within("intent", name):
                described = intent if isinstance(intent, dict) else {"description": intent}
                intents.append(to_record(described, WrittenIntent).to_intent(service, name, names))
        asked = self.requestable if isinstance(self.requestable, dict) else dict.fromkeys(self.requestable or [])
        descriptions = {spell(name): spell(text or "") for name, text in asked.items()}
        requestable = [
            slots.get(names.get(name) or "") or Slot(full_name(service, name), name, descriptions[name], "text")
            for name in distinct(descriptions)
        ]
        return Service(service, spell(self.description or ""), list(slots.values()), intents, requestable)

    def _written_slots(self) -> dict[str, Any]:
        if self.slots and (self.informable or self.synonyms):
            raise InputError("beside `slots`, write `values` and `synonyms` inside each slot", culprit="slots")
        names = Names("slot", self.informable)
        synonyms = {names[slot]: each for slot, each in self.synonyms.items()}
        listed = {slot: {"values": each, "synonyms": synonyms.get(slot)} for slot, each in self.informable.items()}
        return self.slots or listed


class WrittenSchema(WrittenService):
    """A whole file. `declared` is how an `Ontology` stores its services."""

    method: list[str] = []
    services: dict[str, Any] = {}
    declared: list[Service] = []

    @property
    def is_dstc_form(self) -> bool:
        described = self.description or isinstance(self.requestable, dict)
        return not (self.slots or self.intents or self.services or self.declared or described)

    def to_services(self) -> list[Service]:
        if not self.services:
            return self.declared or [self.to_service("")]
        if self.slots or self.informable or self.synonyms or self.intents or self.requestable:
            raise InputError("beside `services`, write slots and intents inside each service", culprit="services")
        services = []
        for name, service in zip(distinct_when_folded("service", self.services), self.services.values()):
            with located(f"service {name!r}"):
                services.append(to_record(service, WrittenService).to_service(name))
        return services
