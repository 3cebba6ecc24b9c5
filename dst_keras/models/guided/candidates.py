"""The listed values that a frame weighs: all of a short list, and of a long one those that the words are like."""

import math
from collections import defaultdict
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import accumulate, as_float, count_of, group, keep, rank_within, take
from dst_keras.features.phrase_index import Postings
from dst_keras.features.strings import Lookup
from dst_keras.models.guided.catalogue import ENGLISH, Catalogue, content_words, cycled, spaced
from dst_keras.models.guided.history import Frames
from dst_keras.models.guided.keys import key_of
from dst_keras.models.guided.lexicon import pieces_of, trigrams
from dst_keras.models.guided.texts import Texts

PHRASE_WORDS = 6
_LONGEST_SHORT_LIST = 16
_MOST_RETRIEVED = 12
# A phrase is retrieved if the turn has this share of its trigrams.
_LEAST_SHARE = 0.4
# A trigram in more of a service's phrases than this tells them apart too little to be worth looking up.
_MOST_HOLDERS = 500


class ValueKind(IntEnum):
    PLAIN = 0
    TRUE = 1
    FALSE = 2
    NUMBER = 3
    INTENT = 4


class _Phrase(NamedTuple):
    text: str
    slot: int
    value: int
    kind: ValueKind


class Phrases:
    """Each way to say each listed value. Phrase 0 is padding."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        goals = [(n, value) for n, slot in enumerate(catalogue.slots[: catalogue.tracked]) for value in slot.values]
        self._values = ["", *(value for _, value in goals)]
        # A slot's number and a value in lower case, to the value's number.
        keys = tf.strings.lower(tf.constant([f"{slot} {value}" for slot, value in goals], tf.string), encoding="utf-8")
        self.value_of = Lookup(((key, number) for number, key in enumerate(keys.numpy(), 1)), default=0)
        phrases = [_Phrase("", 0, 0, ValueKind.PLAIN)]
        phrases += [phrase for v, (slot, value) in enumerate(goals, 1) for phrase in self._phrases(slot, value, v)]
        texts, *columns = zip(*phrases)
        self.slot, self.value, self.kind = (np.array(column, np.int32) for column in columns)

        words, of_phrases = content_words(texts)
        self.words_of = cycled(of_phrases, PHRASE_WORDS)
        self.pieces, self.trigrams = (read(tf.constant(words)).numpy() for read in (pieces_of, trigrams))
        self.length = np.array([min(len(each), PHRASE_WORDS) for each in of_phrases], np.float32)
        sizes = np.array([len(slot.values) for slot in catalogue.slots])[self.slot]
        self.log_list_size = np.log(np.maximum(sizes, 1)).astype(np.float32)

        service = catalogue.service_of[self.slot]
        is_short = (sizes <= _LONGEST_SHORT_LIST) & (self.value > 0)
        self._short = Postings(
            {n: np.flatnonzero(is_short & (service == n)).tolist() for n in range(len(catalogue.services))}
        )
        self._index_long(np.flatnonzero(sizes > _LONGEST_SHORT_LIST), service)

    def _phrases(self, number: int, value: str, value_number: int) -> list[_Phrase]:
        catalogue = self._catalogue
        texts, kind = [spaced(value), *catalogue.slots[number].synonyms.get(value, [])], ValueKind.PLAIN
        if catalogue.traits[number].is_intent:
            intents = catalogue.services[catalogue.service_of[number]].intents
            description = next(intent.description for intent in intents if intent.short_name == value)
            texts, kind = [f"{spaced(value)} {description}"], ValueKind.INTENT
        elif value.lower() in ENGLISH.true_values | ENGLISH.false_values:
            kind = ValueKind.TRUE if value.lower() in ENGLISH.true_values else ValueKind.FALSE
        elif value.isdigit():
            texts, kind = [*texts, ENGLISH.numbers.get(value, value)], ValueKind.NUMBER
        return [_Phrase(text, number, value_number, kind) for text in dict.fromkeys(texts)]

    def _index_long(self, phrases: np.ndarray, service: np.ndarray) -> None:
        of_words = self.trigrams[self.words_of[phrases]]
        keys = np.where(of_words, key_of(service[phrases, None, None], of_words), 0)
        holders = defaultdict(list)
        self._trigram_count = np.full(len(self.slot), math.inf, np.float32)
        for phrase, own in zip(phrases.tolist(), keys.reshape(len(phrases), math.prod(keys.shape[1:])).tolist()):
            distinct = set(own) - {0}
            self._trigram_count[phrase] = len(distinct)
            for key in distinct:
                holders[key].append(phrase)
        self._long = Postings({key: each for key, each in holders.items() if len(each) <= _MOST_HOLDERS})

    def spelled(self, value: tf.Tensor) -> tf.Tensor:
        return tf.gather(self._values, value)

    def candidates(self, frames: Frames, texts: Texts) -> tf.Tensor:
        """`[frames, candidates]` phrases."""
        phrase, frame = self._short.phrases(frames.service)
        place, counts = rank_within(frame), count_of(frame, tf.size(frames.row))
        found, found_frame, rank = self._retrieved(frames, texts)
        phrase, frame = tf.concat([phrase, found], 0), tf.concat([frame, found_frame], 0)
        place = tf.concat([place, tf.gather(counts, found_frame) + rank], 0)
        return accumulate(phrase, [frame, place], [tf.size(frames.row), tf.maximum(tf.reduce_max(place) + 1, 1)])

    def _retrieved(self, frames: Frames, texts: Texts) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """The best phrases of the long lists, each with its frame and its rank there."""
        rows = tf.shape(texts.user)[0]
        words = tf.concat([tf.reshape(grid, [rows, -1]) for grid in (texts.system, texts.user)], 1)
        heard = tf.gather(texts.words.trigrams, tf.gather(words, frames.row))  # [frames, words, trigrams]
        at = tf.where(heard)
        frame = tf.cast(at[:, 0], tf.int32)
        frame, trigram, _ = group(
            frame, self._long.numbers(key_of(tf.gather(frames.service, frame), tf.gather_nd(heard, at)))
        )
        phrase, hit = self._long.phrases(trigram)
        frame, phrase, pair = group(tf.gather(frame, hit), phrase)
        shared = as_float(count_of(pair, tf.size(frame)))
        share = shared / tf.gather(self._trigram_count, phrase)
        frame, phrase, share, shared = keep((frame, phrase, share, shared), share >= _LEAST_SHARE)
        # By frame, and within it by merit, which lies between 0 and 1. Of two whole phrases the longer comes first.
        merit = tf.cast(share * shared / (shared + 1), tf.float64)
        frame, phrase = take((frame, phrase), tf.math.top_k(merit - tf.cast(frame, tf.float64), tf.size(frame)).indices)
        rank = rank_within(frame)
        return keep((phrase, frame, rank), rank < _MOST_RETRIEVED)
