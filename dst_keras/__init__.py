"""Word-by-word dialog state tracking.

>>> dialog = dst_keras.load("pretrained").start()
>>> dialog.user("cheap thai food").top()
{'food': 'thai', 'pricerange': 'cheap'}
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dst_keras.domain.beliefs import Belief
from dst_keras.domain.errors import DstError, InputError, ModelNotFoundError, ServerError, StateError, UnavailableError
from dst_keras.domain.ontology import Ontology
from dst_keras.host import require_tensorflow_backend, start_tensorflow
from dst_keras.knowledge.index import KnowledgeBase
from dst_keras.knowledge.slot import KnowledgeSlot
from dst_keras.runtime.protocol import MODEL_NAME
from dst_keras.runtime.tls import Tls

if TYPE_CHECKING:
    import keras

    from dst_keras.models import Tracker
    from dst_keras.runtime.client import AsyncRemoteTracker, RemoteTracker
    from dst_keras.runtime.local import LocalTracker
    from dst_keras.training.settings import Settings

__version__ = "0.1.0"
__all__ = [
    "Belief",
    "DstError",
    "InputError",
    "ModelNotFoundError",
    "Ontology",
    "ServerError",
    "StateError",
    "Tls",
    "UnavailableError",
    "connect",
    "connect_async",
    "fit",
    "load",
]


def load(
    model: "str | Path | Tracker" = "pretrained",
    ontology: str | Path | dict | Ontology | None = None,
    knowledge_base: str | Path | None = None,
) -> "LocalTracker":
    """A tracker in this process.

    Args:
        model: A run folder, `"pretrained"`, `"focus"`, or a tracker's Keras model or its `.keras` file.
        ontology: Other slots and values to track, with no training: a file, or its content.
        knowledge_base: A folder that `index` wrote. Its slot joins the others.
    """
    if isinstance(ontology, str | Path):
        ontology = Ontology.read(ontology)
    elif isinstance(ontology, dict):
        ontology = Ontology.parse(ontology)
    require_tensorflow_backend()
    start_tensorflow()
    from dst_keras.runtime.graph import open_model
    from dst_keras.runtime.local import LocalTracker

    opened = open_model(model, ontology)
    return LocalTracker(opened, _slot_in(knowledge_base), is_shared=opened is model).freeze()


def fit(
    config: "str | Path | dict | Settings | None" = None,
    *,
    out: str | Path | None = None,
    resume: bool = False,
    callbacks: "Sequence[keras.callbacks.Callback]" = (),
    verbose: bool = True,
    **settings: Any,
) -> "LocalTracker":
    """Trains a tracker, writes its run folder, and gives what `load` would give for that folder.

    Args:
        config: A recipe: a YAML file, or its content. With `resume`, the default is the run's own.
        out: The run folder. The default is a new one under `runs/`.
        resume: Go on with the run in `out` from its last whole epoch.
        callbacks: Keras callbacks. At the end of an epoch their logs hold the dev scores, as `val_...`.
        verbose: Whether to show the progress and the result.
        **settings: Any that `dst-keras train --help` lists, in place of the recipe's: `fusion={"units": 64}`.
    """
    from dst_keras.corpora import open_corpus
    from dst_keras.training.run_folder import RunFolder, starting_settings

    chosen = starting_settings(config, out, resume).changed(**settings)
    folder = RunFolder.for_run(chosen, out, resume)
    corpus = open_corpus(chosen.data, chosen.language)
    require_tensorflow_backend()
    if chosen.strategy not in ("multi_worker", "tpu"):  # A cluster is joined before any device is made.
        start_tensorflow()
    from dst_keras.runtime.local import LocalTracker
    from dst_keras.training.run import train

    return LocalTracker(train(chosen, corpus, folder.path, resume, callbacks, verbose).model)


def connect(
    address: str,
    *,
    model: str = MODEL_NAME,
    timeout: float = 10,
    tls: Tls | bool = False,
    knowledge_base: str | Path | None = None,
) -> "RemoteTracker":
    """A tracker on a TF Serving or built-in server.

    Args:
        address: `HOST:PORT`.
        model: The model's name on the server.
        timeout: Seconds that one call may take, with its retries and any wait for the server.
        tls: True for TLS with the usual root certificates, or a `Tls` with your own.
        knowledge_base: A folder that `index` wrote. Its slot joins the others.
    """
    from dst_keras.runtime.client import RemoteTracker

    return RemoteTracker(address, model, timeout, tls, _slot_in(knowledge_base))


def connect_async(
    address: str,
    *,
    model: str = MODEL_NAME,
    timeout: float = 10,
    tls: Tls | bool = False,
    knowledge_base: str | Path | None = None,
) -> "AsyncRemoteTracker":
    """`connect` for asyncio. Call it inside the event loop."""
    from dst_keras.runtime.client import AsyncRemoteTracker

    return AsyncRemoteTracker(address, model, timeout, tls, _slot_in(knowledge_base))


def _slot_in(knowledge_base: str | Path | None) -> KnowledgeSlot | None:
    return None if knowledge_base is None else KnowledgeSlot(KnowledgeBase(knowledge_base))
