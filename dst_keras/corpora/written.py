"""The project's own dialogs in many domains. They are model-written and model-labelled."""

from functools import cached_property
from pathlib import Path

from dst_keras.corpora.corpus import Corpus, Split
from dst_keras.corpora.jsonl import read_dialogs
from dst_keras.corpora.renaming import Renaming
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.files import read_document
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.schedules import Schedule

DOMAINS = Path(__file__).with_name("written_domains")
HELD_OUT = (
    "bookshop",
    "campsite",
    "dog_grooming",
    "ferry_crossing",
    "lost_card",
    "office_it_helpdesk",
    "sandwich_shop",
    "thermostat_freezer",
)


class WrittenCorpus(Corpus):
    """Each domain is a service. The dev split's are not in the train split."""

    source = "the written corpus"
    name = "written"
    schedule = Schedule(1, by_service=True)

    def read_ontology(self) -> Ontology:
        return self.ontology_of("train")

    def ontology_of(self, split: Split) -> Ontology:
        domains = [name for name in self._schemas if (name in HELD_OUT) == (split != "train")]
        return Ontology.parse({"services": {name: self._schemas[name] for name in domains}})

    def read(self, split: Split) -> list[Dialog] | None:
        if split == "test":
            return None
        dialogs: list[Dialog] = []
        for service in self.ontology_of(split).services:
            alone = Ontology.parse(self._schemas[service.name])
            renaming = Renaming(alone.services, [service])
            dialogs += map(renaming.dialog, read_dialogs(DOMAINS / f"{service.name}.jsonl", alone))
        return dialogs

    @cached_property
    def _schemas(self) -> dict[str, dict]:
        return {path.stem: read_document(path, dict) for path in sorted(DOMAINS.glob("*.json"))}
