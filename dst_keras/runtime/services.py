"""TF Serving's gRPC methods, with its status codes."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import Any

import numpy as np
import tensorflow as tf
from grpc import StatusCode
from grpc.aio import ServicerContext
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


class _RefusalError(Exception):
    def __init__(self, message: str, code: StatusCode = StatusCode.INVALID_ARGUMENT) -> None:
        super().__init__(message)
        self.code = code


def _rpc(method: Callable[[Any, Any], Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    """Makes a refusal the call's status."""

    async def handle(services: "Services", request: Any, context: ServicerContext) -> Any:
        try:
            return await method(services, request)
        except _RefusalError as refusal:
            await context.abort(refusal.code, str(refusal))

    return handle


class Services(PredictionServiceServicer, ModelServiceServicer):
    def __init__(self, models: dict[str, Versions]) -> None:
        self._models = models

    @_rpc
    async def Predict(self, request: PredictRequest) -> PredictResponse:
        number, version = self._find(request.model_spec)
        name = request.model_spec.signature_name or tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY
        if (signature := version.signatures.get(name)) is None:
            raise _RefusalError(f"no signature {name[:100]!r}", StatusCode.FAILED_PRECONDITION)
        wanted = list(request.output_filter) or signature.outputs
        if len(set(wanted).intersection(signature.outputs)) < len(wanted):
            raise _RefusalError(f"output_filter must name distinct outputs among {signature.outputs}")
        try:
            outputs = await asyncio.wrap_future(version.batchers[name].submit(*_columns(request, signature)))
        except QueueFullError:
            raise _RefusalError("the queue is full", StatusCode.UNAVAILABLE) from None

        response = PredictResponse()
        _name_version(response.model_spec, request.model_spec.name, number)
        response.model_spec.signature_name = name
        for output in wanted:
            fill(response.outputs[output], outputs[output].ravel().tolist(), outputs[output].shape)
        return response

    @_rpc
    async def GetModelMetadata(self, request: metadata.GetModelMetadataRequest) -> metadata.GetModelMetadataResponse:
        if set(request.metadata_field) != {"signature_def"}:
            raise _RefusalError('metadata_field must be "signature_def"')
        number, version = self._find(request.model_spec)
        response = metadata.GetModelMetadataResponse()
        _name_version(response.model_spec, request.model_spec.name, number)
        definitions = {name: signature.definition for name, signature in version.signatures.items()}
        response.metadata["signature_def"].Pack(metadata.SignatureDefMap(signature_def=definitions))
        return response

    @_rpc
    async def GetModelStatus(self, request: status.GetModelStatusRequest) -> status.GetModelStatusResponse:
        spec = request.model_spec
        versions = self._model(spec)
        causes = versions.failed | dict.fromkeys(versions.available, "")
        response = status.GetModelStatusResponse()
        for number, cause in sorted(causes.items(), reverse=True):
            if not spec.HasField("version") or spec.version.value == number:
                entry = response.model_version_status.add(version=number, state="END" if cause else "AVAILABLE")
                entry.status.error_code = (StatusCode.UNKNOWN if cause else StatusCode.OK).value[0]
                entry.status.error_message = cause
        if not response.model_version_status:
            raise _RefusalError(f"no version {spec.version.value} of {spec.name}", StatusCode.NOT_FOUND)
        return response

    def _find(self, spec: ModelSpec) -> tuple[int, Version]:
        available = self._model(spec).available
        if spec.HasField("version_label"):
            raise _RefusalError(f"unknown version label {spec.version_label[:100]!r}")
        number = spec.version.value if spec.HasField("version") else max(available)
        if number not in available:
            raise _RefusalError(f"no version {number} of {spec.name}", StatusCode.NOT_FOUND)
        return number, available[number]

    def _model(self, spec: ModelSpec) -> Versions:
        if not spec.name:
            raise _RefusalError("the request names no model")
        if spec.name not in self._models:
            raise _RefusalError(f"no model {spec.name[:100]!r} among {list(self._models)}", StatusCode.NOT_FOUND)
        return self._models[spec.name]


def _name_version(spec: ModelSpec, name: str, number: int) -> None:
    spec.name = name
    spec.version.value = number


def _columns(request: PredictRequest, signature: Signature) -> tuple[Columns, int]:
    """Every input with a value for each row, and the number of rows."""
    if extra := request.inputs.keys() - signature.inputs.keys():
        raise _RefusalError(f"no input {min(extra)[:100]!r} among {list(signature.inputs)}")
    if missing := signature.inputs.keys() - signature.defaults.keys() - request.inputs.keys():
        raise _RefusalError(f"the input {min(missing)!r} is required")
    given = {name: _column(name, each, signature) for name, each in request.inputs.items()}
    sizes = set(map(len, given.values())) or {1}
    if len(sizes) > 1:
        raise _RefusalError("all inputs must have the same number of rows")
    rows = sizes.pop()
    defaults = signature.defaults if rows == 1 else {n: each.repeat(rows) for n, each in signature.defaults.items()}
    return defaults | given, rows


def _column(name: str, tensor: TensorProto, signature: Signature) -> np.ndarray:
    dtype, row_shape = signature.inputs[name], signature.row_shapes[name]
    shape = [dimension.size for dimension in tensor.tensor_shape.dim]
    if tensor.dtype != dtype.as_datatype_enum or not shape or shape[1:] != row_shape or not 0 < shape[0] <= MAX_ROWS:
        raise _RefusalError(f"{name!r} must have 1 to {MAX_ROWS} rows of shape {row_shape} and type {dtype.name}")
    if len(values := values_of(tensor)) == math.prod(shape):
        return np.array(list(values), dtype.as_numpy_dtype).reshape(shape)
    try:  # Packed content, or a last value that stands for the rest.
        return tf.make_ndarray(tensor)
    except ValueError:
        raise _RefusalError(f"the values of {name!r} do not fit its shape") from None
