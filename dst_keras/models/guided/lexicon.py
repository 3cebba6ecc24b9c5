"""Words to frozen vectors, through word pieces, so that a word that training never saw keeps its meaning."""

from functools import cache
from pathlib import Path

import numpy as np
import tensorflow as tf

from dst_keras.features.lists import as_float
from dst_keras.features.strings import Lookup, fingerprint, fold, split

VECTORS = Path(__file__).with_name("vectors.npz")
DIMENSIONS = 192
MOST_PIECES = 5
MOST_TRIGRAMS = 12
_LONGEST_PIECE = 14
_CONTINUES = "##"
# A run of letters and digits, or any other character, with the spaces before it. Han has no spaces between words.
_WORD = r"\s*(?:\p{Han}|(?:[^\PL\p{Han}]|[\pN\pM])+|\S)"


def split_words(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The words as they were written, each with the spaces before it, and the text that each came from."""
    marked = tf.strings.regex_replace(tf.strings.strip(texts), _WORD, "\\0\n")
    words, owner = split(marked, "\n")
    found = tf.reshape(tf.where(tf.not_equal(words, "")), [-1])
    return tf.gather(words, found), tf.gather(owner, found)


def normalised(written: tf.Tensor) -> tf.Tensor:
    """Words in lower case and without accents. Punctuation stays as it is."""
    folded = fold(written)
    return tf.where(tf.equal(folded, ""), tf.strings.strip(written), folded)


def trigrams(words: tf.Tensor) -> tf.Tensor:
    """`[words, MOST_TRIGRAMS]`: a key for each run of three bytes of a word between spaces, and then zeros."""
    start = np.arange(MOST_TRIGRAMS, dtype=np.int32)[None]
    padded = tf.strings.join([" ", words, " " * (MOST_TRIGRAMS + 1)])[:, None]
    keys = fingerprint(tf.strings.substr(padded, start, np.full_like(start, 3)))
    return keys * tf.cast(start < tf.strings.length(words)[:, None], tf.int64)


@cache
def all_pieces() -> list[str]:
    """Piece 0 is padding, and has a vector of zeros."""
    with np.load(VECTORS) as arrays:
        return arrays["pieces"].tobytes().decode().split("\n")


def pieces_of(words: tf.Tensor) -> tf.Tensor:
    """`[words, MOST_PIECES]`: each word's first pieces, longest first as in WordPiece, and then zeros."""
    whole = _ids(words)
    unknown = tf.where(tf.equal(whole, 0))
    pieces = tf.pad(whole[:, None], [[0, 0], [0, MOST_PIECES - 1]])
    return tf.tensor_scatter_nd_update(pieces, unknown, _split(tf.gather_nd(words, unknown)))


def _split(words: tf.Tensor) -> tf.Tensor:
    # Spaces match no piece, and keep every substring inside its string.
    padded = tf.strings.join([words, " " * ((MOST_PIECES + 1) * _LONGEST_PIECE)])[:, None]
    lengths = tf.tile(np.arange(_LONGEST_PIECE, 0, -1, dtype=np.int32)[None], [tf.size(words), 1])
    start, pieces = tf.zeros_like(lengths), []
    for place in range(MOST_PIECES):
        texts = _CONTINUES * bool(place) + tf.strings.substr(padded, start, lengths)
        ids = tf.reshape(_ids(tf.reshape(texts, [-1])), [-1, _LONGEST_PIECE])
        # Not `tf.sign`, which Grappler drops under an `argmax`.
        longest = tf.argmax(as_float(ids > 0), 1, tf.int32)
        pieces.append(tf.gather(ids, longest, batch_dims=1))
        start += (_LONGEST_PIECE - longest)[:, None]
    return tf.stack(pieces, 1)


# These two are functions so that a graph holds their tables once.


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _ids(pieces: tf.Tensor) -> tf.Tensor:
    return Lookup(((piece, number) for number, piece in enumerate(all_pieces())), default=0)(pieces)


@tf.function(input_signature=[tf.TensorSpec([None, MOST_PIECES], tf.int32)], autograph=False)
def vectors_of(pieces: tf.Tensor) -> tf.Tensor:
    """`[words, DIMENSIONS]`, each of length 1. A word without a piece gets zeros."""
    with np.load(VECTORS) as arrays:
        return tf.math.l2_normalize(tf.reduce_sum(as_float(tf.gather(arrays["vectors"], pieces)), 1), -1)
