"""A command that cannot finish says why, and leaves no draft behind."""

import io
import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import tensorflow as tf

import dst_keras
from dst_keras.corpora.simulated import RESTAURANTS
from tests.helpers import ROOT, command

SIMULATE = ("simulate", "--ontology", RESTAURANTS, "--dialogs", 20, "--out")
INDEX = ("index", "--entities", "../entities.jsonl", "--slot", "city", "--out")
SPLIT = ("--model", "focus", "--data", "simulated", "--split", "dev")
EXPORT = ("export", "--model", "focus", "--out")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    entities = (json.dumps({"id": number, "name": f"town {number}"}) for number in range(2000))
    (tmp_path / "entities.jsonl").write_text("\n".join(entities))
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@contextmanager
def files_of_at_most(size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize(
    "line",
    [SIMULATE, INDEX, EXPORT, ("track", *SPLIT, "--out"), ("evaluate", *SPLIT, "--report")],
    ids=lambda line: line[0],
)
def test_a_full_disk_names_the_output(line, capsys):
    with pytest.raises(SystemExit, match=r"error: result\S* .*(too large|disk full)"), files_of_at_most(8192):
        command(*line, "result")
    assert not [path for path in Path().rglob("*") if path.is_file() or path.suffix == ".tmp"]


def test_a_failed_write_keeps_the_earlier_output(capsys):
    Path("out.json").write_text(earlier := '{"dataset": "earlier"}')
    with pytest.raises(SystemExit, match="too large"), files_of_at_most(8192):
        command("track", *SPLIT, "--out", "out.json")
    assert [path.read_text() for path in Path().iterdir()] == [earlier]


def test_a_full_disk_that_tensorflow_finds(monkeypatch):
    def full(path):
        raise tf.errors.ResourceExhaustedError(None, None, f"{path}; No space left on device")

    monkeypatch.setattr(tf.io, "TFRecordWriter", full)
    with pytest.raises(SystemExit, match=r"error: .*No space left"):
        command(*EXPORT, ".")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("line", "made"), [(SIMULATE, "train.jsonl"), (INDEX, "knowledge_base.json"), (EXPORT, "1/saved_model.pb")]
)
def test_the_current_folder_is_filled_in_place(line, made):
    command(*line, ".")
    assert Path(made).is_file() and not list(Path("..").rglob("*.tmp"))


def test_a_pipe_is_not_replaced_by_a_file():
    os.mkfifo("pipe")
    with pytest.raises(SystemExit, match="is a device or a pipe"):
        command("track", *SPLIT, "--out", "pipe")


@pytest.mark.parametrize("line", [EXPORT, ("train", "--out"), ("chat", "--address")], ids=lambda line: line[0])
def test_an_argument_that_is_not_text(line):
    with pytest.raises(SystemExit, match="is not UTF-8 text"):
        command(*line, "caf\udce9")


def test_a_name_that_is_not_text_in_the_api():
    with pytest.raises(dst_keras.InputError, match="lone surrogate"):
        dst_keras.connect("\ud800:1")
    with pytest.raises(dst_keras.InputError, match="is no file name"):
        dst_keras.load("focus", ontology="\ud800")


def test_chat_reads_and_writes_past_what_its_streams_cannot_encode(pretrained, monkeypatch):
    monkeypatch.setattr("dst_keras.chat.load_quietly", lambda *_: pretrained)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"thai food \xff\n"), "utf-8"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "ascii"))
    command("chat")
    assert [b"food", b"thai"] in [line.split()[:2] for line in written.getvalue().splitlines()]


def started(*line, **streams):
    arguments = [sys.executable, "-m", "dst_keras", *map(str, line)]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""}
    return subprocess.Popen(arguments, env=environment, stderr=subprocess.PIPE, text=True, **streams)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output():
    with Path("/dev/full").open("w") as full, started(*SIMULATE, "corpus", stdout=full) as process:
        assert process.communicate(timeout=60)[1] == "error: No space left on device\n"


def test_a_command_that_is_stopped_removes_its_draft():
    os.mkfifo("../pipe")
    line = ("index", "--entities", "../pipe", "--slot", "city", "--out", "index")
    with started(*line) as process:
        with Path("../pipe").open("w"):  # This returns once the command reads.
            assert list(Path().glob("*.tmp"))
            process.terminate()
        # The pipe is closed first, since a signal that another thread takes does not wake a read.
        assert process.communicate(timeout=60)[1] == ""
    assert process.returncode == 128 + signal.SIGTERM and not list(Path().iterdir())
