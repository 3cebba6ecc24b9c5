"""Makes a command start quickly, and without TensorFlow's messages.

All of this changes the whole process, so it is for programs only. The library never calls it.
"""

import gc
import importlib
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dst_keras.host import OWN_THREAD_POOLS


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that makes many objects and little garbage, in which the usual rate costs up to a fifth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@collecting_seldom()
def import_tensorflow() -> None:
    """Setting DST_KERAS_VERBOSE shows the messages again."""
    if "tensorflow" in sys.modules:
        return
    os.environ.setdefault(OWN_THREAD_POOLS, "1")
    os.environ["KERAS_BACKEND"] = "tensorflow"
    if os.environ.get("DST_KERAS_VERBOSE"):
        return
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # Some libraries write to the descriptor before TensorFlow has read its log level.
    stderr, null = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(null, 2)
        importlib.import_module("tensorflow").get_logger().setLevel(logging.ERROR)
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(null)
