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
from dst_keras.runtime.batcher import Batcher, QueueFullError
from dst_keras.runtime.export import write_version
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.versions import Versions
from tests.runtime.helpers import serving


def test_new_versions_are_picked_up_and_broken_ones_passed_over(tmp_path):
    first = write_version(*build_graph(*open_model("focus"), ["track"]), tmp_path)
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


def test_waiting_requests_share_a_batch_and_the_queue_is_bounded():
    sizes, entered, release = [], threading.Event(), threading.Event()

    def double(columns):
        sizes.append(len(columns["x"]))
        entered.set()
        release.wait(10)
        return {"y": 2 * columns["x"]}

    batcher = Batcher(double, max_waiting=3)
    with ThreadPoolExecutor(4) as pool:
        calls = [pool.submit(batcher, {"x": np.array([0])}, 1)]
        entered.wait(10)
        calls += [pool.submit(batcher, {"x": np.array([n, n])}, 2) for n in (1, 2, 3)]
        while len(batcher._waiting) < 3:
            time.sleep(0.01)
        with pytest.raises(QueueFullError):
            batcher({"x": np.array([9])}, 1)
        release.set()
    assert [call.result()["y"].tolist() for call in calls] == [[0], [2, 2], [4, 4], [6, 6]]
    assert sizes == [1, 6]


def test_draining_finishes_the_calls_in_progress(servable):
    entered = threading.Event()
    with (
        serving({1: servable}) as (server, versions),
        dst_keras.connect(server.address) as tracker,
        ThreadPoolExecutor(1) as pool,
    ):
        batchers = versions.available[1].batchers
        batchers["track"] = lambda *task, run=batchers["track"]: entered.set() or time.sleep(0.3) or run(*task)
        call = pool.submit(tracker.start().user, "thai food")
        entered.wait(10)
        server.drain()
        assert call.result().top() == {"food": "thai"}


def test_health_and_a_port_in_use(built_in):
    with grpc.insecure_channel(built_in) as channel:
        assert HealthStub(channel).Check(HealthCheckRequest()).status == HealthCheckResponse.SERVING
    with pytest.raises(InputError, match="port is in use"), serving({}, int(built_in.rpartition(":")[2])):
        pass
