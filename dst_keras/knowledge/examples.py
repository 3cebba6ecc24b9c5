"""Simulated utterances with their queries. Every name is invented, so no real entity is ever trained on."""

from enum import IntEnum
from pathlib import Path
from random import Random
from typing import NamedTuple

from dst_keras.domain.files import read_document
from dst_keras.domain.text import fold

FIELDS = ("name", "relation", "denied")
REPLIES = ("other", "affirm", "negate", "dontcare")
SLOT_WORD = "<slot>"
_INVENTED = "zzq"


class Context(IntEnum):
    """What the system has just done."""

    OPEN = 0
    ASKED = 1
    ASKED_ANOTHER = 2
    CONFIRMED = 3


class Example(NamedTuple):
    """`roles` has the field that each word belongs to, or an empty string."""

    words: list[str]
    roles: list[str]
    context: Context
    reply: str


class Examples:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._phrasings = read_document(Path(__file__).with_name("phrasings.yaml"), dict)
        self._common = fold(self._phrasings.pop("common")).split()
        templates = [part for each in self._phrasings.values() for template in each for part in template.split()]
        self.vocabulary = sorted({SLOT_WORD, *self._common, *(fold(part) for part in templates if "{" not in part)})

    def draw(self) -> Example:
        random = self._random
        context = random.choices(list(Context), [4, 3, 1, 3])[0]
        kind = random.choices(["inform", "relation", "deny", "nothing"], [11, 2, 1, 5])[0]
        reply, template = "other", self._template(kind)
        if kind == "inform" and random.random() < 0.3:
            template = template.replace("{name}", self._template("related"))
        if context == Context.ASKED_ANOTHER and random.random() < 0.4:
            template = random.choice(["{other}", "{other} please", self._template("dontcare")])
        elif context == Context.ASKED and random.random() < 0.15:
            reply, template = "dontcare", self._template("dontcare")
        elif random.random() < 0.02:
            reply, template = (
                "dontcare",
                random.choice(["any {slot}", "{babble} any {slot}", "the {slot} doesn't matter"]),
            )
        elif random.random() < (0.75 if context == Context.CONFIRMED else 0.08):
            reply = random.choice(["affirm", "negate"])
            rest = template if reply == "negate" and random.random() < 0.5 else random.choice(["", "", "{babble}"])
            template = f"{self._template(reply)} {rest}"
        if reply == "other" and random.random() < 0.25:
            template = random.choice([f"{{babble}} {template}", f"{template} {{babble}}"])
        parts = [(word, part.strip("{}")) for part in template.split() for word in self._words(part)]
        return Example(
            [word for word, _ in parts], [role if role in FIELDS else "" for _, role in parts], context, reply
        )

    def _template(self, kind: str) -> str:
        return self._random.choice(self._phrasings[kind])

    def _words(self, part: str) -> list[str]:
        random = self._random
        if part.strip("{}") in FIELDS and "{" in part:
            words = [_INVENTED] * random.choices([1, 2, 3, 4, 5], [50, 30, 12, 5, 3])[0]
            if len(words) > 1 and random.random() < 0.2:
                at = random.randrange(1, len(words))
                words[at:at] = self._template("name_joins").split()
            if random.random() < 0.08:
                words.insert(0, self._template("name_starts"))
            if random.random() < 0.04:
                words.append(self._template("name_ends"))
            return words
        if part == "{other}":
            return [_INVENTED]
        if part == "{slot}":
            return [SLOT_WORD]
        words = random.choices(self._common, k=random.randint(1, 4)) if part == "{babble}" else [fold(part)]
        # Other wordings and slips, so that no one word settles where a name is.
        return [random.choices([word, random.choice(self._common), _INVENTED], [90, 8, 2])[0] for word in words]
