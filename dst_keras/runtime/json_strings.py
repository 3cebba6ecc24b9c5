"""JSON's strings, written and read in the graph."""

import json

import tensorflow as tf

from dst_keras.features.lists import as_int, pick
from dst_keras.features.strings import Lookup, all_match, join, split

# A string with its quotes. Valid in RE2.
STRING = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"'

_SPECIAL = ['"', "\\", *map(chr, range(0x20))]
_SHORT_ESCAPES = [f"\\{letter}" for letter in '"\\/bfnrt']


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def escape(texts: tf.Tensor) -> tf.Tensor:
    """What stands between the quotes, for a vector of texts."""

    def byte_by_byte() -> tf.Tensor:
        at, pieces, _ = tf.raw_ops.StringSplit(input=texts, delimiter="")
        escaped = _replaced(pieces, {special: quote(special)[1:-1] for special in _SPECIAL})
        return join(escaped, as_int(at[:, 0]), tf.size(texts))

    return tf.cond(all_match(texts, r'[^"\\\x00-\x1f]*'), lambda: texts, byte_by_byte)


def unquote(strings: tf.Tensor) -> tf.Tensor:
    """The texts that a vector of `STRING`s stand for."""
    replace = tf.strings.regex_replace
    # Each short escape, and each run of numbered ones, becomes a piece of its own.
    marked = replace(replace(strings, r'^"|"$', ""), r"(?:\\u....)+|\\.", "\n\\0\n")
    pieces, owner = split(marked, "\n")
    is_numbered = tf.strings.regex_full_match(pieces, r"\\u.*")
    numbered = _from_utf16(replace(tf.where(is_numbered, pieces, ""), r"\\u(..)(..)", r"\1 \2 "))
    others = _replaced(pieces, {each: json.loads(f'"{each}"') for each in _SHORT_ESCAPES})
    return join(tf.where(is_numbered, numbered, others), owner, tf.size(strings))


def _from_utf16(hexadecimal: tf.Tensor) -> tf.Tensor:
    """UTF-8 from the bytes of UTF-16, which are written like `00 e9`."""
    digits, owner = split(tf.strings.lower(hexadecimal))
    raw = _replaced(digits, {f"{byte:02x}": bytes([byte]) for byte in range(256)})
    return tf.strings.unicode_transcode(join(raw, owner, tf.size(hexadecimal)), "UTF-16-BE", "UTF-8")


def _replaced(pieces: tf.Tensor, replacements: dict[str, str] | dict[str, bytes]) -> tf.Tensor:
    number = Lookup(((piece, n) for n, piece in enumerate(replacements)), default=-1)(pieces)
    return tf.where(number < 0, pieces, pick(tf.constant(list(replacements.values())), number, ""))
