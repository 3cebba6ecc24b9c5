"""The Schema-Guided Dialogue corpus as it is published, packed or unpacked, with the SGD-X schemas."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import TypeVar

from dst_keras.corpora.corpus import SPLITS, Corpus, Split
from dst_keras.corpora.files import File, Files
from dst_keras.corpora.published import decode_json
from dst_keras.corpora.renaming import Renaming
from dst_keras.corpora.sgd_records import SgdDialog
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, located, unknown
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.parsing import as_text, parse_json
from dst_keras.domain.schedules import Schedule
from dst_keras.domain.text import name_key

T = TypeVar("T")

_ORIGINAL = ""
_MOST_BYTES = 256 * 2**20  # `track` writes a whole split as one file.
_SIGNS = ("{}/schema.json", "*/{}/schema.json", "*sgd*.tar*", "*schema-guided-dialogue*.*", "master.tar.gz")


class SgdCorpus(Corpus):
    """`rewording` is `v1` to `v5`, for the dialogs under the names and descriptions of that SGD-X schema."""

    def __init__(self, folder: Path, rewording: str | None = None) -> None:
        self.source = str(folder)
        self._folder = folder
        self._rewording = name_key(rewording or _ORIGINAL)
        self._schema = cache(self._read_schema)
        if rewording and self._rewording not in self._rewordings:
            raise unknown("rewording", rewording, self._rewordings)
        self.name = f"sgd_{self._rewording}" if rewording else "sgd"
        has_train = f"{self._rewording}/train" in self._schemas
        seen = frozenset(service.name for service in self.ontology.services) if has_train else None
        self.schedule = Schedule(1, "fuzzy", by_service=True, seen=seen)

    @staticmethod
    def is_in(folder: Path) -> bool:
        return any(any(folder.glob(sign.format(split))) for sign in _SIGNS for split in SPLITS)

    def read_ontology(self) -> Ontology:
        return self.ontology_of("train")

    def ontology_of(self, split: Split) -> Ontology:
        return self._schema(self._rewording, split)

    def rewordings(self, split: Split) -> list[Ontology]:
        return [self._schema(name, split) for name in self._rewordings if f"{name}/{split}" in self._schemas]

    def original_of(self, split: Split) -> Ontology:
        """The schema whose names the files use."""
        return self._schema(_ORIGINAL, split)

    def read(self, split: Split) -> list[Dialog] | None:
        return self._read(split, with_labels=True)

    def read_unlabelled(self, split: Split) -> list[Dialog] | None:
        return self._read(split, with_labels=False)

    def files(self, split: Split) -> Files:
        def is_wanted(path: PurePosixPath) -> bool:
            return _key(path) == f"{_ORIGINAL}/{split}" and (path.name == "schema.json" or _holds_dialogs(path))

        return Files(self._folder, is_wanted, _MOST_BYTES)

    def records(self, split: Split, kind: type[T]) -> Iterator[tuple[File, list[T]]]:
        """Each file of dialogs, decoded."""
        for file in self.files(split):
            if _holds_dialogs(file.path):
                with located(file.place):
                    records = decode_dialogs(file.data, kind)
                yield file, records

    def _read(self, split: Split, with_labels: bool) -> list[Dialog] | None:
        def parse() -> list[Dialog]:
            by_file = {}
            for file, records in self.records(split, SgdDialog):
                ontology = self.original_of(split)
                with located(file.place):
                    by_file[file.path.name] = [record.to_dialog(ontology, with_labels) for record in records]
            return [dialog for name in sorted(by_file) for dialog in by_file[name]]

        dialogs = self.files(split).recall_dialogs(f"sgd {split} {with_labels}", parse)
        if dialogs and self._rewording:
            with located(f"{self.source}: {self._rewording}/{split}/schema.json"):
                return list(
                    map(Renaming(self.original_of(split).services, self.ontology_of(split).services).dialog, dialogs)
                )
        return dialogs or None

    @cached_property
    def _schemas(self) -> dict[str, tuple[str, bytes]]:
        """The place and content of each `schema.json`, by `_key`."""
        files = Files(self._folder, lambda path: path.name == "schema.json")
        kind = dict[str, tuple[str, bytes]]
        return files.recall("sgd schemas", kind, lambda: {_key(file.path): (file.place, file.data) for file in files})

    @property
    def _rewordings(self) -> list[str]:
        return sorted({key.partition("/")[0] for key in self._schemas} - {_ORIGINAL})

    def _read_schema(self, rewording: str, split: Split) -> Ontology:
        if (key := f"{rewording}/{split}") not in self._schemas:
            raise InputError(f"{self.source} has no {key.lstrip('/')}/schema.json")
        place, data = self._schemas[key]
        with located(place):
            return Ontology.parse(parse_json(data))


def decode_dialogs(data: bytes, kind: type[T]) -> list[T]:
    return decode_json(as_text(data), list[kind])  # type: ignore[valid-type]


def _key(path: PurePosixPath) -> str:
    """`REWORDING/SPLIT`. SGD-X keeps its files in `data/v1/SPLIT` and so on."""
    rewording = re.search(r"(?:^|/)data/(v\d+)$", str(path.parent.parent))
    return f"{rewording[1] if rewording else _ORIGINAL}/{path.parent.name}"


def _holds_dialogs(path: PurePosixPath) -> bool:
    return path.match("dialogues_*.json")
