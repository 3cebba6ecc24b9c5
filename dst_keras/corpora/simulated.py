"""Simulated corpora, in memory and on disk."""

import copy
from collections.abc import Sequence
from pathlib import Path
from random import Random

import msgspec

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.simulator import Simulator
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.files import require_unused, staged, write_json
from dst_keras.domain.ontology import Ontology

RESTAURANTS = Path(__file__).with_name("restaurants.json")
_SHARED_WORDS = 24


def split_sizes(train: int) -> dict[Split, int]:
    return {"train": train, "dev": max(1, train // 5), "test": max(1, train // 5)}


def simulate_dialogs(
    ontology: Ontology, phrasings: Phrasings, count: int, seed: str, jargon: Sequence[str] = ()
) -> list[Dialog]:
    simulator = Simulator(ontology, phrasings, seed, jargon=jargon)
    return [record.to_dialog(ontology) for record in simulator.records(count)]


def invented_words(count: int, seed: str) -> list[str]:
    random = Random(seed)
    return ["".join(random.choices("bdgjkqvwxz", k=6)) for _ in range(count)]


def with_shared_synonyms(ontology: Ontology, phrasings: Phrasings) -> Ontology:
    """Adds invented words that each name a value in two slots, as a city can be origin or destination.

    Training on them teaches what few corpora show: to tell the slots apart by what was asked or named.
    """
    random = Random(0)
    synonyms = copy.deepcopy(ontology.synonyms)
    slots = [slot for slot in ontology.informable if slot != phrasings.entity_slot]
    for word in invented_words(_SHARED_WORDS if len(slots) > 1 else 0, "shared"):
        for slot in random.sample(slots, 2):
            synonyms.setdefault(slot, {}).setdefault(random.choice(ontology.informable[slot]), []).append(word)
    return msgspec.structs.replace(ontology, synonyms=synonyms)


def write_corpus(folder: Path, ontology: Ontology, phrasings: Phrasings, dialogs: int, noise: float, seed: int) -> None:
    require_unused(folder)
    with staged(folder) as draft:
        write_json(draft / "ontology.json", msgspec.to_builtins(ontology))
        for split, count in split_sizes(dialogs).items():
            records = Simulator(ontology, phrasings, f"{split}-{seed}", noise).records(count)
            (draft / f"{split}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(records))


class SimulatedCorpus(Corpus):
    """The built-in corpus: restaurants, by food, area and price range."""

    source = "the simulated corpus"
    name = "simulated"

    def __init__(self, dialogs: int = 800) -> None:
        self._sizes = split_sizes(dialogs)

    def read_ontology(self) -> Ontology:
        return Ontology.read(RESTAURANTS)

    def read(self, split: Split) -> list[Dialog]:
        return simulate_dialogs(self.ontology, Phrasings.read(), self._sizes[split], f"{split}-0")
