"""The `evaluate` command."""

import json as json_module
from pathlib import Path

from dst_keras.command import load_for, run
from dst_keras.corpora import open_corpus
from dst_keras.corpora.corpus import Split
from dst_keras.corpora.hiding import hiding
from dst_keras.corpora.sgd import SgdCorpus
from dst_keras.domain.errors import InputError
from dst_keras.domain.files import require_replaceable
from dst_keras.domain.schedules import Schedule
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.results import evaluate_predictions, evaluate_replay
from dst_keras.evaluation.sgd_output import SgdOutput
from dst_keras.evaluation.tracker_output import read_output
from dst_keras.quiet import collecting_seldom


@collecting_seldom()
def evaluate(
    *,
    data: str,
    split: Split,
    model: str | None = None,
    track: Path | None = None,
    inputs: Inputs = "all",
    schedule: int | None = None,
    values: str | None = None,
    skip_incremental: bool = False,
    json: bool = False,
    report: Path | None = None,
    ontology: Path | None = None,
    language: str | None = None,
    hide_acts: bool = False,
    hide_services: bool = False,
) -> None:
    """Scores a model, or a tracker-output file, on a labelled split.

    Args:
        data: A corpus folder, `dstc2`, `sgd`, `multiwoz21`, `restaurants8k`, `written` or `simulated`.
        split: The dialogs to score.
        model: A run folder, a .keras file, `pretrained` or `focus`.
        track: A file that `track` or another tracker wrote, in place of a model.
        inputs: What the model may read: everything, live n-best and SLU, live n-best, or its best.
        schedule: 1 counts every turn; 2 counts a component once the dialog touches it. The default is 2
            for DSTC corpora and otherwise 1.
        values: Also print the accuracy of each value of this slot.
        skip_incremental: Do not replay each utterance word by word, which takes most of the time.
        json: Print all figures as JSON.
        report: Also write this self-contained HTML page. Of existing files, only an earlier report is replaced.
        ontology: Slots and values to track in place of the corpus's.
        language: Which translation to read, in a WOZ folder that has several, or which rewording of SGD: v1 to v5.
        hide_acts: Give the model the system's words alone.
        hide_services: Do not tell the model which services a turn is about.
    """
    if (model is None) == (track is None):
        raise InputError("give either --model or --track")
    if track is not None and (hide_acts or hide_services):
        raise InputError("--hide-acts and --hide-services need --model; give them to `track` for a file")
    if schedule not in (None, 1, 2):
        raise InputError("--schedule is 1 or 2")
    if report is not None:
        require_replaceable(report, "report", b'<!doctype html>\n<html lang="en" data-generator="dst_keras">')
    corpus = open_corpus(data, language)
    dialogs = corpus.labelled(split)
    schema, rules = corpus.ontology_of(split), Schedule.of(corpus.schedule).numbered(schedule or corpus.schedule)
    slot = values and schema.slots[values]
    if track is not None:
        read = SgdOutput(corpus, split).read if isinstance(corpus, SgdCorpus) else read_output
        results = evaluate_predictions(schema, dialogs, read(track, dialogs), rules)
    else:
        tracker = load_for(corpus, split, str(model), ontology)
        if missing := [slot for slot in schema.informable if not tracker.ontology.slots.get(slot)]:
            raise InputError(f"{ontology} lacks the corpus's slot {min(missing)!r}")
        shown = hiding(dialogs, hide_acts, hide_services)
        replay = tracker.replay(shown, inputs, prefixes=not (skip_incremental or tracker.needs_slu))
        results = evaluate_replay(schema, dialogs, replay, rules, inputs)
    title = (
        f"{model or track} on {corpus.name} {split}" + ", acts hidden" * hide_acts + ", services hidden" * hide_services
    )
    # Rich, Jinja2 and Matplotlib take longer to import than a file takes to score.
    if report is not None:
        from dst_keras.evaluation.report import write_report

        write_report(report, title, results)
    if json:
        print(json_module.dumps(results.summary(), indent=1))
    else:
        from dst_keras.evaluation.tables import print_results

        print_results(title, results, slot)


def main() -> None:
    run(evaluate)


if __name__ == "__main__":
    main()
