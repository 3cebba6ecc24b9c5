"""The contract of the SavedModel, as far as it can be shown without TF Serving."""

import random
from pathlib import Path

import pytest
import tensorflow as tf
from tensorflow.core.protobuf.saved_model_pb2 import SavedModel
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

from dst_keras import Belief
from dst_keras.features.strings import fingerprint
from dst_keras.runtime.export import write_version
from dst_keras.runtime.graph import build_graph, open_model
from tests.helpers import assert_close
from tests.runtime.helpers import run, whole

GOOD = [
    {"text": "cheap thai food"},
    {},
    {"system": 'offer(name="the gandhi")\ninform(food=indian)', "text": "phone number\t0.7\r\nfood\t2e-1\n"},
    {"system": "expl-conf(area=north)", "slu": "affirm()\t0.8\n\t0.2", "final": False},
    {"confusion_network": "greek\t0.6\ncheap\t0.3\n\nfood\t1", "second_text": "greek food please and thank you"},
    {"belief": '{"goals": {"food": {"thai": 0.75, "martian": 0.25}}}', "text": "north"},
    {"text": "word " * 512},
]
BAD = [
    ({"system": "request(food"}, "invalid_input: system: malformed act"),
    ({"slu": "inform(food=thai)\tnan"}, "invalid_input: slu"),
    ({"text": "thai\tinf"}, "invalid_input: text"),
    ({"text": "thai\t1.5"}, "invalid_input: text"),
    ({"text": b"\xff\xfe"}, "invalid_input: text: each line must be UTF-8"),
    ({"text": "word " * 513}, "512 words"),
    ({"second_text": "a\n" * 101}, "100 hypotheses"),
    ({"system": "a() " * 101}, "100 acts"),
    ({"text": "x" * (2**16 + 1)}, "64 KiB"),
    ({"confusion_network": "a\n" * 20_001}, "20,000 arcs"),
    ({"belief": '{"goals": 3}'}, "invalid_input: belief"),
    ({"state": "nonsense"}, "damaged_state"),
]


def belief_of(answer):
    assert answer["error"] == b""
    return Belief.from_json(answer["belief"])


def test_it_has_core_ops_only_and_a_batch_axis_on_every_tensor(export):
    (meta_graph,) = SavedModel.FromString((export / "saved_model.pb").read_bytes()).meta_graphs
    graph = meta_graph.graph_def
    nodes = [*graph.node, *(node for function in graph.library.function for node in function.node_def)]
    assert not [
        node.op for node in nodes if any(part in node.op for part in ("PyFunc", "Xla", "Cudnn", "Assert", "Var"))
    ]
    assert not any(node.device for node in nodes)
    assert meta_graph.signature_def.keys() == {"serving_default", "track", "word", "conversation"}
    for definition in meta_graph.signature_def.values():
        assert all([d.size for d in each.tensor_shape.dim] == [-1] for each in definition.inputs.values())
        assert all(each.tensor_shape.dim[0].size == -1 for each in definition.outputs.values())


def test_it_has_warm_up_requests(export):
    records = tf.data.TFRecordDataset(str(export / "assets.extra/tf_serving_warmup_requests"))
    requests = [PredictionLog.FromString(each.numpy()).predict_log.request for each in records]
    assert {each.model_spec.signature_name for each in requests} == {"track", "word", "conversation"}


def test_a_row_in_a_merged_batch_gets_its_lone_answer(servable):
    state = run(servable, "track", GOOD[0])[0]["state"]
    rows = [*GOOD, {"state": state, "text": "actually greek"}, *({"state": state} | row for row, _ in BAD[:10])]
    random.Random(0).shuffle(rows)
    # Every input is a vector, so the batcher has nothing to pad. It fills a batch by repeating a row.
    rows += rows[:1] * (32 - len(rows))
    for row, merged in zip(rows, run(servable, "track", *rows)):
        (alone,) = run(servable, "track", row)
        assert (merged["error"], merged["values"]) == (alone["error"], alone["values"])
        if alone["error"]:
            assert (merged["state"], merged["belief"]) == (state, b"")
        else:
            after = run(servable, "track", *({"state": each["state"]} for each in (merged, alone)))
            assert_close(belief_of(merged), belief_of(alone))
            assert_close(*map(belief_of, after))


def test_a_default_stands_for_every_row_of_a_request_that_the_cores_share(servable):
    foods = [b"thai", b"greek", b"korean"] * 11
    answer = servable.run("track", {"text": [food + b" food" for food in foods]})
    assert [row[answer["slots"][0].tolist().index(b"food")] for row in answer["values"]] == foods


@pytest.mark.parametrize(("row", "message"), BAD, ids=[message for _, message in BAD])
def test_a_bad_row_names_its_cause(servable, row, message):
    assert message in run(servable, "track", row)[0]["error"].decode()


def test_seeded_damage_gives_an_answer_or_an_error_and_harms_no_neighbour(servable):
    chance = random.Random(0)
    (healthy,) = run(servable, "track", GOOD[0])

    def damaged(text):
        at = chance.randrange(len(text))
        return (
            text[:at]
            + chance.choice([b"", chance.randbytes(2), b"\t", b"(", b'"', b"\n", b"."])
            + text[at + chance.randint(1, 2) :]
        )

    def forged():
        body = damaged(healthy["state"].rpartition(b".")[0])
        return b"%s.%d" % (body, fingerprint(body))

    fields = [(name, value.encode()) for row in GOOD[:6] for name, value in row.items() if name != "final"]
    states = [{"state": damaged(healthy["state"])} for _ in range(100)]
    rows = [{name: damaged(value)} for name, value in chance.choices(fields, k=400)] + [
        {"state": forged()} for _ in range(200)
    ]
    first, *answers = run(servable, "track", GOOD[0], *states, *rows)
    assert_close(belief_of(first), belief_of(healthy))
    assert all(
        answer["error"].startswith(b"damaged_state")
        for row, answer in zip(states, answers)
        if row["state"] != healthy["state"]
    )
    assert all(answer["error"] or belief_of(answer).goals for answer in answers)


def test_words_extend_the_pending_utterance_and_commit_nothing(servable):
    (answer,) = run(servable, "track", {"system": "request(area)", "text": "thai\t0.6\ngreek\t0.4", "final": False})
    for word in ("food", "anywhere"):
        (answer,) = run(servable, "word", {"state": answer["state"], "word": word})
    (direct,) = run(servable, "track", {"system": "request(area)", "text": "thai food anywhere"})
    assert answer["belief"] == direct["belief"]
    assert run(servable, "track", {"state": answer["state"], "text": "thai food anywhere"}) == [direct]
    assert belief_of(*run(servable, "track", {"state": answer["state"]})).top() == {}


def test_a_named_belief_stands_in_for_a_state(servable):
    (first,) = run(servable, "track", {"text": "cheap thai food\t0.6\nthe phone number\t0.4"})
    (restored,) = run(servable, "track", {"belief": first["belief"]})
    assert_close(belief_of(restored), belief_of(*run(servable, "track", {"state": first["state"]})), tolerance=2e-2)
    assert_close(belief_of(restored).goals["food"], belief_of(first).goals["food"])
    assert dict(zip(first["slots"], first["values"]))[b"food"] == b"thai"


def test_versions_are_added_whole(tmp_path, monkeypatch):
    graph = build_graph(open_model("focus"))
    (tmp_path / "7").mkdir()
    assert write_version(*graph, tmp_path) == tmp_path / "8"
    monkeypatch.setattr(Path, "write_bytes", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        write_version(*graph, tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["7", "8"]


def test_tf_saved_model_load_runs_it_too(export, servable):
    inputs = {name: tf.constant([value]) for name, value in whole("track", GOOD)[0].items()}
    loaded = tf.saved_model.load(str(export))
    answer = {name: each.numpy()[0] for name, each in loaded.signatures["track"](**inputs).items()}
    assert_close(belief_of(answer), belief_of(*run(servable, "track", GOOD[0])))
