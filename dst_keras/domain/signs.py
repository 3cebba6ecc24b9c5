"""The punctuation that tells one value from another: `-5`, `<18`, `A-`, `2.5`, `7:30`, `A*`, `5%` and emoji.

A sign joins the word that it changes, and never joins two words: `2.5` reads `2. .5`. So a text has the same words
with its signs and without them, and a vocabulary of either kind can read it. The patterns are valid in `re` and RE2.
"""

import re

# Signs only in some places.
ATTACHED = "-.:<>="
# Words of their own, as is each character past U+FFFF.
ALONE = "*%"

ASCII_SIGN = f"[{ATTACHED}{ALONE}]"
LATE_CHARACTER = "[\U00010000-\U0010ffff]"
_ALONE = f"(?:[{ALONE}]|{LATE_CHARACTER})"
# The signs in folded text, which may have `=` between an act's parts.
SIGN = f"(^|[ =])[<>]=?|[-.:]| {_ALONE}|{_ALONE} ?(?:[<>]=?)?"

# Replacements that leave the signs of a text, and make a gap of its other punctuation.
RULES = (
    ("\N{MINUS SIGN} +([0-9])", r"-\1"),
    (r"<( ?[a-z][^<>]*)>|[-=]>|--+|[.:][.:]+", r" \1 "),  # tags, arrows, dashes and ellipses
    (r"[.:]([^0-9]|$)", r" \1"),  # a point comes before a digit,
    (r"([^-0-9 <>=])[.:]|(^|[^0-9]):", r"\1\2 "),  # and after no letter
    (" ", "  "),  # so that neighbours need not share a space in the next rule
    (r"((?:^|[ <>=])-[.0-9]|(?:^| )[a-z]{1,3}-(?: |$))|-", r" \1"),  # a minus begins a number or ends a grade
    (r"([<>]=?) *([-.0-9$£€¥])|[<>=]", r" \1\2"),  # a comparison comes before an amount
    (r"([0-9])([.:])", r"\1\2 \2"),  # neither half of `2.5` is a whole number,
    (r"[.:]( [.:]0+(?: |$))", r"\1"),  # but `7:00` is still 7
)


def keep_signs(text: str) -> str:
    for pattern, replacement in RULES:
        text = re.sub(pattern, replacement, text)
    return text


def without_signs(folded: str) -> str:
    return re.sub(SIGN, r"\1", folded)
