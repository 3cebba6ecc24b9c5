"""Training progress in the terminal."""

import sys
from pathlib import Path
from typing import Any

import keras
from rich.console import Console
from rich.progress import Progress

from dst_keras.evaluation.scoring import HEADLINES
from dst_keras.training.validation import Validation


class Display(keras.callbacks.Callback):
    """A bar for the current epoch and a line for each finished one. Use it in `with`."""

    def __init__(self, out: Path, verbose: bool) -> None:
        super().__init__()
        self._out = out
        self._verbose = verbose
        console = Console(stderr=True, highlight=False, soft_wrap=True, quiet=not verbose)
        self._bars = Progress(console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4)
        self._bar = self._bars.add_task("Starting", total=None)

    def __enter__(self) -> "Display":
        self._bars.start()
        return self

    def __exit__(self, kind: type | None, *_: object) -> None:
        self._bars.stop()
        if kind is KeyboardInterrupt and self._verbose:
            print(f"To go on: dst-keras train --resume --out {self._out}", file=sys.stderr)

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._bars.reset(
            self._bar, total=self.params["steps"], description=f"Epoch {epoch + 1}/{self.params['epochs']}"
        )

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self._bars.advance(self._bar)

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        scored = (name for name in logs if name.startswith("val_") and name.endswith("_accuracy"))
        accuracies = "  ".join(f"{name.split('_')[1]} {logs[name]:.3f}" for name in scored)
        self._bars.console.print(
            f"epoch {epoch + 1:>2}/{self.params['epochs']}  loss {logs['loss']:.3f}  dev: {accuracies}  "
            f"{logs['turns_per_second']:,.0f} turns/s"
        )

    def conclude(self, dev: Validation) -> None:
        if self._verbose:
            for name in filter(dev.metrics.__contains__, HEADLINES):
                print(f"dev {name}: accuracy {dev.metrics[name]['accuracy']:.4f}, L2 {dev.metrics[name]['l2']:.4f}")
            print(f"The run is in {self._out}")
