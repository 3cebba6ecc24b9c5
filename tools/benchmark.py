"""Measures each speed goal side by side with its baseline, in one run."""

import json as json_module
import subprocess
import sys
import tempfile
from pathlib import Path

import tyro

from dst_keras.command import reporting_errors
from dst_keras.corpora import open_corpus
from dst_keras.quiet import import_tensorflow
from tools import benchmark_commands
from tools.experiments import print_table
from tools.processes import run_command
from tools.timing import Row, duration


def main(json: bool = False) -> None:
    """Measures the speed goals on DSTC2.

    Args:
        json: Print each row's name, ratio, target and whether it is met, as JSON.
    """
    corpus = open_corpus("dstc2")
    import_tensorflow()
    from tools import benchmark_inference

    with tempfile.TemporaryDirectory() as folder:
        scratch, base = Path(folder), Path(folder, "dst")
        # Training sets TensorFlow up in its own way, and so has its own process.
        subprocess.run([sys.executable, "-m", "tools.benchmark_training", scratch], check=True, stdout=sys.stderr)
        of_training, notes = json_module.loads((scratch / "training.json").read_text())
        run_command("export", "--model", "pretrained", "--out", base)
        rows = [
            *(Row(*each) for each in of_training),
            *benchmark_inference.rows(corpus, base, notes),
            *benchmark_commands.rows(scratch, base, notes),
        ]
    if json:
        goals = [{"name": r.name, "ratio": r.ratio, "target": r.target, "met": r.met} for r in rows if r.target]
        print(json_module.dumps(goals, indent=1))
        return
    print_table("Speed", ["what", "ours", "baseline", "ratio", "target", "met"], map(_cells, rows))
    print_table("Other figures", ["what", "measured"], notes.items())


def _cells(row: Row) -> list[str]:
    times = map(duration, (row.ours, row.baseline))
    target = "" if row.target is None else f"{'at most' if row.at_most else 'at least'} {row.target:g}"
    return [row.name, *times, f"{row.ratio:.2f}", target, {True: "yes", False: "no", None: ""}[row.met]]


if __name__ == "__main__":
    with reporting_errors():
        tyro.cli(main)
