"""A dialog of the Schema-Guided Dialogue corpus, and the `Dialog` that it stands for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from dst_keras.corpora.published import decode_json
from dst_keras.domain.acts import write_act
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.errors import InputError, located, unknown
from dst_keras.domain.limits import check_turn
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.schema_labels import Mention, SchemaLabel, act_naming, span_in
from dst_keras.domain.services import full_name
from dst_keras.domain.text import spell
from dst_keras.domain.turns import Turn, write_speech

NO_INTENT = "NONE"


class _ActNames(msgspec.Struct):
    of_slot: dict[str, str]
    of_service: dict[str, str]
    bare: dict[str, str]


_ACTS = msgspec.yaml.decode(Path(__file__).with_name("sgd_acts.yaml").read_bytes(), type=_ActNames)


class _Action(msgspec.Struct):
    act: str
    slot: str = ""
    values: list[str] = []


class _Span(msgspec.Struct):
    slot: str
    start: int
    exclusive_end: int

    def to_mention(self, slot: str, utterance: str) -> Mention:
        words = spell(utterance[self.start : self.exclusive_end])
        return Mention(slot, "set", words, *span_in(utterance, self.start, self.exclusive_end))


class State(msgspec.Struct):
    active_intent: str
    requested_slots: list[str]
    slot_values: dict[str, list[str]]


class Frame(msgspec.Struct):
    """All but the service stays encoded, so that tracking never reads what labels a user's frame."""

    service: str
    actions: msgspec.Raw = msgspec.Raw(b"[]")
    slots: msgspec.Raw = msgspec.Raw(b"[]")
    state: msgspec.Raw = msgspec.Raw(b"null")

    def required_state(self) -> State:
        with located(f"the `state` of {self.service}"):
            return decode_json(self.state, State)


class Utterance(msgspec.Struct):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    frames: list[Frame] = []


_actions = msgspec.json.Decoder(list[_Action] | None).decode
_spans = msgspec.json.Decoder(list[_Span] | None).decode
_state = msgspec.json.Decoder(State | None).decode
_SILENCE = Utterance("SYSTEM", "")


class SgdDialog(msgspec.Struct):
    dialogue_id: str
    turns: list[Utterance]

    def to_dialog(self, ontology: Ontology, with_labels: bool) -> Dialog:
        turns: list[Turn] = []
        labels: list[Label | None] = []
        label = SchemaLabel({})
        for number, (before, user) in enumerate(zip([_SILENCE, *self.turns], self.turns), 1):
            if user.speaker != "USER":
                continue
            system = before if before.speaker == "SYSTEM" else _SILENCE
            with located(f"dialog {self.dialogue_id}, turn {number}"):
                try:
                    turns.append(_turn(system, user, ontology))
                    after = _label(label, system, user, turns[-1], ontology) if with_labels else None
                except msgspec.DecodeError as error:
                    raise InputError(str(error)) from None
            labels.append(after)
            label = after or label
        return Dialog(self.dialogue_id, turns, labels)


def _turn(system: Utterance, user: Utterance, ontology: Ontology) -> Turn:
    services = [ontology.service_names[frame.service] for frame in user.frames]
    acts = " ".join(act for frame in system.frames for act in _acts(frame))
    return check_turn(Turn(SystemTurn(services, None, system.utterance, acts).write(), write_speech(user.utterance)))


def _acts(frame: Frame) -> Iterator[str]:
    for action in _actions(frame.actions) or []:
        if name := _ACTS.of_slot.get(action.act):
            slot = full_name(frame.service, action.slot)
            yield from (write_act(name, pair) for pair in [[slot, value] for value in action.values] or [[slot]])
        elif name := _ACTS.of_service.get(action.act):
            yield write_act(name, [frame.service])
        elif name := _ACTS.bare.get(action.act):
            yield write_act(name)
        else:
            raise unknown("act", action.act, _ACTS.of_slot | _ACTS.of_service | _ACTS.bare)


def _label(last: SchemaLabel, system: Utterance, user: Utterance, turn: Turn, ontology: Ontology) -> SchemaLabel | None:
    """A service without a frame in this turn keeps its state."""
    wordings, intents, requested, mentions = last.wordings, dict(last.intents or {}), [], []
    for frame in user.frames:
        if (state := _state(frame.state)) is None:
            return None
        service = ontology.service_names[frame.service]
        wordings = {slot: values for slot, values in wordings.items() if ontology.service_of[slot] != service}
        wordings |= {ontology.slots[full_name(service, slot)]: each for slot, each in state.slot_values.items() if each}
        intents.pop(service, None)
        if state.active_intent != NO_INTENT:
            intents[service] = ontology.intents[full_name(service, state.active_intent)]
        requested += [ontology.requests[full_name(service, slot)] for slot in state.requested_slots]
        mentions += _mentions(frame, user.utterance, ontology)
    prompted = [each for frame in system.frames for each in _mentions(frame, system.utterance, ontology)]
    return SchemaLabel(
        goals={slot: values[0] for slot, values in wordings.items()},
        requested=requested,
        wordings=wordings,
        intents=intents,
        # A value that the caller only asks about sets nothing.
        mentions=[each for each in mentions if each.value in wordings.get(each.slot, [])],
        prompt_mentions=[msgspec.structs.replace(each, does=act_naming(each, turn.system)) for each in prompted],
    )


def _mentions(frame: Frame, utterance: str, ontology: Ontology) -> list[Mention]:
    spans = _spans(frame.slots) or []
    return [span.to_mention(ontology.requests[full_name(frame.service, span.slot)], utterance) for span in spans]
