"""The evaluation as one self-contained HTML page."""

import base64
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from dst_keras.domain.beliefs import Belief, Goal
from dst_keras.domain.dialogs import Label
from dst_keras.domain.files import write_file
from dst_keras.domain.turns import Turn, read_lines
from dst_keras.evaluation.charts import as_png, reliability_diagram
from dst_keras.evaluation.matching import goals_of
from dst_keras.evaluation.metrics import METRIC_TITLES
from dst_keras.evaluation.results import OFFLINE_NOTE, Results
from dst_keras.evaluation.scoring import HEADLINES, JOINT, scored_services

_CONFUSIONS = 15
_WORST_DIALOGS = 10
_HYPOTHESES = 3
_VALUES = 120


def write_report(path: Path, title: str, results: Results) -> None:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    beliefs = results.beliefs or [[turn.to_belief() for turn in each] for each in results.predictions]
    joint = results.scores.outcomes.get(JOINT)
    wrong_turns = [round(counted - right, 2) for right, counted in results.scores.joint_by_dialog]
    worst = sorted(range(len(wrong_turns)), key=lambda index: -wrong_turns[index])[:_WORST_DIALOGS]
    page = environment.get_template("report.html.jinja").render(
        title=title,
        summary=results.summary(),
        note=OFFLINE_NOTE,
        most_values=_VALUES,
        headlines=HEADLINES,
        metric_titles=METRIC_TITLES,
        reliability=joint and base64.b64encode(as_png(reliability_diagram(joint))).decode(),
        confusions=Counter(_confusions(results, beliefs)).most_common(_CONFUSIONS),
        worst=[
            (results.dialogs[index].id, wrong_turns[index], list(_turns(results, index, beliefs[index])))
            for index in worst
            if wrong_turns[index]
        ],
    )
    write_file(path, page)


def _confusions(results: Results, beliefs: list[list[Belief]]) -> Iterator[tuple[str, str | None, str | None]]:
    for dialog, turns in zip(results.dialogs, beliefs):
        for turn, label, belief in zip(dialog.turns, dialog.labels, turns):
            for slot in _slots(results, turn, label, belief):
                if slot["is_wrong"]:
                    yield slot["name"], slot["truth"], slot["top"]


def _turns(results: Results, index: int, beliefs: list[Belief]) -> Iterator[dict[str, Any]]:
    dialog = results.dialogs[index]
    for turn, label, belief in zip(dialog.turns, dialog.labels, beliefs):
        heard = list(read_lines(turn.limited_to(results.inputs or "all").text))[:_HYPOTHESES]
        slots = list(_slots(results, turn, label, belief))
        yield {"system": turn.system, "heard": heard, "said": label and label.transcript, "slots": slots}


def _slots(results: Results, turn: Turn, label: Label | None, belief: Belief) -> Iterator[dict[str, Any]]:
    """Each slot that the turn is scored on, if it has a label, a top value or evidence."""
    scores, top, truth = results.scores, belief.top(), goals_of(label) if label else {}
    worded = scores.matchers.worded_as(label, top) if label else top
    informed = {slot: values for slot, values in belief.evidence.items() if values}
    services = scored_services(scores.ontology, turn.system, scores.schedule)
    for slot in sorted(truth.keys() | top.keys() | informed.keys()):
        if services and scores.ontology.service_of.get(slot) not in services:
            continue
        goal, values = top.get(slot), belief.goals.get(slot, {None: 1.0})
        yield {
            "name": slot,
            "truth": _as_text(truth.get(slot)),
            "top": _as_text(goal),
            "probability": min(map(values.__getitem__, goal)) if isinstance(goal, list) else values[goal],
            "is_wrong": label is not None and truth.get(slot) != worded.get(slot),
            "evidence": Counter(informed.get(slot, {})).most_common(_HYPOTHESES),
            "coefficients": belief.coefficients.get(slot) if slot in informed else None,
        }


def _as_text(goal: Goal | None) -> str | None:
    return ", ".join(sorted(goal)) if isinstance(goal, list) else goal
