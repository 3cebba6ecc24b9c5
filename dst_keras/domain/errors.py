"""The errors that a caller can act on. Commands print them without a traceback."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_FEW_CHOICES = 10


class DstError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(DstError, ValueError):
    """A file, setting or turn is malformed or past a limit.

    `culprit` is the offending text, by which the reader of a file finds the line.
    """

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit


class StateError(DstError):
    """A dialog state is damaged, or the model cannot go on from it."""


class TrainingError(DstError):
    """Training cannot go on."""


class ServerError(DstError):
    """The server refused a call."""


class ModelNotFoundError(ServerError):
    """The server has no such model or version."""


class UnavailableError(ServerError):
    """The server could not be reached, or did not answer in time."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> InputError:
    """An error for a name that is not among `choices`, with the nearest, or all if they are few and far."""
    spellings = {choice.lower(): choice for choice in choices}
    cutoff = 0.55 if len(spellings) <= _FEW_CHOICES else 0
    nearest = difflib.get_close_matches(name[:100].lower(), list(spellings), n=1, cutoff=cutoff)
    listed = ", ".join(spellings.values()) or "none"
    hint = f"the nearest is {spellings[nearest[0]]!r}" if nearest else f"the choices are: {listed}"
    return InputError(f"unknown {kind} {name[:100]!r}; {hint}", culprit=name)


@contextmanager
def located(place: object) -> Iterator[None]:
    """Puts `place` before the message of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}", error.culprit) from None
