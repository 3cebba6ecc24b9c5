"""The challenge's schedule 2: a component is scored only once the dialog has touched it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dst_keras.domain.act_names import ASKED_SLOT, CONFIRMING, SYSTEM, USER
from dst_keras.domain.acts import asked_slot, read_acts
from dst_keras.domain.turns import Turn

_CONFIDENCE = re.compile(r"\t.*")


class Due(NamedTuple):
    """What counts in one turn. Slot names are folded."""

    goals: frozenset[str]
    method: bool
    requested: frozenset[str]


def due_components(turns: Sequence[Turn]) -> Iterator[Due]:
    due = Due(frozenset(), False, frozenset())
    for turn in turns:
        confirmed, answered, asked = _of_system(turn.system)
        informed, methods, requested = zip(*map(_of_user, _CONFIDENCE.sub("", turn.slu).split("\n")))
        goals = due.goals.union(confirmed, *informed)
        if ASKED_SLOT in goals:
            goals = goals - {ASKED_SLOT} | {asked}
        due = Due(goals, due.method or any(methods), (due.requested - answered).union(*requested))
        yield due


@lru_cache(maxsize=2**14)
def _of_system(notation: str) -> tuple[set[str], set[str], str]:
    """The slots that are confirmed, those that are answered, and the one that is asked about."""
    acts = read_acts(notation)
    confirmed = {act.slot for act in acts if CONFIRMING in act.name}
    return confirmed, {act.slot for act in acts if act.name in SYSTEM.answering}, asked_slot(acts)


@lru_cache(maxsize=2**14)
def _of_user(notation: str) -> Due:
    acts = read_acts(notation)
    return Due(
        frozenset(act.slot for act in acts if act.value),
        any(act.name in (USER.ask_for_another, USER.leave, USER.inform) for act in acts),
        frozenset(act.slot for act in acts if act.name == USER.request),
    )
