import functools
import http.server
import json
import tarfile
import threading

import pytest

from dst_keras import InputError
from dst_keras.corpora import download, dstc, open_corpus


def write_dialog(folder, food):
    heard = {
        "asr-hyps": [{"asr-hyp": food, "score": -0.1}],
        "slu-hyps": [{"slu-hyp": [{"act": "inform", "slots": [["food", food]]}], "score": 0.9}],
    }
    turn = {"output": {"dialog-acts": [{"act": "request", "slots": [["slot", "food"]]}]}, "input": {"live": heard}}
    label = {"goal-labels": {"food": food}, "method-label": "byconstraints", "requested-slots": []}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "log.json").write_text(json.dumps({"session-id": folder.name, "turns": [turn]}))
    (folder / "label.json").write_text(json.dumps({"turns": [label]}))


@pytest.fixture
def unpacked(tmp_path):
    root = tmp_path / "unpacked"
    write_dialog(root / "data/day/call-a", "thai")
    write_dialog(root / "data/day/call-b", "greek")
    (config := root / "scripts/config").mkdir(parents=True)
    (config / "dstc2_dev.flist").write_bytes(b"\xef\xbb\xbfday/call-b\r\n\r\nday/call-a\r\n")
    (config / "ontology_dstc2.json").write_text('{"informable": {"food": ["thai", "greek"]}}')
    return root


def packed(root, name="dstc2_traindev.tar.gz"):
    (folder := root.parent / "packed").mkdir(exist_ok=True)
    with tarfile.open(folder / name, "w:gz") as archive:
        archive.add(root, "some/depth")
    return folder


def test_packed_and_unpacked_read_alike_in_flist_order(unpacked):
    dialogs = open_corpus(unpacked).dialogs("dev")
    assert dialogs == open_corpus(packed(unpacked)).dialogs("dev")
    assert [(d.id, d.turns[0].system, d.labels[0].goals) for d in dialogs] == [
        ("call-b", "request(food)", {"food": "greek"}),
        ("call-a", "request(food)", {"food": "thai"}),
    ]


def test_labels_are_optional(unpacked):
    for path in unpacked.rglob("label.json"):
        path.unlink()
    assert len(open_corpus(unpacked).dialogs("dev")) == 2
    with pytest.raises(InputError, match="no labels"):
        open_corpus(unpacked).labelled("dev")


def test_it_is_parsed_once_and_again_after_a_change(unpacked, monkeypatch):
    open_corpus(unpacked)
    with monkeypatch.context() as patch:
        patch.setattr(dstc, "read_log", None)
        assert open_corpus(unpacked).dialogs("dev")[1].turns[0].best_text == "thai"
    write_dialog(unpacked / "data/day/call-a", "tapa")
    assert open_corpus(unpacked).dialogs("dev")[1].turns[0].best_text == "tapa"


@pytest.mark.parametrize("cut", [4, 200])
def test_a_truncated_archive_is_named(unpacked, cut):
    archive = packed(unpacked) / "dstc2_traindev.tar.gz"
    archive.write_bytes(archive.read_bytes()[:-cut])
    with pytest.raises(InputError, match=r"dstc2_traindev\.tar\.gz is truncated"):
        open_corpus(archive.parent)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("log.json", None, "day/call-a, which has no log.json"),
        ("label.json", None, "day/call-a has no label.json"),
        ("log.json", '{"session-id": "a", "turns": [{}]}', r"call-a/log.json: .*`output`.*turns\[0\]"),
        ("label.json", '{"turns": []}', "call-a/label.json: 0 turns, but its log.json has 1"),
    ],
)
def test_a_missing_or_malformed_record_is_named(unpacked, name, content, message):
    path = unpacked / "data/day/call-a" / name
    path.unlink() if content is None else path.write_text(content)
    with pytest.raises(InputError, match=message):
        open_corpus(unpacked).dialogs("dev")


def test_dstc2_is_downloaded_once(unpacked, tmp_path, monkeypatch):
    packed(unpacked, "dstc2_test.tar.gz")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=packed(unpacked))
    monkeypatch.delenv("DST_KERAS_DATA", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(download, "GITHUB", f"http://127.0.0.1:{server.server_port}/")
        with pytest.raises(InputError, match="could not download"):
            open_corpus("dstc2")
        monkeypatch.setattr(download, "DOWNLOADS", {"dstc2": download.DOWNLOADS["dstc2"]._replace(address="")})
        first = open_corpus("dstc2").dialogs("dev")
        server.shutdown()
    assert len(first) == 2
    assert open_corpus("dstc2").dialogs("dev") == first


def test_the_real_corpus_is_whole(dstc2):
    splits = [dstc2.labelled(split) for split in ("train", "dev", "test")]
    assert [(len(each), sum(len(d.turns) for d in each)) for each in splits] == [
        (1612, 11677),
        (506, 3934),
        (1117, 9890),
    ]


@pytest.mark.parametrize(
    ("key", "typed"),
    [("asr-hyps", "asr_hyps"), ("slu-hyps", "SLU-hyps"), ("dialog-acts", "dialogue-acts"), ("slots", "slot")],
)
def test_a_misspelled_optional_key_is_named(unpacked, key, typed):
    log = unpacked / "data/day/call-a/log.json"
    log.write_text(log.read_text().replace(f'"{key}"', f'"{typed}"'))
    with pytest.raises(InputError, match=f"call-a/log.json: unknown key '{typed}'; the nearest is '{key}'"):
        open_corpus(unpacked)
