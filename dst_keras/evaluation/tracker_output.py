"""The challenge's tracker-output file."""

import gzip
import math
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec

from dst_keras.corpora.published import decode
from dst_keras.domain.beliefs import Belief, complete
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.files import require_replaceable, write_file
from dst_keras.domain.services import Service

Probability = Annotated[float, msgspec.Meta(ge=0)]


class JointHypothesis(msgspec.Struct, gc=False):
    slots: dict[str, str]
    score: Probability


class Prediction(msgspec.Struct, rename="kebab", omit_defaults=True, gc=False):
    """One turn of output. Leftover mass means "not mentioned".

    `intents` go by full name. `many` holds the slots of that kind, whose values are independent.
    """

    goal_labels: dict[str, dict[str, Probability]]
    method_label: dict[str, Probability]
    requested_slots: dict[str, Probability]
    goal_labels_joint: list[JointHypothesis] | None = None
    intents: dict[str, Probability] = {}
    many: dict[str, dict[str, Probability]] = {}

    @classmethod
    def of(cls, belief: Belief) -> "Prediction":
        single = {slot: _named(values) for slot, values in belief.goals.items() if slot not in belief.many}
        many = {slot: _without_none(belief.goals.get(slot, {})) for slot in belief.many}
        goals, many = ({slot: values for slot, values in each.items() if values} for each in (single, many))
        return cls(goals, _named(belief.method), belief.requested, intents=_without_none(belief.intent), many=many)

    def to_belief(self) -> Belief:
        goals: dict[str, Any] = self.goal_labels | self.many
        return Belief(goals, intent=dict(self.intents.items()), many=list(self.many))

    def intents_of(self, service: Service) -> dict[str, float]:
        return {each.name: self.intents[each.name] for each in service.intents if each.name in self.intents}


def _without_none(distribution: dict[Any, float]) -> dict[str, float]:
    return {value: p for value, p in distribution.items() if value is not None}


def _named(distribution: dict[Any, float]) -> dict[str, float]:
    """The named values, whose sum is at most 1 even after rounding."""
    named = _without_none(complete(distribution))
    return named if math.fsum(named.values()) < 1 - 1e-12 else {v: p * (1 - 1e-12) for v, p in named.items()}


class _Session(msgspec.Struct, rename="kebab"):
    session_id: str
    turns: list[Prediction]


class _Output(msgspec.Struct, rename="kebab", kw_only=True):
    dataset: str = ""
    wall_time: float = 0.0
    sessions: list[_Session]


def as_predictions(beliefs: Sequence[Sequence[Belief]]) -> list[list[Prediction]]:
    return [[Prediction.of(belief) for belief in dialog] for dialog in beliefs]


def check_output_path(path: Path) -> None:
    require_replaceable(path, "tracker output", b'{"dataset":')


def write_output(
    path: Path, dataset: str, seconds: float, dialogs: Sequence[Dialog], predictions: list[list[Prediction]]
) -> None:
    sessions = [_Session(dialog.id, turns) for dialog, turns in zip(dialogs, predictions)]
    write_packed(path, msgspec.json.encode(_Output(dataset=dataset, wall_time=seconds, sessions=sessions)))


def read_output(path: Path, dialogs: Sequence[Dialog]) -> list[list[Prediction]]:
    """The predictions for `dialogs`, in their order."""
    with located(path):
        output = decode(read_packed(path), _Output)
        return in_order_of(dialogs, [(each.session_id, each.turns) for each in output.sessions], output.dataset)


def write_packed(path: Path, data: bytes) -> None:
    write_file(path, gzip.compress(data) if path.suffix == ".gz" else data)


def read_packed(path: Path) -> bytes:
    try:
        return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(getattr(error, "strerror", None) or str(error)) from None


def in_order_of(
    dialogs: Sequence[Dialog], sessions: Sequence[tuple[str, list[Prediction]]], dataset: str
) -> list[list[Prediction]]:
    """The turns of each dialog's session. `dataset` is what the file says that it is for."""
    by_id = dict(sessions)
    for dialog in dialogs:
        if dialog.id not in by_id:
            raise InputError(f"no session for the dialog {dialog.id}; is this {dataset} the right split?")
        if len(by_id[dialog.id]) != len(dialog.turns):
            raise InputError(f"{dialog.id} has {len(by_id[dialog.id])} turns, not {len(dialog.turns)}")
    if len(sessions) > len(dialogs):
        raise InputError(f"{len(sessions)} sessions, but the split has {len(dialogs)} dialogs")
    return [by_id[dialog.id] for dialog in dialogs]
