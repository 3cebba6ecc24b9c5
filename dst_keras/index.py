"""The `index` command."""

from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn

from dst_keras.command import run
from dst_keras.knowledge.index import write_index


def index(*, entities: Path, slot: str, out: Path) -> None:
    """Writes a search index for a slot whose values are a knowledge base.

    Args:
        entities: A JSONL file. Each line has `id` and `name`, and may have `aliases`, `popularity` and `relations`.
        slot: The slot's name.
        out: The folder to make.
    """
    console = Console(stderr=True)
    columns = ("{task.completed:,} entities", BarColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=None)
        count, names = write_index(entities, slot, out, lambda: progress.advance(task))
    print(f"Indexed {count:,} entities under {names:,} names in {out}")


def main() -> None:
    run(index)


if __name__ == "__main__":
    main()
