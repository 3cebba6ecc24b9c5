"""How far a fit has come: what a checkpoint holds."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from dst_keras.domain.errors import InputError
from dst_keras.models.trained import Weights, read_arrays, write_arrays
from dst_keras.training.settings import Settings

CHECKPOINT_FORMAT = 1


@dataclass
class Progress:
    """`variables` are the model's and its optimizer's, in order, after `epochs` whole epochs."""

    epochs: int = 0
    best_epoch: int = 0
    best_merit: float = -math.inf
    best_weights: Weights = field(default_factory=dict)
    variables: list[np.ndarray] = field(default_factory=list)

    def is_finished(self, settings: Settings) -> bool:
        return self.epochs >= settings.epochs or 0 < settings.patience <= self.epochs - self.best_epoch

    def write(self, path: Path) -> None:
        counts = {"counts": [CHECKPOINT_FORMAT, self.epochs, self.best_epoch], "merit": self.best_merit}
        best = {f"best/{name}": weight for name, weight in self.best_weights.items()}
        write_arrays(path, counts | best | {f"variable/{n}": each for n, each in enumerate(self.variables)})

    @classmethod
    def read(cls, path: Path) -> "Progress":
        """The progress in a checkpoint, or none if there is no checkpoint."""
        if not path.exists():
            return cls()
        arrays = read_arrays(path)
        version, epochs, best_epoch = arrays["counts"].tolist()
        if version != CHECKPOINT_FORMAT:
            raise InputError(f"{path}: this release reads checkpoint format {CHECKPOINT_FORMAT}, not {version}")
        best = {name.removeprefix("best/"): each for name, each in arrays.items() if name.startswith("best/")}
        variables = [each for name, each in arrays.items() if name.startswith("variable/")]
        return cls(epochs, best_epoch, float(arrays["merit"]), best, variables)
