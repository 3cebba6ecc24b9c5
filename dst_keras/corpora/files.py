"""The files of a published corpus, in archives or not, and a cache of what was parsed from them."""

import contextlib
import gzip
import hashlib
import lzma
import mmap
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, TypeVar

import msgspec

from dst_keras.corpora.download import cache_folder
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError
from dst_keras.domain.files import MAX_RECORD_BYTES, write_file
from dst_keras.domain.schema_labels import SchemaLabel
from dst_keras.domain.turns import Turn

T = TypeVar("T")

# Raise this when a reader changes what it makes of a record.
_CACHE_FORMAT = 3
_ARCHIVES = (".tar.gz", ".tgz", ".tar", ".tar.xz", ".zip")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, OSError)


class File(NamedTuple):
    """`place` is for messages. `path` is inside the folder or archive, and lacks any `.gz`."""

    place: str
    path: PurePosixPath
    data: bytes


class _Cached(msgspec.Struct):
    fingerprint: str
    value: msgspec.Raw


class Files:
    """The wanted files at any depth of a folder and of its archives."""

    def __init__(self, folder: Path, is_wanted: Callable[[PurePosixPath], bool], most_bytes: int = MAX_RECORD_BYTES):
        self._folder = folder.resolve()
        self._is_wanted = is_wanted
        self._most_bytes = most_bytes
        walked = os.walk(self._folder, followlinks=True)
        found = sorted(Path(parent, name) for parent, _, names in walked for name in names if name[0] != ".")
        self._archives = [file for file in found if file.name.endswith(_ARCHIVES)]
        self._unpacked = [file for file in found if is_wanted(self._inside(file))]

    def __iter__(self) -> Iterator[File]:
        """Unpacked files come last, and so win over archives."""
        from rich.console import Console  # Slow to import, and needed once.
        from rich.progress import Progress

        console, files = Console(stderr=True), self._archives + self._unpacked
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Reading the corpus, once", total=sum(file.stat().st_size for file in files))
            for file in files:
                with file.open("rb") as stream, _naming_damage(file):
                    done = 0
                    for each in self._files_in(file, stream):
                        progress.advance(task, stream.tell() - done)
                        done = stream.tell()
                        yield each

    def recall(self, name: str, kind: Any, parse: Callable[[], T]) -> T:
        """What `parse` gives, from the cache unless a file has changed. `name` is its key, and `kind` its type."""
        stats = {str(file): file.stat() for file in self._archives + self._unpacked}
        stamps = [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats.items()]
        fingerprint = _digest((_CACHE_FORMAT, stamps))
        cache = cache_folder() / "parsed" / _digest((self._folder, name))
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError), cache.open("rb") as file:
            # Mapped, so that parts which stay encoded are never read.
            cached = msgspec.msgpack.decode(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), type=_Cached)
            if cached.fingerprint == fingerprint:
                return msgspec.msgpack.decode(cached.value, type=kind)
        parsed = parse()
        with contextlib.suppress(OSError):  # A read-only cache costs only time.
            write_file(cache, msgspec.msgpack.encode(_Cached(fingerprint, msgspec.Raw(msgspec.msgpack.encode(parsed)))))
        return parsed

    def recall_dialogs(self, name: str, parse: Callable[[], list[Dialog]]) -> list[Dialog]:
        """`recall` for dialogs with `SchemaLabel`s."""
        kind = list[tuple[str, list[Turn], list[SchemaLabel | None]]]
        return [Dialog(*each) for each in self.recall(name, kind, lambda: list(map(msgspec.structs.astuple, parse())))]

    def _inside(self, file: Path) -> PurePosixPath:
        return PurePosixPath(file.relative_to(self._folder).as_posix().removesuffix(".gz"))

    def _files_in(self, file: Path, stream: IO[bytes]) -> Iterator[File]:
        if not file.name.endswith(_ARCHIVES):
            yield self._read(str(file), self._inside(file), gzip.open(stream) if file.suffix == ".gz" else stream)  # noqa: SIM115
            return
        for name, member in (_in_zip if file.suffix == ".zip" else _in_tar)(stream, self._is_wanted_member):
            yield self._read(f"{file}: {PurePosixPath(name)}", PurePosixPath(name), member)

    def _is_wanted_member(self, name: str) -> bool:
        path = PurePosixPath(name)
        return not path.name.startswith(".") and self._is_wanted(path)

    def _read(self, place: str, path: PurePosixPath, stream: IO[bytes] | gzip.GzipFile) -> File:
        if len(data := stream.read(self._most_bytes + 1)) > self._most_bytes:
            raise InputError(f"{place}: the record is past the limit of {self._most_bytes // 2**20} MiB")
        return File(place, path, data)


def _in_tar(stream: IO[bytes], is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=stream) as archive:
        for member in archive:
            if member.isfile() and is_wanted(member.name) and (content := archive.extractfile(member)):
                yield member.name, content
        while archive.fileobj.read(2**20):  # gzip checks its checksum only at the very end.
            pass


def _in_zip(stream: IO[bytes], is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(stream) as archive:
        for name in filter(is_wanted, archive.namelist()):
            with archive.open(name) as content:
                yield name, content


@contextlib.contextmanager
def _naming_damage(file: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = str(error).partition("\n")[0].rstrip(":")
        raise InputError(f"{file} is truncated or damaged ({cause}); delete it and fetch it again") from None


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]
