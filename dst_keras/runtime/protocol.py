"""The names that clients in any language depend on."""

from dataclasses import dataclass
from typing import Any

from dst_keras.domain.errors import InputError
from dst_keras.domain.turns import FIELDS

MODEL_NAME = "dst"

TRACK = "track"
WORD = "word"
CONVERSATION = "conversation"

_TURN: dict[str, Any] = {**dict.fromkeys(FIELDS, ""), "final": True, "belief": ""}
# Each signature's inputs, with their defaults. None marks one that is required.
INPUTS: dict[str, dict[str, Any]] = {
    TRACK: {"state": "", **_TURN},
    WORD: {"state": "", "system": "", "word": None},
    CONVERSATION: {"conversation_id": None, "step": None, **_TURN},
}

# A row's `error` is empty, or one of these codes, a colon and the cause.
INVALID_INPUT = "invalid_input"
DAMAGED_STATE = "damaged_state"
FOREIGN_STATE = "foreign_state"
BELIEF_UNSUPPORTED = "belief_unsupported"
LOST_CONVERSATION = "lost_conversation"
OUT_OF_ORDER = "out_of_order"


@dataclass(frozen=True)
class ConversationLimits:
    capacity: int = 10_000
    idle_seconds: float = 1800

    def __post_init__(self) -> None:
        if not (0 < self.capacity < 2**31 and self.idle_seconds > 0):
            raise InputError("the number of conversations and their idle time must be positive")
