"""Tracker output as SGD's own scorer reads it: the split's dialogs, with a `state` in each user frame."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from dst_keras.corpora.corpus import Split
from dst_keras.corpora.renaming import Renaming
from dst_keras.corpora.sgd import SgdCorpus, decode_dialogs
from dst_keras.corpora.sgd_records import NO_INTENT, SgdDialog, State, Utterance
from dst_keras.domain.beliefs import likeliest
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import located
from dst_keras.domain.files import require_replaceable
from dst_keras.domain.services import Service, full_name
from dst_keras.evaluation.tracker_output import Prediction, in_order_of, read_packed, write_packed

# The first key of each dialog. It tells an output, which may be replaced, from a file of the corpus.
_MARK = {"tracked_by": "dst_keras"}
_Record = dict[str, msgspec.Raw]


class SgdOutput:
    """The file has the corpus's own names, also when the tracker was given a rewording."""

    def __init__(self, corpus: SgdCorpus, split: Split) -> None:
        self._corpus, self._split = corpus, split
        self._original = corpus.original_of(split)
        tracked = corpus.ontology_of(split).services
        self._renaming = Renaming(self._original.services, tracked)
        self._services = {old.name: (old, new) for old, new in zip(self._original.services, tracked)}

    @staticmethod
    def check_path(path: Path) -> None:
        require_replaceable(path, "tracker output for SGD", b"[" + msgspec.json.encode(_MARK).removesuffix(b"}"))

    def write(self, path: Path, dialogs: Sequence[Dialog], predictions: list[list[Prediction]]) -> None:
        files = self._corpus.records(self._split, _Record)
        records = {msgspec.json.decode(record["dialogue_id"]): record for _, each in files for record in each}
        filled = [
            {**_MARK, **records[dialog.id], "turns": list(self._turns(records[dialog.id]["turns"], iter(predicted)))}
            for dialog, predicted in zip(dialogs, predictions)
        ]
        write_packed(path, msgspec.json.encode(filled))

    def read(self, path: Path, dialogs: Sequence[Dialog]) -> list[list[Prediction]]:
        """The predictions for `dialogs`, in their order. The file holds no probabilities, so each is certain."""
        with located(path):
            sessions = []
            for record in decode_dialogs(read_packed(path), SgdDialog):
                with located(f"dialog {record.dialogue_id}"):
                    turns = [self._prediction(turn) for turn in record.turns if turn.speaker == "USER"]
                sessions.append((record.dialogue_id, turns))
            return in_order_of(dialogs, sessions, "file for")

    def _turns(self, encoded: msgspec.Raw, predictions: Iterator[Prediction]) -> Iterator[Any]:
        """A user's frame keeps only its service. Its acts and spans are labels, and would earn credit."""
        for written in msgspec.json.decode(encoded, type=list[msgspec.Raw]):
            if (turn := msgspec.json.decode(written, type=Utterance)).speaker != "USER":
                yield written
                continue
            prediction = next(predictions)
            frames = [
                {"service": frame.service, "state": _state(*self._pair(frame.service), prediction)}
                for frame in turn.frames
            ]
            yield {"speaker": turn.speaker, "utterance": turn.utterance, "frames": frames}

    def _pair(self, service: str) -> tuple[Service, Service]:
        return self._services[self._original.service_names[service]]

    def _prediction(self, turn: Utterance) -> Prediction:
        """As in the corpus's own scorer, a name that the schema lacks counts for nothing."""
        prediction, slots, intents = Prediction({}, {}, {}), self._renaming.slots, self._renaming.intents
        for frame in turn.frames:
            service, state = self._original.service_names[frame.service], frame.required_state()
            for name, values in state.slot_values.items():
                if values and (slot := slots.get(full_name(service, name))):
                    prediction.goal_labels[slot] = {values[0]: 1.0}
            asked = (slots.get(full_name(service, name)) for name in state.requested_slots)
            prediction.requested_slots |= dict.fromkeys(filter(None, asked), 1.0)
            if intent := self._original.intents.get(full_name(service, state.active_intent)):
                prediction.intents[intents[intent]] = 1.0
        return prediction


def _state(original: Service, tracked: Service, prediction: Prediction) -> State:
    intent = likeliest(prediction.intents_of(tracked))
    return State(
        next((old.short_name for old, new in zip(original.intents, tracked.intents) if new.name == intent), NO_INTENT),
        [
            old.short_name
            for old, new in zip(original.requestable, tracked.requestable)
            if prediction.requested_slots.get(new.name, 0) > 0.5
        ],
        {
            old.short_name: [value]
            for old, new in zip(original.slots, tracked.slots)
            if (value := likeliest(prediction.goal_labels.get(new.name, {})))
        },
    )
