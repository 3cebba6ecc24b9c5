"""A value stays as it was typed, in every format."""

import json
import math

import msgspec
import pytest
import yaml

from dst_keras import InputError, Ontology
from dst_keras.corpora import open_corpus
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.domain.turns import make_turn
from dst_keras.knowledge.index import KnowledgeBase, write_index
from dst_keras.training.settings import Settings


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return save


def test_in_a_yaml_ontology(saved):
    values = ["yes", "No", "off", "7:30", "3.1", "3.10", "007", "0x1F", "1_000", "1e3", "2027-05-03", "null"]
    path = saved("o.yaml", f"informable:\n  on: [{', '.join(values)}]\nsynonyms:\n  on: {{7:30: [7.30]}}\nmethod:\n")
    assert Ontology.read(path) == Ontology({"on": values}, synonyms={"on": {"7:30": ["7.30"]}})


def test_in_a_json_corpus(saved):
    saved("ontology.json", '{"informable": {"version": [3.1, 3.10, 4.0, 1e3], "stars": [3]}}')
    turn = """{"system": [{"act": "inform", "slots": [["version", 3.10]]}], "user": [{"text": 3.10, "confidence": 0.5}],
        "goals": {"version": 3.10, "stars": 3.0}}""".replace("\n", "")
    corpus = open_corpus(saved("dev.jsonl", f'{{"id": 1.10, "turns": [{turn}]}}').parent)
    (dialog,) = corpus.dialogs("dev")
    assert corpus.ontology.informable["version"] == ["3.1", "3.10", "4.0", "1e3"]
    assert (dialog.id, dialog.turns[0].system, dialog.turns[0].text) == ("1.10", "inform(version=3.10)", "3.10\t0.5")
    assert dialog.labels[0].goals == {"version": "3.10", "stars": "3"}


def test_in_entities(saved, tmp_path):
    lines = '{"id": 3.1, "name": "one", "popularity": 2.5e3}\n{"id": 3.10, "name": "ten"}'
    write_index(saved("entities.jsonl", lines), "release", tmp_path / "index")
    base = KnowledgeBase(tmp_path / "index")
    found = [(hit.id, hit.popularity) for name in ("one", "ten") for hit in base.named(name, 0)]
    assert found == [("3.1", 2500), ("3.10", 0)]


def test_in_phrasings(saved):
    phrasings = Phrasings.read(saved("p.yaml", "affirm: [yes]\nnegate: [no]\nparaphrases: {0: [null], 19:30: [7:30]}"))
    assert (phrasings.affirm, phrasings.negate) == (["yes"], ["no"])
    assert phrasings.paraphrases == {"0": ["null"], "19:30": ["7:30"]}


def test_a_recipe_has_numbers_and_switches_only_where_it_wants_them(saved):
    text = "language: no\ndata: 2027.10\nseed: 010\nmin_steps: 1_000\nlearning_rate: 1e-3\nweight_decay: .5\n"
    text += "noise: Off\nxla: yes\ninit_from: null\nfusion:\nviews: {<<: {all: 1, live: 1}, live: 2}"
    numbers = {"seed": 10, "min_steps": 1000, "learning_rate": 0.001, "weight_decay": 0.5}
    assert Settings.read(saved("recipe.yaml", text)) == Settings.parse(
        {"language": "no", "data": "2027.10", "noise": False, "xla": True, "views": {"all": 1, "live": 2}} | numbers
    )


def test_stored_settings_read_back(saved):
    settings = Settings(data="null", language="no", learning_rate=1e-5, clip_norm=math.inf, noise=False)
    assert Settings.read(saved("settings.yaml", yaml.safe_dump(msgspec.to_builtins(settings)))) == settings


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("r.yaml", "epochs: 2\nseed: 1\nepochs: 3", "at line 3, column 1: the key 'epochs' stands twice"),
        ("r.yaml", "views: {all: 1, all: 2}", "the key 'all' stands twice"),
        ("r.yaml", "epochs: 2\nEpochs: 3", "a key stands twice"),
        ("r.yaml", "seed: 1\nepochs: 7:30", "line 2: epochs: Expected `int`"),
        ("r.yaml", "tracker:", "tracker: Expected `str`, got `null`"),
        ("r.yaml", "learning_rate: .nan", "learning_rate: Expected `float`"),
        ("r.yaml", "learning_rate: nan", "learning_rate: Expected `float`"),
        ("r.yaml", "? [a]\n: 1", "not valid YAML at line 1"),
        ("r.yaml", 'data: "\\ud800"', "line 1: .* lone surrogate"),
        ("r.json", '{"seed": 1,\n"data": NaN}', "line 2: not valid JSON: NaN is no value"),
        ("r.json", '{"data": -Infinity}', "Infinity is no value"),
        ("r.json", '{"seed": 1,\n"data": "a\\ud800"}', "line 2: .* lone surrogate"),
        ("r.json", '{"seed": %s}' % ("1" * 5000), "not valid JSON"),
    ],
    ids=range(13),
)
def test_what_cannot_stay_as_typed_is_an_error(saved, name, text, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        Settings.read(saved(name, text))


@pytest.mark.parametrize(("value", "message"), [(math.nan, "nan is no value"), ("a\ud800", "lone surrogate")])
def test_the_same_holds_for_an_ontology_in_python(value, message):
    with pytest.raises(InputError, match=message):
        Ontology.parse({"informable": {"food": ["thai", value]}})


@pytest.mark.parametrize(
    "parts",
    [
        {"user": "thai \ud83d"},
        {"user": ["thai \ud83d"]},
        {"second": [{"text": "\ud83d"}]},
        {"system": "inform(a=\ud83d)"},
        {"slu": [{"acts": [{"act": "inform", "slots": [["a", "\ud83d"]]}]}]},
        {"confusion_network": [[{"word": "\ud83d"}]]},
    ],
    ids=range(6),
)
def test_a_lone_surrogate_in_a_turn_is_named(parts):
    with pytest.raises(InputError, match=f"{min(parts)}: .*lone surrogate"):
        make_turn(**parts)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_jsonl_in_another_encoding_names_the_cause(saved, tmp_path, encoding):
    line = json.dumps({"id": 1, "name": "Besançon"}, ensure_ascii=False)
    with pytest.raises(InputError, match=r"entities.jsonl, line 1: not UTF-8 text; .*UTF-16.*PowerShell"):
        write_index(saved("entities.jsonl", f"{line}\r\n", encoding), "city", tmp_path / "index")
