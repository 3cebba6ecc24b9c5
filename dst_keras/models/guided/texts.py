"""The system's and the caller's words, each as a grid of `[rows, texts, words]`."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from dst_keras.features.alternatives import read_alternatives
from dst_keras.features.lists import accumulate, as_float, indices_of, keep, pick, rank_within, search
from dst_keras.models.guided.lexicon import normalised, pieces_of, split_words, trigrams

MOST_HYPOTHESES = 5
LONGEST_SPAN = 8
_MOST_SYSTEM_WORDS = 64


class WordTraits(NamedTuple):
    is_capitalised: tf.Tensor
    has_digit: tf.Tensor
    is_punctuation: tf.Tensor
    is_joined: tf.Tensor  # to the word before it
    has_several_pieces: tf.Tensor


class Words(NamedTuple):
    """A flat list of the words of all texts. Entry 0 is padding, with no letters."""

    pieces: tf.Tensor  # [words, MOST_PIECES]
    trigrams: tf.Tensor  # [words, MOST_TRIGRAMS]
    traits: tf.Tensor  # [words, the fields of `WordTraits`]
    written: tf.Tensor


class Texts(NamedTuple):
    """`system` and `user` are grids of indices into `words`. The system has one text, the user one a hypothesis."""

    words: Words
    system: tf.Tensor
    user: tf.Tensor
    confidence: tf.Tensor  # [rows, hypotheses]


def read_texts(system_words: tf.Tensor, nbest: tf.Tensor) -> Texts:
    rows = tf.size(nbest)
    lines = read_alternatives(nbest).normalised(rows)
    lines = keep(lines, lines.confidence > 0)
    lines = keep(lines, rank_within(lines.row) < MOST_HYPOTHESES)
    rank = rank_within(lines.row)
    hypotheses = tf.maximum(tf.reduce_max(rank) + 1, 1)

    written, text = split_words(tf.concat([system_words, lines.body], 0))
    number, place = indices_of(text) + 1, rank_within(text)
    # The end of a long prompt is what the caller answers.
    length = search(text, text, "right") - search(text, text)
    late_place = place - tf.maximum(length - _MOST_SYSTEM_WORDS, 0)
    of_system = keep((text, tf.zeros_like(text), late_place, number), (text < rows) & (late_place >= 0))
    line, place, number = keep((text - rows, place, number), text >= rows)
    of_user = (tf.gather(lines.row, line), tf.gather(rank, line), place, number)
    return Texts(
        words=_words(tf.concat([[""], written], 0)),
        system=_grid(*of_system, [rows, 1]),
        user=_grid(*of_user, [rows, hypotheses]),
        confidence=accumulate(lines.confidence, [lines.row, rank], [rows, hypotheses]),
    )


def _grid(row: tf.Tensor, text: tf.Tensor, place: tf.Tensor, number: tf.Tensor, shape: list) -> tf.Tensor:
    return accumulate(number, [row, text, place], [*shape, tf.maximum(tf.reduce_max(place) + 1, 1)])


def _words(written: tf.Tensor) -> Words:
    distinct, index = tf.unique(normalised(written))
    pieces = tf.gather(pieces_of(distinct), index)
    matches = tf.strings.regex_full_match
    traits = WordTraits(
        is_capitalised=matches(written, r"\s*\p{Lu}.*"),
        has_digit=matches(written, r".*\pN.*"),
        is_punctuation=matches(written, r"\s*[^\s\pL\pN]"),
        is_joined=matches(written, r"\S.*"),
        has_several_pieces=pieces[:, 1] > 0,
    )
    return Words(pieces, tf.gather(trigrams(distinct), index), as_float(tf.stack(traits, 1)), written)


def span_ends(grid: tf.Tensor) -> tf.Tensor:
    """`[..., words, LONGEST_SPAN]`: the entry so many places after each, or 0 past the end."""
    words = tf.shape(grid)[-1]
    longer = tf.pad(grid, [*[[0, 0]] * (len(grid.shape) - 1), [0, LONGEST_SPAN - 1]])
    return tf.gather(longer, tf.range(words)[:, None] + np.arange(LONGEST_SPAN, dtype=np.int32), axis=-1)


def span_texts(words: Words, grid: tf.Tensor) -> tf.Tensor:
    """`[rows, texts, words, LONGEST_SPAN]`: the text from each word to each later one, as it was written."""
    ends = tf.cumsum(tf.strings.length(words.written))
    last = span_ends(grid)
    start = tf.broadcast_to(pick(ends, grid - 1, 0)[..., None], tf.shape(last))
    length = tf.maximum(tf.gather(ends, last) - start, 0)
    texts = tf.strings.substr(tf.strings.reduce_join(words.written), tf.reshape(start, [-1]), tf.reshape(length, [-1]))
    return tf.reshape(tf.strings.strip(texts), tf.shape(last))
