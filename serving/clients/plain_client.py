"""Tracks a dialog with nothing but TF Serving's generated stubs: `python plain_client.py HOST:PORT`."""

import json
import sys

import grpc
from tensorflow_serving.apis.predict_pb2 import PredictRequest
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub


def call(stub: PredictionServiceStub, signature: str, **inputs: str) -> tuple[str, dict]:
    """The new state and the belief. Inputs that are left out take their defaults."""
    request = PredictRequest(
        model_spec={"name": "dst", "signature_name": signature},
        inputs={
            name: {"dtype": "DT_STRING", "tensor_shape": {"dim": [{"size": 1}]}, "string_val": [text.encode()]}
            for name, text in inputs.items()
        },
    )
    outputs = stub.Predict(request, timeout=5).outputs
    state, belief, error = (outputs[name].string_val[0].decode() for name in ("state", "belief", "error"))
    if error:
        raise ValueError(error)
    return state, json.loads(belief)


with grpc.insecure_channel(sys.argv[1]) as channel:
    stub = PredictionServiceStub(channel)
    state, belief = call(stub, "track", system="request(food)", text="thai food\t0.8\ntie food\t0.2")
    for word in ("in", "the", "north"):
        state, belief = call(stub, "word", state=state, word=word)
        print(word, "changed:", belief["changed"])
    state, belief = call(stub, "track", state=state, text="in the north")
    print(json.dumps(belief["goals"]))
