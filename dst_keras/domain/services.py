"""What a schema says of its services, slots and intents, whichever form it was written in."""

from typing import Literal

import msgspec

SlotType = Literal["values", "integer", "number", "time", "date", "boolean", "code", "text"]
# In an act, `SERVICE.intent=NAME` names an intent.
INTENT_SLOT = "intent"
BOOLEAN_VALUES = ("true", "false")


class Slot(msgspec.Struct, frozen=True, omit_defaults=True):
    """`name` is the full name, `SERVICE.SLOT`. Only the types `values` and `boolean` have `values`."""

    name: str
    short_name: str
    description: str = ""
    type: SlotType = "values"
    values: list[str] = []
    synonyms: dict[str, list[str]] = {}
    many: bool = False
    min: int | float | None = None
    max: int | float | None = None
    pattern: str | None = None

    @property
    def is_closed(self) -> bool:
        """Whether it takes one value from a list."""
        return bool(self.values) and not self.many


class Intent(msgspec.Struct, frozen=True, omit_defaults=True):
    """`required` and `optional` hold full slot names."""

    name: str
    short_name: str
    description: str = ""
    required: list[str] = []
    optional: list[str] = []


class Service(msgspec.Struct, frozen=True, omit_defaults=True):
    """`slots` are tracked. A `requestable` slot is one of them, or else has the type `text`."""

    name: str
    description: str = ""
    slots: list[Slot] = []
    intents: list[Intent] = []
    requestable: list[Slot] = []


def full_name(service: str, name: str) -> str:
    """A schema without `services` is one service, whose name is empty."""
    return f"{service}.{name}" if service else name
