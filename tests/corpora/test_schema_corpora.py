import functools
import gzip
import http.server
import json
import shutil
import threading

import pytest

from dst_keras import InputError
from dst_keras.corpora import download, open_corpus
from dst_keras.corpora.multiwoz import MultiwozCorpus
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.schema_labels import Mention
from tests.sgd_sample import dialog, write_sgd


def test_sgd_turns_and_labels(tmp_path):
    corpus = open_corpus(write_sgd(tmp_path))
    (read,) = corpus.dialogs("dev")
    assert [turn.system for turn in read.turns] == [
        "services(Boats)",
        'services(Boats,Rafts) say("Mill Quay?") offer(Boats.pier=Mill Quay) offer(Boats.pier="Dock, West") '
        "count(Boats) offer(Boats.intent=Sail) request(Boats.deck) reqmore()",
        'services(Rafts) say("Fine.")',
    ]
    first, second, third = read.labels
    assert (first.intents, first.mentions) == (
        {"Boats": "Boats.Sail"},
        [Mention("Boats.pier", "set", "the quay", 5, 13)],
    )
    assert second.prompt_mentions == [Mention("Boats.pier", "offer", "Mill Quay", 0, 9)]
    assert (second.requested, second.intents) == (["Boats.fare"], {"Rafts": "Rafts.Sail"})
    assert third.goals == {"Boats.pier": "Mill Quay", "Rafts.deck": "True"}
    assert third.wordings["Boats.pier"] == ["Mill Quay", "the quay"]
    assert [len(each.services) for each in (corpus.ontology, corpus.ontology_of("dev"))] == [1, 2]
    assert corpus.read("test") is None
    assert open_corpus(tmp_path).dialogs("dev") == [read]


def test_sgd_under_a_rewording(tmp_path):
    (reworded,) = open_corpus(write_sgd(tmp_path)).rewordings("dev")
    corpus = open_corpus(tmp_path, "V1")
    (read,) = corpus.dialogs("dev")
    assert corpus.ontology_of("dev") == reworded
    assert "count(Boats1) offer(Boats1.intent=Go) request(Boats1.deck)" in read.turns[1].system
    assert read.labels[2].goals == {"Boats1.jetty": "Mill Quay", "Rafts1.deck": "True"}
    assert read.labels[2].intents == {"Rafts1": "Rafts1.Drift"}
    with pytest.raises(InputError, match="unknown rewording 'v7'"):
        open_corpus(tmp_path, "v7")


def test_a_bad_sgd_label_is_named_but_does_not_stop_tracking(tmp_path):
    broken = dialog()
    broken["turns"][2]["frames"][0]["state"]["slot_values"] = {"peir": ["x"]}
    corpus = open_corpus(write_sgd(tmp_path, broken))
    assert corpus.dialogs("dev", with_labels=False)[0].labels == [None] * 3
    with pytest.raises(InputError, match=r"dialogues_001.json: dialog 1_00000, turn 3: unknown slot 'Boats.peir'"):
        corpus.dialogs("dev")


def multiwoz_table(folder, values):
    slots = [slot.replace(".", "-").replace("_", " ") for slot in MultiwozCorpus(folder).ontology.informable]
    header = ["# Dialogue ID", "Turn Index", "Last Turn", "System Response", "User Utterance", *slots, ""]
    rows = [
        ["a", "0", "False", "", "hello", *["none"] * 30],
        ["a", "1", "True", "where ?", '"any" is fine', *(values.get(slot, "none") for slot in slots)],
    ]
    return "".join("\t".join(row) + "\n" for row in [header, *rows])


def test_multiwoz(tmp_path):
    values = {"hotel-type": "false", "hotel-area": "do not care", "taxi-leave at": "09:15", "hotel-name": "the nook"}
    (tmp_path / "dev.tsv.gz").write_bytes(gzip.compress(multiwoz_table(tmp_path, values).encode()))
    (read,) = open_corpus(tmp_path).dialogs("dev")
    assert [(turn.system, turn.text) for turn in read.turns] == [("", "hello"), ('say("where ?")', '"any" is fine')]
    assert read.labels[1].goals == {
        "hotel.type": "guest house",
        "hotel.area": "dontcare",
        "taxi.leave_at": "09:15",
        "hotel.name": "the nook",
    }
    (tmp_path / "test.tsv").write_text(multiwoz_table(tmp_path, {}) + "b\t0\n")
    with pytest.raises(InputError, match=r"test\.tsv, line 4: 2 columns"):
        open_corpus(tmp_path).dialogs("test")


def answers():
    label = {"slot": "people", "valueSpan": {"endIndex": 3}}
    context = {"requestedSlots": ["people"]}
    return [{"userInput": {"text": f"{n} of us"}, "context": context, "labels": [label]} for n in range(100, 200)]


def test_restaurants8k_holds_out_a_tenth_with_its_repeats(tmp_path):
    (tmp_path / "train_0.json").write_text(json.dumps(answers() * 2))
    train, dev = (open_corpus(tmp_path).dialogs(split) for split in ("train", "dev"))
    assert len(train) + len(dev) == 200 and 8 <= len(dev) <= 40
    assert not {each.turns[0] for each in train} & {each.turns[0] for each in dev}
    (turn,), (label,) = dev[0].turns, dev[0].labels
    assert turn.system == "request(people)"
    assert label.mentions == [Mention("people", "set", turn.text[:3], 0, 3)]


def test_the_written_domains_of_dev_are_not_in_train():
    corpus = open_corpus("written")
    held_out = {service.name for service in corpus.ontology_of("dev").services}
    assert len(held_out) == 8 and not held_out & {service.name for service in corpus.ontology.services}
    for split in ("train", "dev"):
        service_of = corpus.ontology_of(split).service_of
        for each in corpus.labelled(split):
            (service,) = SystemTurn.read(each.turns[-1].system).services
            assert {service_of[slot] for label in each.labels for slot in label.goals | label.many} <= {service}


def test_each_corpus_is_downloaded_by_its_name(tmp_path, monkeypatch):
    served = {name: tmp_path / "served" / each.address for name, each in download.DOWNLOADS.items()}
    for folder in (*served.values(), tmp_path / "tables/mwz2.1"):
        folder.mkdir(parents=True)
    shutil.make_archive(served["sgd"] / "master", "gztar", write_sgd(tmp_path / "sgd/repository").parent)
    (tmp_path / "tables/mwz2.1/dev.tsv").write_text(multiwoz_table(tmp_path, {}))
    shutil.make_archive(served["multiwoz21"] / "mwz2.1", "zip", tmp_path / "tables")
    (served["restaurants8k"] / "train_0.json").write_text(json.dumps(answers()))
    monkeypatch.delenv("DST_KERAS_DATA", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(download, "GITHUB", f"http://127.0.0.1:{server.server_port}/")
        corpora = {name: open_corpus(name) for name in ("sgd", "multiwoz21", "restaurants8k")}
        server.shutdown()
    assert all(corpus.name == name and corpus.labelled("dev") for name, corpus in corpora.items())


@pytest.mark.parametrize(("name", "turns"), [("sgd", 24363), ("multiwoz21", 7371), ("restaurants8k", 862)])
def test_the_real_dev_splits_are_whole(real_data, name, turns):
    assert sum(len(each.turns) for each in open_corpus(real_data(name)).labelled("dev")) == turns
