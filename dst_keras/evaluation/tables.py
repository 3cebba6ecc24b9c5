"""Results in the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from dst_keras.domain.text import printable
from dst_keras.evaluation.metrics import METRIC_TITLES
from dst_keras.evaluation.results import OFFLINE_NOTE, Results


def print_results(title: str, results: Results, values_of: str | None) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    summary = results.summary()
    console.print(printable(f"{title}, schedule {summary['schedule']}"), soft_wrap=True)
    rows = ([name, m["n"], *(m[key] for key in METRIC_TITLES)] for name, m in summary["metrics"].items())
    console.print(_table(["", "n", *METRIC_TITLES.values()], rows))
    if values_of:
        rows = ([value, each["n"], each["accuracy"]] for value, each in summary["values"][values_of].items())
        console.print(_table([values_of, "n", "accuracy"], rows))
    console.print(
        "Joint goal accuracy, 95% interval over dialogs: {:.3f} to {:.3f}".format(*summary["joint_accuracy_interval"])
    )
    if words := summary["incremental"]:
        console.print(
            f"Word by word: edit overhead {words['edit_overhead']:.3f}; first right "
            f"{words['words_before_end_first_right']:.2f} and finally right "
            f"{words['words_before_end_finally_right']:.2f} words before the end"
        )
    if results.uses_offline_recognition:
        console.print(OFFLINE_NOTE)


def _table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    numbers = (Column(title, justify="right") for title in titles[1:])
    table = Table(
        Column(printable(titles[0]), overflow="fold"),
        *numbers,
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    for row in rows:
        table.add_row(*(f"{cell:.4f}" if isinstance(cell, float) else printable(str(cell)) for cell in row))
    return table
