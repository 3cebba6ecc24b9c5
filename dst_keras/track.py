"""The `track` command."""

import time
from pathlib import Path

from dst_keras.command import load_for, run
from dst_keras.corpora import open_corpus
from dst_keras.corpora.corpus import Split
from dst_keras.domain.turns import Inputs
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
) -> None:
    """Tracks a split of a corpus and writes the challenge's tracker-output JSON. It needs no labels.

    Args:
        model: A run folder, a .keras file, `pretrained` or `focus`.
        data: A corpus folder, `dstc2` or `simulated`.
        split: The dialogs to track.
        out: The file to write. Of existing files, only an earlier output is replaced.
        inputs: What the tracker may read: everything, live n-best and SLU, live n-best, or its best.
        ontology: Slots and values to track in place of the corpus's.
        language: Which translation to read, in a WOZ folder that has several.
    """
    check_output_path(out)
    corpus = open_corpus(data, language)
    dialogs = corpus.dialogs(split)
    tracker = load_for(corpus, model, ontology)
    start = time.perf_counter()
    predictions = as_predictions(tracker.track(dialogs, inputs))
    write_output(out, f"{corpus.name}_{split}", time.perf_counter() - start, dialogs, predictions)
    print(f"Wrote {sum(map(len, predictions)):,} turns of {len(dialogs):,} dialogs to {out}")


def main() -> None:
    run(track)


if __name__ == "__main__":
    main()
