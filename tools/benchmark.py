"""Measures each speed goal side by side with its baseline, in one run."""

import json as json_module
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import grpc
import msgspec
import tensorflow as tf
import tyro
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

import dst_keras
from dst_keras.corpora import Corpus, open_corpus
from dst_keras.corpora.download import fetch_dstc2
from dst_keras.corpora.simulated import invented_words
from dst_keras.runtime.messages import predict_request
from dst_keras.runtime.protocol import INPUTS, MODEL_NAME, TRACK
from tools.experiments import print_table
from tools.processes import ServerProcess, command_line, measured, run_command

_CALLS = 600


class Row(NamedTuple):
    """`ratio` is the baseline's time over ours, or for an `at_most` target ours over the baseline's."""

    name: str
    ours: float
    baseline: float
    target: float | None
    at_most: bool = False

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline if self.at_most else self.baseline / self.ours

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.ratio <= self.target if self.at_most else self.ratio >= self.target


def medians(inputs: list[Any], *ways: Callable[[Any], object]) -> list[float]:
    """Each way's median seconds. They take turns in short bursts, so that drift falls on all alike."""
    seconds: list[list[float]] = [[] for _ in ways]
    for first in range(0, len(inputs), 20):
        for way, taken in zip(ways, seconds):
            for each in inputs[first : first + 20]:
                start = time.perf_counter()
                way(each)
                taken.append(time.perf_counter() - start)
    return list(map(statistics.median, seconds))


def in_dialog(tracker: Any) -> Any:
    dialog = tracker.start()
    dialog.user("cheap thai food")
    dialog.system("request(area)")
    return dialog


def inference(texts: list[str], base: Path, notes: dict[str, str]) -> Iterator[Row]:
    tracker = dst_keras.load("pretrained")
    dialog = in_dialog(tracker)
    state = msgspec.json.decode(dialog.save())["state"]
    loaded = tf.saved_model.load(str(base / "1"))
    signature = loaded.signatures[TRACK]
    fixed = {
        name: tf.constant([value])
        for name, value in (INPUTS[TRACK] | {"state": state, "system": "request(area)", "final": False}).items()
    }

    def through_saved_model(text: str) -> dst_keras.Belief:
        return dst_keras.Belief.from_json(signature(**fixed | {"text": tf.constant([text])})["belief"].numpy()[0])

    ours, plain = medians(texts, dialog.partial, through_saved_model)
    yield Row("a partial, against `tf.saved_model.load`", ours, plain, 2)

    with (
        ServerProcess(base) as server,
        dst_keras.connect(server.address) as remote,
        grpc.insecure_channel(server.address) as channel,
    ):
        check, predict = HealthStub(channel).Check, PredictionServiceStub(channel).Predict
        served, local, empty = medians(
            texts, in_dialog(remote).partial, dialog.partial, lambda _: check(HealthCheckRequest())
        )
        yield Row(
            "a partial over gRPC, against in process plus an empty call", served, local + empty, 1.3, at_most=True
        )

        def request(rows: int) -> Callable[[int], object]:
            def send(first: int) -> object:
                batch = [{"state": state, "text": text, "final": False} for text in texts[first : first + rows]]
                return predict(predict_request(MODEL_NAME, TRACK, batch))

            return send

        many, one = medians(list(range(0, len(texts) - 64, 7)), request(64), request(1))
        yield Row("an update, 64 to a request against one", many / 64, one, 10)

    long = in_dialog(tracker)
    for text in Random(0).choices(texts, k=10_000):
        long.user(text)
    late, first = medians(texts, long.partial, tracker.start().partial)
    yield Row("a partial after 10,000 turns, against the first turn", late, first, 1.2, at_most=True)
    notes["bytes in a state, after 1 and 10,000 turns"] = (
        f"{len(state):,} and {len(msgspec.json.decode(long.save())['state']):,}"
    )

    slots = {
        slot: values + invented_words(9 * len(values), slot) for slot, values in tracker.ontology.informable.items()
    }
    wide = in_dialog(dst_keras.load("pretrained", msgspec.structs.replace(tracker.ontology, informable=slots)))
    large, usual = medians(texts, wide.partial, dialog.partial)
    yield Row("a partial with 10x the values, against DSTC2's", large, usual, 2, at_most=True)


_READ_WITH_JSON = """
import json, sys, tarfile
with tarfile.open(sys.argv[1]) as archive:
    records = [len(json.load(archive.extractfile(member))) for member in archive if member.name.endswith(".json")]
"""


def commands(scratch: Path, notes: dict[str, str]) -> Iterator[Row]:
    output, test = scratch / "track.json", ("--data", "dstc2", "--split", "test")
    lines = {
        "`train --help`": command_line("train", "--help"),
        '`load("pretrained")` to the first belief': [
            sys.executable,
            "-c",
            "import dst_keras; dst_keras.load().start().word('a')",
        ],
        "`export`": command_line("export", "--model", "pretrained", "--out", scratch / "again"),
        "`track`, DSTC2 test": command_line("track", "--model", "pretrained", *test, "--out", output),
        "`evaluate --track`, DSTC2 test": command_line("evaluate", "--track", output, *test),
    }
    costs = {name: measured(line) for name, line in lines.items()}
    notes |= {name: f"{seconds:.2f} s, {megabytes:.0f} MB" for name, (seconds, megabytes) in costs.items()}
    written = json_module.loads(output.read_text())
    turns = sum(len(session["turns"]) for session in written["sessions"])
    notes["`track` with all inputs, once loaded"] = f"{turns / written['wall-time']:,.0f} turns a second"
    plain, _ = measured([sys.executable, "-c", _READ_WITH_JSON, str(fetch_dstc2() / "dstc2_test.tar.gz")])
    yield Row(
        "`evaluate --track`, against reading the corpus with `json`",
        costs["`evaluate --track`, DSTC2 test"][0],
        plain,
        5,
    )


def texts_of(corpus: Corpus) -> list[str]:
    """Distinct prefixes of real hypotheses."""
    utterances = [turn.best_text.split() for dialog in corpus.dialogs("test") for turn in dialog.turns]
    prefixes = {" ".join(words[:count]) for words in utterances for count in range(1, len(words) + 1)}
    return Random(0).sample(sorted(prefixes), _CALLS)


def main(json: bool = False) -> None:
    """Measures the speed goals on DSTC2.

    Args:
        json: Print each row's name, ratio, target and whether it is met, as JSON.
    """
    corpus = open_corpus("dstc2")
    notes: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Training sets TensorFlow up in its own way, and so has its own process.
        subprocess.run([sys.executable, "-m", "tools.benchmark_training", scratch], check=True, stdout=sys.stderr)
        rows = [Row(*each) for each in json_module.loads((scratch / "rows.json").read_text())]
        run_command("export", "--model", "pretrained", "--out", scratch / "dst")
        rows += [*inference(texts_of(corpus), scratch / "dst", notes), *commands(scratch, notes)]
    if json:
        print(
            json_module.dumps(
                [{"name": r.name, "ratio": r.ratio, "target": r.target, "met": r.met} for r in rows if r.target],
                indent=1,
            )
        )
        return
    print_table("Speed", ["what", "ours", "baseline", "ratio", "target", "met"], map(_cells, rows))
    print_table("Other figures", ["what", "measured"], notes.items())


def _cells(row: Row) -> list[str]:
    times = [f"{each:.3g} s" if each >= 0.1 else f"{1000 * each:.3g} ms" for each in (row.ours, row.baseline)]
    target = "" if row.target is None else f"{'at most' if row.at_most else 'at least'} {row.target:g}"
    return [row.name, *times, f"{row.ratio:.2f}", target, {True: "yes", False: "no", None: ""}[row.met]]


if __name__ == "__main__":
    tyro.cli(main)
