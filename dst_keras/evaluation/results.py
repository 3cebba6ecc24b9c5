"""Everything that one evaluation finds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dst_keras.domain.beliefs import Belief
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.schedules import Schedule
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.incremental import Incremental
from dst_keras.evaluation.matching import Matchers, goals_of
from dst_keras.evaluation.metrics import bootstrap_interval
from dst_keras.evaluation.scoring import Scores
from dst_keras.evaluation.spelling import Spelling
from dst_keras.evaluation.tracker_output import Prediction, as_predictions, read_output

OFFLINE_NOTE = "These figures use offline recognition, which a live system may lack. See --inputs."


@dataclass
class Results:
    """`inputs`, `beliefs` and `incremental` are known only when a model was run."""

    dialogs: Sequence[Dialog]
    predictions: list[list[Prediction]]
    scores: Scores
    inputs: Inputs | None = None
    beliefs: list[list[Belief]] | None = None
    incremental: dict[str, float] | None = None

    @property
    def uses_offline_recognition(self) -> bool:
        turns = (turn for dialog in self.dialogs for turn in dialog.turns)
        return self.inputs == "all" and any(turn.second_text or turn.confusion_network for turn in turns)

    def summary(self) -> dict[str, Any]:
        return {
            "schedule": self.scores.schedule,
            "inputs": self.inputs,
            "uses_offline_recognition": self.uses_offline_recognition,
            "metrics": self.scores.metrics(),
            "joint_accuracy_interval": bootstrap_interval(self.scores.joint_by_dialog),
            "incremental": self.incremental,
            "values": self.scores.value_accuracy(),
        }


def evaluate_track(ontology: Ontology, dialogs: Sequence[Dialog], path: Path, schedule: int) -> Results:
    return evaluate_predictions(ontology, dialogs, read_output(path, dialogs), schedule)


def evaluate_predictions(
    ontology: Ontology, dialogs: Sequence[Dialog], written: Iterable[Iterable[Prediction]], schedule: int
) -> Results:
    spelling = Spelling(ontology)
    dialogs = list(map(spelling.of_dialog, dialogs))
    predictions = [list(map(spelling.of_prediction, turns)) for turns in written]
    return Results(dialogs, predictions, Scores(ontology, dialogs, predictions, schedule))


def evaluate_replay(
    ontology: Ontology,
    dialogs: Sequence[Dialog],
    replay: Iterable[tuple[int, Belief, list[Belief]]],
    schedule: int,
    inputs: Inputs,
) -> Results:
    """`replay` gives each turn's dialog, final belief and beliefs after each word."""
    spelling = Spelling(ontology)
    dialogs = list(map(spelling.of_dialog, dialogs))
    beliefs: list[list[Belief]] = [[] for _ in dialogs]
    incremental, matchers = Incremental(), Matchers(ontology, Schedule.of(schedule).matching)
    for index, belief, prefixes in replay:
        earlier = beliefs[index]
        if prefixes and (label := dialogs[index].labels[len(earlier)]):
            before, *tops = (
                matchers.worded_as(label, each.top())
                for each in (earlier[-1] if earlier else Belief({}), *map(spelling.of_belief, prefixes))
            )
            incremental.add(before, tops, goals_of(label))
        earlier.append(spelling.of_belief(belief))
    predictions = as_predictions(beliefs)
    scores = Scores(ontology, dialogs, predictions, schedule)
    return Results(dialogs, predictions, scores, inputs, beliefs, incremental.summary())
