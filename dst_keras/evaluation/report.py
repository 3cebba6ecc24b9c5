"""The evaluation as one self-contained HTML page."""

import base64
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from dst_keras.domain.beliefs import Belief, complete
from dst_keras.domain.files import write_file
from dst_keras.domain.turns import read_lines
from dst_keras.evaluation.charts import as_png, reliability_diagram
from dst_keras.evaluation.metrics import METRIC_TITLES
from dst_keras.evaluation.results import OFFLINE_NOTE, Results
from dst_keras.evaluation.scoring import HEADLINES, JOINT

_CONFUSIONS = 15
_WORST_DIALOGS = 10
_HYPOTHESES = 3


def write_report(path: Path, title: str, results: Results) -> None:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    beliefs = results.beliefs or [
        [Belief({slot: complete(values) for slot, values in turn.goal_labels.items()}) for turn in each]
        for each in results.predictions
    ]
    joint = results.scores.outcomes.get(JOINT)
    wrong_turns = [counted - right for right, counted in results.scores.joint_by_dialog]
    worst = sorted(range(len(wrong_turns)), key=lambda index: -wrong_turns[index])[:_WORST_DIALOGS]
    page = environment.get_template("report.html.jinja").render(
        title=title,
        summary=results.summary(),
        note=OFFLINE_NOTE,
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
        for label, belief in zip(dialog.labels, turns):
            if label is not None:
                top = belief.top()
                slots = (slot for slot in label.goals | top if label.goals.get(slot) != top.get(slot))
                yield from ((slot, label.goals.get(slot), top.get(slot)) for slot in slots)


def _turns(results: Results, index: int, beliefs: list[Belief]) -> Iterator[dict[str, Any]]:
    dialog = results.dialogs[index]
    for turn, label, belief in zip(dialog.turns, dialog.labels, beliefs):
        top, truth = belief.top(), label.goals if label else {}
        informed = {slot: values for slot, values in belief.evidence.items() if values}
        slots = [
            {
                "name": slot,
                "truth": truth.get(slot),
                "top": top.get(slot),
                "probability": belief.goals.get(slot, {None: 1.0})[top.get(slot)],
                "is_wrong": label is not None and truth.get(slot) != top.get(slot),
                "evidence": Counter(informed.get(slot, {})).most_common(_HYPOTHESES),
                "coefficients": belief.coefficients.get(slot) if slot in informed else None,
            }
            for slot in sorted(truth.keys() | top.keys() | informed.keys())
        ]
        heard = list(read_lines(turn.limited_to(results.inputs or "all").text))[:_HYPOTHESES]
        yield {"system": turn.system, "heard": heard, "said": label and label.transcript, "slots": slots}
