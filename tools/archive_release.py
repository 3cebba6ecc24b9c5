"""Stores one of everything that users keep, with the beliefs that it gave: `python -m tools.archive_release FILE`.

Run it on a release. `tests/released` then holds every later one to opening the archive.
"""

import contextlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import Any

import dst_keras

_ONTOLOGY = {
    "informable": {
        "Food": ["thai", "greek", "north indian", "crème brûlée"],
        "area": ["north", "south", "old town"],
        # Values that differ only in a sign.
        "floor": ["-1", "1", "2.5"],
    },
    "requestable": ["phone", "area"],
    "method": ["byconstraints", "byalternatives", "finished"],
    "synonyms": {"area": {"old town": ["the centre"]}},
}
_SMALL = {"embedding": 6, "units": 6}
_EXTENSIONS = {"placeholders_below": 5, "confidence": "concatenate", "confusion_network": True}
_RECIPES = {
    "fusion": {"tracker": "fusion", "fusion": {**_SMALL, "hidden": 6}},
    "lectrack": {"tracker": "lectrack", "lectrack": {**_SMALL, "classifier": 6}},
    "extended": {"tracker": "lectrack", "lectrack": {**_SMALL, "classifier": 6, **_EXTENSIONS}},
    "hybrid": {"tracker": "hybrid", "views": {"live": 1}, "optimizer": "adagrad", "hybrid": {"masked_features": 0.3}},
}
_BRIEFLY = {"data": "corpus", "members": 2, "epochs": 2, "min_steps": 120, "learning_rate": 0.03}
_ENTITIES = [
    {"id": "paris-fr", "name": "Paris", "aliases": ["Parigi"], "popularity": 2e6, "relations": {"country": "France"}},
    {"id": "paris-tx", "name": "Paris", "popularity": 25e3, "relations": {"state": "Texas"}},
    {"id": "1-12", "name": "Saint-Denis"},
    {"id": "11-2", "name": "Route 2.5"},
]
_TURNS: list[dict[str, Any]] = [
    {
        "system": "welcomemsg()",
        "speech": [{"text": "thai food", "confidence": 0.6}, {"text": "greek food", "confidence": 0.3}],
        "slu": [{"acts": "inform(food=thai)", "confidence": 0.6}, {"acts": "inform(food=greek)", "confidence": 0.3}],
    },
    {"system": "request(area)", "speech": "in the old town", "slu": "inform(area=old town)"},
    {"system": "expl-conf(food=thai)", "speech": "no north indian, what is the phone", "slu": "request(phone)"},
]


def _command(*arguments: str) -> subprocess.Popen:
    return subprocess.Popen([sys.executable, "-m", "dst_keras", *arguments])


def _run(*arguments: str) -> None:
    if _command(*arguments).wait():
        sys.exit(f"`{arguments[0]}` failed")


def _train(name: str) -> None:
    """A finished run, and one that was killed after its first epoch."""
    Path("recipe.json").write_text(json.dumps(_BRIEFLY | _RECIPES[name]))
    _run("train", "--config", "recipe.json", "--out", f"runs/{name}")
    training = _command("train", "--config", "recipe.json", "--out", f"unfinished/{name}")
    while training.poll() is None and not Path(f"unfinished/{name}/checkpoint-1.npz").exists():
        time.sleep(0.002)
    training.kill()
    training.wait()
    Path("recipe.json").unlink()


def _converse(name: str, tracker: Any, turns: list[dict[str, Any]]) -> None:
    """Notes each turn's belief, and saves the dialog before its last turn."""
    dialog, beliefs = tracker.start(), []
    for turn in turns:
        dialog.system(turn["system"])
        saved = dialog.save()
        belief = dialog.user(turn["speech"], slu=turn.get("slu"))
        goals = {slot: {v: p for v, p in values.items() if v is not None} for slot, values in belief.goals.items()}
        beliefs.append({"goals": goals, "requested": belief.requested, "method": belief.method})
    Path("dialogs").mkdir(exist_ok=True)
    Path(f"dialogs/{name}.saved").write_bytes(saved)
    Path(f"dialogs/{name}.json").write_text(json.dumps({"turns": turns, "beliefs": beliefs}))


def _store_everything() -> None:
    Path("ontology.json").write_text(json.dumps(_ONTOLOGY))
    _run("simulate", "--ontology", "ontology.json", "--dialogs", "30", "--out", "corpus")
    for name in _RECIPES:
        _train(name)
        _converse(name, dst_keras.load(f"runs/{name}"), _TURNS)
    _converse("focus", dst_keras.load("focus"), _TURNS)
    _run("export", "--model", "runs/fusion", "--out", "export", "--conversations")
    Path("entities.jsonl").write_text("\n".join(map(json.dumps, _ENTITIES)))
    _run("index", "--entities", "entities.jsonl", "--slot", "city", "--out", "cities")
    about_paris = [{"system": "", "speech": "take me to paris"}, {"system": "", "speech": "the one in texas"}]
    _converse("cities", dst_keras.load("runs/fusion", knowledge_base="cities"), about_paris)
    for logs in list(Path().glob("*/*/logs")):  # They hold the machine's name.
        shutil.rmtree(logs)


def main(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _store_everything()
        with tarfile.open(archive, "w:xz") as packed:
            for path in sorted(Path().iterdir()):
                packed.add(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
