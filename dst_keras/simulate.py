"""The `simulate` command."""

from pathlib import Path

from dst_keras.command import run
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.simulated import write_corpus
from dst_keras.domain.errors import InputError, located
from dst_keras.domain.ontology import Ontology


def simulate(
    *, ontology: Path, out: Path, dialogs: int = 1000, noise: float = 0.5, phrasings: Path | None = None, seed: int = 0
) -> None:
    """Writes a labelled corpus for a domain that has none.

    Args:
        ontology: The slots and values.
        out: The corpus folder to make.
        dialogs: How many training dialogs. Dev and test get a fifth as many each.
        noise: The share of turns for which the recogniser has rival hypotheses. In some it misspells the value.
        phrasings: A YAML or JSON file of your own phrasings, in place of the built-in English ones.
        seed: The same seed gives the same corpus.
    """
    if dialogs < 1 or not 0 <= noise <= 1:
        raise InputError("--dialogs must be positive, and --noise from 0 to 1")
    schema = Ontology.read(ontology)
    with located(ontology):
        schema.require_closed("`simulate`")
    write_corpus(out, schema, Phrasings.read(phrasings), dialogs, noise, seed)
    print(f"Wrote the corpus to {out}")


def main() -> None:
    run(simulate)


if __name__ == "__main__":
    main()
