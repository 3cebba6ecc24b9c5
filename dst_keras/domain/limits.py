"""What a well-formed turn is. Corpus readers and the exported graph both apply these rules."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dst_keras.domain.acts import ACTS, QUOTED
from dst_keras.domain.errors import InputError
from dst_keras.domain.text import fold_with_signs
from dst_keras.domain.turns import Turn, read_lines

MAX_TEXT_BYTES = 64 * 2**10
MAX_NETWORK_BYTES = 2 * 2**20
MAX_VALUE_BYTES = 256
MAX_BELIEF_BYTES = 2**20
MAX_ARCS = 20_000
MAX_WORDS = 512
MAX_HEARD_BYTES = 16 * 2**10
MAX_TRAINING_TURNS = 1000

_DIGITS = "[0-9]{0,24}"
CONFIDENCE = rf"(?:0(?:\.{_DIGITS})?|\.[0-9]{_DIGITS}|1(?:\.0{{0,24}})?|[0-9](?:\.{_DIGITS})?[eE]-0?[1-9][0-9]{{0,2}})"


class Size(NamedTuple):
    """The fields together have at most `most` bytes."""

    fields: tuple[str, ...]
    most: int
    message: str


class Count(NamedTuple):
    """`pattern` occurs at most `most` times in the field."""

    field: str
    pattern: str
    most: int
    message: str


class Form(NamedTuple):
    """The whole field matches `pattern`."""

    field: str
    pattern: str
    message: str


def _lines(body: str) -> str:
    line = rf"{body}(?:\t{CONFIDENCE}\r?)?"
    return rf"{line}(?:\n{line})*"


_SPEECH = ("text", "second_text")
_LINE = r"[^\n]+"
# An act is read once for each of its slots.
_TO_NEXT_SLOT = rf'(?:{QUOTED}|[^"),\n])*(?:,|\)[^(\n]*\()'
_TOO_MANY_ACTS = rf"(?m)^[^(\n]*\((?:{_TO_NEXT_SLOT}){{100}}"
_SCORED = "each line must be UTF-8 text, with or without a tab and a finite confidence from 0 to 1"
_EXAMPLE = "write acts like `request(food) inform(area=north)`"

SIZES = (
    Size(("system", "slu", *_SPEECH), MAX_TEXT_BYTES, "the turn is past the limit of 64 KiB of text"),
    Size(("confusion_network",), MAX_NETWORK_BYTES, "confusion_network: past the limit of 2 MiB"),
)
FORMS = (
    Form("system", ACTS, f"system: malformed act; {_EXAMPLE}"),
    Form("slu", _lines(ACTS), f"slu: malformed act or confidence; {_EXAMPLE}"),
    *(Form(field, _lines(r"[^\t\n]*"), f"{field}: {_SCORED}") for field in (*_SPEECH, "confusion_network")),
)
COUNTS = (
    Count("system", _TOO_MANY_ACTS, 0, "system: past the limit of 100 acts a turn, counting each slot"),
    Count("slu", _TOO_MANY_ACTS, 0, "slu: past the limit of 100 acts a hypothesis, counting each slot"),
    *(Count(f, _LINE, 100, f"{f}: past the limit of 100 hypotheses a turn") for f in (*_SPEECH, "slu")),
    Count("confusion_network", _LINE, MAX_ARCS, "confusion_network: past the limit of 20,000 arcs"),
    Count("confusion_network", r"\n", 2 * MAX_ARCS, "confusion_network: past the limit of 40,000 lines"),
)

# The limits on folded text, in which a symbol is a word and one character can be several.
HEARD = (*_SPEECH, "confusion_network")
TOO_MUCH_HEARD = "the turn is past the limit of 16 KiB of words, where each symbol counts as a word"
TOO_MANY_WORDS = {
    field: f"{field}: past the limit of 512 words a hypothesis, where each symbol counts as a word" for field in HEARD
}
# A turn with so few bytes, in lines so short, is inside these limits whatever folding makes of it.
BRIEF_BYTES = 1400
BRIEF_LINE = 64
BRIEF_LINES = rf"(?:[^\t\n]{{0,{BRIEF_LINE}}}(?:\t[^\n]*)?\n)*"


def check_size(turn: Turn) -> Turn:
    for size in SIZES:
        if _bytes(getattr(turn, field) for field in size.fields) > size.most:
            raise InputError(size.message)
    return turn


def check_turn(turn: Turn) -> Turn:
    """Returns the turn, or raises `InputError` for the first rule that it breaks."""
    check_size(turn)
    for form in FORMS:
        if not re.fullmatch(form.pattern, getattr(turn, form.field)):
            raise InputError(form.message)
    for count in COUNTS:
        if len(re.findall(count.pattern, getattr(turn, count.field))) > count.most:
            raise InputError(count.message)
    _check_heard(turn)
    return turn


def _check_heard(turn: Turn) -> None:
    whole = "".join(getattr(turn, field) + "\n" for field in HEARD)
    if _bytes([whole]) <= BRIEF_BYTES and re.fullmatch(BRIEF_LINES, whole):
        return
    written = {field: [body for body, _ in read_lines(getattr(turn, field))] for field in HEARD}
    _check_total(written)
    folded = {field: list(map(fold_with_signs, bodies)) for field, bodies in written.items()}
    _check_total(folded)
    for field, bodies in folded.items():
        if any(len(body.split()) > MAX_WORDS for body in bodies):
            raise InputError(TOO_MANY_WORDS[field])


def _check_total(bodies: dict[str, list[str]]) -> None:
    if sum(map(_bytes, bodies.values())) > MAX_HEARD_BYTES:
        raise InputError(TOO_MUCH_HEARD)


def _bytes(texts: Iterable[str]) -> int:
    return sum(len(text.encode(errors="replace")) for text in texts)
