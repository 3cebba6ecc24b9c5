"""The `serve` command."""

import gc
import logging
import signal
import threading
from pathlib import Path

from dst_keras.command import run
from dst_keras.domain.errors import InputError
from dst_keras.domain.ontology import Ontology
from dst_keras.quiet import import_tensorflow
from dst_keras.runtime.protocol import MODEL_NAME, ConversationLimits


def serve(
    *,
    model: str | None = None,
    model_base_path: Path | None = None,
    port: int = 8500,
    host: str = "127.0.0.1",
    ontology: Path | None = None,
    conversations: bool = False,
    max_queue: int = 128,
    tls_key: Path | None = None,
    tls_certificate: Path | None = None,
) -> None:
    """The built-in server, which speaks TF Serving's gRPC protocol. The model's name is `dst`.

    Args:
        model: A run folder, a .keras file, `pretrained` or `focus`.
        model_base_path: A folder that `export` writes to, in place of a model. Its two newest versions are served.
        port: The port. 0 takes any free one.
        host: The address to listen on. 0.0.0.0 opens the server to other machines.
        ontology: With --model, slots and values to track in place of its own.
        conversations: With --model, add the `conversation` signature.
        max_queue: How many requests may wait. Further ones are refused with UNAVAILABLE.
        tls_key: A PEM file with the server's private key.
        tls_certificate: A PEM file with its certificate chain.
    """
    if (model is None) == (model_base_path is None):
        raise InputError("give either --model or --model_base_path")
    if model is None and (ontology or conversations):
        raise InputError("an export is served as it is; give --ontology and --conversations to `export`")
    if (tls_key is None) != (tls_certificate is None):
        raise InputError("give both --tls-key and --tls-certificate, or neither")
    if max_queue < 1 or not 0 <= port < 2**16:
        raise InputError("--max-queue must be positive, and --port from 0 to 65535")
    if model_base_path and (model_base_path / "saved_model.pb").exists():
        raise InputError(f"{model_base_path} is one version; give the folder above it, {model_base_path.parent}")
    tls = (tls_key.read_bytes(), tls_certificate.read_bytes()) if tls_key and tls_certificate else None
    other = Ontology.read(ontology) if ontology else None
    import_tensorflow()
    from dst_keras.runtime.graph import build_graph, open_model
    from dst_keras.runtime.servable import Servable
    from dst_keras.runtime.server import Server
    from dst_keras.runtime.versions import Versions

    # A full collection of the imported modules stalls every call. Models load later, and so can still be freed.
    gc.freeze()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("dst_keras").setLevel(logging.INFO)
    versions = Versions(max_queue)
    if model_base_path is not None:
        versions.follow(model_base_path)
        if not versions.available:
            raise InputError(f"{model_base_path} has no version that loads; write one with `export`")
    else:
        limits = ConversationLimits() if conversations else None
        versions.add(1, Servable(*build_graph(open_model(str(model), other), conversations=limits)))
    stop = threading.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        signal.signal(each, lambda *_: stop.set())
    server = Server(versions, host, port, tls)
    print(f"Serving {MODEL_NAME} on {server.address}", flush=True)
    server.serve_until(stop, model_base_path)


def main() -> None:
    run(serve)


if __name__ == "__main__":
    main()
