"""TF Serving's messages, to and from rows."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from tensorflow.core.framework import types_pb2
from tensorflow.core.framework.tensor_pb2 import TensorProto
from tensorflow_serving.apis.predict_pb2 import PredictRequest

# The outputs that the Python client reads.
REPLY = ("state", "belief", "error")

_FIELDS = {
    types_pb2.DT_STRING: "string_val",
    types_pb2.DT_BOOL: "bool_val",
    types_pb2.DT_INT64: "int64_val",
    types_pb2.DT_FLOAT: "float_val",
}
_DTYPES = {bytes: types_pb2.DT_STRING, bool: types_pb2.DT_BOOL, int: types_pb2.DT_INT64, float: types_pb2.DT_FLOAT}


def values_of(tensor: TensorProto) -> Any:
    return getattr(tensor, _FIELDS[tensor.dtype])


def fill(tensor: TensorProto, values: Sequence[Any], shape: Sequence[int]) -> None:
    """Writes typed fields, as TF Serving does. It is several times faster than `tf.make_tensor_proto`."""
    tensor.dtype = _DTYPES[type(values[0])]
    for size in shape:
        tensor.tensor_shape.dim.add(size=size)
    values_of(tensor).extend(values)


def columns_of(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """Rows with the same keys as one list for each key, with text as UTF-8."""
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return {
        name: [each.encode(errors="replace") if isinstance(each, str) else each for each in column]
        for name, column in columns.items()
    }


def predict_request(
    model: str,
    signature: str,
    rows: Sequence[Mapping[str, Any]],
    version: int | None = None,
    outputs: Sequence[str] = (),
) -> PredictRequest:
    request = PredictRequest(output_filter=outputs)
    request.model_spec.name = model
    request.model_spec.signature_name = signature
    if version is not None:
        request.model_spec.version.value = version
    for name, column in columns_of(rows).items():
        if isinstance(column[0], list):
            fill(request.inputs[name], list(chain(*column)), [len(rows), len(column[0])])
        else:
            fill(request.inputs[name], column, [len(rows)])
    return request
