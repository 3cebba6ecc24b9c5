import io
import json
import signal
import subprocess
import sys

import pytest

import dst_keras
from dst_keras import Belief
from dst_keras.__main__ import COMMANDS
from dst_keras.terminal import bars
from dst_keras.training.settings import Settings
from tests.helpers import command


@pytest.fixture
def run(capsys):
    """Runs a command in this process, and gives what it printed."""

    def run(name, *arguments):
        command(name, *arguments)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("name", COMMANDS)
def test_help_needs_no_tensorflow(name):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "dst_keras", name, "--help"], capture_output=True, text=True
    )
    assert done.returncode == 0 and f"dst-keras {name}" in done.stdout
    assert " tensorflow" not in done.stderr


def test_evaluating_a_track_file_equals_evaluating_its_model(run, tmp_path):
    split = ("--data", "simulated", "--split", "dev")
    run("track", "--model", "focus", *split, "--out", tmp_path / "track.json")
    of_file = json.loads(run("evaluate", "--track", tmp_path / "track.json", *split, "--json"))
    assert of_file["metrics"] == json.loads(run("evaluate", "--model", "focus", *split, "--json"))["metrics"]
    assert f"{of_file['metrics']['goal.joint']['accuracy']:.4f}" in run(
        "evaluate", "--track", tmp_path / "track.json", *split
    )


@pytest.mark.parametrize("line", ["track --out out.json", "track --out out.json.gz", "evaluate --report out.html"])
def test_an_output_replaces_an_earlier_one_and_no_other_file(run, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = [*line.split(), "--model", "focus", "--data", "simulated", "--split", "dev"]
    run(*arguments)
    run(*arguments)
    (written,) = tmp_path.iterdir()
    written.write_text(corpus := '{"id": "d1", "turns": []}')
    with pytest.raises(SystemExit, match="is not overwritten"):
        run(*arguments)
    assert written.read_text() == corpus


def test_the_command_line_overrides_the_config(run, tmp_path, monkeypatch):
    (tmp_path / "recipe.yaml").write_text("tracker: lectrack\nepochs: 7\nlectrack: {units: 9, embedding: 5}")
    seen = []
    monkeypatch.setattr("dst_keras.fit", lambda settings, **_: seen.append(settings))
    run("train", "--config", tmp_path / "recipe.yaml", "--lectrack.units", 3, "--seed", 4)
    assert seen == [
        Settings.parse({"tracker": "lectrack", "epochs": 7, "seed": 4, "lectrack": {"units": 3, "embedding": 5}})
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --config absent.yaml", "absent.yaml: No such file"),
        ("train --epochs 0", "epochs: Expected `int` >= 1"),
        ("train --tracker lectrack --fusion.units 8", "`fusion` is set, but would have no effect"),
        ("train --init-from pretrained --members 2", "`members` is set, but would have no effect: fine-tuning keeps"),
        ("train --phrasings mine.yaml", "`phrasings` is set, but would have no effect"),
        ("train --simulated 5 --phrasings absent.yaml", "absent.yaml: No such file"),
        ("evaluate --model focus --data simulated --split dev --report .", "is a folder"),
        ("train --data absent", "absent is not a folder"),
        ("train --resume --out absent", "holds no run to resume"),
        ("evaluate --data simulated --split dev", "either --model or --track"),
        ("track --model absent --data simulated --split dev --out x", "absent has no model.json"),
        ("serve --model_base_path absent", "has no version that loads"),
        ("index --entities absent --slot city --out x", "No such file"),
    ],
)
def test_bad_input_ends_in_a_message(run, arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=f"error: .*{message}"):
        run(*arguments.split())
    assert not list(tmp_path.iterdir())


def test_serve_answers_chat_and_drains_on_sigterm(run, monkeypatch):
    line = [sys.executable, "-m", "dst_keras.serve", "--model", "pretrained", "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("127.0.0.1:")
            monkeypatch.setattr(sys, "stdin", io.StringIO("request(area)\nanywhere is fine\n"))
            assert "dontcare" in run("chat", "--address", address)
            with dst_keras.connect(address) as tracker:
                tracker.start().user("a secret")
        finally:
            server.send_signal(signal.SIGTERM)
        log = server.communicate(timeout=30)[1]
    assert server.returncode == 0
    assert "draining" in log and "secret" not in log


def test_bars_keep_text_as_text():
    shown = "".join(text for _, text in bars(Belief({"food": {"\x1b[2J<b>thai</b>": 0.5}})))
    assert "[2J<b>thai</b>" in shown and "\x1b" not in shown
    assert shown.count("█") == shown.count("░") == 12
