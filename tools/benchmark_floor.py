"""The least that a partial could cost, for as many ops as its graph runs."""

from pathlib import Path
from typing import Any

import tensorflow as tf

from dst_keras.layers.frozen import signature_of
from dst_keras.runtime.graph import build_graph, open_model
from dst_keras.runtime.protocol import TRACK
from dst_keras.runtime.servable import Servable
from tools.timing import duration, medians

# The single-threaded executor does not run these as ops.
_PLUMBING = ("Const", "Identity", "NoOp", "Enter", "Exit", "Switch", "Merge", "NextIteration", "LoopCond", "_")


def floor_of(model: str | Path, system: str, text: str) -> str:
    """The ops in one partial, its time in the graph alone, and the time of as many of the cheapest op."""
    graph, signatures = build_graph(open_model(model), [TRACK])
    servable = Servable(graph, signatures)
    state = servable.run(TRACK, {})["state"]
    row: dict[str, Any] = {"state": state, "system": [system.encode()], "text": [text.encode()], "final": [False]}
    signature, trace = servable.signatures[TRACK], tf.compat.v1.RunMetadata()
    feeds = {signature.definition.inputs[name].name: each for name, each in (signature.defaults | row).items()}
    with tf.compat.v1.Session(graph=graph) as session:
        session.run(signature.tensors[1], feeds, tf.compat.v1.RunOptions(trace_level="SOFTWARE_TRACE"), trace)
    kinds = (node.timeline_label.partition("= ")[2] for node in trace.step_stats.dev_stats[0].node_stats)
    ops = sum(not kind.startswith(_PLUMBING) for kind in kinds)

    with tf.Graph().as_default() as idle_graph:
        first = last = tf.compat.v1.placeholder(tf.float32, [None])
        for _ in range(ops):
            last = tf.maximum(last, first)
    idle = Servable(idle_graph, {"idle": signature_of({"x": first}, {"y": last})})
    whole, least = medians([0] * 300, lambda _: servable.run(TRACK, row), lambda _: idle.run("idle", {"x": [0]}))
    return f"{ops:,} ops in {duration(whole)}; as many ops on one number take {duration(least)}"
