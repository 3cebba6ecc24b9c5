"""What the result tables share: training a recipe once, scoring it, and printing Markdown."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
from tensorboard.util.tensor_util import make_ndarray

import dst_keras
from dst_keras.corpora import Corpus
from dst_keras.corpora.corpus import Split
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.results import Results, evaluate_replay
from dst_keras.evaluation.scoring import JOINT
from dst_keras.training.run_folder import RunFolder
from dst_keras.training.settings import Settings

CONFIGS = Path(__file__).parent.parent / "configs"


def recipe(config: str, **changes: Any) -> Settings:
    return Settings.read(CONFIGS / f"{config}.yaml").changed(**changes)


class Altered(Corpus):
    """A corpus with another ontology or other training dialogs."""

    def __init__(
        self, corpus: Corpus, ontology: Ontology, choose: Callable[[list[Dialog]], list[Dialog]] = list
    ) -> None:
        self.source, self.name, self.schedule = corpus.source, corpus.name, corpus.schedule
        self._corpus, self._ontology, self._choose = corpus, ontology, choose

    def read_ontology(self) -> Ontology:
        return self._ontology

    def read(self, split: Split) -> list[Dialog]:
        dialogs = self._corpus.dialogs(split)
        return self._choose(dialogs) if split == "train" else dialogs


@dataclass
class Lab:
    """Keeps its runs in a folder, and trains only those that are not finished."""

    runs: Path

    def trained(self, name: str, settings: Settings, corpus: Corpus) -> Path:
        from dst_keras.training.run import train

        folder = RunFolder(self.runs / name)
        if not folder.scores.exists():
            print(f"Training {folder.path}", file=sys.stderr)
            train(settings, corpus, folder.path, resume=folder.settings.exists())
        elif msgspec.structs.replace(folder.read_settings(), data=settings.data) != settings:
            raise dst_keras.InputError(f"{folder.path} is from another recipe; move it, or choose another --runs")
        return folder.path


class Model:
    def __init__(self, model: str | Path, corpus: Corpus) -> None:
        self._tracker = dst_keras.load(model, corpus.ontology)
        self._corpus = corpus

    def score(self, split: Split, inputs: Inputs = "all", prefixes: bool = False) -> Results:
        corpus = self._corpus
        dialogs = corpus.labelled(split)
        replay = self._tracker.replay(dialogs, inputs, prefixes)
        return evaluate_replay(corpus.ontology, dialogs, replay, corpus.schedule, inputs)


def epoch_seconds(run: Path, corpus: Corpus) -> float:
    """The last epoch's time, summed over the groups. It includes reading the strings, and not validation."""
    turns = sum(len(dialog.turns) for dialog in corpus.dialogs("train"))
    logs = (EventAccumulator(str(folder)).Reload() for folder in run.glob("logs/group-*/train"))
    return sum(turns / float(make_ndarray(each.Tensors("epoch_turns_per_second")[-1].tensor_proto)) for each in logs)


def figure(number: float) -> str:
    return f"{number:.3f}".removeprefix("0")


def pair(results: Results, component: str = JOINT) -> str:
    metrics = results.scores.metrics()[component]
    return f"{figure(metrics['accuracy'])} / {figure(metrics['l2'])}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows]]
    print(f"\n{title}\n", *lines, sep="\n", flush=True)
