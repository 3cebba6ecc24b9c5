"""The benchmark's rows for `pretrained`, in process and over gRPC."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import grpc
import msgspec
import tensorflow as tf
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

import dst_keras
from dst_keras.corpora import Corpus
from dst_keras.corpora.simulated import invented_words
from dst_keras.runtime.messages import predict_request
from dst_keras.runtime.protocol import INPUTS, MODEL_NAME, TRACK
from tools.benchmark_floor import floor_of
from tools.processes import ServerProcess
from tools.timing import Notes, Row, medians

_CALLS = 600


def texts_of(corpus: Corpus) -> list[str]:
    """Distinct prefixes of real hypotheses."""
    utterances = [turn.best_text.split() for dialog in corpus.dialogs("test") for turn in dialog.turns]
    prefixes = {" ".join(words[:count]) for words in utterances for count in range(1, len(words) + 1)}
    return Random(0).sample(sorted(prefixes), _CALLS)


def in_dialog(tracker: Any) -> Any:
    dialog = tracker.start()
    dialog.user("cheap thai food")
    dialog.system("request(area)")
    return dialog


def rows(corpus: Corpus, base: Path, notes: Notes) -> Iterator[Row]:
    texts, tracker = texts_of(corpus), dst_keras.load("pretrained")
    dialog = in_dialog(tracker)
    state = msgspec.json.decode(dialog.save())["state"]
    loaded = tf.saved_model.load(str(base / "1"))
    signature = loaded.signatures[TRACK]
    fixed = {
        name: tf.constant([value])
        for name, value in (INPUTS[TRACK] | {"state": state, "system": "request(area)", "final": False}).items()
    }

    def through_saved_model(text: str) -> dst_keras.Belief:
        return dst_keras.Belief.from_json(signature(**fixed | {"text": tf.constant([text])})["belief"].numpy()[0])

    ours, plain = medians(texts, dialog.partial, through_saved_model)
    yield Row("a partial, against `tf.saved_model.load`", ours, plain, 2)
    notes["a `pretrained` partial of five words"] = floor_of("pretrained", "request(area)", "i want cheap thai food")

    with (
        ServerProcess(base) as server,
        dst_keras.connect(server.address) as remote,
        grpc.insecure_channel(server.address) as channel,
    ):
        check, predict = HealthStub(channel).Check, PredictionServiceStub(channel).Predict
        served, local, empty = medians(
            texts, in_dialog(remote).partial, dialog.partial, lambda _: check(HealthCheckRequest())
        )
        yield Row(
            "a partial over gRPC, against in process plus an empty call", served, local + empty, 1.3, at_most=True
        )

        def request(size: int) -> Callable[[int], object]:
            def send(first: int) -> object:
                batch = [{"state": state, "text": text, "final": False} for text in texts[first : first + size]]
                return predict(predict_request(MODEL_NAME, TRACK, batch))

            return send

        many, one = medians(list(range(0, len(texts) - 64, 7)), request(64), request(1))
        yield Row("an update, 64 to a request against one", many / 64, one, 10)

    long = in_dialog(tracker)
    for text in Random(0).choices(texts, k=10_000):
        long.user(text)
    late, first = medians(texts, long.partial, tracker.start().partial)
    yield Row("a partial after 10,000 turns, against the first turn", late, first, 1.2, at_most=True)
    notes["bytes in a state, after 1 and 10,000 turns"] = (
        f"{len(state):,} and {len(msgspec.json.decode(long.save())['state']):,}"
    )

    slots = {
        slot: values + invented_words(9 * len(values), slot) for slot, values in tracker.ontology.informable.items()
    }
    wide = in_dialog(dst_keras.load("pretrained", msgspec.structs.replace(tracker.ontology, informable=slots)))
    large, usual = medians(texts, wide.partial, dialog.partial)
    yield Row("a partial with 10x the values, against DSTC2's", large, usual, 2, at_most=True)
