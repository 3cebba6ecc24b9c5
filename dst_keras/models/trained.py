"""A trained tracker as plain data, and the files of a run folder that hold it."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from dst_keras.domain.errors import InputError
from dst_keras.domain.files import read_document, staged, write_json
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.records import to_record
from dst_keras.domain.tracker_settings import ModelSettings
from dst_keras.models import TRACKERS
from dst_keras.models.tracker import Tracker, Vocabulary

RUN_FORMAT = 1
PRETRAINED = Path(__file__).parent.parent / "pretrained"

Weights = dict[str, np.ndarray]


@dataclass(frozen=True)
class Trained:
    """Everything that makes a tracker. Reading one runs no code from its folder."""

    settings: ModelSettings
    ontology: Ontology
    vocabulary: Vocabulary
    weights: Weights

    @property
    def members(self) -> int:
        return len(next(iter(self.weights.values()))) if TRACKERS[self.settings.tracker].has_members else 1

    @classmethod
    def read(cls, model: str | Path) -> "Trained":
        folder = PRETRAINED if model == "pretrained" else Path(model)
        if not (folder / "model.json").is_file():
            if any(folder.glob("*/saved_model.pb")):
                raise InputError(f"{folder} is an export, not a run folder; give it to `serve --model_base_path`")
            raise InputError(
                f"{folder} has no model.json; a model is a run folder, a .keras file, `pretrained` or `focus`"
            )
        return cls(
            read_document(folder / "model.json", _settings_of),
            read_document(folder / "ontology.json", Ontology.parse_stored),
            read_document(folder / "vocabulary.json", lambda data: to_record(data, Vocabulary)),
            read_arrays(folder / "weights.npz"),
        )

    def write(self, folder: Path) -> None:
        write_json(folder / "ontology.json", msgspec.to_builtins(self.ontology))
        write_json(folder / "vocabulary.json", self.vocabulary)
        write_arrays(folder / "weights.npz", self.weights)
        # Last, since it is what makes the folder a model.
        tracker = self.settings.tracker
        own = msgspec.to_builtins(self.settings.of_tracker)
        write_json(folder / "model.json", {"format": RUN_FORMAT, "tracker": tracker, tracker: own})

    def for_ontology(self, ontology: Ontology) -> "Trained":
        return replace(self, ontology=TRACKERS[self.settings.tracker].choose_ontology(self.ontology, ontology))

    def build(self) -> Tracker:
        tracker = TRACKERS[self.settings.tracker](
            self.ontology, self.vocabulary, self.settings.of_tracker, self.members
        )
        set_weights(tracker, self.weights)
        return tracker


def _settings_of(data: Any) -> ModelSettings:
    if (found := data.pop("format", None) if isinstance(data, dict) else None) != RUN_FORMAT:
        raise InputError(f"this release reads run format {RUN_FORMAT}, not {found}; upgrade dst_keras")
    return to_record(data, ModelSettings)


def get_weights(tracker: Tracker) -> Weights:
    return {weight.name: weight.numpy() for weight in tracker.weights}


def set_weights(tracker: Tracker, weights: Weights) -> None:
    for weight in tracker.weights:
        if weight.name not in weights or weights[weight.name].shape != weight.shape:
            raise InputError(f"the weights do not fit the run's settings and vocabulary, at {weight.name}")
        weight.assign(weights[weight.name])


def read_arrays(path: Path) -> Weights:
    try:
        with np.load(path, allow_pickle=False) as arrays:
            return dict(arrays)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is missing or damaged: {error}") from None


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with staged(path) as draft, draft.open("wb") as file:
        np.savez(file, **arrays)
