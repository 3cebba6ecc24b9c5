"""What every corpus offers."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Literal

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError, unknown
from dst_keras.domain.ontology import Ontology

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")


class Corpus(ABC):
    """An ontology, and dialogs in up to three splits.

    Attributes:
        source: Where the corpus is, for messages.
        name: Its name in tracker output.
        schedule: The scoring schedule of its published figures. A `Schedule` carries its other rules too.
        has_ontology: False for DSTC2's test archive alone.
    """

    source: str
    name: str
    schedule: int = 1
    has_ontology: bool = True

    @abstractmethod
    def read_ontology(self) -> Ontology: ...

    @abstractmethod
    def read(self, split: Split) -> list[Dialog] | None:
        """The dialogs of a split, or None if the corpus lacks it."""

    @cached_property
    def ontology(self) -> Ontology:
        return self.read_ontology()

    def ontology_of(self, split: Split) -> Ontology:
        """The schema of one split. Where they differ, `ontology` is the train split's."""
        return self.ontology

    def rewordings(self, split: Split) -> list[Ontology]:
        """The split's schema in other words. Services, slots and intents keep their positions."""
        return []

    def read_unlabelled(self, split: Split) -> list[Dialog] | None:
        """`read` for a caller that needs no labels."""
        return self.read(split)

    def dialogs(self, split: Split, with_labels: bool = True) -> list[Dialog]:
        if split not in SPLITS:
            raise unknown("split", split, SPLITS)
        if not (dialogs := self.read(split) if with_labels else self.read_unlabelled(split)):
            raise InputError(f"{self.source} has no {split} dialogs")
        return dialogs

    def labelled(self, split: Split) -> list[Dialog]:
        dialogs = self.dialogs(split)
        if not any(dialog.is_labelled for dialog in dialogs):
            raise InputError(f"the {split} dialogs of {self.source} have no labels")
        return dialogs
