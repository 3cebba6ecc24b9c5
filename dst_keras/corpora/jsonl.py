"""The project's own format: `ontology.json`, and a JSONL file for each split with a dialog a line."""

from pathlib import Path
from typing import Any

from dst_keras.corpora.corpus import SPLITS, Corpus, Split
from dst_keras.corpora.jsonl_records import DialogRecord
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError
from dst_keras.domain.files import read_lines
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.records import to_record


class JsonlCorpus(Corpus):
    def __init__(self, folder: Path) -> None:
        self.source = str(folder)
        self.name = folder.resolve().name
        self._folder = folder

    @staticmethod
    def is_in(folder: Path) -> bool:
        return any((folder / f"{split}.jsonl").exists() for split in SPLITS)

    def read_ontology(self) -> Ontology:
        return Ontology.read(self._folder / "ontology.json")

    def read(self, split: Split) -> list[Dialog] | None:
        path = self._folder / f"{split}.jsonl"
        return read_dialogs(path, self.ontology) if path.exists() else None


def read_dialogs(path: Path, ontology: Ontology) -> list[Dialog]:
    seen: set[str] = set()

    def build(data: Any) -> Dialog:
        dialog = to_record(data, DialogRecord).to_dialog(ontology)
        if dialog.id in seen:
            raise InputError(f"the id {dialog.id!r} is already used by an earlier line")
        seen.add(dialog.id)
        return dialog

    return list(read_lines(path, build))
