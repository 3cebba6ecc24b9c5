"""The built-in server: TF Serving's gRPC protocol, for a laptop and the tests."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import grpc
from grpc_health.v1.health import HealthServicer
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
# Threads beyond the queue's, so that a full queue still answers health checks and refusals.
_SPARE_THREADS = 16
# Without `so_reuseport` off, a second server would share the port and take half of the calls.
_OPTIONS = [("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", 2**25)]


class Server:
    """Listens from the moment that it is made. Port 0 takes any free one. `tls` is a key and its chain."""

    def __init__(self, versions: Versions, host: str, port: int, tls: tuple[bytes, bytes] | None = None) -> None:
        self._versions = versions
        threads = 2 * versions.max_waiting + _SPARE_THREADS
        self._server = grpc.server(ThreadPoolExecutor(threads), options=_OPTIONS, maximum_concurrent_rpcs=threads)
        self._health = HealthServicer()
        services = Services({MODEL_NAME: versions, KNOWLEDGE_MODEL: _knowledge_model(versions.max_waiting)})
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
        self.address = f"{host}:{port}"
        self._server.start()

    def serve_until(self, stop: threading.Event, base: Path | None = None) -> None:
        """Follows the versions under `base`, and at the end finishes the calls in progress."""
        while not stop.wait(_POLL_SECONDS):
            if base is not None:
                self._versions.follow(base)
        _log.info("draining")
        self.drain()

    def drain(self) -> None:
        self._health.enter_graceful_shutdown()
        self._server.stop(_DRAIN_SECONDS).wait()


@cache
def _knowledge_model(max_waiting: int) -> Versions:
    """The shipped networks for a knowledge-base slot, which work beside any tracker."""
    versions = Versions(max_waiting)
    versions.add(1, Servable(*knowledge.build_graph()))
    return versions
