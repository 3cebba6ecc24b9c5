"""What a well-formed schema is."""

import math
import re
from collections.abc import Iterable, Sequence

from dst_keras.domain.errors import InputError
from dst_keras.domain.names import DONTCARE, distinct_when_folded
from dst_keras.domain.services import BOOLEAN_VALUES, Intent, Service, Slot
from dst_keras.domain.text import fold_with_signs
from dst_keras.domain.written_schema import within

MAX_SERVICES = 100
MAX_SLOTS = 1000
MAX_INTENTS = 1000
MAX_VALUES = 250_000
MAX_DESCRIPTION = 500
MAX_PATTERN = 200

# Look-around, conditions, atomic groups, comments, back-references and possessive repeats, which RE2 lacks.
_PAST_RE2 = r"\(\?(?:<?[=!]|[(>#]|P=)|\\[1-9Zu]|[*+?}]\+"
_LITERAL = r"\\[^1-9Zu]|\[(?:\\.|[^\]])+\]"


def check_services(services: Sequence[Service]) -> None:
    """Raises `InputError` for the first rule or limit that the services break."""
    tracked = [slot for service in services for slot in service.slots]
    slots = {slot.name: slot for service in services for slot in (*service.requestable, *service.slots)}
    intents = [intent for service in services for intent in service.intents]
    if not tracked:
        raise InputError("the schema has no slot to track")
    _require_at_most(MAX_SERVICES, len(services), "services")
    _require_at_most(MAX_SLOTS, len(slots), "slots")
    _require_at_most(MAX_INTENTS, len(intents), "intents")
    _require_at_most(MAX_VALUES, sum(len(slot.values) for slot in tracked), "listed values")
    distinct_when_folded("slot", slots)
    distinct_when_folded("intent", [intent.name for intent in intents])
    for service in services:
        with within("service", service.name):
            _check_description(service)
    for intent in intents:
        with within("intent", intent.name, intent.short_name):
            _check_description(intent)
            if "." in intent.short_name:
                raise InputError("its name has a dot, which is kept for `SERVICE.INTENT`")
    for slot in slots.values():
        _require_told_apart(slot.name, [DONTCARE, *slot.values])
        with within("slot", slot.name, slot.short_name):
            _check_description(slot)
            _check_keys(slot)
            _check_pattern(slot.pattern)


def _require_at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise InputError(f"{count:,} {things} are past the limit of {most:,}")


def _check_description(part: Service | Slot | Intent) -> None:
    _require_at_most(MAX_DESCRIPTION, len(part.description), "characters of description")


def _check_keys(slot: Slot) -> None:
    bounds = [bound for bound in (slot.min, slot.max) if bound is not None]
    if slot.type != "values" and slot.values != list(BOOLEAN_VALUES if slot.type == "boolean" else ()):
        raise InputError(f"the type `{slot.type}` takes no `values`; give one or the other")
    if slot.many and slot.type != "values":
        raise InputError("`many` needs listed `values`")
    if bounds and slot.type not in ("integer", "number"):
        raise InputError("`min` and `max` need the type `integer` or `number`")
    if not all(abs(bound) < math.inf for bound in bounds):
        raise InputError("`min` and `max` must be finite; leave out a bound that there is not")
    if bounds != sorted(bounds):
        raise InputError(f"`min` is {slot.min}, which is more than `max`, {slot.max}")
    if slot.pattern is not None and slot.type != "code":
        raise InputError("`pattern` needs the type `code`")


def _check_pattern(pattern: str | None) -> None:
    if pattern is None:
        return
    _require_at_most(MAX_PATTERN, len(pattern), "characters of `pattern`")
    try:
        re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise InputError(f"`pattern` is no regular expression: {error}") from None
    if found := re.search(_PAST_RE2, re.sub(_LITERAL, "x", pattern)):
        raise InputError(f"`pattern` has `{found[0]}`, which the RE2 syntax lacks")


def _require_told_apart(slot: str, values: Iterable[str]) -> None:
    read: dict[str, str] = {}
    for value in values:
        if (first := read.setdefault(fold_with_signs(value), value)) != value:
            raise InputError(
                f"the values {first!r} and {value!r} of {slot!r} cannot be told apart; "
                "keep one, or spell out the difference",
                culprit=value,
            )
