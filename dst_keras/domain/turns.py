"""One turn of a dialog, in the text form that the trackers take."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, get_args

import msgspec

from dst_keras.domain.acts import Acts, write_acts
from dst_keras.domain.errors import InputError, located, unknown
from dst_keras.domain.records import checked_text, to_record

Inputs = Literal["all", "live", "nbest", "top1"]

_NON_WORDS = ("!null", "<s>", "</s>")
_FAINTEST_ARC = 1e-6


class Turn(msgspec.Struct, frozen=True, array_like=True):
    """What the system did, and what was heard in reply.

    `system` is act notation. The other fields have a line for each alternative, best first, which may end
    in a tab and a confidence. A blank line separates the positions of a confusion network.
    """

    system: str = ""
    text: str = ""
    slu: str = ""
    second_text: str = ""
    confusion_network: str = ""

    def limited_to(self, inputs: Inputs) -> "Turn":
        if inputs == "all":
            return self
        if inputs not in get_args(Inputs):
            raise unknown("choice of inputs", inputs, get_args(Inputs))
        text = self.text.partition("\n")[0] if inputs == "top1" else self.text
        return Turn(self.system, text, self.slu if inputs == "live" else "")

    @property
    def best_text(self) -> str:
        return self.text.partition("\n")[0].partition("\t")[0]

    def with_word(self, word: str) -> "Turn":
        """The turn with a word that is certain at the end of all that was heard."""
        network = self.confusion_network
        return msgspec.structs.replace(
            self,
            text=_appended(self.text, word),
            second_text=self.second_text and _appended(self.second_text, word),
            confusion_network=network and f"{network}\n\n{word}\t1",
        )


FIELDS: tuple[str, ...] = Turn.__struct_fields__


class Scored(msgspec.Struct, kw_only=True, omit_defaults=True):
    confidence: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    log_score: float | None = None


class Hypothesis(Scored):
    text: str


class SluHypothesis(Scored):
    acts: Acts


class Arc(Scored):
    word: str


Speech = str | list[str | Hypothesis]
Slu = str | list[SluHypothesis]
ConfusionNetwork = list[list[Arc]]


def make_turn(
    system: Any = "", user: Any = "", slu: Any = None, second: Any = None, confusion_network: Any = None
) -> Turn:
    """A turn from its parts as a caller or a corpus gives them."""
    parts = (
        ("system", system, Acts, write_acts),
        ("user", user, Speech, write_speech),
        ("slu", slu, Slu, write_slu),
        ("second", second, Speech, write_speech),
        ("confusion_network", confusion_network, ConfusionNetwork, write_network),
    )
    return Turn(*("" if part is None else _write_part(name, part, *how) for name, part, *how in parts))


def _write_part(name: str, part: Any, kind: Any, write: Any) -> str:
    with located(name):
        if isinstance(part, str) and kind is not ConfusionNetwork:
            return write(checked_text(part))
        return write(to_record(part, kind))


def write_speech(speech: str | Sequence[str | Hypothesis]) -> str:
    if isinstance(speech, str):
        return _one_line(speech)
    hypotheses = [Hypothesis(text=each) if isinstance(each, str) else each for each in speech]
    return _write_lines([each.text for each in hypotheses], _confidences(hypotheses))


def write_slu(slu: Slu) -> str:
    if isinstance(slu, str):
        return _write_lines([slu], [1.0])
    # A list with no hypothesis still says that there is an SLU, which understood nothing.
    return _write_lines([write_acts(each.acts) for each in slu], _confidences(slu)) or write_slu("")


def write_network(network: ConfusionNetwork) -> str:
    positions = []
    for arcs in network:
        scored = zip(arcs, _confidences(arcs))
        kept = [(arc.word, p) for arc, p in scored if p >= _FAINTEST_ARC and arc.word not in _NON_WORDS]
        if kept:
            positions.append(_write_lines(*zip(*kept)))
    return "\n\n".join(positions)


def read_lines(field: str) -> Iterator[tuple[str, float]]:
    """The alternatives in a field of a `Turn`, each with its confidence."""
    for line in filter(None, field.split("\n")):
        body, _, confidence = line.partition("\t")
        yield body, float(confidence or 1)


def weight_of_rank(rank: Any) -> Any:
    """What an alternative without a score counts for: 1, 1/10, 1/19 and so on. `rank` is a number or a tensor.

    The first outweighs 99 others together, yet the tail keeps enough to add up where it agrees.
    """
    return 1 / (1 + 9 * rank)


def _confidences(alternatives: Sequence[Scored]) -> list[float]:
    confidences = [each.confidence for each in alternatives if each.confidence is not None]
    scores = [each.log_score for each in alternatives if each.log_score is not None]
    if not confidences and not scores:
        return _shares([weight_of_rank(rank) for rank in range(len(alternatives))])
    if sorted([len(confidences), len(scores)]) != [0, len(alternatives)]:
        raise InputError("give every hypothesis a `confidence`, or every one a `log_score`, or none either")
    if confidences:
        return confidences
    if not all(map(math.isfinite, scores)):
        raise InputError("a `log_score` is not finite")
    best = max(scores)
    return _shares([math.exp(score - best) for score in scores])


def _shares(weights: Sequence[float]) -> list[float]:
    total = math.fsum(weights)
    return [weight / total for weight in weights]


def _write_lines(bodies: Sequence[str], confidences: Sequence[float]) -> str:
    ranked = sorted(zip(confidences, map(_one_line, bodies)), key=lambda pair: (-pair[0], pair[1]))
    return "\n".join(f"{body}\t{abs(confidence):.9g}" for confidence, body in ranked)


def _appended(field: str, word: str) -> str:
    lines = (line.partition("\t") for line in field.split("\n"))
    return "\n".join(_one_line(f"{body} {word}") + tab + confidence for body, tab, confidence in lines)


def _one_line(text: str) -> str:
    return " ".join(text.split())
