"""The names and sizes of the second served model."""

from typing import Any

KNOWLEDGE_MODEL = "dst_knowledge"
QUERY = "query"
UPDATE = "update"

# How many queries are written for one text, and how many candidates one update weighs.
QUERIES = 3
CANDIDATES = 48
# The inputs of `update`.
PER_CANDIDATE = ("belief", "support", "edits", "popularity", "confirmed", "denied")
PER_ROW = ("affirm", "negate", "dontcare")

WARM_UP_ROWS: dict[str, dict[str, Any]] = {
    QUERY: {"text": "warm up", "slot": "slot", "context": 0},
    UPDATE: dict.fromkeys(PER_CANDIDATE, [1.0] * CANDIDATES) | dict.fromkeys(PER_ROW, 0.0),
}
