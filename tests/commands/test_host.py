"""The library leaves its host as it was, and a command is quiet."""

import json
import os
import subprocess
import sys

import pytest

import dst_keras
from tests.helpers import ROOT

# TensorFlow and Keras set variables of their own, so a change counts only if this package's code made it.
HOST = """
import gc, json, logging, os, subprocess, sys

changes = []

def watch(module, name):
    real = getattr(module, name)
    def watched(*arguments):
        if sys._getframe(1).f_globals["__name__"].startswith("dst_keras"):
            changes.append(name)
        return real(*arguments)
    setattr(module, name, watched)

for each in [(gc, "set_threshold"), (os, "dup2"), (logging.Logger, "setLevel"), (logging.Logger, "addHandler")]:
    watch(*each)

import dst_keras

dst_keras.connect("127.0.0.1:1").close()
dst_keras.load("focus").start().user("", slu="inform(food=thai)")
inherited = subprocess.run(["env"], capture_output=True, text=True).stdout.splitlines()

import tensorflow as tf

def threads():
    return len(os.listdir("/proc/self/task"))

before = threads()
session = tf.compat.v1.Session(config=tf.compat.v1.ConfigProto(intra_op_parallelism_threads=50))
print(json.dumps({"changes": changes, "inherited": inherited, "own_pool": threads() - before >= 50}))
"""
SETTINGS = ("TF_", "KERAS_", "GRPC_")


def python(*arguments, **environment):
    untouched = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
    line = [sys.executable, *arguments]
    done = subprocess.run(line, cwd=ROOT, env=untouched | environment, input="", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_the_library_changes_nothing_for_its_host_or_the_hosts_children():
    report = json.loads(python("-c", HOST, TF_CPP_MIN_LOG_LEVEL="0").stdout)
    assert report["changes"] == []
    assert [line for line in report["inherited"] if line.startswith(SETTINGS)] == ["TF_CPP_MIN_LOG_LEVEL=0"]
    assert report["own_pool"]


def test_another_keras_backend_is_named(monkeypatch):
    monkeypatch.setattr("keras.backend.backend", lambda: "jax")
    with pytest.raises(dst_keras.DstError, match="Keras runs on jax"):
        dst_keras.load("focus")


def test_a_command_is_quiet_whatever_keras_backend_the_user_prefers():
    assert python("-m", "dst_keras", "chat", KERAS_BACKEND="jax").stderr == ""
