"""A simulated speech recogniser and SLU."""

from random import Random

from dst_keras.corpora.caller import Caller, Utterance
from dst_keras.domain.acts import write_act


class Recogniser:
    """Hears an utterance as an n-best list. A share `noise` of the turns get rival hypotheses."""

    def __init__(self, caller: Caller, fillers: list[str], noise: float, random: Random) -> None:
        self._caller = caller
        self._fillers = fillers
        self._noise = noise
        self._random = random

    def hear(self, utterance: Utterance) -> list[tuple[str, str, float]]:
        """Text, acts and confidence for each hypothesis, best first."""
        heard = [(utterance.text, " ".join(utterance.acts))]
        weights = [1.0]
        if utterance.text and self._random.random() < self._noise:
            for _ in range(self._random.randint(1, 3)):
                heard.append(self._mishear(*heard[0], utterance.informed))
                weights.append(self._random.lognormvariate(-1.5, 1.3))
        ranked = sorted(zip(weights, heard), reverse=True)
        return [(text, acts, round(weight / sum(weights), 4)) for weight, (text, acts) in ranked]

    def _mishear(self, text: str, acts: str, informed: dict[str, str]) -> tuple[str, str]:
        spoken = [(slot, value) for slot, value in informed.items() if value in text]
        if spoken and self._random.random() < 0.35:
            slot, value = self._random.choice(spoken)
            other = self._caller.pick_value(slot)
            acts = acts.replace(write_act("inform", (slot, value)), write_act("inform", (slot, other)))
            return text.replace(value, other), acts
        words = text.split()
        at = self._random.randrange(len(words))
        filler = self._random.choice(self._fillers)
        words[at] = self._random.choice(["", filler, f"{filler} {words[at]}", *[self._slip(words[at])] * 2])
        text = " ".join(filter(None, words))
        for goal in spoken:
            if goal[1] not in text:
                acts = acts.replace(write_act("inform", goal), "")
        return text, " ".join(acts.split())

    def _slip(self, word: str) -> str:
        at = self._random.randrange(len(word) + 1)
        added = self._random.choice(["", self._random.choice(word)])
        return word[:at] + added + word[at + self._random.randint(0, 1) :]
