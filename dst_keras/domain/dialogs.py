"""Recorded dialogs and their labels."""

import msgspec

from dst_keras.domain.turns import Inputs, Turn


class Label(msgspec.Struct, frozen=True, array_like=True):
    """The true state after a turn. None marks what the corpus does not record.

    `informed` holds the goals that the user stated in this very turn, whether new or not.
    """

    goals: dict[str, str]
    requested: list[str] | None = None
    method: str | None = None
    transcript: str | None = None
    informed: dict[str, str] | None = None


class Dialog(msgspec.Struct, frozen=True, array_like=True):
    """A dialog, with a label or None for each turn."""

    id: str
    turns: list[Turn]
    labels: list[Label | None]

    def limited_to(self, inputs: Inputs) -> "Dialog":
        return Dialog(self.id, [turn.limited_to(inputs) for turn in self.turns], self.labels)

    @property
    def is_labelled(self) -> bool:
        return any(label is not None for label in self.labels)
