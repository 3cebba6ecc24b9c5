"""Labels for all that a full schema can say. `Label` stays as it is, since unfinished runs hold a digest of theirs."""

import msgspec

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Label
from dst_keras.domain.errors import InputError
from dst_keras.domain.text import fold, fold_with_signs, spell


class Mention(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What some words do to a slot. `start` and `end` count characters, and are None where no words name the value.

    The caller `does` one of `set`, `add`, `remove`, `deny`, `clear` and `unlisted`. In the system's words, `does` is
    the act that names the value, or "" if none does.
    """

    slot: str
    does: str
    value: str | None = None
    start: int | None = None
    end: int | None = None


class SchemaLabel(Label, msgspec.Struct, frozen=True, array_like=True):
    """The true state of every service after a turn, by full names. `goals` holds the single-valued slots.

    Attributes:
        wordings: Every accepted wording of each goal, where the corpus has several.
        many: The values of each `many` slot that has any, or `dontcare` alone.
        intents: Service to intent. A service without one is left out.
        unlisted: Slot to the words of a value that was said in this turn, but which the slot does not take.
        mentions: Spans of `Turn.best_text`.
        prompt_mentions: Spans of the system's words.
    """

    wordings: dict[str, list[str]] = {}
    many: dict[str, list[str]] = {}
    intents: dict[str, str] | None = None
    unlisted: dict[str, str] = {}
    mentions: list[Mention] | None = None
    prompt_mentions: list[Mention] | None = None

    @classmethod
    def of(cls, label: Label) -> "SchemaLabel":
        return label if isinstance(label, cls) else cls(*msgspec.structs.astuple(label))


def span_in(text: str, start: int | None, end: int | None) -> tuple[int, int]:
    """Where a span of `text` lies once its white space is collapsed, as it is in a `Turn`."""
    if start is None or end is None or not 0 <= start < end <= len(text) or not text[start:end].strip():
        raise InputError(f"the span from {start} to {end} marks no words in a text of {len(text)} characters")
    collapsed_end = len(spell(text[:end]))
    return collapsed_end - len(spell(text[start:end])), collapsed_end


def act_naming(mention: Mention, system: str) -> str:
    """The act that has a mention's slot and value, or ""."""
    named = fold(mention.slot), fold_with_signs(mention.value or "")
    return next((act.name.replace(" ", "-") for act in read_acts(system) if (act.slot, act.value) == named), "")
