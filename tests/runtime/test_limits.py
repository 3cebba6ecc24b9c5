"""Each limit, through the graph, in a process whose memory and time are capped."""

import resource
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from dst_keras.domain import limits
from dst_keras.domain.text import LAST_CHARACTER, fold_with_signs
from dst_keras.domain.turns import Turn
from dst_keras.quiet import import_tensorflow
from tests.helpers import ROOT

MORE_BYTES = 2 * 2**30
SECONDS = 60
# One character that folds to four words, of 33 bytes.
LIGATURE = "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}"


def hypotheses(text, count=100):
    return "\n".join(f"{text} {number}\t0.01" for number in range(count))


ACCEPTED = [
    {"text": "$" * 512},
    {"text": hypotheses("$" * 80)},
    {"text": hypotheses("the restaurant " * 10)},
    {"text": "x" * 2**14},
    {"confusion_network": "\n\n".join(f"{number % 10}\t0.5" for number in range(2**14))},
    {"system": "a(b,c), " * 50},
    {"system": f'a(b="{LIGATURE * 10_000}{",)" * 10_000}")'},
    {"slu": f"a({',' * 99})\n" * 100},
]
REFUSED = [
    ({"text": "$" * 513}, "text: past the limit of 512 words"),
    ({"second_text": "我" * 513}, "second_text: past the limit of 512 words"),
    ({"text": "a-" * 513}, "text: past the limit of 512 words"),
    ({"text": LIGATURE * 171}, "text: past the limit of 512 words"),
    ({"confusion_network": "$" * 513}, "confusion_network: past the limit of 512 words"),
    ({"text": "$" * 65_000}, "16 KiB of words"),
    ({"text": hypotheses(LIGATURE * 10)}, "16 KiB of words"),
    ({"confusion_network": LIGATURE * 690_000}, "16 KiB of words"),
    ({"text": "a" * (2**16 + 1)}, "64 KiB of text"),
    ({"text": hypotheses("a", 101)}, "100 hypotheses"),
    ({"system": "a()" * 101}, "100 acts"),
    ({"system": f"a({',' * 65_000})"}, "100 acts"),
    ({"slu": f"a()\nb({',' * 100})"}, "100 acts"),
    ({"confusion_network": "a\n" * 20_001}, "20,000 arcs"),
    ({"confusion_network": "\n" * 40_001}, "40,000 lines"),
    ({"confusion_network": "a" * (2**21 + 1)}, "2 MiB"),
]


def track_under_a_cap():
    import_tensorflow()
    from dst_keras.runtime.graph import build_graph, open_model
    from dst_keras.runtime.servable import Servable
    from tests.runtime.helpers import run

    servable = Servable(*build_graph(open_model("pretrained"), ["track"]))
    run(servable, "track", {"text": "warm up"})
    data_pages = int(Path("/proc/self/statm").read_text().split()[5])
    resource.setrlimit(resource.RLIMIT_DATA, (data_pages * resource.getpagesize() + MORE_BYTES,) * 2)
    for row, error in [*((row, "") for row in ACCEPTED), *REFUSED]:
        *replies, neighbour = run(servable, "track", row, row, row, {"text": "thai food"})
        assert b"thai" in neighbour["values"]
        for reply in replies:
            assert error in reply["error"].decode() and bool(error) == bool(reply["error"]), (error, reply["error"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_the_graph_keeps_to_every_limit_under_a_cap_on_memory_and_time():
    subprocess.run([sys.executable, "-m", "tests.runtime.test_limits"], cwd=ROOT, check=True, timeout=SECONDS)


def test_python_applies_the_same_limits():
    for row in ACCEPTED:
        limits.check_turn(Turn(**row))
    for row, error in REFUSED:
        with pytest.raises(ValueError, match=error):
            limits.check_turn(Turn(**row))


def test_no_character_takes_a_brief_turn_past_a_limit():
    for character in map(chr, range(LAST_CHARACTER + 1)):
        if unicodedata.decomposition(character):
            folded = fold_with_signs(character) + " "
            assert len(folded.split()) * limits.BRIEF_LINE <= limits.MAX_WORDS
            assert len(folded.encode()) * limits.BRIEF_BYTES <= limits.MAX_HEARD_BYTES * len(character.encode())


if __name__ == "__main__":
    track_under_a_cap()
