"""What every command shares. This module does not import TensorFlow."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import tyro

from dst_keras.domain.errors import DstError

TYRO_CONFIG = (tyro.conf.FlagCreatePairsOff,)


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Ends the program with a message, and no traceback, for an error that the user can act on."""
    try:
        yield
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (DstError, OSError) as error:
        sys.exit(f"error: {printable(str(error))}")
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)


def run(command: Callable[..., Any]) -> None:
    """Calls `command` with its parameters taken from the command line."""
    with reporting_errors():
        tyro.cli(command, prog=f"dst-keras {command.__name__}", config=TYRO_CONFIG)


def printable(text: str) -> str:
    """Text without the control characters that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)
