"""`dst-keras COMMAND`, which is `python -m dst_keras.COMMAND`."""

import argparse
import importlib
import sys

from dst_keras import __version__

COMMANDS = {
    "train": "train a tracker and write a run folder",
    "track": "write the challenge's tracker output for a corpus",
    "evaluate": "score a model or a tracker-output file",
    "export": "add a SavedModel version under a TF Serving base path",
    "serve": "run the built-in gRPC server",
    "chat": "see the belief move as you type",
    "simulate": "write a labelled corpus for an ontology",
    "index": "write a search index for a knowledge-base slot",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dst-keras", description="Word-by-word dialog state tracking.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    command = parser.parse_args(sys.argv[1:2] or ["--help"]).command
    del sys.argv[1]
    importlib.import_module(f"dst_keras.{command}").main()


if __name__ == "__main__":
    main()
