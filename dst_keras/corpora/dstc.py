"""The DSTC archives, packed or unpacked. They are parsed once, into a cache."""

import contextlib
import hashlib
import os
import tarfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

import msgspec
from rich.console import Console
from rich.progress import Progress

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.corpora.download import cache_folder
from dst_keras.corpora.dstc_records import read_labels, read_log
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.files import MAX_RECORD_BYTES, parse_json, write_file
from dst_keras.domain.ontology import Ontology

# Raise this when the readers change what they make of a record.
_CACHE_FORMAT = 1
_ARCHIVES = (".tar.gz", ".tgz", ".tar")


class _Parsed(msgspec.Struct):
    """Everything in a folder. Dialogs stay encoded, so that a split costs only its own."""

    fingerprint: str
    lists: dict[str, list[str]] = {}
    ontologies: dict[str, Ontology] = {}
    dialogs: dict[str, msgspec.Raw] = {}


class DstcCorpus(Corpus):
    schedule = 2

    def __init__(self, folder: Path) -> None:
        self.source = str(folder)
        self._parsed = _parse_or_recall(folder)
        if not self._parsed.lists:
            raise InputError(
                f"{folder} holds no corpus: expected train.jsonl, dev.jsonl or test.jsonl, "
                "the WOZ files, or the DSTC archives with their .flist files"
            )
        self.name = min(self._parsed.lists).rpartition("_")[0]
        self.has_ontology = f"ontology_{self.name}" in self._parsed.ontologies

    def read_ontology(self) -> Ontology:
        if not self.has_ontology:
            raise InputError(f"{self.source} has no ontology_{self.name}.json")
        return self._parsed.ontologies[f"ontology_{self.name}"]

    def read(self, split: Split) -> list[Dialog] | None:
        if (entries := self._parsed.lists.get(f"{self.name}_{split}")) is None:
            return None
        dialogs = []
        for entry in entries:
            if (encoded := self._parsed.dialogs.get(PurePosixPath(entry).name)) is None:
                raise InputError(f"{self.source}: {self.name}_{split}.flist names {entry}, which has no log.json")
            dialogs.append(msgspec.msgpack.decode(encoded, type=Dialog))
        unlabelled = [entry for entry, dialog in zip(entries, dialogs) if dialog.turns and not dialog.is_labelled]
        if 0 < len(unlabelled) < len(entries):
            raise InputError(f"{self.source}: {unlabelled[0]} has no label.json, unlike others in its split")
        return dialogs


def _is_wanted(name: str) -> bool:
    is_ontology = name.startswith("ontology_") and name.endswith(".json")
    is_list = name.endswith(".flist") and not name.startswith(".")
    return name in ("log.json", "label.json") or is_list or is_ontology


def _parse_or_recall(folder: Path) -> _Parsed:
    files = sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder.resolve(), followlinks=True)
        for name in names
        if _is_wanted(name) or (name.endswith(_ARCHIVES) and not name.startswith("."))
    )
    stamps = [(str(file), (stat := file.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file in files]
    fingerprint = _digest((_CACHE_FORMAT, stamps))
    cache = cache_folder() / "parsed" / _digest(folder.resolve())
    with contextlib.suppress(OSError, msgspec.DecodeError):
        if (parsed := msgspec.msgpack.decode(cache.read_bytes(), type=_Parsed)).fingerprint == fingerprint:
            return parsed
    parsed = _parse(files, _Parsed(fingerprint))
    with contextlib.suppress(OSError):  # A read-only cache costs only time.
        write_file(cache, msgspec.msgpack.encode(parsed))
    return parsed


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]


def _parse(files: list[Path], parsed: _Parsed) -> _Parsed:
    logs, labels = {}, {}
    for place, path, data in _contents(files):
        with located(place):
            if len(data) > MAX_RECORD_BYTES:
                raise InputError("the record is past the limit of 16 MiB")
            if path.name == "log.json":
                logs[path.parent.name] = read_log(data)
            elif path.name == "label.json":
                labels[path.parent.name] = place, read_labels(data)
            elif path.suffix == ".flist":
                parsed.lists[path.stem] = data.decode("utf-8-sig", "replace").replace("\\", "/").split()
            else:
                parsed.ontologies[path.stem] = Ontology.parse(parse_json(data))
    for name, (dialog_id, turns) in logs.items():
        place, turn_labels = labels.get(name, ("", [None] * len(turns)))
        if len(turn_labels) != len(turns):
            raise InputError(f"{place}: {len(turn_labels)} turns, but its log.json has {len(turns)}")
        parsed.dialogs[name] = msgspec.Raw(msgspec.msgpack.encode(Dialog(dialog_id, turns, turn_labels)))
    return parsed


def _contents(files: list[Path]) -> Iterator[tuple[str, PurePosixPath, bytes]]:
    """Each wanted file's place, path and bytes. Unpacked files come last, and so win over archives."""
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
