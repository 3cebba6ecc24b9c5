"""The built-in server: TF Serving's gRPC protocol, for a laptop and the tests."""

import asyncio
import logging
import threading
from collections.abc import Coroutine
from functools import cache
from pathlib import Path
from typing import Any

import grpc
from grpc_health.v1.health import aio as health
from grpc_health.v1.health_pb2_grpc import add_HealthServicer_to_server
from tensorflow_serving.apis.model_service_pb2_grpc import add_ModelServiceServicer_to_server
from tensorflow_serving.apis.prediction_service_pb2_grpc import add_PredictionServiceServicer_to_server

from dst_keras.domain.errors import InputError
from dst_keras.knowledge import signatures as knowledge
from dst_keras.knowledge.protocol import KNOWLEDGE_MODEL
from dst_keras.runtime.protocol import MODEL_NAME
from dst_keras.runtime.servable import Servable
from dst_keras.runtime.services import Services
from dst_keras.runtime.versions import Versions

_log = logging.getLogger(__name__)

_POLL_SECONDS = 1
_DRAIN_SECONDS = 10
# Without `so_reuseport` off, a second server would share the port and take half of the calls.
_OPTIONS = [("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", 2**25)]


class Server:
    """Listens from the moment that it is made. Port 0 takes any free one. `tls` is a key and its chain.

    A call is a task of an event loop, so one that stalls holds no thread that others need.
    """

    def __init__(self, versions: Versions, host: str, port: int, tls: tuple[bytes, bytes] | None = None) -> None:
        self._versions = versions
        self._health = health.HealthServicer()
        services = Services({MODEL_NAME: versions, KNOWLEDGE_MODEL: _knowledge_model(versions.max_waiting)})
        self.address: str = _on_loop(self._listen(services, host, port, tls))

    def serve_until(self, stop: threading.Event, base: Path | None = None) -> None:
        """Follows the versions under `base`, and at the end finishes the calls in progress."""
        while not stop.wait(_POLL_SECONDS):
            if base is not None:
                self._versions.follow(base)
        _log.info("draining")
        self.drain()

    def drain(self) -> None:
        _on_loop(self._health.enter_graceful_shutdown())
        _on_loop(self._server.stop(_DRAIN_SECONDS))

    async def _listen(self, services: Services, host: str, port: int, tls: tuple[bytes, bytes] | None) -> str:
        self._server = grpc.aio.server(options=_OPTIONS)
        add_PredictionServiceServicer_to_server(services, self._server)
        add_ModelServiceServicer_to_server(services, self._server)
        add_HealthServicer_to_server(self._health, self._server)
        host = f"[{host}]" if ":" in host else host
        try:
            if tls is None:
                port = self._server.add_insecure_port(f"{host}:{port}")
            else:
                port = self._server.add_secure_port(f"{host}:{port}", grpc.ssl_server_credentials([tls]))
        except RuntimeError:
            cause = "the port is in use" if tls is None else "the port is in use, or a TLS file is not valid"
            raise InputError(f"cannot listen on {host}:{port}; perhaps {cause}") from None
        await self._server.start()
        return f"{host}:{port}"


def _on_loop(work: Coroutine[Any, Any, Any]) -> Any:
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """It has a thread of its own, so that calls are answered while a version loads."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


@cache
def _knowledge_model(max_waiting: int) -> Versions:
    """The shipped networks for a knowledge-base slot, which work beside any tracker."""
    versions = Versions(max_waiting)
    versions.add(1, Servable(*knowledge.build_graph()))
    return versions
