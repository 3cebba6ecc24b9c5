"""What a tracker believes about the caller."""

import msgspec

# A goal with less probability than this is left out of a belief.
NEGLIGIBLE = 1e-7


class Belief(msgspec.Struct):
    """The belief after a word or a turn.

    Attributes:
        goals: Slot, then value, to probability. None is "not mentioned". Negligible values are left out.
        requested: Slot to the probability that the caller is waiting to hear it.
        method: Search method to probability.
        changed: The slots whose top value the utterance so far has changed.
        evidence: Slot, then value, to the weight that this turn gave the rule R.
        coefficients: Slot to R's `new` and `override` coefficients in this turn.
        names: The name of each knowledge-base entity in `goals`, by its id.
    """

    goals: dict[str, dict[str | None, float]]
    requested: dict[str, float] = {}
    method: dict[str, float] = {}
    changed: list[str] = []
    evidence: dict[str, dict[str, float]] = {}
    coefficients: dict[str, dict[str, float]] = {}
    names: dict[str, str] = {}

    def __post_init__(self) -> None:
        self.goals = {slot: complete(values) for slot, values in self.goals.items()}

    def top(self) -> dict[str, str]:
        """The likeliest value of each slot. Slots that were not mentioned are left out."""
        tops = {slot: max(values, key=values.__getitem__) for slot, values in self.goals.items()}
        return {slot: value for slot, value in tops.items() if value is not None}

    @classmethod
    def from_json(cls, text: bytes | str) -> "Belief":
        """Reads the `belief` output of an exported model."""
        return _decode(text)


_decode = msgspec.json.Decoder(Belief).decode


def complete(distribution: dict) -> dict:
    """Gives leftover mass to None, which comes last and so loses ties. Mass past 1 is scaled down."""
    named = {value: p for value, p in distribution.items() if value is not None}
    total = sum(named.values())
    if total > 1:
        named = {value: p / total for value, p in named.items()}
    named[None] = max(0.0, 1.0 - total)
    return named
