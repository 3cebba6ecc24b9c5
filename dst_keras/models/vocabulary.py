"""Counting what training dialogs hold."""

from collections import Counter
from collections.abc import Iterable, Sequence

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.text import fold, fold_with_signs, name_key
from dst_keras.domain.turns import read_lines


def frequent(names: Iterable[str], at_least: int) -> list[str]:
    return sorted(name for name, count in Counter(names).items() if count >= at_least)


def common_words(dialogs: Sequence[Dialog], at_least: int = 2) -> list[str]:
    """The words in enough turns, of any recogniser or transcript."""

    def words(dialog: Dialog) -> Iterable[str]:
        for turn, label in zip(dialog.turns, dialog.labels):
            texts = [text for field in (turn.text, turn.second_text) for text, _ in read_lines(field)]
            yield from set(fold_with_signs(" ".join([*texts, (label and label.transcript) or ""])).split())

    return frequent((word for dialog in dialogs for word in words(dialog)), at_least)


def goal_key(slot: str, value: str | None) -> str:
    """Names a goal in a vocabulary, the same way in any ontology that has it."""
    return f"{fold(slot)}={name_key(value or '')}"


def common_goals(dialogs: Sequence[Dialog], at_least: int) -> list[str]:
    """The goals that enough dialogs have."""
    held = [{goal for label in dialog.labels if label for goal in label.goals.items()} for dialog in dialogs]
    return frequent((goal_key(*goal) for goals in held for goal in goals), at_least)
