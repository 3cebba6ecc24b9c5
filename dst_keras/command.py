"""What every command shares. This module does not import TensorFlow."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, Any, Union

import tyro

from dst_keras import load
from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.domain.errors import DstError, InputError
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.text import printable
from dst_keras.quiet import collecting_seldom, import_tensorflow

if TYPE_CHECKING:
    from dst_keras.runtime.local import LocalTracker


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Ends the program with a message, and no traceback, for an error that the user can act on."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
    try:
        for argument in sys.argv[1:]:
            # Python holds such bytes as lone surrogates, which TensorFlow and gRPC do not take.
            if argument != argument.encode(errors="replace").decode():
                raise InputError(f"the argument {argument!r} is not UTF-8 text")
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        sys.exit(141)
    except _actionable_errors() as error:
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        sys.exit(f"error: {printable(_message(error))}")
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)


def _actionable_errors() -> tuple[type[Exception], ...]:
    """TensorFlow, once it is imported, has its own error for a full disk or memory."""
    tf = sys.modules.get("tensorflow")
    return (DstError, OSError, tf.errors.ResourceExhaustedError) if tf else (DstError, OSError)


def _message(error: BaseException) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def _drop_output() -> None:
    """Python would try again at exit to write what it holds, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    """A command that is stopped then removes its drafts."""
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def run(command: Callable[..., Any]) -> None:
    """Calls `command` with its parameters taken from the command line."""
    # For `A | B`, but not for `Union[A, B]`, tyro imports a type checker that takes longer than tyro itself.
    command.__annotations__ |= {
        name: Union[kind.__args__]  # noqa: UP007
        for name, kind in command.__annotations__.items()
        if isinstance(kind, UnionType)
    }
    with unwinding_on_sigterm(), reporting_errors():
        tyro.cli(command, prog=f"dst-keras {command.__name__}", config=(tyro.conf.FlagCreatePairsOff,))


@collecting_seldom()
def load_quietly(model: str, ontology: Path | Ontology | None, knowledge_base: Path | None = None) -> "LocalTracker":
    if isinstance(ontology, Path):  # A mistake in it is reported before the slow import.
        ontology = Ontology.read(ontology)
    import_tensorflow()
    return load(model, ontology, knowledge_base)


def load_for(corpus: Corpus, split: Split, model: str, ontology: Path | None) -> "LocalTracker":
    """A tracker for the split's ontology, unless another is given or the corpus has none."""
    return load_quietly(model, ontology or (corpus.ontology_of(split) if corpus.has_ontology else None))
