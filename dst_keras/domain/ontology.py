"""The slots of a domain and the values that they take."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from dst_keras.domain.errors import InputError
from dst_keras.domain.files import read_document
from dst_keras.domain.names import (
    DONTCARE,
    Names,
    distinct,
    distinct_when_folded,
    listed_synonyms,
    listed_values,
    value_names,
)
from dst_keras.domain.records import to_record
from dst_keras.domain.schema_checks import check_services
from dst_keras.domain.services import Service, Slot
from dst_keras.domain.sgd_schema import in_full_form
from dst_keras.domain.text import fold, fold_with_signs, name_key
from dst_keras.domain.written_schema import WrittenSchema

__all__ = ["DONTCARE", "NO_METHOD", "Names", "Ontology"]

NO_METHOD = "none"


class Ontology(msgspec.Struct, frozen=True, dict=True, omit_defaults=True):
    """A schema. `dontcare` is a further value of every informable slot.

    The first four fields are the DSTC form, by full names: a slot that takes any value of its type lists none, and
    `synonyms` maps slot, then value, to other ways to say the value. `declared` holds the services only if they say
    more than that form can, so read `services`.
    """

    informable: dict[str, list[str]]
    requestable: list[str] = []
    method: list[str] = []
    synonyms: dict[str, dict[str, list[str]]] = {}
    declared: list[Service] = []

    @classmethod
    def read(cls, path: Path | str) -> "Ontology":
        return read_document(Path(path), cls.parse)

    @classmethod
    def parse(cls, data: Any) -> "Ontology":
        """Checks a schema as someone wrote it, in any form, and tidies its names."""
        ontology = cls.parse_stored(data)
        check_services(ontology.services)
        return ontology

    @classmethod
    def parse_stored(cls, data: Any) -> "Ontology":
        """`parse` for a run's own ontology, whose weights need every value, even two that read alike."""
        written = to_record(in_full_form(data) if isinstance(data, list) else data, WrittenSchema)
        methods = [NO_METHOD if name_key(name) == NO_METHOD else name for name in distinct(written.method)]
        if written.is_dstc_form:
            return cls._of_dstc_form(written, methods)
        ontology = cls.of_services(written.to_services(), methods)
        listed = written.informable, written.requestable or [], written.synonyms
        if written.declared and listed != (ontology.informable, ontology.requestable, ontology.synonyms):
            raise InputError("`declared` disagrees with the rest; write a schema with `slots` instead", "declared")
        return ontology

    @classmethod
    def _of_dstc_form(cls, written: WrittenSchema, methods: list[str]) -> "Ontology":
        if not written.informable:
            raise InputError("`informable` lists no slot; write it, `slots` or `services`", culprit="informable")
        slots = distinct_when_folded("slot", written.informable)
        bare = cls({slot: listed_values(slot, values) for slot, values in zip(slots, written.informable.values())})
        requestable = [bare.slots.get(name) or name for name in distinct(written.requestable or [])]
        distinct_when_folded("slot", dict.fromkeys(slots + requestable))
        synonyms: dict[str, dict[str, list[str]]] = {}
        for name, phrases_by_value in written.synonyms.items():
            slot = bare.slots[name]
            for value, phrases in listed_synonyms(bare.values[slot], phrases_by_value).items():
                synonyms.setdefault(slot, {}).setdefault(value, []).extend(phrases)
        return cls(bare.informable, requestable, methods, synonyms)

    @classmethod
    def of_services(cls, services: Iterable[Service], method: Iterable[str] = ()) -> "Ontology":
        """The ontology of these services. Nothing is checked."""
        services = list(services)
        slots = [slot for service in services for slot in service.slots]
        plain = cls(
            {slot.name: slot.values for slot in slots},
            [slot.name for service in services for slot in service.requestable],
            list(method),
            {slot.name: slot.synonyms for slot in slots if slot.synonyms},
        )
        return plain if plain.services == services else msgspec.structs.replace(plain, declared=services)

    @cached_property
    def services(self) -> list[Service]:
        if self.declared:
            return self.declared
        slots = {
            name: Slot(name, name, values=values, synonyms=self.synonyms.get(name, {}))
            for name, values in self.informable.items()
        }
        requestable = [slots.get(name) or Slot(name, name, type="text") for name in self.requestable]
        return [Service("", slots=list(slots.values()), requestable=requestable)]

    @cached_property
    def tracked(self) -> dict[str, Slot]:
        """Every tracked slot, by its full name."""
        return {slot.name: slot for service in self.services for slot in service.slots}

    @cached_property
    def service_of(self) -> dict[str, str]:
        """The service of each slot and intent, by full name."""
        return {
            name: service.name
            for service in self.services
            for part in (service.slots, service.requestable, service.intents)
            for name in (each.name for each in part)
        }

    @property
    def is_closed(self) -> bool:
        """Whether every slot takes one value from a list."""
        return all(slot.is_closed for slot in self.tracked.values())

    def require_closed(self, reader: str) -> None:
        """Raises `InputError` for the first slot that is not closed. `reader` names what cannot take it."""
        for slot in self.tracked.values():
            if not slot.is_closed:
                cause = "takes `many` values" if slot.many else f"has the type `{slot.type}`"
                raise InputError(f"the slot {slot.name!r} {cause}, but {reader} needs one listed value for each slot")

    @cached_property
    def service_names(self) -> Names:
        return Names("service", [service.name for service in self.services if service.name])

    @cached_property
    def intents(self) -> Names:
        return Names("intent", [intent.name for service in self.services for intent in service.intents])

    @cached_property
    def slots(self) -> Names:
        return Names("slot", self.informable)

    @cached_property
    def values(self) -> dict[str, Names]:
        return {slot: value_names(slot, values) for slot, values in self.informable.items()}

    @cached_property
    def requests(self) -> Names:
        return Names("requestable slot", self.requestable)

    @cached_property
    def methods(self) -> Names:
        return Names("method", [NO_METHOD, *self.method])

    def phrases(self, slot: str, value: str) -> list[str]:
        """The known ways to say a value."""
        return [value, *self.synonyms.get(slot, {}).get(value, [])]

    def folded_phrases(self, slot: str, value: str) -> list[str]:
        return [each for phrase in self.phrases(slot, value) for each in self.spellings(slot, phrase)]

    def spellings(self, slot: str, phrase: str) -> list[str]:
        """The folded forms of a phrase. `7:30` may be written `7.30` or `7 30`, unless another value may too."""
        exact, plain = fold_with_signs(phrase), fold(phrase)
        if exact == plain or not plain or self._plain_phrases[slot][plain] > 1:
            return [exact]
        return list(dict.fromkeys([exact, exact.replace(":", "."), plain]))

    @cached_property
    def _plain_phrases(self) -> dict[str, Counter[str]]:
        """For each slot, how many values have each phrase, signs aside."""
        return {
            slot: Counter(plain for value in values for plain in set(map(fold, self.phrases(slot, value))))
            for slot, values in self.informable.items()
        }
