"""JSON and YAML as they were typed.

A parser cannot know that `3.10` is a version or `no` a word. So such values stay text here, and `to_record` makes
numbers and booleans only of those that a record wants as such.
"""

import json
from collections.abc import Iterable
from typing import Any, NoReturn

import yaml

from dst_keras.domain.errors import InputError

_TAG = "tag:yaml.org,2002:"


def as_text(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(
            "not UTF-8 text; save it as UTF-8, not as UTF-16 or ANSI (in PowerShell, `Out-File -Encoding utf8`)"
        ) from None


def parse_json(data: bytes | str) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=str, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in error.doc.strip() else ""
        raise InputError(f"not valid JSON at {line}column {error.colno}: {error.msg}") from None
    except InputError:
        raise
    except UnicodeDecodeError as error:
        raise InputError(f"not valid JSON: {error}; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from None


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if key in merged:
            raise InputError(f"the key {key!r} stands twice", culprit=key)
        merged[key] = value
    return merged


def _refuse_constant(name: str) -> NoReturn:
    raise InputError(f"not valid JSON: {name} is no value; write null for a missing one, or put it in quotes", name)


class _AsTyped(yaml.SafeLoader):
    """Every scalar is text, but for a null after a key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = set()
        for key, _ in node.value:
            if str(key.value) in keys:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} stands twice", problem_mark=key.start_mark)
            keys.add(str(key.value))
        mapping = super().construct_mapping(node, deep)
        last = {key.value: value for key, value in node.value}
        return mapping | {key: None for key, value in last.items() if value.tag == f"{_TAG}null"}


for _kind in ("bool", "int", "float", "timestamp", "null", "value"):
    _AsTyped.add_constructor(_TAG + _kind, lambda loader, node: node.value)


def parse_yaml(data: bytes) -> Any:
    try:
        return yaml.load(data, _AsTyped) or {}
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise InputError(f"not valid YAML{place}: {', '.join(filter(None, [error.context, error.problem]))}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"not valid YAML: {' '.join(str(error).split())}") from None
