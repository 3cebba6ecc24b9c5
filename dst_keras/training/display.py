"""Training progress in the terminal."""

from typing import Any

import keras
from rich.console import Console
from rich.progress import Progress

from dst_keras.evaluation.scoring import HEADLINES
from dst_keras.training.fit import Epoch


class Display(keras.callbacks.Callback):
    """A bar for the current epoch, and a line for each finished one."""

    def __init__(self, epochs: int) -> None:
        super().__init__()
        self._epochs = epochs
        console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._bars = Progress(console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4)
        self._bar = self._bars.add_task("Starting", total=None)

    def __enter__(self) -> None:
        self._bars.start()

    def __exit__(self, *_: object) -> None:
        self._bars.stop()

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._bars.reset(self._bar, total=self.params["steps"], description=f"Epoch {epoch + 1}/{self._epochs}")

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self._bars.advance(self._bar)

    def add(self, epoch: Epoch) -> None:
        metrics = epoch.validation.metrics
        accuracies = "  ".join(f"{name} {metrics[name]['accuracy']:.3f}" for name in HEADLINES if name in metrics)
        self._bars.console.print(
            f"epoch {epoch.progress.epochs:>2}/{self._epochs}  loss {epoch.loss:.3f}  dev: {accuracies}  "
            f"{epoch.turns_per_second:,.0f} turns/s"
        )
