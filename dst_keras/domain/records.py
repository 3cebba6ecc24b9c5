"""Typed records from data that people wrote."""

from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from dst_keras.domain.errors import InputError, unknown
from dst_keras.domain.text import name_key, spell

_type_info = cache(inspect.type_info)


def to_record(data: Any, kind: Any) -> Any:
    """Converts parsed JSON or YAML to `kind`.

    Letter case and stray spaces in keys and choices do not matter, a number or boolean stands for its
    text, and an unknown key is an error that names the nearest known one.
    """
    try:
        return msgspec.convert(_tidy(data, _type_info(kind)), kind, strict=False)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `$")
        path = path.strip(".`")
        raise InputError(f"{path}: {message}" if path else message, path.rpartition(".")[2]) from None


def _tidy(data: Any, kind: inspect.Type) -> Any:
    if hasattr(data, "tolist"):  # Recognisers give their scores as NumPy's or PyTorch's numbers.
        data = data.tolist()
    match kind, data:
        case inspect.Metadata(), _:
            return _tidy(data, kind.type)
        case inspect.UnionType(), _:
            for option in kind.types:
                data = _tidy(data, option)
        case inspect.StructType(), dict():
            fields = {field.encode_name: field.type for field in kind.fields}
            tidied = {_choose("key", key, fields): value for key, value in data.items()}
            if len(tidied) < len(data):
                raise InputError(f"a key stands twice among {', '.join(map(str, data))}")
            return {key: _tidy(value, fields[key]) for key, value in tidied.items()}
        case inspect.DictType(), dict():
            return {_tidy(key, kind.key_type): _tidy(value, kind.value_type) for key, value in data.items()}
        case inspect.ListType() | inspect.VarTupleType(), list() | tuple():
            return [_tidy(item, kind.item_type) for item in data]
        case inspect.LiteralType(), str():
            return _choose("choice", data, kind.values)
        case inspect.StrType(), bool() | int() | float():
            return spell(data)
    return data


def _choose(what: str, name: Any, choices: Any) -> str:
    key = name if name in choices else name_key(name).replace("-", "_")
    if key not in choices:
        raise unknown(what, str(name), choices)
    return key
