"""A simulated caller: what they say, and what they mean by it."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from dst_keras.corpora.phrasings import Phrasings
from dst_keras.domain.act_names import ASKED_SLOT, METHODS, USER
from dst_keras.domain.acts import write_act
from dst_keras.domain.ontology import DONTCARE, Ontology
from dst_keras.domain.text import name_key


@dataclass
class Utterance:
    """Words, and their meaning as acts and as changes to the dialog state."""

    text: str
    acts: list[str] = field(default_factory=list)
    informed: dict[str, str] = field(default_factory=dict)
    denied: dict[str, str] = field(default_factory=dict)
    requested: list[str] = field(default_factory=list)
    method: str | None = None


class Caller:
    def __init__(self, ontology: Ontology, phrasings: Phrasings, random: Random) -> None:
        self._ontology = ontology
        self._phrasings = phrasings
        self._random = random
        self._own_templates = {ontology.slots[slot]: each for slot, each in phrasings.slots.items()}
        self._paraphrases = {name_key(value): each for value, each in phrasings.paraphrases.items()}
        goals = ((slot, value) for slot, values in ontology.informable.items() for value in values)
        self._uses = Counter(phrase for goal in goals for phrase in ontology.phrases(*goal))
        self.entity_slot = ontology.slots.get(phrasings.entity_slot) if len(ontology.informable) > 1 else None

    def pick_value(self, slot: str, other_than: str | None = None) -> str:
        values = self._ontology.informable[slot]
        drawn = self._random.sample(values, min(2, len(values)))
        return drawn[0] if drawn[0] != other_than else drawn[-1]

    def inform(self, slots: list[str], asked: str | None = None) -> Utterance:
        goals, parts = {}, []
        for slot in slots:
            if len(slots) > 1 and self._random.random() < 0.08:
                goals[slot] = DONTCARE
                parts.append(self._say("dontcare_named", slot=slot))
            else:
                goals[slot] = self.pick_value(slot)
                parts.append(self._name(slot, goals[slot], slot == asked))
        phrase = parts.pop()
        for part in parts:
            phrase = self._say("join", first=phrase, second=part)
        return self._informing(self._say("inform", new=phrase), goals)

    def ask_by_name(self, slot: str) -> Utterance:
        value = self.pick_value(slot)
        return self._informing(
            self._say("by_name", new=self._phrase(slot, value)), {slot: value}, method=METHODS.by_name
        )

    def correct(self, how: str, slot: str, old: str | None = None) -> Utterance:
        """Names a new value in place of an old one. `how` is `change`, `repair` or `replace`."""
        old = old if old and old != DONTCARE else self.pick_value(slot)
        new = self.pick_value(slot, other_than=old)
        text = self._say(how, old=self._name(slot, old, brief=True), new=self._name(slot, new, brief=True))
        utterance = self._informing(text, {slot: new})
        if how == "replace" and new != old:
            utterance.acts.insert(0, write_act(USER.deny, (slot, old)))
        if not set(self._phrasings.alternative_words).isdisjoint(text.split()):
            utterance.acts.append(write_act(USER.ask_for_another))
            utterance.method = METHODS.by_alternatives
        return utterance

    def deny_and_replace(self, slot: str, old: str) -> Utterance:
        """Any denial and then any new value, which shows where a denial ends."""
        new = self.pick_value(slot, other_than=old)
        text = self._say("inform", new=self._name(slot, new, brief=True))
        return combine(self.deny(slot, old), self._informing(text, {slot: new}))

    def deny(self, slot: str, value: str) -> Utterance:
        text = self._say("deny", old=self._name(slot, value, brief=True))
        return Utterance(text, [write_act(USER.deny, (slot, value))], denied={slot: value})

    def not_care(self, slot: str, asked: bool) -> Utterance:
        named = not asked or self._random.random() < 0.2
        text = self._say("dontcare_named" if named else "dontcare", slot=slot)
        act = write_act(USER.inform, (slot if named else ASKED_SLOT, DONTCARE))
        return Utterance(text, [act], {slot: DONTCARE}, method=METHODS.by_constraints)

    def affirm(self, slot: str, value: str) -> Utterance:
        return Utterance(self._say("affirm"), [write_act(USER.affirm)], {slot: value})

    def negate(self, slot: str, value: str) -> Utterance:
        return Utterance(self._say("negate"), [write_act(USER.negate)], denied={slot: value})

    def request(self) -> Utterance:
        requestable = self._ontology.requestable
        slots = self._random.sample(requestable, min(len(requestable), self._random.choice([1, 1, 1, 2])))
        names = slots[0] if len(slots) == 1 else self._say("join", first=slots[0], second=slots[1])
        acts = [write_act(USER.request, [slot]) for slot in slots]
        return Utterance(self._say("request", slot=names), acts, requested=slots)

    def check(self, slot: str) -> Utterance:
        """Asks whether the offer has a value, which changes no goal."""
        value = self.pick_value(slot)
        text = self._say("check", old=self._name(slot, value, brief=True))
        return Utterance(text, [write_act(USER.check, (slot, value))])

    def ask_for_another(self) -> Utterance:
        return Utterance(self._say("alternatives"), [write_act(USER.ask_for_another)], method=METHODS.by_alternatives)

    def chatter(self) -> Utterance:
        return Utterance("" if self._random.random() < 0.2 else self._say("chatter"))

    def leave(self) -> Utterance:
        return Utterance(self._say("bye"), [write_act(USER.leave)], method=METHODS.finished)

    def _informing(self, text: str, goals: dict[str, str], method: str = METHODS.by_constraints) -> Utterance:
        return Utterance(text, [write_act(USER.inform, goal) for goal in goals.items()], goals, method=method)

    def _name(self, slot: str, value: str, asked: bool = False, brief: bool = False) -> str:
        phrase = self._phrase(slot, value)
        is_shared = self._uses[phrase] > 1
        if (asked or (brief and not is_shared)) and self._random.random() < 0.7:
            return phrase
        if slot in self._own_templates:
            return self._random.choice(self._own_templates[slot]).format(slot=slot, value=phrase)
        names_slot = is_shared or self._random.random() < 0.1
        return self._say("named_value" if names_slot else "value", slot=slot, value=phrase)

    def _phrase(self, slot: str, value: str) -> str:
        for others in (self._paraphrases.get(name_key(value)), self._ontology.phrases(slot, value)[1:]):
            if others and self._random.random() < 0.3:
                return self._random.choice(others)
        return value

    def _say(self, kind: str, **parts: str) -> str:
        return self._random.choice(getattr(self._phrasings, kind)).format(**parts)


def combine(first: Utterance, second: Utterance) -> Utterance:
    """One utterance and then another, as in "no, thai"."""
    return Utterance(
        f"{first.text} {second.text}",
        first.acts + second.acts,
        first.informed | second.informed,
        first.denied | second.denied,
        first.requested + second.requested,
        second.method or first.method,
    )
