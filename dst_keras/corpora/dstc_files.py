"""The bytes of the challenge's files, in archives or not."""

import os
import tarfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from dst_keras.domain.errors import InputError
from dst_keras.domain.files import MAX_RECORD_BYTES

_ARCHIVES = (".tar.gz", ".tgz", ".tar")


def files_in(folder: Path) -> list[Path]:
    return sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder.resolve(), followlinks=True)
        for name in names
        if _is_wanted(name) or (name.endswith(_ARCHIVES) and not name.startswith("."))
    )


def _is_wanted(name: str) -> bool:
    is_ontology = name.startswith("ontology_") and name.endswith(".json")
    is_list = name.endswith(".flist") and not name.startswith(".")
    return name in ("log.json", "label.json") or is_list or is_ontology


def contents(files: list[Path]) -> Iterator[tuple[str, PurePosixPath, bytes]]:
    """Each wanted file's place, path and bytes. Unpacked files come last, and so win over archives."""
    from rich.console import Console  # Slow to import, and needed once.
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reading the corpus, once", total=sum(f.stat().st_size for f in files))
        for file in sorted(files, key=lambda file: _is_wanted(file.name)):
            if _is_wanted(file.name):
                with file.open("rb") as stream:
                    yield str(file), PurePosixPath(file.as_posix()), stream.read(MAX_RECORD_BYTES + 1)
                progress.advance(task, file.stat().st_size)
            else:
                yield from _members(file, lambda size: progress.advance(task, size))


def _members(file: Path, advance: Callable[[int], None]) -> Iterator[tuple[str, PurePosixPath, bytes]]:
    try:
        with file.open("rb") as stream, tarfile.open(fileobj=stream) as archive:
            done = 0
            for member in archive:
                path = PurePosixPath(member.name)
                if member.isfile() and _is_wanted(path.name) and (content := archive.extractfile(member)):
                    yield f"{file}: {path}", path, content.read(MAX_RECORD_BYTES + 1)
                advance(stream.tell() - done)
                done = stream.tell()
            while archive.fileobj.read(2**20):  # gzip checks its checksum only at the very end.
                pass
    except (tarfile.TarError, EOFError, zlib.error, OSError) as error:
        cause = str(error).splitlines()[0].rstrip(":")
        raise InputError(f"{file} is truncated or damaged ({cause}); delete it and fetch it again") from None
