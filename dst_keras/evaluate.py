"""The `evaluate` command."""

import json as json_module
from pathlib import Path

from dst_keras.command import load_for, run
from dst_keras.corpora import open_corpus
from dst_keras.corpora.corpus import Split
from dst_keras.domain.errors import InputError
from dst_keras.domain.files import require_replaceable
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.results import evaluate_replay, evaluate_track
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
) -> None:
    """Scores a model, or a tracker-output file, on a labelled split.

    Args:
        data: A corpus folder, `dstc2` or `simulated`.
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
        language: Which translation to read, in a WOZ folder that has several.
    """
    if (model is None) == (track is None):
        raise InputError("give either --model or --track")
    if schedule not in (None, 1, 2):
        raise InputError("--schedule is 1 or 2")
    if report is not None:
        require_replaceable(report, "report", b'<!doctype html>\n<html lang="en" data-generator="dst_keras">')
    corpus = open_corpus(data, language)
    dialogs = corpus.labelled(split)
    slot = values and corpus.ontology.slots[values]
    schedule = schedule or corpus.schedule
    if track is not None:
        results = evaluate_track(corpus.ontology, dialogs, track, schedule)
    else:
        tracker = load_for(corpus, str(model), ontology)
        if missing := [slot for slot in corpus.ontology.informable if not tracker.ontology.slots.get(slot)]:
            raise InputError(f"{ontology} lacks the corpus's slot {min(missing)!r}")
        replay = tracker.replay(dialogs, inputs, prefixes=not (skip_incremental or tracker.needs_slu))
        results = evaluate_replay(corpus.ontology, dialogs, replay, schedule, inputs)
    title = f"{model or track} on {corpus.name} {split}"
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
