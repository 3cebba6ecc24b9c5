"""What a well-formed turn is. Corpus readers and the exported graph both apply these rules."""

import re
from typing import NamedTuple

from dst_keras.domain.acts import ACT, ACTS
from dst_keras.domain.errors import InputError
from dst_keras.domain.turns import Turn

MAX_TEXT_BYTES = 64 * 2**10
MAX_NETWORK_BYTES = 2 * 2**20
MAX_BELIEF_BYTES = 2**20
MAX_ARCS = 20_000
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
_LONG_LINE = r"(?m)^ *(?:[^ \t\n]+ +){512}[^ \t\n]"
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
    Count("system", ACT, 100, "system: past the limit of 100 acts a turn"),
    Count("slu", r"(?m)^(?:[^\n)]*\)){101}", 0, "slu: past the limit of 100 acts a hypothesis"),
    *(Count(f, _LINE, 100, f"{f}: past the limit of 100 hypotheses a turn") for f in (*_SPEECH, "slu")),
    *(Count(f, _LONG_LINE, 0, f"{f}: past the limit of 512 words a hypothesis") for f in _SPEECH),
    Count("confusion_network", _LINE, MAX_ARCS, "confusion_network: past the limit of 20,000 arcs"),
)


def check_size(turn: Turn) -> Turn:
    for size in SIZES:
        if sum(len(getattr(turn, field).encode(errors="replace")) for field in size.fields) > size.most:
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
    return turn
