"""Labelled dialogs for any ontology, between a scripted system and a simulated caller."""

from collections.abc import Callable, Sequence
from random import Random

from dst_keras.corpora.caller import Caller, Utterance, combine
from dst_keras.corpora.jsonl_records import DialogRecord, TurnRecord
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.recogniser import Recogniser
from dst_keras.domain.act_names import SYSTEM
from dst_keras.domain.acts import write_act
from dst_keras.domain.ontology import DONTCARE, NO_METHOD, Ontology

Exchange = tuple[str, Utterance]


class Simulator:
    """`noise` is the share of turns with rival hypotheses. `jargon` is words to scatter that mean nothing."""

    def __init__(
        self, ontology: Ontology, phrasings: Phrasings, seed: str, noise: float = 0.5, jargon: Sequence[str] = ()
    ) -> None:
        self._jargon = jargon
        self._ontology = ontology
        self._seed = seed
        self._random = Random(seed)
        self._caller = Caller(ontology, phrasings, self._random)
        self._recogniser = Recogniser(self._caller, phrasings.fillers, noise, self._random)
        self._slots = [slot for slot in ontology.informable if slot != self._caller.entity_slot]

    def records(self, count: int) -> list[DialogRecord]:
        return [DialogRecord(f"{self._seed}-{number}", self._turns()) for number in range(count)]

    def _turns(self) -> list[TurnRecord]:
        goals: dict[str, str] = {}
        requested: list[str] = []
        method = NO_METHOD
        turns = []
        length = self._random.randint(3, 8)
        for index in range(length):
            if requested:
                system, utterance = self._offer(goals, answering=requested)
            elif index == 0:
                system, utterance = self._random.choice([write_act(SYSTEM.welcome), ""]), self._opening()
            else:
                system, utterance = self._exchange(goals)
            if index == length - 1 and self._random.random() < 0.4:
                utterance = self._caller.leave()
            elif self._random.random() < 0.1:
                utterance = self._caller.chatter()
            goals = {s: v for s, v in goals.items() if utterance.denied.get(s) != v} | utterance.informed
            requested = utterance.requested
            method = self._ontology.methods.get(utterance.method or method) or method
            turns.append(self._record(system, utterance, goals, method))
        return turns

    def _record(self, system: str, utterance: Utterance, goals: dict[str, str], method: str) -> TurnRecord:
        if self._jargon and utterance.text and self._random.random() < 0.25:
            before, after = (self._random.sample(self._jargon, self._random.randint(0, 2)) for _ in range(2))
            utterance.text = " ".join([*before, utterance.text, *after])
        heard = self._recogniser.hear(utterance)
        return TurnRecord(
            system=system,
            user=[{"text": text, "confidence": confidence} for text, _, confidence in heard],
            slu=[{"acts": acts, "confidence": confidence} for _, acts, confidence in heard],
            transcript=utterance.text,
            goals=dict(goals),
            informed=dict(utterance.informed),
            requested=utterance.requested,
            method=method if self._ontology.method else None,
        )

    def _opening(self) -> Utterance:
        if self._random.random() < 0.5:
            return self._unprompted({})
        return self._inform_several()

    def _inform_several(self) -> Utterance:
        count = self._random.randint(min(2, len(self._slots)), min(4, len(self._slots)))
        return self._caller.inform(self._random.sample(self._slots, count))

    def _exchange(self, goals: dict[str, str]) -> Exchange:
        moves = [self._request, self._confirm, self._select, self._refuse, self._offer, self._listen]
        return self._random.choices(moves, [5, 4, 0.5, 1, 3, 4])[0](goals)

    def _request(self, goals: dict[str, str]) -> Exchange:
        slot = self._random.choice([slot for slot in self._slots if slot not in goals] or self._slots)
        other = self._random.choice(self._slots)
        replies = [
            lambda: self._caller.inform([slot], asked=slot),
            lambda: self._caller.inform(list(dict.fromkeys([slot, other])), asked=slot),
            lambda: self._caller.not_care(slot, asked=True),
            lambda: self._caller.correct(self._random.choice(["repair", "replace"]), slot),
            lambda: self._unprompted(goals),
        ]
        return write_act(SYSTEM.request, [slot]), self._random.choices(replies, [4, 1.5, 2.5, 1.5, 1.5])[0]()

    def _confirm(self, goals: dict[str, str]) -> Exchange:
        slot, value = self._topic(goals)
        is_goal = goals.get(slot) == value
        others = [other for other in self._slots if other != slot] or [slot]
        yes, no = self._caller.affirm(slot, value), self._caller.negate(slot, value)
        replies = [
            lambda: yes,
            lambda: combine(yes, self._caller.inform([self._random.choice(others)])),
            lambda: no,
            lambda: combine(no, self._caller.inform([slot], asked=slot)),
            lambda: self._caller.correct("replace", slot, value),
        ]
        weights = [6, 1, 2, 1.5, 1] if is_goal else [3, 0.5, 3, 2, 1]
        return write_act(SYSTEM.confirm, (slot, value)), self._random.choices(replies, weights)[0]()

    def _select(self, goals: dict[str, str]) -> Exchange:
        slot, value = self._topic(goals)
        reply = self._caller.inform([slot], asked=slot)
        options = self._random.sample([value, reply.informed[slot]], 2)
        return " ".join(write_act(SYSTEM.select, (slot, option)) for option in options), reply

    def _refuse(self, goals: dict[str, str]) -> Exchange:
        slot, value = self._topic(goals)
        return write_act(SYSTEM.refuse, (slot, value)), self._caller.correct("change", slot, value)

    def _offer(self, goals: dict[str, str], answering: list[str] | None = None) -> Exchange:
        entity = self._caller.entity_slot
        acts = [
            write_act(SYSTEM.offer, (entity, self._attribute(entity, goals))) if entity else write_act(SYSTEM.offer)
        ]
        told = answering or [slot for slot in goals if slot != entity]
        acts += [write_act(SYSTEM.inform, (slot, self._attribute(slot, goals))) for slot in told]
        replies = [
            self._caller.request if self._ontology.requestable else self._caller.chatter,
            self._caller.ask_for_another,
            lambda: self._caller.check(self._random.choice(self._slots)),
            lambda: self._unprompted(goals),
        ]
        return " ".join(acts), self._random.choices(replies, [5, 1, 0.5, 3.5])[0]()

    def _listen(self, goals: dict[str, str]) -> Exchange:
        """The caller speaks twice in a row, or after an open prompt."""
        return self._random.choice(["", "", "", write_act(SYSTEM.ask_for_more)]), self._unprompted(goals)

    def _unprompted(self, goals: dict[str, str]) -> Utterance:
        slot, value = self._topic(goals)
        entity, other = self._caller.entity_slot, self._random.choice(self._slots)
        caller, apart = self._caller, other != slot
        replies: list[tuple[float, Callable[[], Utterance]]] = [
            (3, lambda: caller.inform([other])),
            (3, self._inform_several),
            (2, lambda: caller.correct("change", slot, value)),
            (3, lambda: caller.correct("repair", slot)),
            (4, lambda: caller.correct("replace", slot, value)),
            (1.5, lambda: caller.deny_and_replace(slot, value)),
            (3, lambda: caller.deny(slot, value)),
            (0.7, lambda: caller.not_care(slot, asked=False)),
            (0.7, caller.request if self._ontology.requestable else caller.chatter),
            (1, caller.chatter),
            (2 * bool(entity), lambda: caller.ask_by_name(entity or slot)),
            (4 * apart, lambda: combine(*self._random.sample([caller.inform([other]), caller.deny(slot, value)], 2))),
            (5 * apart, lambda: combine(caller.inform([other]), caller.correct("repair", slot))),
        ]
        weights, makers = zip(*replies)
        return self._random.choices(makers, weights)[0]()

    def _topic(self, goals: dict[str, str]) -> tuple[str, str]:
        """Mostly one of the caller's goals, and otherwise any slot and value."""
        held = [(slot, value) for slot, value in goals.items() if value != DONTCARE and slot in self._slots]
        if held and self._random.random() < 0.7:
            return self._random.choice(held)
        slot = self._random.choice(self._slots)
        return slot, self._caller.pick_value(slot)

    def _attribute(self, slot: str, goals: dict[str, str]) -> str:
        """What the offered entity has in a slot."""
        if slot not in self._ontology.informable:
            return str(self._random.randrange(10_000))
        return goals[slot] if goals.get(slot, DONTCARE) != DONTCARE else self._caller.pick_value(slot)
