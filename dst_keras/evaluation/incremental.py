"""How well the belief behaves before an utterance has ended."""

from collections.abc import Sequence
from statistics import fmean

from dst_keras.domain.beliefs import Goal

Goals = dict[str, Goal]


class Incremental:
    """Follows the top goals as each utterance is replayed word by word.

    An edit is one slot's change of top value from one word to the next. The overhead is the share of edits
    that the whole utterance did not need. The two leads count words before the end, in utterances that move
    the top goals to the right ones.
    """

    def __init__(self) -> None:
        self._edits = self._needed = 0
        self._first_right: list[int] = []
        self._finally_right: list[int] = []

    def add(self, before: Goals, prefixes: Sequence[Goals], label: Goals) -> None:
        if not prefixes:
            return
        self._edits += sum(map(_differences, [before, *prefixes], prefixes))
        self._needed += _differences(before, prefixes[-1])
        if before != label == prefixes[-1]:
            right = [goals == label for goals in prefixes]
            self._first_right.append(len(right) - 1 - right.index(True))
            self._finally_right.append([*reversed(right), False].index(False) - 1)

    def summary(self) -> dict[str, float] | None:
        if not self._first_right:
            return None
        return {
            "edit_overhead": 1 - self._needed / self._edits,
            "words_before_end_first_right": fmean(self._first_right),
            "words_before_end_finally_right": fmean(self._finally_right),
            "utterances": len(self._first_right),
        }


def _differences(one: Goals, other: Goals) -> int:
    return sum(one.get(slot) != other.get(slot) for slot in one.keys() | other.keys())
