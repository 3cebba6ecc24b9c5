"""The DSTC archives, packed or unpacked. They are parsed once, into a cache."""

import posixpath
from pathlib import Path, PurePosixPath

import msgspec

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.corpora.dstc_records import read_labels, read_log
from dst_keras.corpora.files import Files
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.parsing import as_text, parse_json


class _Parsed(msgspec.Struct):
    """Everything in a folder. Dialogs stay encoded, so that a split costs only its own."""

    lists: dict[str, list[str]] = {}
    ontologies: dict[str, Ontology] = {}
    dialogs: dict[str, msgspec.Raw] = {}


class DstcCorpus(Corpus):
    schedule = 2

    def __init__(self, folder: Path) -> None:
        self.source = str(folder)
        files = Files(folder, _is_wanted)
        self._parsed = files.recall("dstc", _Parsed, lambda: _parse(files))
        if not self._parsed.lists:
            raise InputError(
                f"{folder} holds no corpus: expected train.jsonl, dev.jsonl or test.jsonl, "
                "the DSTC archives with their .flist files, or the files of WOZ, SGD, MultiWOZ or RESTAURANTS-8k"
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
            if (encoded := self._parsed.dialogs.get(posixpath.basename(entry.rstrip("/")))) is None:
                raise InputError(f"{self.source}: {self.name}_{split}.flist names {entry}, which has no log.json")
            dialogs.append(msgspec.msgpack.decode(encoded, type=Dialog))
        unlabelled = [entry for entry, dialog in zip(entries, dialogs) if dialog.turns and not dialog.is_labelled]
        if 0 < len(unlabelled) < len(entries):
            raise InputError(f"{self.source}: {unlabelled[0]} has no label.json, unlike others in its split")
        return dialogs


def _is_wanted(path: PurePosixPath) -> bool:
    return any(map(path.match, ("log.json", "label.json", "*.flist", "ontology_*.json")))


def _parse(files: Files) -> _Parsed:
    parsed, logs, labels = _Parsed(), {}, {}
    for place, path, data in files:
        with located(place):
            if path.name == "log.json":
                logs[path.parent.name] = read_log(data)
            elif path.name == "label.json":
                labels[path.parent.name] = place, read_labels(data)
            elif path.suffix == ".flist":
                parsed.lists[path.stem] = as_text(data).replace("\\", "/").split()
            else:
                parsed.ontologies[path.stem] = Ontology.parse(parse_json(data))
    for name, (dialog_id, turns) in logs.items():
        place, turn_labels = labels.get(name, ("", [None] * len(turns)))
        if len(turn_labels) != len(turns):
            raise InputError(f"{place}: {len(turn_labels)} turns, but its log.json has {len(turns)}")
        parsed.dialogs[name] = msgspec.Raw(msgspec.msgpack.encode(Dialog(dialog_id, turns, turn_labels)))
    return parsed
