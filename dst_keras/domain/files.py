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
    except ValueError:
        raise InputError(f"{str(path)!r} is no file name") from None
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
                    yield build(_parse_line(text))


def _parse_line(text: str) -> Any:
    try:
        return parse_json(text)
    except InputError as error:
        is_framed = text.strip().startswith("{") and text.strip().endswith("}") and "\r" not in text.strip()
        raise error if is_framed else InputError(f"{error}; each line must be one whole record, `{{...}}`") from None


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Yields a place to write a file or folder, which becomes `path` only if all goes well."""
    # An empty folder is filled, not replaced: it may be the current one, a link or a mount.
    is_filled = _is_empty_folder(path)
    draft = (path if is_filled else path.parent) / f".{uuid.uuid4().hex[:12]}.tmp"
    draft.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield draft
        if is_filled and draft.is_dir():
            for entry in list(draft.iterdir()):
                entry.rename(path / entry.name)
        else:
            draft.replace(path)
    except OSError as error:
        # A failed write names no file, or the draft, which will be gone.
        if error.errno and str(error.filename or draft).startswith(str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())


def write_file(path: Path, content: bytes | str) -> None:
    with staged(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def write_json(path: Path, value: object) -> None:
    write_file(path, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def require_unused(folder: Path, advice: str = "choose another") -> None:
    if folder.exists() and not _is_empty_folder(folder):
        raise InputError(f"{folder} already exists and is never overwritten; {advice}")


def require_replaceable(path: Path, kind: str, beginning: bytes) -> None:
    """An output may take the place of an earlier one of its kind, known by its beginning, and of nothing else."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file for the {kind}")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe; name a file for the {kind}")
    if path.exists() and path.stat().st_size:
        with (
            (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file,
            suppress(gzip.BadGzipFile, EOFError, zlib.error),
        ):
            if file.read(len(beginning)) == beginning:
                return
        raise InputError(f"{path} exists and is no {kind}, so it is not overwritten; choose another name")
