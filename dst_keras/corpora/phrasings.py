"""The sentences that simulated callers use."""

from pathlib import Path
from string import Formatter
from typing import Any

import msgspec

from dst_keras.domain.errors import InputError, located, unknown
from dst_keras.domain.files import read_document
from dst_keras.domain.records import to_record

_BUILT_IN = Path(__file__).with_name("phrasings.yaml")


class Phrasings(msgspec.Struct, frozen=True):
    """Templates for each thing that a caller does. `phrasings.yaml` shows them all."""

    entity_slot: str = ""
    slots: dict[str, list[str]] = {}
    paraphrases: dict[str, list[str]] = {}
    value: list[str] = []
    named_value: list[str] = []
    join: list[str] = []
    inform: list[str] = []
    by_name: list[str] = []
    change: list[str] = []
    repair: list[str] = []
    replace: list[str] = []
    deny: list[str] = []
    dontcare: list[str] = []
    dontcare_named: list[str] = []
    affirm: list[str] = []
    negate: list[str] = []
    request: list[str] = []
    check: list[str] = []
    alternatives: list[str] = []
    alternative_words: list[str] = []
    chatter: list[str] = []
    bye: list[str] = []
    fillers: list[str] = []

    @classmethod
    def read(cls, path: Path | None = None) -> "Phrasings":
        """The built-in English phrasings, with those in `path` in their place."""
        built_in = read_document(_BUILT_IN, lambda data: to_record(data, cls))
        return built_in if path is None else read_document(path, built_in._replaced_by)

    def _replaced_by(self, data: Any) -> "Phrasings":
        given = {key: value for key, value in msgspec.structs.asdict(to_record(data, Phrasings)).items() if value}
        for key, templates in given.items():
            if isinstance(templates, list):
                _check(key, templates, getattr(self, key))
        for slot, templates in given.get("slots", {}).items():
            _check(slot, templates, self.value)
        return msgspec.structs.replace(self, **given)


def _check(key: str, templates: list[str], models: list[str]) -> None:
    """A template has the placeholders that all built-in ones have, and none that they all lack."""
    allowed = set.union(*map(_placeholders, models))
    needed = set.intersection(*map(_placeholders, models)) - {"slot"}
    with located(key):
        if not templates:
            raise InputError("the list is empty", culprit=key)
        for template in templates:
            if strange := _placeholders(template) - allowed:
                raise InputError(str(unknown("placeholder", min(strange), allowed)), culprit=template)
            if missing := needed - _placeholders(template):
                raise InputError(f"{template!r} lacks {{{min(missing)}}}", culprit=template)


def _placeholders(template: str) -> set[str]:
    try:
        return {name + (spec or "") for _, name, spec, _ in Formatter().parse(template) if name is not None}
    except ValueError as error:
        raise InputError(f"{template!r}: {error}", culprit=template) from None
