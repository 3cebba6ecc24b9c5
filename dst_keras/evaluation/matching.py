"""How well a tracker's value agrees with a label."""

import difflib
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from dst_keras.domain.beliefs import Goal
from dst_keras.domain.dialogs import Label
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.schedules import Matching
from dst_keras.domain.schema_labels import SchemaLabel
from dst_keras.domain.services import Slot
from dst_keras.domain.text import letters, name_key

_remembered = lru_cache(maxsize=2**16)
_spelling, _letters = _remembered(name_key), _remembered(letters)


@_remembered
def _sorted_words(text: str) -> str:
    return " ".join(sorted(re.sub(r"\W", " ", text).lower().split()))


@_remembered
def _likeness(wording: str, guess: str) -> float:
    """SGD's fuzzy match, in hundredths."""
    return round(100 * difflib.SequenceMatcher(None, _sorted_words(wording), _sorted_words(guess)).ratio()) / 100


class Matcher:
    """Compares values of one slot. Two values are the same if they have one `key`."""

    def __init__(self, slot: Slot, matching: Matching) -> None:
        self.slot = slot
        self.is_fuzzy = matching == "fuzzy" and not slot.values
        self.key: Callable[[str], str] = (
            _sorted_words if self.is_fuzzy else _letters if matching == "letters" else _spelling
        )

    def truth(self, label: Label) -> Sequence[str]:
        """The accepted wordings of the slot's goal, or the values of a `many` slot."""
        name = self.slot.name
        if isinstance(label, SchemaLabel) and (values := label.many.get(name) or label.wordings.get(name)):
            return values
        return (label.goals[name],) if name in label.goals else ()

    def score(self, truth: Sequence[str], guess: Goal | None) -> float:
        """From 0 to 1. Only a fuzzy match gives anything between."""
        if not truth or not guess:
            return float(not truth and not guess)
        if self.slot.many or isinstance(guess, list):
            return float(set(map(self.key, truth)) == set(map(self.key, [guess] if isinstance(guess, str) else guess)))
        if self.key(guess) in map(self.key, truth):
            return 1.0
        return max(_likeness(wording, guess) for wording in truth) if self.is_fuzzy else 0.0


class Matchers(dict[str, Matcher]):
    """A `Matcher` for each tracked slot."""

    def __init__(self, ontology: Ontology, matching: Matching) -> None:
        super().__init__({name: Matcher(slot, matching) for name, slot in ontology.tracked.items()})

    def worded_as(self, label: Label, top: dict[str, Goal]) -> dict[str, Any]:
        """The top goals, with each right one as `goals_of` has it, so that the two compare as they are."""
        truths = goals_of(label)
        return {
            slot: truths.get(slot) if (each := self.get(slot)) and each.score(each.truth(label), guess) == 1 else guess
            for slot, guess in top.items()
        }


def goals_of(label: Label) -> dict[str, Any]:
    return label.goals | label.many if isinstance(label, SchemaLabel) else label.goals
