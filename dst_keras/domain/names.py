"""The names in a schema: tidied, told apart, and found however they are spelled."""

from collections.abc import Iterable, Mapping

from dst_keras.domain.errors import InputError, unknown
from dst_keras.domain.text import fold, name_key, spell

DONTCARE = "dontcare"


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


def value_names(slot: str, values: Iterable[str]) -> Names:
    return Names(f"{slot} value", [DONTCARE, *values])


def distinct(names: Iterable[str]) -> list[str]:
    first_spellings: dict[str, str] = {}
    for name in filter(None, map(spell, names)):
        first_spellings.setdefault(name_key(name), name)
    return list(first_spellings.values())


def distinct_when_folded(kind: str, names: Iterable[str]) -> list[str]:
    """Acts name slots, intents and services in folded form, so that form must tell them apart."""
    found: dict[str, str] = {}
    for name in names:
        if not fold(name):
            raise InputError(f"the {kind} name {name!r} has no letters or digits", culprit=name)
        if fold(name) in found:
            raise InputError(f"the {kind}s {found[fold(name)]!r} and {name!r} have the same name", culprit=name)
        found[fold(name)] = spell(name)
    return list(found.values())


def listed_values(slot: str, written: Iterable[str]) -> list[str]:
    if not (values := distinct(value for value in written if name_key(value) != DONTCARE)):
        raise InputError(f"the slot {slot!r} has no values", culprit=slot)
    return values


def listed_synonyms(values: Names, written: Mapping[str, list[str]]) -> dict[str, list[str]]:
    synonyms: dict[str, list[str]] = {}
    for value, phrases in written.items():
        synonyms.setdefault(values[value], []).extend(distinct(phrases))
    return synonyms
