"""A knowledge base on disk: a tantivy index with a document for each name of each entity."""

import math
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import tantivy
from tantivy import Occur, Query

from dst_keras.domain.errors import InputError
from dst_keras.domain.files import read_document, read_lines, require_unused, staged, write_json
from dst_keras.domain.ontology import DONTCARE
from dst_keras.domain.records import to_record
from dst_keras.domain.text import fold, name_key, spell

INDEX_FORMAT = 1
_MANIFEST = "knowledge_base.json"
_WRITER_BYTES = 256 * 2**20
_HITS = 8
# The fewest characters in which one slip, and two, still leave enough to go by.
_SHORTEST_FOR_EDITS = (1, 4, 7)


class Entity(msgspec.Struct):
    """A null, as a database exports an empty cell, is the same as nothing."""

    id: str
    name: str
    aliases: list[str | None] | None = None
    popularity: Annotated[float, msgspec.Meta(ge=0, le=1e18)] | None = None
    relations: dict[str, str | list[str | None] | None] | None = None


class Hit(NamedTuple):
    id: str
    name: str
    popularity: float
    is_alias: bool


class _Manifest(msgspec.Struct):
    format: int
    slot: str
    entities: int
    names: int


def key_of(text: str) -> str:
    """A name without its spaces, since recognisers split and join words."""
    return fold(text).replace(" ", "")


def write_index(entities: Path, slot: str, folder: Path, advance: Callable[[], None] = lambda: None) -> tuple[int, int]:
    """Indexes a JSONL file of entities. Gives the number of entities and of names."""
    require_unused(folder)
    if not fold(slot):
        raise InputError(f"the slot name {slot!r} has no letters or digits")
    ids: set[str] = set()

    def checked(data: Any) -> Entity:
        entity = to_record(data, Entity)
        entity.id = spell(entity.id)
        if not key_of(entity.name) or entity.id in ("", DONTCARE):
            raise InputError("an entity needs a name with letters or digits, and an id other than `dontcare`")
        if entity.id in ids:
            raise InputError(f"the id {entity.id!r} is already used by an earlier line")
        ids.add(entity.id)
        return entity

    names = 0
    with staged(folder) as draft, _writing(folder):
        draft.mkdir()
        writer = tantivy.Index(_schema(), str(draft)).writer(_WRITER_BYTES, num_threads=1)
        try:
            for entity in read_lines(entities, checked):
                for document in _documents(entity):
                    writer.add_document(document)
                    names += 1
                advance()
            writer.commit()
        finally:
            writer.wait_merging_threads()
        if not ids:
            raise InputError(f"{entities} has no entities")
        write_json(draft / _MANIFEST, msgspec.to_builtins(_Manifest(INDEX_FORMAT, spell(slot), len(ids), names)))
        for file in draft.iterdir():  # tantivy leaves some for their owner alone, whatever the umask.
            shutil.copymode(draft / _MANIFEST, file)
    return len(ids), names


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    """tantivy reports a failed write as a ValueError, and from its own threads without the cause."""
    try:
        yield
    except InputError:
        raise
    except ValueError as error:
        raise OSError(f"{folder} could not be written; is the disk full? ({error})") from None


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for field in ("id", "key", "relations"):
        builder.add_text_field(field, tokenizer_name="raw", index_option="basic")
    builder.add_text_field("words", tokenizer_name="whitespace", index_option="freq")
    builder.add_float_field("rank", fast=True)
    builder.add_bytes_field("hit", stored=True, indexed=False)
    return builder.build()


def _documents(entity: Entity) -> Iterable[tantivy.Document]:
    relations = [key_of(each) for related in (entity.relations or {}).values() for each in _texts(related)]
    names = {words.replace(" ", ""): words for words in map(fold, [*_texts(entity.aliases), entity.name]) if words}
    popularity = entity.popularity or 0
    own_key = key_of(entity.name)
    for key, words in names.items():
        is_alias = key != own_key
        document = tantivy.Document(id=key_of(entity.id), key=key, words=words, relations=relations)
        document.add_float("rank", math.log1p(popularity) - 3 * is_alias)
        document.add_bytes("hit", msgspec.msgpack.encode(Hit(entity.id, spell(entity.name), popularity, is_alias)))
        yield document


def _texts(written: str | list[str | None] | None) -> list[str]:
    return list(filter(None, written if isinstance(written, list) else [written]))


class KnowledgeBase:
    """Queries are built from terms, never parsed, so a caller's words are only ever text."""

    def __init__(self, folder: Path | str) -> None:
        folder = Path(folder)
        if not (folder / _MANIFEST).is_file():
            raise InputError(f"{folder} is not a knowledge base; make one with `index`")
        manifest = read_document(folder / _MANIFEST, _manifest_of)
        self.slot = manifest.slot
        try:
            self.schema, self.searcher = _open(folder)
        except ValueError as error:
            if "PermissionDenied" in str(error):
                raise InputError(f"{folder} has files that this user may not read; run `chmod -R a+rX` on it") from None
            raise InputError(f"{folder} is damaged: {error}") from None

    def named(self, name: str, edits: int, relation: str = "") -> list[Hit]:
        """The most popular entities with a name within so many edits, and the relation if one is given."""
        if len(key := key_of(name)) < _SHORTEST_FOR_EDITS[edits]:
            return []
        return self._search([self._near("key", key, edits)], relation)

    def containing(self, words: str, relation: str = "") -> list[Hit]:
        """The most popular entities with all these words in a name."""
        return self._search([self._near("words", word, 0) for word in fold(words).split()], relation)

    def with_id(self, entity_id: str) -> list[Hit]:
        """The entities with this id, in any letter case."""
        # The index holds an id's key, which `1-12` and `11-2` share.
        query = self._near("id", key_of(entity_id), 0)
        found = self.searcher.search(query, max(1, self.searcher.doc_freq("id", key_of(entity_id)))).hits
        hits = (self.hit(address) for _, address in found)
        return [hit for hit in hits if not hit.is_alias and name_key(hit.id) == name_key(entity_id)]

    def hit(self, address: tantivy.DocAddress) -> Hit:
        return Hit(*msgspec.msgpack.decode(self.searcher.doc(address)["hit"][0]))

    def _search(self, queries: list[Query], relation: str) -> list[Hit]:
        if key := key_of(relation):
            queries.append(self._near("relations", key, int(len(key) >= _SHORTEST_FOR_EDITS[1])))
        query = Query.boolean_query([(Occur.Must, each) for each in queries])
        return [self.hit(address) for _, address in self.searcher.search(query, _HITS, False, "rank").hits]

    def _near(self, field: str, text: str, edits: int) -> Query:
        if edits:
            return Query.fuzzy_term_query(self.schema, field, text, edits)
        return Query.term_query(self.schema, field, text, "basic")


def _open(folder: Path) -> tuple[tantivy.Schema, tantivy.Searcher]:
    """tantivy opens an index only with a lock file beside it, so a read-only one is opened through links."""
    try:
        index = tantivy.Index.open(str(folder))
        return index.schema, index.searcher()
    except ValueError:
        with tempfile.TemporaryDirectory() as writable:
            for file in folder.iterdir():
                if file.suffix != ".lock":
                    Path(writable, file.name).symlink_to(file.resolve())
            index = tantivy.Index.open(writable)
            return index.schema, index.searcher()


def _manifest_of(data: Any) -> _Manifest:
    if (found := data.get("format") if isinstance(data, dict) else None) != INDEX_FORMAT:
        raise InputError(f"this release reads index format {INDEX_FORMAT}, not {found}; upgrade dst_keras")
    return to_record(data, _Manifest)
