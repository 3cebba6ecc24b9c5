"""When two spellings count as the same."""

import re
import unicodedata

from dst_keras.domain import signs

Scalar = str | bool | int | float

LAST_CHARACTER = 0xFFFF
_APOSTROPHES = "'`´‘’ʼ"
_HYPHENS = "\N{HYPHEN}\N{FIGURE DASH}\N{EN DASH}"
_SEPARATORS = "^|~\ufffc\ufffd"
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")


def spell(value: Scalar) -> str:
    """A name or value as text, whichever JSON type it was written in."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).split())


def name_key(name: Scalar) -> str:
    """What is left of a name without letter case, stray spaces and the choice of Unicode form."""
    return unicodedata.normalize("NFKC", spell(name)).casefold()


def printable(text: str) -> str:
    """Text without the control characters that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def fold(text: str) -> str:
    """A name as vocabularies and knowledge bases store it: lower-case words, without accents or punctuation."""
    spaced = _LATE_CHARACTER.sub(" ", text).translate(_FOLDED)
    return " ".join(_ASCII_SIGN.sub(" ", spaced).split())


def letters(text: str) -> str:
    """What is left of a name without letter case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name_key(text)))


def fold_with_signs(text: str) -> str:
    """Speech and values as the trackers read them: `fold`, but for the punctuation in `domain.signs`."""
    spaced = text.translate(_FOLDED)
    if _ASCII_SIGN.search(spaced) or "\N{MINUS SIGN}" in spaced:
        spaced = signs.keep_signs(spaced)
    return " ".join(spaced.split())


def fold_character(character: str) -> str:
    """One character in folded form, if it may be a sign too. The graph's table is made from this."""
    if character in _APOSTROPHES:
        return ""
    if ord(character) > LAST_CHARACTER:
        return f" {character} "
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(map(_fold_part, parts))


def _fold_part(part: str) -> str:
    category = unicodedata.category(part)
    if "\u0300" <= part <= "\u036f" or "\ufe00" <= part <= "\ufe0f":  # accents, variation selectors
        return ""
    if part in signs.ATTACHED + _HYPHENS:
        return "-" if part in _HYPHENS else part
    if part in "#" + signs.ALONE or (category[0] == "S" and part not in _SEPARATORS):  # "$$" and "C#" are values
        return f" {part} "
    if category[0] not in "LMN":
        return " "
    # Scripts without spaces are read a character at a time.
    return f" {part} " if unicodedata.name(part, "").startswith(_UNSPACED_SCRIPTS) else part


class _Folded(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, fold_character(chr(code)))


_FOLDED = _Folded()
_ASCII_SIGN = re.compile(signs.ASCII_SIGN)
_LATE_CHARACTER = re.compile(signs.LATE_CHARACTER)
