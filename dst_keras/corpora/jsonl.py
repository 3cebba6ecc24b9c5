"""The project's own format: `ontology.json`, and a JSONL file for each split with a dialog a line."""

import re
from pathlib import Path
from typing import Any

import msgspec

from dst_keras.corpora.corpus import SPLITS, Corpus, Split
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.files import read_lines
from dst_keras.domain.limits import check_turn
from dst_keras.domain.ontology import Names, Ontology
from dst_keras.domain.records import to_record
from dst_keras.domain.text import spell
from dst_keras.domain.turns import make_turn


class TurnRecord(msgspec.Struct, omit_defaults=True):
    system: Any = None
    user: Any = None
    slu: Any = None
    second: Any = None
    confusion_network: Any = None
    transcript: str | None = None
    goals: dict[str, str | None] | None = None
    informed: dict[str, str | None] | None = None
    requested: list[str] | None = None
    method: str | None = None


class DialogRecord(msgspec.Struct):
    id: str
    turns: list[TurnRecord]

    def to_dialog(self, ontology: Ontology) -> Dialog:
        turns, labels = [], []
        for number, turn in enumerate(self.turns, 1):
            with located(f"turn {number}"):
                heard = make_turn(turn.system, turn.user, turn.slu, turn.second, turn.confusion_network)
                turns.append(check_turn(heard))
                labels.append(_label(turn, ontology))
        return Dialog(spell(self.id), turns, labels)


def _label(turn: TurnRecord, ontology: Ontology) -> Label | None:
    if turn.goals is None:
        if turn.requested or turn.method or turn.informed:
            raise InputError("a turn with labels needs `goals`; write {} for none")
        return None
    return Label(
        goals=_goals(turn.goals, ontology),
        requested=None if turn.requested is None else [ontology.requests[slot] for slot in turn.requested],
        method=None if turn.method is None else ontology.methods[turn.method],
        transcript=turn.transcript,
        informed=None if turn.informed is None else _goals(turn.informed, ontology),
    )


def _goals(written: dict[str, str | None], ontology: Ontology) -> dict[str, str]:
    goals = {ontology.slots[slot]: value for slot, value in written.items()}
    if len(goals) < len(written):
        raise InputError(f"a slot stands twice among {', '.join(written)}")
    return {slot: _value(ontology.values[slot], value) for slot, value in goals.items() if value and value.strip()}


def _value(listed: Names, written: str) -> str:
    # A table with gaps exports 3 as 3.0.
    return listed.get(written) or listed.get(re.sub(r"^(-?\d+)\.0+$", r"\1", written)) or listed[written]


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
        if not path.exists():
            return None
        ontology = self.ontology
        seen: set[str] = set()

        def build(data: Any) -> Dialog:
            dialog = to_record(data, DialogRecord).to_dialog(ontology)
            if dialog.id in seen:
                raise InputError(f"the id {dialog.id!r} is already used by an earlier line")
            seen.add(dialog.id)
            return dialog

        return list(read_lines(path, build))
