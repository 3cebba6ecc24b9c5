import importlib
import socket
import sys
from pathlib import Path
from unittest import mock

import pytest

from dst_keras.training.settings import Settings

ROOT = Path(__file__).parent.parent

_SMALL = {"embedding": 8, "units": 8}
_TINY = {
    "fusion": {"tracker": "fusion", "fusion": {**_SMALL, "hidden": 8}, "simulated": 8},
    "lectrack": {"tracker": "lectrack", "lectrack": {**_SMALL, "classifier": 8}},
    "extended": {
        "tracker": "lectrack",
        "lectrack": {**_SMALL, "placeholders_below": 5, "confidence": "concatenate", "confusion_network": True},
    },
    "guided": {"tracker": "guided", "members": 1, "guided": {"units": 8, "system_units": 4, "hidden": 16}},
    "hybrid": {
        "tracker": "hybrid",
        "views": {"live": 1},
        "optimizer": "adagrad",
        "second_group": {"members": 3, "masked_features": 0.5},
        "ensemble_size": 4,
        "ensemble_draws": 2,
    },
}


def tiny_settings(name, **changes):
    return Settings.parse({"members": 2, "epochs": 2, "min_steps": 0, "learning_rate": 0.03} | _TINY[name] | changes)


def command(name, *arguments):
    """Runs a command in this process."""
    with mock.patch.object(sys, "argv", [name, *map(str, arguments)]):
        importlib.import_module(f"dst_keras.{name}").main()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def after(tracker, *lines):
    """The belief after these utterances. A line that begins with > is the system's."""
    dialog = tracker.start()
    for line in lines:
        belief = dialog.system(line[1:]) if line.startswith(">") else dialog.user(line)
    return belief


def flat(belief):
    goals = {(slot, value): p for slot, values in belief.goals.items() for value, p in values.items()}
    return (
        goals
        | {("requested", k): p for k, p in belief.requested.items()}
        | {("method", k): p for k, p in belief.method.items()}
    )


def assert_close(one, other, tolerance=1e-5):
    """Two mappings of probabilities, or two beliefs, agree. What is left out is 0."""
    one, other = (each if isinstance(each, dict) else flat(each) for each in (one, other))
    keys = one.keys() | other.keys()
    assert {k: one.get(k, 0) for k in keys} == pytest.approx({k: other.get(k, 0) for k in keys}, abs=tolerance)


def assert_same_predictions(ones, others, tolerance=1e-5, method=True):
    assert list(map(len, ones)) == list(map(len, others))
    for dialog, other_dialog in zip(ones, others):
        for one, other in zip(dialog, other_dialog):
            for slot in one.goal_labels.keys() | other.goal_labels.keys():
                assert_close(one.goal_labels.get(slot, {}), other.goal_labels.get(slot, {}), tolerance)
            assert_close(one.requested_slots, other.requested_slots, tolerance)
            if method:
                assert_close(one.method_label, other.method_label, tolerance)
