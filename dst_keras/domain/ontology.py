"""The slots of a domain and the values that they take."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from dst_keras.domain.errors import InputError, unknown
from dst_keras.domain.files import read_document
from dst_keras.domain.records import to_record
from dst_keras.domain.text import fold, fold_with_signs, name_key, spell

DONTCARE = "dontcare"
NO_METHOD = "none"


class Names:
    """Finds the ontology's spelling of a name."""

    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self._kind = kind
        self._spellings = {name_key(name): name for name in names}

    def get(self, name: str) -> str | None:
        return self._spellings.get(name_key(name))

    def __getitem__(self, name: str) -> str:
        if (spelling := self.get(name)) is None:
            raise unknown(self._kind, name, self._spellings.values())
        return spelling


class Ontology(msgspec.Struct, frozen=True, dict=True, omit_defaults=True):
    """An ontology in the DSTC form. `dontcare` is a further value of every informable slot.

    `synonyms` maps slot, then value, to other ways to say the value.
    """

    informable: dict[str, list[str]]
    requestable: list[str] = []
    method: list[str] = []
    synonyms: dict[str, dict[str, list[str]]] = {}

    @classmethod
    def read(cls, path: Path | str) -> "Ontology":
        return read_document(Path(path), cls.parse)

    @classmethod
    def parse(cls, data: Any) -> "Ontology":
        """Checks an ontology as someone wrote it, and tidies its names."""
        ontology = cls.parse_stored(data)
        for slot, values in ontology.informable.items():
            _require_told_apart(slot, [DONTCARE, *values])
        return ontology

    @classmethod
    def parse_stored(cls, data: Any) -> "Ontology":
        """`parse` for a run's own ontology, whose weights need every value, even two that read alike."""
        written = to_record(data, cls)
        if not written.informable:
            raise InputError("`informable` lists no slot", culprit="informable")
        slots = _distinct_slots(written.informable)
        values = [_distinct(v for v in vs if name_key(v) != DONTCARE) for vs in written.informable.values()]
        for slot, slot_values in zip(slots, values):
            if not slot_values:
                raise InputError(f"the slot {slot!r} has no values", culprit=slot)
        bare = cls(dict(zip(slots, values)))
        requestable = [bare.slots.get(name) or name for name in _distinct(written.requestable)]
        _distinct_slots(dict.fromkeys(slots + requestable))
        synonyms: dict[str, dict[str, list[str]]] = {}
        for name, phrases_by_value in written.synonyms.items():
            slot = bare.slots[name]
            for value, phrases in phrases_by_value.items():
                known = synonyms.setdefault(slot, {}).setdefault(bare.values[slot][value], [])
                known += _distinct(phrases)
        methods = [NO_METHOD if name_key(name) == NO_METHOD else name for name in _distinct(written.method)]
        return cls(bare.informable, requestable, methods, synonyms)

    @cached_property
    def slots(self) -> Names:
        return Names("slot", self.informable)

    @cached_property
    def values(self) -> dict[str, Names]:
        return {slot: Names(f"{slot} value", [DONTCARE, *values]) for slot, values in self.informable.items()}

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


def _require_told_apart(slot: str, values: Iterable[str]) -> None:
    read: dict[str, str] = {}
    for value in values:
        if (first := read.setdefault(fold_with_signs(value), value)) != value:
            raise InputError(
                f"the values {first!r} and {value!r} of {slot!r} cannot be told apart; "
                "keep one, or spell out the difference",
                culprit=value,
            )


def _distinct(names: Iterable[str]) -> list[str]:
    first_spellings: dict[str, str] = {}
    for name in filter(None, map(spell, names)):
        first_spellings.setdefault(name_key(name), name)
    return list(first_spellings.values())


def _distinct_slots(names: Iterable[str]) -> list[str]:
    """Acts name slots in folded form, so that form must tell them apart."""
    slots: dict[str, str] = {}
    for name in names:
        if not fold(name):
            raise InputError(f"the slot name {name!r} has no letters or digits", culprit=name)
        if fold(name) in slots:
            raise InputError(f"the slots {slots[fold(name)]!r} and {name!r} have the same name", culprit=name)
        slots[fold(name)] = spell(name)
    return list(slots.values())
