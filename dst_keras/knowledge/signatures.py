"""The second served model: `query` writes queries, and `update` applies R to the retrieved candidates."""

import numpy as np
import tensorflow as tf
from tensorflow.core.protobuf.meta_graph_pb2 import SignatureDef

from dst_keras.features.lists import as_int, rank_within, take
from dst_keras.features.strings import Lookup, fold, split
from dst_keras.features.turns import Tensors
from dst_keras.knowledge.examples import FIELDS, SLOT_WORD, Context
from dst_keras.knowledge.protocol import CANDIDATES, PER_CANDIDATE, PER_ROW, QUERIES, QUERY, UPDATE
from dst_keras.knowledge.query_writer import QueryWriter
from dst_keras.layers import HybridRuleCell
from dst_keras.layers.frozen import frozen_graph, signature_of
from dst_keras.layers.hybrid_rule_cell import silenced

_MOST_WORDS = 512
_MOST_BYTES = 2**16
# How much less likely an entity is for each edit to its name, and how much less certain the turn then is.
_LIKELIHOOD_PER_EDIT = 0.01
_CERTAINTY_PER_EDIT = 0.9
_POPULARITY_POWER = 0.25
_DEAD_ZONE = 0.1


def build_graph() -> tuple[tf.Graph, dict[str, SignatureDef]]:
    writer = QueryWriter.read()
    lookup = Lookup(((word, number) for number, word in enumerate(writer.vocabulary, 3)), default=2)
    with frozen_graph(writer) as graph:
        placeholder = tf.compat.v1.placeholder
        asking = {
            "text": placeholder(tf.string, [None]),
            "slot": placeholder(tf.string, [None]),
            "context": placeholder(tf.int64, [None]),
        }
        found = {name: placeholder(tf.float32, [None, CANDIDATES]) for name in PER_CANDIDATE}
        found |= {name: placeholder(tf.float32, [None]) for name in PER_ROW}
        return graph, {
            QUERY: signature_of(asking, _query(writer, lookup, **asking)),
            UPDATE: signature_of(found, _update(found)),
        }


def _query(writer: QueryWriter, lookup: Lookup, text: tf.Tensor, slot: tf.Tensor, context: tf.Tensor) -> Tensors:
    rows = tf.size(text)
    words, row = split(fold(tf.strings.substr(text, 0, _MOST_BYTES)))
    place = tf.minimum(rank_within(row), _MOST_WORDS) + 1
    tokens = tf.where(tf.equal(words, tf.gather(fold(slot), row)), SLOT_WORD, words)
    at, shape = tf.stack([row, place], 1), [rows, tf.maximum(tf.reduce_max(place), 0) + 1]
    ids = tf.tensor_scatter_nd_update(
        tf.one_hot(tf.zeros([rows], tf.int32), shape[1], dtype=tf.int32), at, lookup(tokens)
    )
    encoded = writer.encode(ids, tf.clip_by_value(as_int(context), 0, len(Context) - 1))

    query = tf.range(rows * QUERIES)
    places, fields, probability = writer.generate(take(encoded, query // QUERIES), query % QUERIES)
    spoken = tf.tensor_scatter_nd_update(tf.fill(shape, ""), at, words)
    copied = tf.gather(tf.gather(spoken, query // QUERIES), places, batch_dims=1)
    outputs = {"probability": probability}
    for index, field in enumerate(FIELDS):
        outputs[field] = tf.strings.strip(
            tf.strings.reduce_join(tf.where(tf.equal(fields, index), copied, ""), 1, separator=" ")
        )
    return {name: tf.reshape(each, [-1, QUERIES]) for name, each in outputs.items()} | {
        "reply": tf.nn.softmax(encoded.reply_logits)
    }


def _update(found: Tensors) -> Tensors:
    """Candidate 0 is "not mentioned" and 1 is `dontcare`."""
    affirm, negate, dontcare = (_silenced(found[name])[:, None] for name in PER_ROW)
    support, edits = found["support"], found["edits"]
    score = support * _LIKELIHOOD_PER_EDIT**edits * (1 + found["popularity"]) ** _POPULARITY_POWER
    share = tf.math.divide_no_nan(score, tf.reduce_sum(score, 1, keepdims=True))
    named = share * _silenced(tf.reduce_sum(share * support * _CERTAINTY_PER_EDIT**edits, 1, keepdims=True))
    confirmed = tf.math.divide_no_nan(found["confirmed"], tf.reduce_sum(found["confirmed"], 1, keepdims=True))
    first, second = np.eye(2, CANDIDATES, dtype=np.float32)
    evidence = named + affirm * confirmed + dontcare * second
    evidence /= tf.maximum(tf.reduce_sum(evidence, 1, keepdims=True), 1.0)

    denial = tf.minimum(_silenced(found["denied"]) + negate * tf.sign(confirmed), 1.0)
    belief = HybridRuleCell.rule(found["belief"], first, denial)
    return {"belief": HybridRuleCell.rule(belief, evidence * (1 - denial), 1.0)}


def _silenced(probability: tf.Tensor) -> tf.Tensor:
    return silenced(probability, _DEAD_ZONE)
