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

Probability = Annotated[float, msgspec.Meta(ge=0)]


class JointHypothesis(msgspec.Struct, gc=False):
    slots: dict[str, str]
    score: Probability


class Prediction(msgspec.Struct, rename="kebab", omit_defaults=True, gc=False):
    """One turn of output. Leftover mass means "not mentioned"."""

    goal_labels: dict[str, dict[str, Probability]]
    method_label: dict[str, Probability]
    requested_slots: dict[str, Probability]
    goal_labels_joint: list[JointHypothesis] | None = None

    @classmethod
    def of(cls, belief: Belief) -> "Prediction":
        goals = {slot: named for slot, values in belief.goals.items() if (named := _named(values))}
        return cls(goals, _named(belief.method), belief.requested)


def _named(distribution: dict[Any, float]) -> dict[str, float]:
    """The named values, whose sum is at most 1 even after rounding."""
    named = {value: p for value, p in complete(distribution).items() if value is not None}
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
    data = msgspec.json.encode(_Output(dataset=dataset, wall_time=seconds, sessions=sessions))
    write_file(path, gzip.compress(data) if path.suffix == ".gz" else data)


def read_output(path: Path, dialogs: Sequence[Dialog]) -> list[list[Prediction]]:
    """The predictions for `dialogs`, in their order."""
    with located(path):
        try:
            data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(getattr(error, "strerror", None) or str(error)) from None
        output = decode(data, _Output)
        sessions = {session.session_id: session.turns for session in output.sessions}
        for dialog in dialogs:
            if dialog.id not in sessions:
                raise InputError(f"no session for the dialog {dialog.id}; is this {output.dataset} the right split?")
            if len(sessions[dialog.id]) != len(dialog.turns):
                raise InputError(f"{dialog.id} has {len(sessions[dialog.id])} turns, not {len(dialog.turns)}")
        if len(output.sessions) > len(dialogs):
            raise InputError(f"{len(output.sessions)} sessions, but the split has {len(dialogs)} dialogs")
    return [sessions[dialog.id] for dialog in dialogs]
