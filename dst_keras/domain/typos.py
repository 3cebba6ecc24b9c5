"""Names in acts that are one edit from a known one. Any other unknown name is allowed, and ignored."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dst_keras.domain.act_names import ASKED_SLOT, SYSTEM, USER
from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.reserved_acts import RESERVED
from dst_keras.domain.text import fold
from dst_keras.domain.turns import Turn, read_lines

# The acts whose slot must be spelled right. With others, a system speaks of more than is tracked.
SLOT_CHECKING_ACTS = tuple(map(fold, (SYSTEM.request, SYSTEM.confirm, SYSTEM.confirm_implicitly, USER.check)))
# Stands for any one character. Folding leaves none in a name.
WILDCARD = "?"
MESSAGE = "{}: unknown {} '{}'; the nearest is '{}'"

# The acts that rules read, whatever a tracker has learned.
_SYSTEM_ACTS = (*SYSTEM.asking, *SYSTEM.answering, SYSTEM.confirm_implicitly)
_USER_ACTS = (USER.inform, USER.request, USER.affirm, USER.check, USER.ask_for_another, USER.leave)
# Every name as short as `x` is one edit from it.
_SHORTEST = 3


class Speller:
    """`names` are the known ones as they are spelled. `allowed` are no typos either, but are never suggested."""

    def __init__(self, names: Iterable[str], allowed: Iterable[str] = ()) -> None:
        spellings = {fold(name): name for name in names}
        self.names = set(spellings)
        self.known = {*spellings, *allowed}
        self.nearest = {
            key: name for folded, name in spellings.items() if len(folded) >= _SHORTEST for key in _slips(folded)
        }
        self.longest = max(map(len, self.nearest), default=0)

    def meant_by(self, folded: str) -> str | None:
        """The name that a folded one is a typo of."""
        if folded in self.known or len(folded) > self.longest:
            return None
        keys = [folded, *(folded[:at] + WILDCARD + folded[at + 1 :] for at in range(len(folded)))]
        return max((self.nearest[key] for key in keys if key in self.nearest), default=None)


def _slips(name: str) -> Iterator[str]:
    """The name with a character added, changed, left out or swapped with the next."""
    for at in range(len(name) + 1):
        before, this, following, rest = name[:at], name[at : at + 1], name[at + 1 : at + 2], name[at + 2 :]
        yield before + WILDCARD + this + following + rest
        yield before + WILDCARD + following + rest
        yield before + following + rest
        yield before + following + this + rest


@dataclass(frozen=True)
class KnownNames:
    """The acts of each field that has any, and the slots."""

    acts: dict[str, Speller]
    slots: Speller

    @classmethod
    def of(cls, ontology: Ontology, vocabulary: Mapping[str, Sequence[str]]) -> "KnownNames":
        """What a tracker knows. A vocabulary has acts as `system NAME` and `user NAME`, or as `NAME=SLOT=VALUE`."""
        learned = [entry.partition(" ") for entry in vocabulary.get("acts", [])]
        system, user = ([name for speaker, _, name in learned if speaker == each] for each in ("system", "user"))
        # `lectrack` has its slots and values among the same tokens as its acts.
        heads = [token for token in vocabulary.get("system", []) if "=" in token]
        system += [token.partition("=")[0] for token in (*heads, *vocabulary.get("machine_words", []))]
        seen = [
            part
            for key in ("system", "machine_words")
            for token in vocabulary.get(key, [])
            for part in token.split("=")
        ]
        acts = {
            "system": Speller([*_hyphenated(system), *_SYSTEM_ACTS], allowed=RESERVED),
            "slu": Speller([*_hyphenated(user), *_USER_ACTS]),
        }
        return cls(acts, Speller([*ontology.informable, *ontology.requestable], allowed=["", ASKED_SLOT, *seen]))

    def check_dialogs(self, dialogs: Iterable[Dialog], source: str) -> None:
        for dialog in dialogs:
            for number, turn in enumerate(dialog.turns, 1):
                with located(f"{source}: dialog {dialog.id}, turn {number}"):
                    self.check(turn)

    def check(self, turn: Turn) -> None:
        """Raises `InputError` for a typo, as the exported graph would."""
        for field, speller in self.acts.items():
            for act in (act for notation, _ in read_lines(getattr(turn, field)) for act in read_acts(notation)):
                if meant := speller.meant_by(act.name):
                    raise InputError(MESSAGE.format(field, "act", act.name, meant))
                if act.name in SLOT_CHECKING_ACTS and (meant := self.slots.meant_by(act.slot)):
                    raise InputError(MESSAGE.format(field, "slot", act.slot, meant))


def _hyphenated(folded: Iterable[str]) -> list[str]:
    return [name.replace(" ", "-") for name in folded]


class Typo(NamedTuple):
    field: str
    kind: str
    name: str


def typo_in(message: str) -> Typo | None:
    """What an error's message complains of, if it is a typo."""
    found = re.search(MESSAGE.format("(system|slu)", "(act|slot)", "(.*?)", ".*"), message)
    return Typo(*found.groups()) if found else None
