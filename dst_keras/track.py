"""The `track` command."""

import time
from pathlib import Path

from dst_keras.command import load_for, run
from dst_keras.corpora import open_corpus
from dst_keras.corpora.corpus import Split
from dst_keras.corpora.hiding import hiding
from dst_keras.corpora.sgd import SgdCorpus
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.sgd_output import SgdOutput
from dst_keras.evaluation.tracker_output import as_predictions, check_output_path, write_output


def track(
    *,
    model: str,
    data: str,
    split: Split,
    out: Path,
    inputs: Inputs = "all",
    ontology: Path | None = None,
    language: str | None = None,
    hide_acts: bool = False,
    hide_services: bool = False,
) -> None:
    """Tracks a split of a corpus and writes the challenge's tracker-output JSON, or SGD's. It needs no labels.

    Args:
        model: A run folder, a .keras file, `pretrained` or `focus`.
        data: A corpus folder, `dstc2`, `sgd`, `multiwoz21`, `restaurants8k`, `written` or `simulated`.
        split: The dialogs to track.
        out: The file to write. Of existing files, only an earlier output is replaced.
        inputs: What the tracker may read: everything, live n-best and SLU, live n-best, or its best.
        ontology: Slots and values to track in place of the corpus's.
        language: Which translation to read, in a WOZ folder that has several, or which rewording of SGD: v1 to v5.
        hide_acts: Give the model the system's words alone.
        hide_services: Do not tell the model which services a turn is about.
    """
    corpus = open_corpus(data, language)
    sgd_output = SgdOutput(corpus, split) if isinstance(corpus, SgdCorpus) else None
    (sgd_output.check_path if sgd_output else check_output_path)(out)
    dialogs = corpus.dialogs(split, with_labels=False)
    tracker = load_for(corpus, split, model, ontology)
    start = time.perf_counter()
    predictions = as_predictions(tracker.track(hiding(dialogs, hide_acts, hide_services), inputs))
    if sgd_output:
        sgd_output.write(out, dialogs, predictions)
    else:
        write_output(out, f"{corpus.name}_{split}", time.perf_counter() - start, dialogs, predictions)
    print(f"Wrote {sum(map(len, predictions)):,} turns of {len(dialogs):,} dialogs to {out}")


def main() -> None:
    run(track)


if __name__ == "__main__":
    main()
