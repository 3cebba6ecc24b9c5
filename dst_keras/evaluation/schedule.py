"""The challenge's schedule 2: a component is scored only once the dialog has touched it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dst_keras.domain.acts import ANSWERING_ACTS, THIS, asked_slot, read_acts
from dst_keras.domain.turns import Turn, read_lines


class Due(NamedTuple):
    """What counts in one turn. Slot names are folded."""

    goals: frozenset[str]
    method: bool
    requested: frozenset[str]


def due_components(turns: Sequence[Turn]) -> Iterator[Due]:
    goals: set[str] = set()
    requested: set[str] = set()
    method = False
    for turn in turns:
        system = read_acts(turn.system)
        user = [act for acts, _ in read_lines(turn.slu) for act in read_acts(acts)]
        goals.update(act.slot for act in system if "conf" in act.name)
        goals.update(asked_slot(system) if act.slot == THIS else act.slot for act in user if act.value)
        method = method or any(act.name in ("reqalts", "bye", "inform") for act in user)
        requested.difference_update(act.slot for act in system if act.name in ANSWERING_ACTS)
        requested.update(act.slot for act in user if act.name == "request")
        yield Due(frozenset(goals), method, frozenset(requested))
