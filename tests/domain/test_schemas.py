import json

import msgspec
import pytest

from dst_keras import InputError, Ontology
from dst_keras.domain.services import Intent, Service, Slot
from dst_keras.simulate import simulate

VANS = {
    "slots": {
        "depot": {
            "description": "where to collect",
            "values": ["Harbour", "Old Town"],
            "synonyms": {"harbour": ["docks"]},
        },
        "drivers": {"type": "integer", "min": 1, "max": 4},
        "load": {"type": "Number", "max": "2.5"},
        "account": {"type": "code", "pattern": r"[A-Z+]+\d{3}"},
        "trailer": {"type": "boolean"},
        "kit": {"values": ["trolley", "straps"], "many": True},
    },
    "intents": {"hire": {"description": "hire a van", "required": ["Depot"]}, "extend": "keep it longer"},
    "requestable": ["price", "DEPOT"],
}
LISTS = {"informable": {"food": ["thai"]}, "requestable": ["phone"], "synonyms": {"food": {"thai": ["siamese"]}}}
SGD = [
    {
        "service_name": "Boats_1",
        "description": "Boat trips",
        "slots": [
            {"name": "fare", "description": "Cost", "is_categorical": True, "possible_values": ["1", "2"]},
            {"name": "pier", "description": "Start", "is_categorical": False, "possible_values": ["Quay"]},
            {"name": "deck", "description": "Outside", "is_categorical": True, "possible_values": ["True", "False"]},
        ],
        "intents": [
            {"name": "Sail", "required_slots": ["pier"], "optional_slots": {"deck": "False"}, "result_slots": []}
        ],
    }
]


def test_the_full_form():
    ontology = Ontology.parse(VANS)
    (service,) = ontology.services
    depot = Slot("depot", "depot", "where to collect", "values", ["Harbour", "Old Town"], {"Harbour": ["docks"]})
    assert service.slots[0] == depot
    assert service.slots[2] == Slot("load", "load", type="number", max=2.5)
    assert service.intents == [
        Intent("hire", "hire", "hire a van", ["depot"]),
        Intent("extend", "extend", "keep it longer"),
    ]
    assert service.requestable == [Slot("price", "price", type="text"), depot]
    assert ontology.informable["drivers"] == []
    assert ontology.informable["trailer"] == ["true", "false"]
    assert ontology.phrases("depot", "Harbour") == ["Harbour", "docks"]


def test_services_give_their_names_to_slots_and_intents():
    ontology = Ontology.parse({"services": {"vans": VANS | {"description": "Van hire"}, "meals": LISTS}})
    assert ontology.services[0].description == "Van hire"
    assert ontology.services[0].intents[0] == Intent("vans.hire", "hire", "hire a van", ["vans.depot"])
    assert ontology.requestable == ["vans.price", "vans.depot", "meals.phone"]
    assert ontology.synonyms["meals.food"] == {"thai": ["siamese"]}


def test_an_sgd_schema_tracks_what_its_intents_take():
    ontology = Ontology.parse(SGD)
    assert ontology.informable == {"Boats_1.pier": [], "Boats_1.deck": ["True", "False"]}
    assert ontology.services[0].requestable[0] == Slot("Boats_1.fare", "fare", "Cost", "text")
    assert ontology.services[0].intents[0].optional == ["Boats_1.deck"]


def test_the_dstc_form_is_one_nameless_service_and_is_stored_as_written():
    ontology = Ontology.parse(LISTS)
    food = Slot("food", "food", values=["thai"], synonyms={"thai": ["siamese"]})
    assert ontology.services == [Service("", slots=[food], requestable=[Slot("phone", "phone", type="text")])]
    assert msgspec.to_builtins(Ontology.of_services(ontology.services)) == LISTS


@pytest.mark.parametrize("schema", [VANS, LISTS, SGD, {"services": {"vans": VANS, "meals": LISTS}, "method": ["a"]}])
def test_a_stored_ontology_reads_back_equal(schema, tmp_path):
    ontology = Ontology.parse(schema)
    (tmp_path / "stored.json").write_bytes(msgspec.json.encode(ontology))
    assert Ontology.read(tmp_path / "stored.json") == ontology
    assert msgspec.convert(msgspec.to_builtins(ontology), Ontology) == ontology


@pytest.mark.parametrize(
    ("slot", "cause"),
    [
        ({}, "give it `values` or a `type`"),
        ({"type": "dat"}, "the nearest is 'date'"),
        ({"type": "date", "values": ["a"]}, "takes no `values`"),
        ({"type": "text", "many": True}, "`many` needs listed"),
        ({"type": "text", "min": 1}, "need the type `integer`"),
        ({"type": "integer", "min": 3, "max": 2}, "more than `max`"),
        ({"type": "code", "pattern": "[A-"}, "no regular expression"),
        ({"type": "code", "pattern": "(?!0)[0-9]"}, "RE2"),
        ({"values": ["a"], "synonyms": {"b": ["c"]}}, "unknown size value 'b'"),
        ({"type": "text", "description": "x" * 501}, "past the limit of 500"),
    ],
)
def test_a_bad_slot_is_named_with_its_file_line_and_cause(tmp_path, slot, cause):
    (tmp_path / "s.json").write_text('{"services": {"a": {"slots": {\n"size": ' + json.dumps(slot) + "}}}}")
    with pytest.raises(InputError, match=f"s.json, line 2: .*slot '(a.)?size': .*{cause}"):
        Ontology.read(tmp_path / "s.json")


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        (VANS | {"intents": {"hire": {"required": ["depo"]}}}, "intent 'hire': unknown slot 'depo'"),
        (VANS | LISTS, "beside `slots`"),
        (VANS | {"services": {"a": LISTS}}, "beside `services`"),
        ({"intents": {"hire": "hire a van"}}, "no slot to track"),
        ({"services": {f"s{n}": LISTS for n in range(101)}}, "101 services are past the limit of 100"),
        ({"services": {"a": {"informable": {"b c": ["x"]}}, "a b": {"informable": {"c": ["x"]}}}}, "same name"),
        (["food"], "must be an SGD schema"),
    ],
)
def test_other_mistakes(schema, message):
    with pytest.raises(InputError, match=message):
        Ontology.parse(schema)


def test_simulate_refuses_an_open_slot(tmp_path):
    (tmp_path / "vans.json").write_text(json.dumps(VANS))
    assert Ontology.parse(LISTS).is_closed and not Ontology.parse(VANS).is_closed
    with pytest.raises(InputError, match=r"vans\.json: the slot 'drivers' has the type `integer`"):
        simulate(ontology=tmp_path / "vans.json", out=tmp_path / "out")
