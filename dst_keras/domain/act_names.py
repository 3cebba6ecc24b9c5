"""What the acts with a part of their own are called. `act_names.yaml` has the names."""

from pathlib import Path

import msgspec


class SystemActs(msgspec.Struct, frozen=True):
    welcome: str
    request: str
    confirm: str
    confirm_implicitly: str
    select: str
    offer: str
    inform: str
    refuse: str
    ask_for_more: str
    success: str
    count: str
    leave: str

    @property
    def asking(self) -> tuple[str, ...]:
        """After these, "I don't care" refers to the slot that they name."""
        return self.request, self.confirm, self.select

    @property
    def answering(self) -> tuple[str, ...]:
        """These answer a request for the slot that they name."""
        return self.inform, self.offer


class UserActs(msgspec.Struct, frozen=True):
    inform: str
    request: str
    affirm: str
    negate: str
    deny: str
    check: str
    ask_for_another: str
    leave: str


class Methods(msgspec.Struct, frozen=True):
    by_alternatives: str
    finished: str
    by_name: str
    by_constraints: str


class _Names(msgspec.Struct, frozen=True):
    system: SystemActs
    user: UserActs
    confirming: str
    asked_slot: str
    entity_slot: str
    methods: Methods


_names = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=_Names)
SYSTEM, USER, METHODS = _names.system, _names.user, _names.methods
CONFIRMING, ASKED_SLOT, ENTITY_SLOT = _names.confirming, _names.asked_slot, _names.entity_slot
