"""Runs a SavedModel through TensorFlow's C++ loader, as TF Serving does, with nothing but the standard library.

Reads {"library", "model", "calls": [{"feeds": {tensor: {"dtype", "shape", "values"}}, "fetches": [tensor]}]}.
Prints {"version", "answers"}, with the flat values of each call's fetches.
"""

import ctypes
import json
import sys
from ctypes import c_bool, c_char_p, c_float, c_int, c_int32, c_int64, c_size_t, c_void_p

TF_FLOAT, TF_INT32, TF_STRING, TF_INT64, TF_BOOL = 1, 3, 7, 9, 10
ELEMENTS = {TF_FLOAT: c_float, TF_INT32: c_int32, TF_STRING: ctypes.c_byte * 24, TF_INT64: c_int64, TF_BOOL: c_bool}

job = json.load(sys.stdin)
library = ctypes.CDLL(job["library"])


class Output(ctypes.Structure):
    _fields_ = (("operation", c_void_p), ("index", c_int))


def call(name, *arguments, returns=c_void_p):
    function = getattr(library, name)
    function.restype = returns
    result = function(*arguments)
    return c_void_p(result) if returns is c_void_p else result


def check():
    if call("TF_GetCode", status, returns=c_int):
        sys.exit(call("TF_Message", status, returns=c_char_p).decode())


def outputs(names):
    parts = (name.rpartition(":") for name in names)
    return (Output * len(names))(
        *(Output(call("TF_GraphOperationByName", graph, op.encode()), int(n)) for op, _, n in parts)
    )


def elements_of(tensor):
    element = ELEMENTS[call("TF_TensorType", tensor, returns=c_int)]
    count = call("TF_TensorElementCount", tensor, returns=c_int64)
    return (element * count).from_address(call("TF_TensorData", tensor).value)


def tensor(dtype, shape, values):
    size = c_size_t(len(values) * ctypes.sizeof(ELEMENTS[dtype]))
    made = call("TF_AllocateTensor", dtype, (c_int64 * len(shape))(*shape), len(shape), size)
    if dtype != TF_STRING:
        elements_of(made)[:] = values
        return made
    for string, text in zip(elements_of(made), values):
        call("TF_StringInit", string)
        call("TF_StringCopy", string, text.encode(), c_size_t(len(text.encode())))
    return made


def values_of(tensor):
    if call("TF_TensorType", tensor, returns=c_int) != TF_STRING:
        return list(elements_of(tensor))
    return [
        ctypes.string_at(
            call("TF_StringGetDataPointer", each), call("TF_StringGetSize", each, returns=c_size_t)
        ).decode()
        for each in elements_of(tensor)
    ]


status, graph, tags = call("TF_NewStatus"), call("TF_NewGraph"), (c_char_p * 1)(b"serve")
session = call(
    "TF_LoadSessionFromSavedModel",
    call("TF_NewSessionOptions"),
    None,
    job["model"].encode(),
    tags,
    1,
    graph,
    None,
    status,
)
check()
answers = []
for each in job["calls"]:
    feeds, fetches = each["feeds"], each["fetches"]
    values, results = (c_void_p * len(feeds))(*(tensor(**feed) for feed in feeds.values())), (c_void_p * len(fetches))()
    call(
        "TF_SessionRun",
        session,
        None,
        outputs(feeds),
        values,
        len(feeds),
        outputs(fetches),
        results,
        len(fetches),
        None,
        0,
        None,
        status,
    )
    check()
    answers.append([values_of(c_void_p(result)) for result in results])
assert not {"tensorflow", "keras", "dst_keras"} & sys.modules.keys()
json.dump({"version": call("TF_Version", returns=c_char_p).decode(), "answers": answers}, sys.stdout)
