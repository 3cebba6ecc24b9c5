"""JSON in formats that others defined, whose records hold more keys than are read here."""

import difflib
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from dst_keras.domain.errors import InputError, unknown
from dst_keras.domain.parsing import as_text

T = TypeVar("T")
Check = Callable[[msgspec.Raw], None]

# How like a missing key another must be to count as its misspelling, from 0 to 1.
_LIKENESS = 0.75

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)
_members = msgspec.json.Decoder(dict[str, msgspec.Raw] | None).decode
_items = msgspec.json.Decoder(list[msgspec.Raw] | None).decode


def decode(data: bytes, kind: type[T]) -> T:
    """Other keys are passed over, but for one that is nearly an optional key that its record lacks."""
    text = as_text(data)
    record = decode_json(text, kind)
    if check := _key_check(_type_info(kind)):
        check(msgspec.Raw(text))
    return record


def decode_json(text: str | msgspec.Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(str(error)) from None


def _key_check(kind: inspect.Type) -> Check | None:
    """Looks for misspelled keys in a value of this type. None if it has no optional key at any depth."""
    match kind:
        case inspect.UnionType():
            return next(filter(None, map(_key_check, kind.types)), None)
        case inspect.ListType() if check := _key_check(kind.item_type):
            return partial(_check_items, check)
        case inspect.StructType():
            known = frozenset(field.encode_name for field in kind.fields)
            inner = {field.encode_name: check for field in kind.fields if (check := _key_check(field.type))}
            if inner or not all(field.required for field in kind.fields):
                return partial(_check_members, known, inner)
    return None


def _check_items(check: Check, value: msgspec.Raw) -> None:
    for item in _items(value) or []:
        check(item)


def _check_members(known: frozenset[str], inner: dict[str, Check], value: msgspec.Raw) -> None:
    for key, member in (members := _members(value) or {}).items():
        if key in inner:
            inner[key](member)
        elif key not in known and (meant := _nearest(key, known.difference(members))):
            raise unknown("key", key, meant)


@lru_cache
def _nearest(key: str, missing: frozenset[str]) -> list[str]:
    return difflib.get_close_matches(key.lower(), missing, n=1, cutoff=_LIKENESS)
