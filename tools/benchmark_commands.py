"""The benchmark's figures for whole commands, each in a process of its own."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from dst_keras.__main__ import COMMANDS
from dst_keras.corpora.download import fetch
from dst_keras.corpora.simulated import RESTAURANTS
from tools.processes import ServerProcess, command_line, measured
from tools.timing import Notes, Row, medians

_READ_WITH_JSON = """
import json, sys, tarfile
with tarfile.open(sys.argv[1]) as archive:
    records = [len(json.load(archive.extractfile(member))) for member in archive if member.name.endswith(".json")]
"""
_FIRST_BELIEF = "import dst_keras, os; dst_keras.load().start().word('a'); os._exit(0)"


def rows(scratch: Path, base: Path, notes: Notes) -> Iterator[Row]:
    output, entities, test = scratch / "track.json", scratch / "cities.jsonl", ("--data", "dstc2", "--split", "test")
    entities.write_text('{"id": 1, "name": "Paris"}')
    scoring = command_line("evaluate", "--track", output, *test)
    lines = {
        '`load("pretrained")` to the first belief': [sys.executable, "-c", _FIRST_BELIEF],
        "`train`, one epoch of the built-in corpus": command_line(
            "train", "--epochs", 1, "--min-steps", 0, "--out", scratch / "run"
        ),
        "`track`, DSTC2 test": command_line("track", "--model", "pretrained", *test, "--out", output),
        "`evaluate --track`, DSTC2 test": scoring,
        "`export`": command_line("export", "--model", "pretrained", "--out", scratch / "again"),
        "`chat`, to its prompt": command_line("chat"),
        "`simulate`, 1,400 dialogs": command_line("simulate", "--ontology", RESTAURANTS, "--out", scratch / "corpus"),
        "`index`, one entity": command_line("index", "--entities", entities, "--slot", "city", "--out", scratch / "kb"),
    }
    costs = {"`--help`, of the slowest command": max(measured(command_line(name, "--help")) for name in COMMANDS)}
    costs |= {name: measured(line) for name, line in lines.items()}
    start = time.perf_counter()
    with ServerProcess(base) as server:
        costs["`serve`, until it listens"] = time.perf_counter() - start, server.memory("VmHWM")
    notes |= {name: f"{seconds:.2f} s, {megabytes:.0f} MB" for name, (seconds, megabytes) in costs.items()}

    written = json.loads(output.read_text())
    turns = sum(len(session["turns"]) for session in written["sessions"])
    notes["`track` with all inputs, once loaded"] = f"{turns / written['wall-time']:,.0f} turns a second"

    reading = [sys.executable, "-c", _READ_WITH_JSON, str(fetch("dstc2") / "dstc2_test.tar.gz")]
    ways = (lambda _, line=line: subprocess.check_output(line) for line in (scoring, reading))
    ours, plain = medians([0] * 5, *ways, burst=1)
    yield Row("`evaluate --track`, against reading the corpus with `json`", ours, plain, 5)
