import asyncio
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

import dst_keras
from dst_keras import InputError
from dst_keras.runtime.batcher import MAX_ROWS, Batcher, QueueFullError
from dst_keras.runtime.export import write_version
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.versions import Versions
from tests.runtime.helpers import serving


def test_new_versions_are_picked_up_and_broken_ones_passed_over(tmp_path):
    first = write_version(*build_graph(open_model("focus"), ["track"]), tmp_path)
    versions = Versions(max_waiting=4)
    (tmp_path / "2").mkdir()
    (tmp_path / "2/saved_model.pb").write_bytes(b"broken")
    versions.follow(tmp_path)
    assert (versions.available.keys(), versions.failed.keys()) == ({1}, {2})
    for number in "23":
        shutil.copytree(first, tmp_path / number, dirs_exist_ok=True)
    versions.follow(tmp_path)
    assert (versions.available.keys(), versions.failed) == ({2, 3}, {})
    shutil.rmtree(tmp_path)
    versions.follow(tmp_path)
    assert versions.available.keys() == {2, 3}


class HeldBatcher(Batcher):
    """Doubles `x`, once the test lets it."""

    def __init__(self):
        super().__init__(self._double, max_waiting=3)
        self.sizes, self.release, self._entered = [], threading.Event(), threading.Event()
        self.first = self.send(0)
        assert self._entered.wait(30)

    def send(self, *numbers):
        return self.submit({"x": np.array(numbers)}, len(numbers))

    def _double(self, columns):
        self.sizes.append(len(columns["x"]))
        self._entered.set()
        self.release.wait(30)
        if (columns["x"] < 0).any():
            raise ValueError("negative")
        return {"y": 2 * columns["x"]}


def test_waiting_requests_share_a_batch_and_the_queue_is_bounded():
    batcher = HeldBatcher()
    calls = [batcher.first, *(batcher.send(n, n) for n in (1, 2, 3))]
    with pytest.raises(QueueFullError):
        batcher.send(9)
    batcher.release.set()
    assert [call.result(30)["y"].tolist() for call in calls] == [[0], [2, 2], [4, 4], [6, 6]]
    assert batcher.sizes == [1, 6]


def test_a_cancelled_request_is_not_run_and_what_does_not_fit_has_the_next_batch():
    batcher = HeldBatcher()
    cancelled, full, last = batcher.send(1, 1), batcher.send(*range(MAX_ROWS)), batcher.send(3)
    cancelled.cancel()
    batcher.release.set()
    assert [call.result(30)["y"][-1] for call in (full, last)] == [2 * (MAX_ROWS - 1), 6]
    assert batcher.sizes == [1, MAX_ROWS, 1]


def test_a_run_that_fails_tells_its_callers_and_the_next_goes_on():
    batcher = HeldBatcher()
    calls = [batcher.send(-1), batcher.send(1)]
    batcher.release.set()
    assert [str(call.exception(30)) for call in calls] == ["negative", "negative"]
    assert batcher.send(2).result(30)["y"] == [4]


@pytest.mark.parametrize("method", ["/tensorflow.serving.PredictionService/Predict", "/grpc.health.v1.Health/Check"])
def test_calls_that_never_send_their_request_lock_nobody_out(built_in, method):
    async def past_stalled_calls():
        async with grpc.aio.insecure_channel(built_in) as channel, dst_keras.connect_async(built_in) as tracker:
            stalled = []
            for _ in range(500):
                stalled.append(channel.stream_unary(method)())
                await stalled[-1].wait_for_connection()
            # One connection keeps its calls in order, so this answer shows that the server has them all.
            health = await HealthStub(channel).Check(HealthCheckRequest(), timeout=30)
            assert health.status == HealthCheckResponse.SERVING
            assert (await tracker.start().user("thai food")).top() == {"food": "thai"}
            assert not any(call.done() for call in stalled)

    asyncio.run(past_stalled_calls())


def test_draining_finishes_the_calls_in_progress(servable):
    entered = threading.Event()

    def slowly(columns):
        entered.set()
        time.sleep(0.3)
        return servable.run("track", columns)

    with (
        serving({1: servable}) as (server, versions),
        dst_keras.connect(server.address) as tracker,
        ThreadPoolExecutor(1) as pool,
    ):
        versions.available[1].batchers["track"] = Batcher(slowly, max_waiting=1)
        call = pool.submit(tracker.start().user, "thai food")
        entered.wait(10)
        server.drain()
        assert call.result().top() == {"food": "thai"}


def test_health_and_a_port_in_use(built_in):
    with grpc.insecure_channel(built_in) as channel:
        assert HealthStub(channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING
    with pytest.raises(InputError, match="port is in use"), serving({}, int(built_in.rpartition(":")[2])):
        pass
