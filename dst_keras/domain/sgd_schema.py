"""The `schema.json` of the Schema-Guided Dialogue corpus."""

from typing import Any

import msgspec

from dst_keras.domain.errors import InputError
from dst_keras.domain.names import distinct_when_folded


class SgdSlot(msgspec.Struct):
    name: str
    is_categorical: bool
    description: str = ""
    possible_values: list[str] = []


class SgdIntent(msgspec.Struct):
    name: str
    description: str = ""
    required_slots: list[str] = []
    optional_slots: dict[str, Any] = {}


class SgdService(msgspec.Struct):
    service_name: str
    slots: list[SgdSlot]
    intents: list[SgdIntent]
    description: str = ""


def in_full_form(data: list[Any]) -> dict[str, Any]:
    """The same schema with `services`. Every slot is requestable, and those that an intent takes are tracked."""
    try:
        services = msgspec.convert(data, list[SgdService])
    except msgspec.ValidationError as error:
        raise InputError(f"a list must be an SGD schema: {error}") from None
    names = distinct_when_folded("service", [service.service_name for service in services])
    return {"services": dict(zip(names, map(_service, services)))}


def _service(service: SgdService) -> dict[str, Any]:
    taken = {slot for intent in service.intents for slot in (*intent.required_slots, *intent.optional_slots)}
    return {
        "description": service.description,
        "slots": {slot.name: _slot(slot) for slot in service.slots if slot.name in taken},
        "intents": {intent.name: _intent(intent) for intent in service.intents},
        "requestable": {slot.name: slot.description for slot in service.slots},
    }


def _slot(slot: SgdSlot) -> dict[str, Any]:
    kind = {"values": slot.possible_values} if slot.is_categorical else {"type": "text"}
    return {"description": slot.description, **kind}


def _intent(intent: SgdIntent) -> dict[str, Any]:
    return {"description": intent.description, "required": intent.required_slots, "optional": [*intent.optional_slots]}
