"""A tracker in this process. It runs the very graph that `export` writes."""

import datetime
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import tensorflow as tf

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.domain.beliefs import Belief
from dst_keras.domain.dialogs import Dialog as Recorded
from dst_keras.domain.errors import located
from dst_keras.domain.turns import FIELDS, Inputs, Turn
from dst_keras.knowledge import signatures as knowledge
from dst_keras.knowledge.slot import KnowledgeSlot, NetworkCall
from dst_keras.models import Tracker
from dst_keras.runtime.dialog import Dialog, DialogSource
from dst_keras.runtime.dialog_record import Call, Reply, accepted
from dst_keras.runtime.graph import build_graph, weights_id
from dst_keras.runtime.messages import REPLY, columns_of
from dst_keras.runtime.protocol import TRACK
from dst_keras.runtime.servable import Servable

_BATCH_SIZE = 128


class LocalTracker(DialogSource[Dialog]):
    """Many threads can share one."""

    _dialog = Dialog

    def __init__(self, model: Tracker, slot: KnowledgeSlot | None = None, is_shared: bool = False) -> None:
        """`is_shared` says that the caller holds the model too, and so may change its weights."""
        super().__init__(slot)
        self._networks = slot and Servable(*knowledge.build_graph())
        self.ontology = model.ontology
        self.needs_slu = model.needs_slu
        self._model = model
        self._is_shared = is_shared
        self._frozen_as = ""
        self._freezing = threading.Lock()

    @property
    def model(self) -> Tracker:
        """The `keras.Model`. If you change its weights, dialogs use the new ones from the next `start`."""
        self._is_shared = True
        return self._model

    def dataset(self, data: str | Path | Corpus, split: Split, **options: Any) -> tf.data.Dataset:
        """Batches of `(inputs, labels)` for `model.fit` and `model.evaluate`, as `Tracker.dataset` gives them."""
        return self._model.dataset(data, split, **options)

    def freeze(self) -> Self:
        """Builds the graph that dialogs run, unless it already has the model's weights."""
        with self._freezing:
            if (self._is_shared or not self._frozen_as) and (current := weights_id(self._model)) != self._frozen_as:
                self._servable, self._frozen_as = Servable(*build_graph(self._model, [TRACK])), current
        return self

    def start(self, today: datetime.date | str | None = None) -> Dialog:
        self.freeze()
        return super().start(today)

    def resume(self, saved: bytes) -> Dialog:
        self.freeze()
        return super().resume(saved)

    def track(self, dialogs: Sequence[Recorded], inputs: Inputs = "all") -> list[list[Belief]]:
        """The belief after each turn of recorded dialogs. Labels are not read."""
        beliefs: list[list[Belief]] = [[] for _ in dialogs]
        for index, belief, _ in self.replay(dialogs, inputs):
            beliefs[index].append(belief)
        return beliefs

    def replay(
        self, dialogs: Sequence[Recorded], inputs: Inputs, prefixes: bool = False
    ) -> Iterator[tuple[int, Belief, list[Belief]]]:
        """For each turn: its dialog's index, its belief, and if asked the belief after each word of its 1-best."""
        self.freeze()
        by_length = sorted(range(len(dialogs)), key=lambda index: -len(dialogs[index].turns))
        for start in range(0, len(dialogs), _BATCH_SIZE):
            states = dict.fromkeys(by_length[start : start + _BATCH_SIZE], "")
            for time in range(len(dialogs[by_length[start]].turns)):
                turns = {i: dialogs[i].turns[time].limited_to(inputs) for i in states if time < len(dialogs[i].turns)}
                partials = [(i, each) for i, turn in turns.items() for each in _prefixes(turn)] if prefixes else []
                heard: dict[int, list[Belief]] = {index: [] for index in turns}
                for (index, _), reply in zip(partials, self._run([(states[i], each) for i, each in partials], False)):
                    heard[index].append(Belief.from_json(accepted(reply).belief))
                for index, reply in zip(turns, self._run([(states[i], turn) for i, turn in turns.items()], True)):
                    with located(f"dialog {dialogs[index].id}, turn {time + 1}"):
                        states[index] = accepted(reply).state
                    yield index, Belief.from_json(reply.belief), heard[index]

    def _run(self, steps: list[tuple[str, Turn]], final: bool) -> list[Reply]:
        rows = [{"state": state, "final": final, **{f: getattr(turn, f) for f in FIELDS}} for state, turn in steps]
        return [
            reply
            for start in range(0, len(rows), _BATCH_SIZE)
            for reply in self._replies(rows[start : start + _BATCH_SIZE])
        ]

    def _replies(self, rows: list[dict]) -> list[Reply]:
        outputs = self._servable.run(TRACK, columns_of(rows))
        return [Reply(s.decode(), b.decode(), e.decode()) for s, b, e in zip(*(outputs[name] for name in REPLY))]

    async def _send(self, call: Call | NetworkCall) -> Reply | dict[str, list]:
        if isinstance(call, NetworkCall):
            assert self._networks
            outputs = self._networks.run(call.signature, columns_of(call.rows))
            return {name: column.tolist() for name, column in outputs.items()}
        return self._replies([call.row])[0]


def _prefixes(turn: Turn) -> list[Turn]:
    words = turn.best_text.split()
    return [Turn(turn.system, " ".join(words[:count])) for count in range(1, len(words) + 1)]
