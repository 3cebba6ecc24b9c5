"""WOZ 2.0 as it is published, in any of its languages."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from dst_keras.corpora.corpus import SPLITS, Corpus, Split
from dst_keras.corpora.published import decode
from dst_keras.domain.act_names import SYSTEM
from dst_keras.domain.acts import write_act
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.errors import InputError, located, unknown
from dst_keras.domain.files import read_document
from dst_keras.domain.limits import check_turn
from dst_keras.domain.ontology import DONTCARE, Ontology
from dst_keras.domain.text import fold, name_key
from dst_keras.domain.turns import Turn, write_speech
from dst_keras.domain.typos import Speller

_FILE_SPLITS = {"train": "train", "dev": "validate", "test": "test"}
_REQUEST = "request"


class _Act(msgspec.Struct):
    act: str
    slots: list[tuple[str, str]]


class _Turn(msgspec.Struct):
    transcript: str
    system_acts: list[str | tuple[str, str]]
    belief_state: list[_Act] = []
    turn_label: list[tuple[str, str]] = []

    @property
    def goals(self) -> list[tuple[str, str]]:
        return [pair for act in self.belief_state if act.act == "inform" for pair in act.slots]


class _Dialog(msgspec.Struct):
    dialogue_idx: int
    dialogue: list[_Turn]


class WozCorpus(Corpus):
    def __init__(self, folder: Path, language: str | None) -> None:
        languages = sorted({path.stem.rpartition("_")[2] for path in folder.glob("woz_*_*.json")})
        if language is None and len(languages) > 1:
            raise InputError(f"{folder} holds WOZ in {' and '.join(languages)}; choose one with --language")
        self._language = name_key(language or languages[0])
        if self._language not in languages:
            raise unknown("language", self._language, languages)
        self.source = str(folder)
        self.name = f"woz_{self._language}"
        self._folder = folder

    @staticmethod
    def is_in(folder: Path) -> bool:
        return any(folder.glob("woz_*_*.json"))

    def read_ontology(self) -> Ontology:
        def without_requests(data: Any) -> Ontology:
            ontology = Ontology.parse(data)
            slots = {slot: values for slot, values in ontology.informable.items() if slot != _REQUEST}
            return Ontology(slots, ontology.requestable)

        # The published repository keeps the dialogs in data/woz and the ontologies in ontologies.
        name = f"ontology_dstc2_{self._language}.json"
        published = self._folder.resolve().parent.parent / "ontologies" / name
        beside = self._folder / name
        return read_document(published if published.exists() and not beside.exists() else beside, without_requests)

    def read(self, split: Split) -> list[Dialog] | None:
        if split not in self._records:
            return None
        dialogs, slots = [], Speller([*self.ontology.informable, *self.ontology.requestable])
        for record in self._records[split]:
            with located(f"{self._path(split)}: dialog {record.dialogue_idx}"):
                turns = [check_turn(_turn(turn, slots)) for turn in record.dialogue]
            dialogs.append(Dialog(str(record.dialogue_idx), turns, list(map(self._label, record.dialogue))))
        return dialogs

    def _path(self, split: Split) -> Path:
        return self._folder / f"woz_{_FILE_SPLITS[split]}_{self._language}.json"

    @cached_property
    def _records(self) -> dict[Split, list[_Dialog]]:
        records = {}
        for split in SPLITS:
            if (path := self._path(split)).exists():
                with located(path):
                    records[split] = decode(path.read_bytes(), list[_Dialog])
        return records

    @cached_property
    def _dontcare(self) -> str:
        """This translation's words for `dontcare`: the unlisted label that most slots use."""
        dialogs = next(iter(self._records.values()))
        goals = {goal for dialog in dialogs for turn in dialog.dialogue for goal in turn.goals}
        listed = self.ontology.values
        unlisted = Counter(name_key(v) for slot, v in sorted(goals) if slot in listed and not listed[slot].get(v))
        return next((value for value, slots in unlisted.most_common(1) if slots > 1), DONTCARE)

    def _label(self, turn: _Turn) -> Label:
        requested = [self.ontology.requests.get(v) or v for slot, v in turn.turn_label if slot == _REQUEST]
        return Label(self._goals(turn.goals), requested, informed=self._goals(turn.turn_label))

    def _goals(self, pairs: list[tuple[str, str]]) -> dict[str, str]:
        """A stray value stays as it is, and so counts as an error in scoring."""
        listed = self.ontology.values
        return {
            slot: DONTCARE if name_key(value) == self._dontcare else listed[slot].get(value) or value
            for slot, value in pairs
            if slot in listed
        }


def _turn(turn: _Turn, slots: Speller) -> Turn:
    """The published test dialogs have `areas` for `area` once, which a tracker would refuse."""
    acts = [
        write_act(SYSTEM.request, [slots.meant_by(fold(act)) or act])
        if isinstance(act, str)
        else write_act(SYSTEM.confirm, act)
        for act in turn.system_acts
    ]
    return Turn(" ".join(acts), write_speech(turn.transcript))
