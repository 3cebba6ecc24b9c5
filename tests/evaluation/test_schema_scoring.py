import json

import pytest

from dst_keras import Belief, InputError, Ontology
from dst_keras import evaluate as evaluate_command
from dst_keras import track as track_command
from dst_keras.corpora import open_corpus
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.schedules import Schedule
from dst_keras.domain.schema_labels import SchemaLabel
from dst_keras.domain.turns import Turn
from dst_keras.evaluation.results import evaluate_replay
from dst_keras.evaluation.scoring import Scores
from dst_keras.evaluation.tracker_output import Prediction
from tests.sgd_sample import dialog, write_sgd

VANS = Ontology.parse(
    {
        "slots": {"name": {"type": "text"}, "depot": {"values": ["king's"]}, "kit": {"values": [*"abc"], "many": True}},
        "intents": {"hire": "", "extend": ""},
    }
)


def scored(label, belief, schedule=1):
    return Scores(VANS, [Dialog("d", [Turn()], [label])], [[Prediction.of(belief)]], schedule).metrics()


@pytest.mark.parametrize(
    ("goals", "guess", "schedule", "right"),
    [
        ({"name": "De Vries"}, {"name": "de vries"}, 1, 1),
        ({"name": "De Vries"}, {"name": "de-vries"}, 1, 0),
        ({"name": "De Vries", "depot": "kings"}, {"name": "devries", "depot": "king's"}, Schedule(1, "letters"), 1),
        ({"name": "7:30"}, {"name": "7:31"}, Schedule(1, "letters"), 0),
        ({"name": "De Vries"}, {"name": "vries, de"}, Schedule(1, "fuzzy"), 1),
        ({"name": "abc"}, {"name": "abd"}, Schedule(1, "fuzzy"), 0.67),
        ({"depot": "kings"}, {"depot": "king's"}, Schedule(1, "fuzzy"), 0),
        ({}, {"name": "x"}, Schedule(1, "fuzzy"), 0),
        ({"name": "x"}, {}, Schedule(1, "fuzzy"), 0),
    ],
)
def test_how_values_match(goals, guess, schedule, right):
    belief = Belief({slot: {value: 0.9} for slot, value in guess.items()})
    assert scored(SchemaLabel(goals), belief, schedule)["goal.joint"]["accuracy"] == right


def test_wordings_add_up_for_the_label_but_not_to_win():
    label = SchemaLabel({"name": "Jo"}, wordings={"name": ["Jo", "Joanna"]})
    metrics = scored(label, Belief({"name": {"jo": 0.3, "Joanna": 0.3, "Ann": 0.4}}))["goal.joint"]
    assert [metrics[key] for key in ("accuracy", "avgp", "l2")] == pytest.approx([0, 0.6, 0.32])


def test_a_many_slot_is_right_as_a_whole_and_the_intent_counts_apart():
    belief = Belief({"kit": {"a": 0.9, "b": 0.8, "c": 0.4}}, many=["kit"], intent={"hire": 0.3, "extend": 0.3})
    metrics = scored(SchemaLabel({}, many={"kit": ["b", "a"]}, intents={"": "hire"}), belief)
    assert (metrics["goal.joint"]["accuracy"], metrics["intent"]["accuracy"]) == (1, 0)
    assert metrics["goal.joint"]["avgp"] == pytest.approx(0.9 * 0.8 * 0.6)
    assert scored(SchemaLabel({}, many={"kit": ["a"]}), belief)["goal.joint"]["accuracy"] == 0
    assert "intent" not in scored(SchemaLabel({}), belief)
    assert scored(SchemaLabel({}, intents={}), belief)["intent"]["accuracy"] == 1


def test_word_by_word_figures_follow_open_and_many_slots():
    label = SchemaLabel({"name": "Jo"}, many={"kit": ["b", "a"]})
    final = Belief({"name": {"jo": 1.0}, "kit": {"a": 1.0, "b": 1.0}}, many=["kit"])
    replay = [(0, final, [Belief({}), final, final])]
    results = evaluate_replay(VANS, [Dialog("d", [Turn()], [label])], replay, 1, "all")
    assert results.incremental["words_before_end_finally_right"] == 1


class Stubborn:
    """A tracker that believes the same after every turn, of whichever schema it is given."""

    needs_slu = False

    def __init__(self, corpus, split, *_):
        self.ontology = corpus.ontology_of(split)
        boats, rafts = self.ontology.services
        goals = {boats.slots[0].name: {"the quays": 0.8}, rafts.slots[1].name: {"True": 0.9}}
        self.belief = Belief(goals, {boats.requestable[2].name: 0.7}, intent={boats.intents[0].name: 0.6})

    def track(self, dialogs, inputs):
        Stubborn.shown = [turn.system for turn in dialogs[0].turns]
        return [[self.belief] * len(each.turns) for each in dialogs]

    def replay(self, dialogs, inputs, prefixes):
        return [(0, belief, []) for belief in self.track(dialogs, inputs)[0]]


@pytest.fixture
def sgd(tmp_path, monkeypatch):
    for command in (track_command, evaluate_command):
        monkeypatch.setattr(command, "load_for", Stubborn)
    return str(write_sgd(tmp_path / "sgd"))


@pytest.mark.parametrize("language", [None, "v1"])
def test_sgd_is_scored_by_frame_from_a_model_and_from_its_file(sgd, tmp_path, capsys, language):
    out, common = tmp_path / "out.json", {"data": sgd, "split": "dev", "language": language}
    track_command.track(model="any", out=out, **common)
    state = {"active_intent": "Sail", "requested_slots": ["fare"], "slot_values": {"pier": ["the quays"]}}
    turns = json.loads(out.read_text())[0]["turns"]
    assert turns[0]["frames"] == [{"service": "Boats", "state": state}]
    assert turns[1] == dialog()["turns"][1]
    for source in ({"model": "any"}, {"track": out}):
        capsys.readouterr()
        evaluate_command.evaluate(json=True, report=tmp_path / "report.html", **source, **common)
        metrics = json.loads(capsys.readouterr().out)["metrics"]
        names = ("goal.joint", "goal.joint.seen", "goal.joint.unseen", "intent")
        assert [metrics[name]["accuracy"] for name in names] == pytest.approx([0.97, 0.94, 1, 0.25])
        assert metrics["goal.joint"]["n"] == 4
        assert "<td>Mill Quay<td>the quays" in (tmp_path / "report.html").read_text()


def test_tracking_sgd_reads_no_label_and_replaces_only_its_own_output(sgd, tmp_path):
    blind = dialog()
    for turn in blind["turns"][::2]:
        turn["frames"] = [{"service": frame["service"], "slots": 1, "state": 2} for frame in turn["frames"]]
    outputs = []
    for data in (sgd, str(write_sgd(tmp_path / "blind", blind))):
        track_command.track(model="any", data=data, split="dev", out=tmp_path / "out.json")
        outputs.append((tmp_path / "out.json").read_bytes())
    assert outputs[0] == outputs[1]
    with pytest.raises(InputError, match="is not overwritten"):
        track_command.track(model="any", data=sgd, split="dev", out=tmp_path / "sgd/dev/dialogues_001.json")


def test_acts_and_services_are_hidden_from_the_model_alone(sgd, capsys):
    evaluate_command.evaluate(model="any", data=sgd, split="dev", hide_acts=True)
    assert Stubborn.shown[1] == 'services(Boats,Rafts) say("Mill Quay?")'
    assert "goal.joint.unseen" in capsys.readouterr().out
    evaluate_command.evaluate(model="any", data=sgd, split="dev", hide_services=True, json=True)
    assert Stubborn.shown[1].startswith('say("Mill Quay?") offer(')
    assert json.loads(capsys.readouterr().out)["metrics"]["goal.joint"]["n"] == 4


def test_dialogs_are_not_scored_on_another_splits_schema(sgd):
    corpus = open_corpus(sgd)
    with pytest.raises(InputError, match="unknown service 'Rafts'"):
        Scores(corpus.ontology, corpus.dialogs("dev"), [[Prediction({}, {}, {})] * 3], corpus.schedule)
