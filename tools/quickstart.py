"""Trains on the built-in corpus, exports, serves, and tracks a dialog word by word over gRPC."""

import tempfile
from pathlib import Path

import dst_keras
from dst_keras.quiet import import_tensorflow
from tools.processes import ServerProcess, run_command

_DIALOG = [("welcomemsg()", "i want cheap indian food no sorry thai"), ("request(area)", "in the north please")]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run, base = Path(scratch, "run"), Path(scratch, "dst")
        run_command("train", "--out", run)
        run_command("export", "--model", run, "--out", base)
        import_tensorflow()
        with ServerProcess(base) as server, dst_keras.connect(server.address) as tracker:
            print(f"\nOver gRPC at {server.address}:")
            dialog = tracker.start()
            for system, speech in _DIALOG:
                print(f"\nsystem: {system}")
                dialog.system(system)
                for word in speech.split():
                    belief = dialog.word(word)
                    goals = (f"{slot}={value} {belief.goals[slot][value]:.2f}" for slot, value in belief.top().items())
                    print(f"  {word:<8}", "  ".join(goals))
                dialog.user()
    print("\nNow try the shipped model: .venv/bin/dst-keras chat")


if __name__ == "__main__":
    main()
