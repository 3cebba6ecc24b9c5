"""Word-by-word dialog state tracking.

>>> dialog = dst_keras.load("pretrained").start()
>>> dialog.user("cheap thai food").top()
{'food': 'thai', 'pricerange': 'cheap'}
"""

from pathlib import Path
from typing import TYPE_CHECKING

from dst_keras.domain.beliefs import Belief
from dst_keras.domain.errors import DstError, InputError, ModelNotFoundError, ServerError, StateError, UnavailableError
from dst_keras.domain.ontology import Ontology
from dst_keras.host import require_tensorflow_backend, start_tensorflow
from dst_keras.knowledge.index import KnowledgeBase
from dst_keras.knowledge.slot import KnowledgeSlot
from dst_keras.runtime.protocol import MODEL_NAME
from dst_keras.runtime.tls import Tls

if TYPE_CHECKING:
    from dst_keras.runtime.client import AsyncRemoteTracker, RemoteTracker
    from dst_keras.runtime.local import LocalTracker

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
    "load",
]


def load(
    model: str | Path = "pretrained",
    ontology: str | Path | dict | Ontology | None = None,
    knowledge_base: str | Path | None = None,
) -> "LocalTracker":
    """A tracker in this process.

    Args:
        model: A run folder, `"pretrained"` or `"focus"`.
        ontology: Other slots and values to track, with no training: a file, or its content.
        knowledge_base: A folder that `index` wrote. Its slot joins the others.
    """
    if isinstance(ontology, str | Path):
        ontology = Ontology.read(ontology)
    elif isinstance(ontology, dict):
        ontology = Ontology.parse(ontology)
    require_tensorflow_backend()
    start_tensorflow()
    from dst_keras.runtime.local import LocalTracker

    return LocalTracker(model, ontology, _slot_in(knowledge_base))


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
