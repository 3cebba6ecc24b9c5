"""A simulated speech recogniser and SLU."""

from random import Random

from dst_keras.corpora.caller import Caller, Utterance
from dst_keras.domain.act_names import USER
from dst_keras.domain.acts import write_act

# The share of noisy turns in which no hypothesis spells a value as the ontology does.
_MISSPELLED = 0.3
# After a slip, a shorter value could not be told from other words.
_SHORTEST_MISSPELLED = 6


class Recogniser:
    """Hears an utterance as an n-best list. A share `noise` of the turns get rival hypotheses."""

    def __init__(self, caller: Caller, fillers: list[str], noise: float, random: Random) -> None:
        self._caller = caller
        self._fillers = fillers
        self._noise = noise
        self._random = random

    def hear(self, utterance: Utterance) -> list[tuple[str, str, float]]:
        """Text, acts and confidence for each hypothesis, best first."""
        text = utterance.text
        is_noisy = text and self._random.random() < self._noise
        if is_noisy and self._random.random() < _MISSPELLED:
            text = self._misspell(text, utterance.informed)
        heard = [(text, " ".join(utterance.acts))]
        weights = [1.0]
        if is_noisy:
            for _ in range(self._random.randint(1, 3)):
                heard.append(self._mishear(*heard[0], utterance.informed))
                weights.append(self._random.lognormvariate(-1.5, 1.3))
        ranked = sorted(zip(weights, heard), reverse=True)
        return [(text, acts, round(weight / sum(weights), 4)) for weight, (text, acts) in ranked]

    def _misspell(self, text: str, informed: dict[str, str]) -> str:
        for value in informed.values():
            if len(value) >= _SHORTEST_MISSPELLED:
                text = text.replace(value, self._slip(value))
        return text

    def _mishear(self, text: str, acts: str, informed: dict[str, str]) -> tuple[str, str]:
        spoken = [(slot, value) for slot, value in informed.items() if value in text]
        if spoken and self._random.random() < 0.35:
            slot, value = self._random.choice(spoken)
            other = self._caller.pick_value(slot)
            acts = acts.replace(write_act(USER.inform, (slot, value)), write_act(USER.inform, (slot, other)))
            return text.replace(value, other), acts
        words = text.split()
        at = self._random.randrange(len(words))
        filler = self._random.choice(self._fillers)
        words[at] = self._random.choice(["", filler, f"{filler} {words[at]}", *[self._slip(words[at])] * 2])
        text = " ".join(filter(None, words))
        for goal in spoken:
            if goal[1] not in text:
                acts = acts.replace(write_act(USER.inform, goal), "")
        return text, " ".join(acts.split())

    def _slip(self, word: str) -> str:
        at = self._random.randrange(len(word) + 1)
        added = self._random.choice(["", self._random.choice(word)])
        return word[:at] + added + word[at + self._random.randint(0, 1) :]
