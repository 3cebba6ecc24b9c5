"""From a turn's text, and the state before it, to the numbers that `guided` reads."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float, as_int, take
from dst_keras.features.table import Table
from dst_keras.models.guided import likeness
from dst_keras.models.guided.candidates import PHRASE_WORDS, Phrases
from dst_keras.models.guided.catalogue import NONE, Catalogue
from dst_keras.models.guided.facts import Situation
from dst_keras.models.guided.features import Candidates, GuidedFeatures, Meanings, Memory, Requests, Slots, Text
from dst_keras.models.guided.history import Frames, History, log_entry, system_words
from dst_keras.models.guided.lexicon import MOST_TRIGRAMS, vectors_of
from dst_keras.models.guided.likeness import Described, ToName
from dst_keras.models.guided.memory import Items, remember, share_said
from dst_keras.models.guided.texts import Texts, read_texts, span_texts


class _Chosen(NamedTuple):
    """Some slots for each frame, `[frames, n]`. Padding is slot 0."""

    slot: tf.Tensor
    is_slot: tf.Tensor


class GuidedEncoder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._history = History(catalogue)
        self._phrases = Phrases(catalogue)
        self._place_of_slot = np.zeros(len(catalogue.slots), np.int32)
        service, place = np.nonzero(catalogue.slots_of != NONE)
        self._place_of_slot[catalogue.slots_of[service, place]] = place
        self._slot_vectors = tf.math.l2_normalize(catalogue.vectors.sum(1), -1).numpy()

    def __call__(
        self, system: tf.Tensor, nbest: tf.Tensor, log: tf.Tensor, held: Table
    ) -> tuple[GuidedFeatures, Meanings]:
        """The first three are vectors of rows. `held` has each slot's top value, or all that a `many` slot holds."""
        catalogue, phrases = self._catalogue, self._phrases
        entry = log_entry(system)
        acts = self._history.acts(entry, log)
        texts = read_texts(system_words(system), nbest)
        frames = self._history.frames(acts, spoke=tf.reduce_any(texts.user > 0, [1, 2]))
        slots, requests = (_of_frames(each, frames) for each in (catalogue.slots_of, catalogue.requestables_of))
        items = remember(catalogue, acts, held, tf.size(nbest))
        situation = Situation(catalogue, frames, slots.slot, acts, held, items)

        phrase = phrases.candidates(frames, texts)
        candidate_slot, candidate = tf.gather(phrases.slot, phrase), phrases.spelled(tf.gather(phrases.value, phrase))
        of_phrases = self._describe(phrase)
        candidates = Candidates(
            is_candidate=as_float(phrase > 0),
            slot=tf.gather(self._place_of_slot, candidate_slot) * tf.sign(phrase),
            kind=tf.gather(phrases.kind, phrase),
            vector=tf.math.l2_normalize(tf.reduce_sum(of_phrases.vectors, 2), -1),
            facts=situation.of_candidates(candidate_slot, candidate),
        )
        all_words = Described(vectors_of(texts.words.pieces), likeness.letters_of(texts.words.trigrams))
        sizes = take((tf.constant(phrases.length), tf.constant(phrases.log_list_size)), phrase)

        def read(grid: tf.Tensor) -> Text:
            words = take(all_words, tf.gather(grid, frames.row))
            to_names, to_phrases = self._to_names(slots, words.vectors), likeness.to_phrases(of_phrases, words)
            to_slots, to_candidates = likeness.with_rivals(to_names, to_phrases, candidates.slot, *sizes)
            described = tf.gather(tf.concat([all_words.vectors, texts.words.traits], 1), grid)
            return Text(described, as_float(grid > 0), to_slots, to_candidates)

        user_words = tf.gather(all_words.vectors, tf.gather(texts.user, frames.row))
        of_slots = self._slots(slots, situation)
        item, is_listed = self._as_listed(take(items, frames.row), slots.slot)
        may_take = as_float(is_listed) * (of_slots.takes_spans * (1 - of_slots.is_many))[..., None]
        features = GuidedFeatures(
            row=frames.row,
            has_acts=as_float(situation.has_acts),
            confidence=texts.confidence,
            system=read(texts.system),
            user=read(texts.user),
            slots=of_slots,
            candidates=candidates,
            memory=self._memory(items, frames, texts, user_words, situation, may_take),
            requests=self._requests(requests, user_words),
        )
        of_system, of_user = (tf.gather(span_texts(texts.words, g), frames.row) for g in (texts.system, texts.user))
        return features, Meanings(slots.slot, requests.slot, candidate_slot, candidate, item, of_system, of_user, entry)

    def _slots(self, slots: _Chosen, situation: Situation) -> Slots:
        return Slots(
            is_slot=slots.is_slot,
            is_many=as_float(tf.gather(self._catalogue.flag("is_many"), slots.slot)),
            takes_spans=as_float(slots.slot < self._catalogue.goal_slots),
            vector=tf.gather(self._slot_vectors, slots.slot),
            facts=situation.of_slots(),
        )

    def _memory(
        self, items: Items, frames: Frames, texts: Texts, words: tf.Tensor, situation: Situation, may_take: tf.Tensor
    ) -> Memory:
        facts, is_allowed = situation.of_items()
        source = tf.gather(self._slot_vectors, tf.gather(items.slot, frames.row))
        said = tf.gather(share_said(items, texts.words.written, texts.user), frames.row)
        heard = tf.concat([said[..., None], likeness.best(likeness.products(source, words), -1)], -1)
        return Memory(as_float(is_allowed) * may_take, facts, source, heard)

    def _requests(self, requests: _Chosen, words: tf.Tensor) -> Requests:
        likenesses = tf.stack(self._to_names(requests, words), -1)
        with_rivals = tf.concat([likenesses, likeness.less_the_best(likenesses)], -1)
        return Requests(requests.is_slot, tf.gather(self._slot_vectors, requests.slot), with_rivals)

    def _to_names(self, slots: _Chosen, words: tf.Tensor) -> ToName:
        name_words = tf.gather(self._catalogue.word_vectors, tf.gather(self._catalogue.words_of, slots.slot))
        names = likeness.to_names(name_words, tf.gather(self._slot_vectors, slots.slot), words)
        return ToName(*(each * slots.is_slot[..., None, None] for each in names))

    def _describe(self, phrase: tf.Tensor) -> Described:
        """The vectors of each candidate's words, and the letters of them all. Padding has zeros."""
        phrases = self._phrases
        words = tf.gather(phrases.words_of, phrase)  # [frames, candidates, PHRASE_WORDS]
        distinct, index = tf.unique(tf.reshape(words, [-1]))
        index = tf.reshape(index + 1, tf.shape(words)) * tf.sign(phrase)[..., None]
        pieces, trigrams = (
            tf.pad(tf.gather(each, distinct), [[1, 0], [0, 0]]) for each in (phrases.pieces, phrases.trigrams)
        )
        trigrams = tf.reshape(tf.gather(trigrams, index), [*tf.unstack(tf.shape(phrase)), PHRASE_WORDS * MOST_TRIGRAMS])
        return Described(tf.gather(vectors_of(pieces), index), likeness.letters_of(trigrams))

    def _as_listed(self, items: Items, slot: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """`[frames, slots, items]`: each value as each slot spells it, and whether the slot takes it."""
        lower = tf.strings.lower(items.value, encoding="utf-8")
        number = self._phrases.value_of(tf.as_string(slot)[..., None] + (" " + lower)[:, None])
        is_open = ~tf.gather(self._catalogue.flag("is_listed"), slot)[..., None]
        return tf.where(number > 0, self._phrases.spelled(number), items.value[:, None]), (number > 0) | is_open


def _of_frames(by_service: np.ndarray, frames: Frames) -> _Chosen:
    """As many as the batch needs."""
    slot = tf.gather(by_service, frames.service)
    if len(by_service) > 1:
        slot = slot[:, : tf.maximum(tf.reduce_max(tf.reduce_sum(as_int(slot != NONE), 1)), 1)]
    return _Chosen(tf.maximum(slot, 0), as_float(slot != NONE))
