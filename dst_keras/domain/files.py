"""Reading files as people save them, and writing files atomically."""

import gzip
import json
import re
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from dst_keras.domain.errors import InputError, located
from dst_keras.domain.parsing import as_text, parse_json, parse_yaml

T = TypeVar("T")

MAX_RECORD_BYTES = 16 * 2**20


def read_document(path: Path, build: Callable[[Any], T]) -> T:
    """Builds a value from a JSON or YAML file. An error names the file and, where it can, the line."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    try:
        return build(parse_yaml(data) if path.suffix.lower() in (".yaml", ".yml") else parse_json(data))
    except InputError as error:
        raise InputError(f"{path}{_line_of(error.culprit, data)}: {error}") from None


def _line_of(culprit: str, data: bytes) -> str:
    pattern = rb"(?im)^[^#\n]*(?<!\w)%s(?!\w)" % re.escape(culprit.encode(errors="backslashreplace"))
    found = culprit and re.search(pattern, data)
    return f", line {len(data[: found.end()].splitlines())}" if found else ""


def read_lines(path: Path, build: Callable[[Any], T]) -> Iterator[T]:
    """Builds a value from each line of a JSONL file. An error names the file and the line."""
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_BYTES + 1), b""), 1):
            with located(f"{path}, line {number}"):
                if len(line) > MAX_RECORD_BYTES:
                    raise InputError("the record is past the limit of 16 MiB")
                if (text := as_text(line)).strip():
                    yield build(parse_json(text))


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Yields a place to write a file or folder, which becomes `path` only if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes | str) -> None:
    with staged(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def write_json(path: Path, value: object) -> None:
    write_file(path, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def require_unused(folder: Path, advice: str = "choose another") -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists and is never overwritten; {advice}")


def require_replaceable(path: Path, kind: str, beginning: bytes) -> None:
    """An output may take the place of an earlier one of its kind, known by its beginning, and of nothing else."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file for the {kind}")
    if path.exists() and path.stat().st_size:
        with (
            (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file,
            suppress(gzip.BadGzipFile, EOFError, zlib.error),
        ):
            if file.read(len(beginning)) == beginning:
                return
        raise InputError(f"{path} exists and is no {kind}, so it is not overwritten; choose another name")
