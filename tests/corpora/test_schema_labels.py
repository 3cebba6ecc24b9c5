import json

import pytest

from dst_keras import InputError
from dst_keras.corpora import open_corpus
from dst_keras.domain.dialogs import Label
from dst_keras.domain.schema_labels import Mention, SchemaLabel

VANS = {
    "slots": {
        "depot": {"values": ["Harbour", "Old Town"]},
        "load": {"type": "number"},
        "trailer": {"type": "boolean"},
        "name": {"type": "text"},
        "kit": {"values": ["trolley", "straps"], "many": True},
    },
    "intents": {"hire": "hire a van", "extend": "keep it longer"},
}


@pytest.fixture
def read(tmp_path):
    def read(turn, schema=VANS, **more):
        (tmp_path / "ontology.json").write_text(json.dumps(schema))
        (tmp_path / "dev.jsonl").write_text(json.dumps({"id": "d", "turns": [turn], **more}))
        (dialog,) = open_corpus(tmp_path).dialogs("dev")
        return dialog.turns[0], dialog.labels[0]

    return read


def test_a_turn_with_every_new_key(read):
    record = {
        "prompt": "  Is  Harbour fine?",
        "system": "offer(depot=harbour)",
        "prompt_mentions": [{"slot": "depot", "value": "harbour", "start": 6, "end": 13}],
        "user": [{"text": "know", "confidence": 0.1}, {"text": "No,   Mill  Lane.", "confidence": 0.9}],
        "mentions": [{"slot": "Depot", "does": "unlisted", "start": 5, "end": 16}, {"slot": "trailer", "value": True}],
        "goals": {"load": "2.50", "trailer": True, "name": " de  Vries", "kit": ["STRAPS", "trolley"]},
        "unlisted": {"depot": "Mill Lane"},
        "intent": "Hire",
    }
    turn, label = read(record, today="2027-05-03")
    assert turn.system == 'today(2027-05-03) say("Is Harbour fine?") offer(depot=harbour)'
    assert turn.best_text[4:13] == "Mill Lane"
    assert label == SchemaLabel(
        {"load": "2.5", "trailer": "true", "name": "de Vries"},
        many={"kit": ["straps", "trolley"]},
        intents={"": "hire"},
        unlisted={"depot": "Mill Lane"},
        mentions=[Mention("depot", "unlisted", None, 4, 13), Mention("trailer", "set", "true")],
        prompt_mentions=[Mention("depot", "offer", "Harbour", 3, 10)],
    )


def test_a_null_intent_is_none_yet_and_a_missing_one_is_unknown(read):
    assert read({"goals": {}, "intent": None})[1].intents == {}
    assert read({"goals": {}})[1].intents is None


def test_several_services(read):
    record = {"services": ["B"], "goals": {"a.kit": "dontcare"}, "intent": ["a.hire", "b.extend"]}
    turn, label = read(record, {"services": {"a": VANS, "b": VANS}})
    assert turn.system == "services(b)"
    assert (label.many, label.intents) == ({"a.kit": ["dontcare"]}, {"a": "a.hire", "b": "b.extend"})


def test_the_dstc_form_gives_plain_labels(read):
    assert type(read({"goals": {"food": "thai"}}, {"informable": {"food": ["thai"]}})[1]) is Label


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ({"goals": {"depot": ["Harbour", "Old Town"]}}, "takes one value"),
        ({"goals": {"kit": ["strap"]}}, "nearest is 'straps'"),
        ({"goals": {"kit": ["straps", "dontcare"]}}, "cannot stand beside"),
        ({"goals": {}, "intent": "hir"}, "nearest is 'hire'"),
        ({"goals": {}, "intent": ["hire", "extend"]}, "one intent at a time"),
        ({"intent": "hire"}, "needs `goals`"),
        ({"goals": {}, "user": "hi", "mentions": [{"slot": "name", "start": 0, "end": 3}]}, "marks no words"),
    ],
)
def test_mistakes_name_the_line_and_the_turn(read, turn, message):
    with pytest.raises(InputError, match=f"dev.jsonl, line 1: turn 1: .*{message}"):
        read(turn)
