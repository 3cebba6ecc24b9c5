"""Puts the built-in server under load, on loopback, and checks every answer. It stops by itself."""

import asyncio
import itertools
import shutil
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import grpc
import msgspec
import numpy as np
import tyro
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

import dst_keras
from dst_keras.corpora import open_corpus
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.files import write_json
from dst_keras.domain.turns import read_lines
from dst_keras.models.trained import PRETRAINED
from dst_keras.runtime.messages import predict_request
from dst_keras.runtime.protocol import CONVERSATION, MODEL_NAME, TRACK
from tools.experiments import print_table
from tools.processes import ServerProcess, run_command

_CALLERS = 64
_BATCH = 250


class Replay:
    """Speaks dialogs word by word, many at once, and compares each final belief with the offline one."""

    def __init__(self, dialogs: list[Dialog]) -> None:
        self._dialogs = dialogs
        self._expected = dst_keras.load("pretrained").track(dialogs, "nbest")
        self.latencies: list[float] = []
        self.worst = 0.0

    async def run(self, address: str) -> float:
        """Gives the seconds that it took. A lost conversation would raise."""
        self.latencies, self.worst = [], 0.0
        waiting = zip(self._dialogs, self._expected)
        start = time.perf_counter()
        async with dst_keras.connect_async(address, timeout=120) as tracker:
            await asyncio.gather(*(self._caller(tracker, waiting) for _ in range(_CALLERS)))
        return time.perf_counter() - start

    async def _caller(self, tracker: Any, waiting: Any) -> None:
        for recorded, beliefs in waiting:
            dialog = tracker.start()
            for turn, expected in zip(recorded.turns, beliefs):
                await dialog.system(turn.system)
                for word in turn.best_text.split():
                    await self._timed(dialog.word(word))
                belief = await self._timed(
                    dialog.user([{"text": t, "confidence": p} for t, p in read_lines(turn.text)])
                )
                differences = (
                    abs(p - belief.goals[s].get(v, 0)) for s, each in expected.goals.items() for v, p in each.items()
                )
                self.worst = max(self.worst, *differences)

    async def _timed(self, call: Any) -> dst_keras.Belief:
        start = time.perf_counter()
        belief = await call
        self.latencies.append(time.perf_counter() - start)
        return belief


def errors_of(stub: PredictionServiceStub, signature: str, rows: list[dict[str, Any]]) -> list[str]:
    response = stub.Predict(predict_request(MODEL_NAME, signature, rows, outputs=["error"]), timeout=60)
    return [each.decode().partition(":")[0] for each in response.outputs["error"].string_val]


def one_id(stub: PredictionServiceStub, updates: int = 20) -> str:
    """Each thread tries step after step, until the server has taken its updates."""

    def insist(thread: int) -> list[int]:
        row: dict[str, Any] = {"conversation_id": "shared", "text": f"thread {thread}"}
        tried = range(1, 16 * updates + 1)
        taken = (step for step in tried if errors_of(stub, CONVERSATION, [row | {"step": step}]) == [""])
        return list(itertools.islice(taken, updates))

    with ThreadPoolExecutor(16) as pool:
        steps = sorted(itertools.chain(*pool.map(insist, range(16))))
    assert steps == list(range(1, 16 * updates + 1)), "an update was lost"
    return f"{len(steps)} updates accepted, each at a step of its own"


def many_conversations(stub: PredictionServiceStub, server: ServerProcess, count: int) -> str:
    memory = []
    for start in range(0, count, _BATCH):
        rows = [
            {"conversation_id": f"call-{n}", "step": 1, "text": "cheap thai food"} for n in range(start, start + _BATCH)
        ]
        assert not any(errors_of(stub, CONVERSATION, rows))
        memory.append(server.memory())
    return ", ".join(f"{memory[len(memory) * fifth // 5 - 1]:.0f}" for fifth in range(1, 6)) + " MB after each fifth"


def malformed(stub: PredictionServiceStub, count: int = 5000) -> str:
    random = Random(0)
    (state,) = stub.Predict(predict_request(MODEL_NAME, TRACK, [{"text": "thai"}])).outputs["state"].string_val
    found: Counter[str] = Counter()
    for _ in range(count // 5):
        at = random.randrange(len(state))
        rows: list[dict[str, Any]] = [
            {"state": state[:at] + bytes([state[at] ^ random.randint(1, 255)]) + state[at + 1 :]},
            {"state": state[: at + 1] + state},
            {"system": b"inform(" + random.randbytes(8).replace(b")", b"")},
            {"text": b"thai\t" + random.choice([b"nan", b"inf", b"-1", b"2", b"0.5\t1", b"\xff"])},
            {random.choice(["text", "final", "txet"]): random.random()},
        ]
        for row in rows:
            try:
                found.update(errors_of(stub, TRACK, [row]))
            except grpc.RpcError as error:
                found[error.code().name] += 1
    assert found.keys() <= {"damaged_state", "invalid_input", "INVALID_ARGUMENT"}, found
    return ", ".join(f"{number} `{code}`" for code, number in found.items())


async def upheaval(replay: Replay, server: ServerProcess, base: Path, other: Path) -> str:
    """Kills and restarts the server, and then retires its version for other weights, all under load."""
    running = asyncio.create_task(replay.run(server.address))
    await asyncio.sleep(2)
    server.process.kill()
    server.process.wait()
    with await asyncio.to_thread(ServerProcess, base, server.port):
        await asyncio.sleep(2)
        other.rename(base / "2")
        shutil.rmtree(base / "1")
        async with dst_keras.connect_async(server.address) as probe:
            while "extra" not in (await probe.start().user("")).requested:
                assert not running.done(), "the replay ended before the new version came"
                await asyncio.sleep(0.5)
        await running
    return f"no conversation lost; largest difference {replay.worst:.0e}"


def main(data: str = "dstc2", conversations: int = 100_000) -> None:
    """Puts the built-in server under load.

    Args:
        data: The corpus whose dev dialogs are replayed.
        conversations: How many to open on the `conversation` signature.
    """
    dialogs = open_corpus(data).dialogs("dev")
    replay, results = Replay(dialogs), {}
    with tempfile.TemporaryDirectory() as scratch:
        base, other = Path(scratch, "dst"), Path(scratch, "other")
        run_command("export", "--model", "pretrained", "--out", base, "--conversations")
        run_command("export", "--model", "pretrained", "--out", other, "--ontology", _wider_ontology(Path(scratch)))
        with ServerProcess(base) as server, grpc.insecure_channel(server.address) as channel:
            seconds = asyncio.run(replay.run(server.address))
            assert replay.worst < 1e-5, replay.worst
            p50, p99 = 1000 * np.quantile(replay.latencies, [0.5, 0.99])
            results[f"{len(dialogs)} dialogs word by word, {_CALLERS} at once"] = (
                f"{len(replay.latencies):,} updates, {len(replay.latencies) / seconds:,.0f} a second; "
                f"p50 {p50:.0f} ms, p99 {p99:.0f} ms; {server.memory():.0f} MB; "
                f"largest difference from offline {replay.worst:.0e}"
            )
            stub = PredictionServiceStub(channel)
            results["16 threads on one conversation id"] = one_id(stub)
            results[f"{conversations:,} conversations"] = many_conversations(stub, server, conversations)
            results["seeded malformed requests"] = malformed(stub)
            results["the same replay, with SIGKILL, a restart and a version swap"] = asyncio.run(
                upheaval(replay, server, base, other / "1")
            )
    print_table("The built-in server under load", ["test", "result"], results.items())


def _wider_ontology(folder: Path) -> Path:
    """One more requestable slot makes every state foreign, and leaves the goals to compare."""
    ontology = msgspec.to_builtins(dst_keras.Ontology.read(PRETRAINED / "ontology.json"))
    write_json(folder / "ontology.json", ontology | {"requestable": [*ontology["requestable"], "extra"]})
    return folder / "ontology.json"


if __name__ == "__main__":
    tyro.cli(main)
