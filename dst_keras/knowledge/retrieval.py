"""From a written query to candidate entities."""

from collections.abc import Iterator
from typing import NamedTuple

from dst_keras.knowledge.index import Hit, KnowledgeBase

# What counts as how many edits: an alias, a part of a name, and a stated relation that the entity lacks.
_ALIAS, _PART, _UNRELATED = 0.5, 2.0, 2.0
_LONGEST_RELATION = 3


class Match(NamedTuple):
    """`name` is the words that found the entity."""

    hit: Hit
    edits: float
    name: str


def retrieve(base: KnowledgeBase, name: str, relation: str = "", must_relate: bool = False) -> list[Match]:
    """The entities that a name may mean. The search widens only while it finds nothing."""
    for matches in _ever_wider(base, name, relation):
        if matches:
            return matches
    if not relation or must_relate:
        return []
    # "Newcastle in Emlyn" may be all name, or the relation may be misheard.
    whole = _matches(base.named(f"{name} in {relation}", 0), 0, name)
    return whole or [match._replace(edits=match.edits + _UNRELATED) for match in retrieve(base, name)]


def _ever_wider(base: KnowledgeBase, name: str, relation: str) -> Iterator[list[Match]]:
    words = name.split()
    # "Paris Texas" has no word that marks the relation.
    splits = [] if relation else [(" ".join(words[:-n]), " ".join(words[-n:])) for n in range(1, len(words))]
    readings = [(name, relation), *splits[:_LONGEST_RELATION]]

    def within(edits: int) -> list[Match]:
        return [m for name, relation in readings for m in _matches(base.named(name, edits, relation), edits, name)]

    exact = within(0)
    # A main name within one edit is as likely as an alias that is exact.
    yield exact if any(not match.edits for match in exact) else exact + within(1)
    # The query may have caught a word beside the name.
    trimmed = [" ".join(each) for each in (words[1:], words[:-1]) if each]
    yield within(2) + [
        m for part in trimmed for e in (0, 1) for m in _matches(base.named(part, e, relation), 1.5 + e, part)
    ]
    yield _matches(base.containing(name, relation), _PART, name)


def _matches(hits: list[Hit], edits: float, name: str) -> list[Match]:
    return [Match(hit, edits + _ALIAS * hit.is_alias, name) for hit in hits]
