"""RESTAURANTS-8k: single answers of callers who book a table, with the spans of their values."""

import zlib
from pathlib import Path

import msgspec

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.corpora.files import Files
from dst_keras.corpora.published import decode
from dst_keras.domain.act_names import SYSTEM
from dst_keras.domain.acts import write_act
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import located
from dst_keras.domain.limits import check_turn
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.schema_labels import Mention, SchemaLabel, span_in
from dst_keras.domain.turns import Turn, write_speech

_FILES = {"train": "train_0.json", "dev": "train_0.json", "test": "test.json"}
_ONE_DEV_IN = 10


class _Span(msgspec.Struct, rename="camel"):
    end_index: int
    start_index: int = 0


class _Label(msgspec.Struct, rename="camel"):
    slot: str
    value_span: _Span


class _Input(msgspec.Struct):
    text: str = ""


class _Context(msgspec.Struct, rename="camel"):
    requested_slots: list[str] = []


class _Answer(msgspec.Struct, rename="camel"):
    user_input: _Input
    context: _Context = msgspec.field(default_factory=_Context)
    labels: list[_Label] = []

    @property
    def is_held_out(self) -> bool:
        """Decided by the words, since many answers are given more than once."""
        return zlib.crc32(self.user_input.text.lower().encode()) % _ONE_DEV_IN == 0

    def to_dialog(self, name: str, ontology: Ontology) -> Dialog:
        acts = " ".join(write_act(SYSTEM.request, [ontology.slots[slot]]) for slot in self.context.requested_slots)
        turn = check_turn(Turn(acts, write_speech(self.user_input.text)))
        mentions, goals = [], {}
        for label in self.labels:
            slot = ontology.slots[label.slot]
            start, end = span_in(self.user_input.text, label.value_span.start_index, label.value_span.end_index)
            goals[slot] = turn.best_text[start:end]
            mentions.append(Mention(slot, "set", goals[slot], start, end))
        return Dialog(name, [turn], [SchemaLabel(goals, mentions=mentions)])


class Restaurants8kCorpus(Corpus):
    name = "restaurants8k"

    def __init__(self, folder: Path) -> None:
        self.source = str(folder)
        self._folder = folder

    @staticmethod
    def is_in(folder: Path) -> bool:
        return any(folder.glob(f"{_FILES['train']}*"))

    def read_ontology(self) -> Ontology:
        return Ontology.read(Path(__file__).with_suffix(".yaml"))

    def read(self, split: Split) -> list[Dialog] | None:
        if not (files := list(Files(self._folder, lambda path: path.name == _FILES[split]))):
            return None
        place, path, data = files[-1]
        with located(place):
            answers = decode(data, list[_Answer])
        dialogs = []
        for number, answer in enumerate(answers, 1):
            if split == "test" or answer.is_held_out == (split == "dev"):
                with located(f"{place}: answer {number}"):
                    dialogs.append(answer.to_dialog(f"{path.stem}-{number}", self.ontology))
        return dialogs
