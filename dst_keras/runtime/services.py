"""TF Serving's gRPC methods, with its status codes."""

import math
from typing import NoReturn

import numpy as np
import tensorflow as tf
from grpc import ServicerContext, StatusCode
from tensorflow.core.framework.tensor_pb2 import TensorProto
from tensorflow_serving.apis import get_model_metadata_pb2 as metadata
from tensorflow_serving.apis import get_model_status_pb2 as status
from tensorflow_serving.apis.model_pb2 import ModelSpec
from tensorflow_serving.apis.model_service_pb2_grpc import ModelServiceServicer
from tensorflow_serving.apis.predict_pb2 import PredictRequest, PredictResponse
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceServicer

from dst_keras.runtime.batcher import MAX_ROWS, Columns, QueueFullError
from dst_keras.runtime.messages import fill, values_of
from dst_keras.runtime.servable import Signature
from dst_keras.runtime.versions import Version, Versions


class Services(PredictionServiceServicer, ModelServiceServicer):
    def __init__(self, models: dict[str, Versions]) -> None:
        self._models = models

    def Predict(self, request: PredictRequest, context: ServicerContext) -> PredictResponse:
        number, version = self._find(request.model_spec, context)
        name = request.model_spec.signature_name or tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY
        if (signature := version.signatures.get(name)) is None:
            _abort(context, f"no signature {name[:100]!r}", StatusCode.FAILED_PRECONDITION)
        wanted = list(request.output_filter) or signature.outputs
        if len(set(wanted).intersection(signature.outputs)) < len(wanted):
            _abort(context, f"output_filter must name distinct outputs among {signature.outputs}")
        try:
            outputs = version.batchers[name](*_columns(request, signature, context))
        except QueueFullError:
            _abort(context, "the queue is full", StatusCode.UNAVAILABLE)

        response = PredictResponse()
        _name_version(response.model_spec, request.model_spec.name, number)
        response.model_spec.signature_name = name
        for output in wanted:
            fill(response.outputs[output], outputs[output].ravel().tolist(), outputs[output].shape)
        return response

    def GetModelMetadata(
        self, request: metadata.GetModelMetadataRequest, context: ServicerContext
    ) -> metadata.GetModelMetadataResponse:
        if set(request.metadata_field) != {"signature_def"}:
            _abort(context, 'metadata_field must be "signature_def"')
        number, version = self._find(request.model_spec, context)
        response = metadata.GetModelMetadataResponse()
        _name_version(response.model_spec, request.model_spec.name, number)
        definitions = {name: signature.definition for name, signature in version.signatures.items()}
        response.metadata["signature_def"].Pack(metadata.SignatureDefMap(signature_def=definitions))
        return response

    def GetModelStatus(
        self, request: status.GetModelStatusRequest, context: ServicerContext
    ) -> status.GetModelStatusResponse:
        spec = request.model_spec
        versions = self._model(spec, context)
        causes = versions.failed | dict.fromkeys(versions.available, "")
        response = status.GetModelStatusResponse()
        for number, cause in sorted(causes.items(), reverse=True):
            if not spec.HasField("version") or spec.version.value == number:
                entry = response.model_version_status.add(version=number, state="END" if cause else "AVAILABLE")
                entry.status.error_code = (StatusCode.UNKNOWN if cause else StatusCode.OK).value[0]
                entry.status.error_message = cause
        if not response.model_version_status:
            _abort(context, f"no version {spec.version.value} of {spec.name}", StatusCode.NOT_FOUND)
        return response

    def _find(self, spec: ModelSpec, context: ServicerContext) -> tuple[int, Version]:
        available = self._model(spec, context).available
        if spec.HasField("version_label"):
            _abort(context, f"unknown version label {spec.version_label[:100]!r}")
        number = spec.version.value if spec.HasField("version") else max(available)
        if number not in available:
            _abort(context, f"no version {number} of {spec.name}", StatusCode.NOT_FOUND)
        return number, available[number]

    def _model(self, spec: ModelSpec, context: ServicerContext) -> Versions:
        if not spec.name:
            _abort(context, "the request names no model")
        if spec.name not in self._models:
            _abort(context, f"no model {spec.name[:100]!r} among {list(self._models)}", StatusCode.NOT_FOUND)
        return self._models[spec.name]


def _abort(context: ServicerContext, message: str, code: StatusCode = StatusCode.INVALID_ARGUMENT) -> NoReturn:
    context.abort(code, message)
    raise AssertionError("abort raises")


def _name_version(spec: ModelSpec, name: str, number: int) -> None:
    spec.name = name
    spec.version.value = number


def _columns(request: PredictRequest, signature: Signature, context: ServicerContext) -> tuple[Columns, int]:
    """Every input with a value for each row, and the number of rows."""
    if extra := request.inputs.keys() - signature.inputs.keys():
        _abort(context, f"no input {min(extra)[:100]!r} among {list(signature.inputs)}")
    if missing := signature.inputs.keys() - signature.defaults.keys() - request.inputs.keys():
        _abort(context, f"the input {min(missing)!r} is required")
    given = {name: _column(name, each, signature, context) for name, each in request.inputs.items()}
    sizes = set(map(len, given.values())) or {1}
    if len(sizes) > 1:
        _abort(context, "all inputs must have the same number of rows")
    rows = sizes.pop()
    defaults = signature.defaults if rows == 1 else {n: each.repeat(rows) for n, each in signature.defaults.items()}
    return defaults | given, rows


def _column(name: str, tensor: TensorProto, signature: Signature, context: ServicerContext) -> np.ndarray:
    dtype, row_shape = signature.inputs[name], signature.row_shapes[name]
    shape = [dimension.size for dimension in tensor.tensor_shape.dim]
    if tensor.dtype != dtype.as_datatype_enum or not shape or shape[1:] != row_shape or not 0 < shape[0] <= MAX_ROWS:
        _abort(context, f"{name!r} must have 1 to {MAX_ROWS} rows of shape {row_shape} and type {dtype.name}")
    if len(values := values_of(tensor)) == math.prod(shape):
        return np.array(list(values), dtype.as_numpy_dtype).reshape(shape)
    try:  # Packed content, or a last value that stands for the rest.
        return tf.make_ndarray(tensor)
    except ValueError:
        _abort(context, f"the values of {name!r} do not fit its shape")
