"""Dialogs as a tracker would meet them in a system that tells it less."""

from collections.abc import Sequence

from msgspec.structs import replace

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.turns import Turn


def hiding(dialogs: Sequence[Dialog], acts: bool, services: bool) -> Sequence[Dialog]:
    """The dialogs without the system's acts, which leaves its words, or without each turn's services."""

    def hidden(turn: Turn) -> Turn:
        shown = SystemTurn.read(turn.system)
        shown = shown._replace(acts="" if acts else shown.acts, services=() if services else shown.services)
        return replace(turn, system=shown.write())

    if not (acts or services):
        return dialogs
    return [replace(dialog, turns=list(map(hidden, dialog.turns))) for dialog in dialogs]
