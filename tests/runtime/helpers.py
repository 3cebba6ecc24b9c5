from contextlib import contextmanager

from dst_keras.runtime.messages import columns_of
from dst_keras.runtime.protocol import INPUTS
from dst_keras.runtime.server import Server
from dst_keras.runtime.versions import Versions


@contextmanager
def serving(servables, port=0, tls=None):
    versions = Versions(max_waiting=32)
    for number, servable in servables.items():
        versions.add(number, servable)
    server = Server(versions, "127.0.0.1", port, tls)
    try:
        yield server, versions
    finally:
        server.drain()


def whole(signature, rows):
    """The rows with every input, as a server fills them in."""
    return [INPUTS[signature] | row for row in rows]


def run(servable, signature, *rows):
    """A dict of outputs for each row."""
    outputs = servable.run(signature, columns_of(whole(signature, rows)))
    return [{name: column.tolist()[index] for name, column in outputs.items()} for index in range(len(rows))]
