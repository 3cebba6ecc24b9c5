import os
import shutil
import subprocess

import grpc
import pytest

from dst_keras.runtime.export import write_version
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.protocol import ConversationLimits
from dst_keras.runtime.servable import Servable
from tests.helpers import ROOT, free_port
from tests.runtime.helpers import serving


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    """Version 1 of `pretrained`, with conversations."""
    graph = build_graph(open_model("pretrained"), conversations=ConversationLimits(capacity=50))
    return write_version(*graph, tmp_path_factory.mktemp("models") / "dst")


@pytest.fixture(scope="session")
def servable(export):
    return Servable.read(export)


@pytest.fixture(scope="session")
def built_in(servable):
    with serving({1: servable}) as (server, _):
        yield server.address


@pytest.fixture(scope="session")
def tf_serving(request):
    """The gRPC and REST addresses of the real server, which holds `pretrained` with conversations as version 1."""
    if address := os.environ.get("DST_KERAS_SERVER"):
        yield address, os.environ.get("DST_KERAS_REST")
        return
    if not shutil.which("tensorflow_model_server"):
        pytest.skip("needs tensorflow_model_server on PATH, or its address in DST_KERAS_SERVER")
    port, rest = free_port(), free_port()
    base = request.getfixturevalue("export").parent
    flags = [f"--port={port}", f"--rest_api_port={rest}", "--model_name=dst", f"--model_base_path={base}"]
    batching = ["--enable_batching", f"--batching_parameters_file={ROOT / 'serving/batching.config'}"]
    with subprocess.Popen(["tensorflow_model_server", *flags, *batching]) as process:
        try:
            with grpc.insecure_channel(f"127.0.0.1:{port}") as channel:
                grpc.channel_ready_future(channel).result(120)
            yield f"127.0.0.1:{port}", f"127.0.0.1:{rest}"
        finally:
            process.terminate()


@pytest.fixture(scope="session", params=["built_in", "tf_serving"])
def address(request):
    found = request.getfixturevalue(request.param)
    return found if request.param == "built_in" else found[0]
