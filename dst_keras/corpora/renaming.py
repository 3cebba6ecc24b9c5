"""Dialogs under another schema's names."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from dst_keras.domain.acts import Act, acts_as_written, write_act
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.errors import InputError
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.schema_labels import Mention, SchemaLabel
from dst_keras.domain.services import INTENT_SLOT, Service, full_name
from dst_keras.domain.turns import Turn

T = TypeVar("T")


class Renaming:
    """From some services to others whose slots and intents line up with theirs. Any other name stays."""

    def __init__(self, old: Sequence[Service], new: Sequence[Service]) -> None:
        if list(map(_shape, old)) != list(map(_shape, new)):
            raise InputError("the two schemas do not line up: their services differ in number or in size")
        pairs = list(zip(old, new))
        self.services = {a.name: b.name for a, b in pairs}
        self.slots = {
            x.name: y.name for a, b in pairs for x, y in zip(a.slots + a.requestable, b.slots + b.requestable)
        }
        self.intents = {x.name: y.name for a, b in pairs for x, y in zip(a.intents, b.intents)}
        self._offered_intents = {
            (full_name(a.name, INTENT_SLOT), x.short_name): (full_name(b.name, INTENT_SLOT), y.short_name)
            for a, b in pairs
            for x, y in zip(a.intents, b.intents)
        }
        self._acts = cache(lambda notation: " ".join(map(self._act, acts_as_written(notation))))

    def dialog(self, dialog: Dialog) -> Dialog:
        labels = [label and self._label(label) for label in dialog.labels]
        return Dialog(dialog.id, list(map(self._turn, dialog.turns)), labels)

    def _turn(self, turn: Turn) -> Turn:
        system = SystemTurn.read(turn.system)
        # A turn that names no service is open to all, which a lone service must now say.
        named = system.services or (list(self.services) if len(self.services) == 1 else [])
        services = [name for name in (self.services.get(each, each) for each in named) if name]
        return replace(turn, system=system._replace(services=services, acts=self._acts(system.acts)).write())

    def _act(self, act: Act) -> str:
        slot = act.slot and self.slots.get(act.slot, self.services.get(act.slot, act.slot))
        return write_act(act.name, filter(None, self._offered_intents.get((act.slot, act.value), (slot, act.value))))

    def _label(self, plain: Label) -> SchemaLabel:
        label = SchemaLabel.of(plain)
        return replace(
            label,
            goals=self._by_slot(label.goals),
            requested=label.requested and [self.slots[slot] for slot in label.requested],
            informed=label.informed and self._by_slot(label.informed),
            wordings=self._by_slot(label.wordings),
            many=self._by_slot(label.many),
            intents=label.intents and {self.services[s]: self.intents[name] for s, name in label.intents.items()},
            unlisted=self._by_slot(label.unlisted),
            mentions=self._mentions(label.mentions),
            prompt_mentions=self._mentions(label.prompt_mentions),
        )

    def _by_slot(self, values: dict[str, T]) -> dict[str, T]:
        return {self.slots[slot]: value for slot, value in values.items()}

    def _mentions(self, mentions: list[Mention] | None) -> list[Mention] | None:
        return mentions and [replace(each, slot=self.slots[each.slot]) for each in mentions]


def _shape(service: Service) -> tuple[int, int, int]:
    return len(service.slots), len(service.requestable), len(service.intents)
