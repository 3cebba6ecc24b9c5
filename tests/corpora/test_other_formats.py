import json

import pytest

from dst_keras import InputError, Ontology
from dst_keras.corpora import open_corpus
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.simulated import write_corpus

ONTOLOGY = {"informable": {"food": ["Thai", "fish, chips (fried)"], "stars": [3]}, "requestable": ["phone"]}
CLEAN = '{"id": "7", "turns": [{"system": "request(food)", "user": "thai", "goals": {"food": "Thai", "stars": "3"}}]}'


def read(folder, content):
    (folder / "ontology.json").write_text(json.dumps(ONTOLOGY))
    (folder / "train.jsonl").write_bytes(content.encode())
    return open_corpus(folder).dialogs("train")


def test_a_file_as_people_write_it_reads_like_a_clean_one(tmp_path):
    turn = '{"System": " request(food)", "user ": "thai ", "goals": {"FOOD": " thai", "stars": 3}}'
    messy = '\ufeff\r\n {"ID": 7, "Turns": [' + turn + "]}\r\n\r\n"
    assert read(tmp_path, messy) == read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (CLEAN, "the id '7' is already used"),
        (CLEAN.replace('"Thai"', '"tahi"'), "turn 1: unknown food value 'tahi'; the nearest is 'Thai'"),
        (CLEAN.replace('"food"', '"fod"'), "turn 1: unknown slot 'fod'; the nearest is 'food'"),
        (CLEAN.replace("goals", "gaols"), "unknown key 'gaols'; the nearest is 'goals'"),
        (CLEAN.replace('"thai"', json.dumps("a " * 513)), "turn 1: text: past the limit of 512 words"),
        (CLEAN[:-1], "not valid JSON"),
        (f"{CLEAN},", "not valid JSON.* each line must be one whole record"),
        ('"' + "x" * 2**24 + '"', "the record is past the limit of 16 MiB"),
    ],
    ids=range(8),
)
def test_mistakes_name_the_file_the_line_and_the_cause(tmp_path, line, message):
    with pytest.raises(InputError, match=f"train.jsonl, line 3: {message}"):
        read(tmp_path, f"{CLEAN}\n\n{line}\n")


def test_a_simulated_corpus_reads_back_and_follows_its_seed(tmp_path):
    (tmp_path / "own.yaml").write_text("inform: ['pray bring {new}']\nslots: {stars: ['{value} starred']}")
    for name in "ab":
        write_corpus(tmp_path / name, Ontology.parse(ONTOLOGY), Phrasings.read(tmp_path / "own.yaml"), 80, 0.5, 1)
    dialogs = open_corpus(tmp_path / "a").labelled("train")
    assert dialogs == open_corpus(tmp_path / "b").labelled("train")
    labels = [label for dialog in dialogs for label in dialog.labels]
    assert any("pray bring 3 starred" in label.transcript for label in labels)
    assert {label.goals.get("food") for label in labels} == {None, "dontcare", "Thai", "fish, chips (fried)"}
    with pytest.raises(InputError, match="never overwritten"):
        write_corpus(tmp_path / "a", Ontology.parse(ONTOLOGY), Phrasings.read(), 1, 0, 0)


def test_a_wrong_placeholder_is_named(tmp_path):
    (tmp_path / "own.yaml").write_text("bye: [ciao]\ninform:\n  - 'i want {neww}'")
    with pytest.raises(InputError, match=r"line 3: inform: .*nearest is 'new'"):
        Phrasings.read(tmp_path / "own.yaml")


def test_woz_finds_its_own_word_for_dontcare_and_keeps_stray_labels(tmp_path):
    def turn(**goals):
        state = [{"act": "inform", "slots": [list(goal)]} for goal in goals.items()]
        return {
            "transcript": "ciao",
            "system_acts": ["cibo", ["zona", "nord"]],
            "belief_state": state,
            "turn_label": [["request", "via"]],
        }

    ontology = {"informable": {"request": ["via"], "cibo": ["greco"], "zona": ["nord"]}, "requestable": ["via"]}
    (tmp_path / "ontology_dstc2_it.json").write_text(json.dumps(ontology))
    turns = [turn(cibo="non importa", zona="non importa"), turn(cibo="greko")]
    (tmp_path / "woz_train_it.json").write_text(json.dumps([{"dialogue_idx": 0, "dialogue": turns}]))
    corpus = open_corpus(tmp_path)
    (dialog,) = corpus.dialogs("train")
    assert list(corpus.ontology.informable) == ["cibo", "zona"]
    assert dialog.turns[0].system == "request(cibo) expl-conf(zona=nord)"
    assert [label.goals for label in dialog.labels] == [{"cibo": "dontcare", "zona": "dontcare"}, {"cibo": "greko"}]
    assert dialog.labels[0].requested == ["via"]


def test_the_real_woz_needs_a_choice_of_language(real_data):
    with pytest.raises(InputError, match="de and en; choose one with --language"):
        open_corpus(real_data("woz2"))
    for language in ("de", "en"):
        assert len(open_corpus(real_data("woz2"), language).labelled("test")) == 400


def test_woz_names_a_misspelled_key_and_passes_over_others(tmp_path):
    turn = {"transcript": "ciao", "system_acts": [], "turn_idx": 0, "belief_states": []}
    (tmp_path / "woz_train_it.json").write_text(json.dumps([{"dialogue_idx": 0, "dialogue": [turn]}]))
    with pytest.raises(InputError, match="unknown key 'belief_states'; the nearest is 'belief_state'"):
        open_corpus(tmp_path).dialogs("train")


def test_a_label_without_goals_is_not_dropped(tmp_path):
    with pytest.raises(InputError, match="line 1: turn 1: a turn with labels needs `goals`"):
        read(tmp_path, CLEAN.replace("goals", "informed"))
