"""The rules by which a corpus's published figures were scored."""

from typing import Literal, Self

# How a value must agree with its label: but for letter case, but for spaces and punctuation too, or by degrees.
Matching = Literal["spelling", "letters", "fuzzy"]


class Schedule(int):
    """The challenge's schedule, 1 or 2, with the corpus's other rules.

    Attributes:
        matching: How the values of open slots are compared.
        by_service: Whether each of a turn's services counts as a turn of its own, as SGD's frames do.
        seen: The services that the train split has, if figures are also given for them and for the others.
    """

    matching: Matching
    by_service: bool
    seen: frozenset[str] | None

    def __new__(
        cls, number: int, matching: Matching = "spelling", by_service: bool = False, seen: frozenset[str] | None = None
    ) -> Self:
        schedule = super().__new__(cls, number)
        schedule.matching, schedule.by_service, schedule.seen = matching, by_service, seen
        return schedule

    @classmethod
    def of(cls, schedule: int) -> Self:
        return schedule if isinstance(schedule, cls) else cls(schedule)

    def numbered(self, number: int) -> Self:
        return type(self)(number, self.matching, self.by_service, self.seen)
