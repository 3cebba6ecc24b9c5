"""Runs a SavedModel through TensorFlow's C++ loader, as TF Serving does, with nothing but the standard library.

Reads {"library", "model", "calls": [{"feeds": {tensor: value}, "fetches": [tensor]}]} and prints each call's strings.
"""

import ctypes
import json
import sys
from ctypes import c_bool, c_char_p, c_int, c_int64, c_size_t, c_void_p

TF_STRING, TF_INT64, TF_BOOL = 7, 9, 10
STRING_BYTES = 24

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


def tensor(value):
    dtype, size = {str: (TF_STRING, STRING_BYTES), int: (TF_INT64, 8), bool: (TF_BOOL, 1)}[type(value)]
    made = call("TF_AllocateTensor", dtype, (c_int64 * 1)(1), 1, c_size_t(size))
    data = call("TF_TensorData", made)
    if dtype == TF_STRING:
        call("TF_StringInit", data)
        call("TF_StringCopy", data, value.encode(), c_size_t(len(value.encode())))
    else:
        (c_int64 if dtype == TF_INT64 else c_bool).from_address(data.value).value = value
    return made


def first_string(result):
    data = call("TF_TensorData", c_void_p(result))
    return ctypes.string_at(
        call("TF_StringGetDataPointer", data), call("TF_StringGetSize", data, returns=c_size_t)
    ).decode()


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
    values, results = (c_void_p * len(feeds))(*map(tensor, feeds.values())), (c_void_p * len(fetches))()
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
    answers.append(list(map(first_string, results)))
assert not {"tensorflow", "keras", "dst_keras"} & sys.modules.keys()
json.dump(answers, sys.stdout)
