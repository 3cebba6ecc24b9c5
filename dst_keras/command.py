"""What every command shares. This module does not import TensorFlow."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, Any, Union

import tyro

from dst_keras import load
from dst_keras.corpora import Corpus
from dst_keras.domain.errors import DstError
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.text import printable
from dst_keras.quiet import collecting_seldom, import_tensorflow

if TYPE_CHECKING:
    from dst_keras.runtime.local import LocalTracker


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
    # For `A | B`, but not for `Union[A, B]`, tyro imports a type checker that takes longer than tyro itself.
    command.__annotations__ |= {
        name: Union[kind.__args__]  # noqa: UP007
        for name, kind in command.__annotations__.items()
        if isinstance(kind, UnionType)
    }
    with reporting_errors():
        tyro.cli(command, prog=f"dst-keras {command.__name__}", config=(tyro.conf.FlagCreatePairsOff,))


@collecting_seldom()
def load_quietly(model: str, ontology: Path | Ontology | None, knowledge_base: Path | None = None) -> "LocalTracker":
    if isinstance(ontology, Path):  # A mistake in it is reported before the slow import.
        ontology = Ontology.read(ontology)
    import_tensorflow()
    return load(model, ontology, knowledge_base)


def load_for(corpus: Corpus, model: str, ontology: Path | None) -> "LocalTracker":
    """A tracker for the corpus's ontology, unless another is given or the corpus has none."""
    return load_quietly(model, ontology or (corpus.ontology if corpus.has_ontology else None))
