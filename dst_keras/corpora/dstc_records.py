"""The challenge's `log.json` and `label.json`."""

import msgspec

from dst_keras.corpora.published import decode
from dst_keras.domain.acts import DstcAct, write_acts
from dst_keras.domain.dialogs import Label
from dst_keras.domain.errors import located
from dst_keras.domain.limits import check_turn
from dst_keras.domain.turns import Arc, Hypothesis, SluHypothesis, Turn, write_network, write_slu, write_speech


class _Record(msgspec.Struct, rename="kebab", gc=False):
    pass


class _AsrHyp(_Record):
    asr_hyp: str
    score: float


class _SluHyp(_Record):
    slu_hyp: list[DstcAct]
    score: float


class _Arc(_Record):
    word: str
    score: float


class _Position(_Record):
    arcs: list[_Arc]


class _Recognition(_Record):
    asr_hyps: list[_AsrHyp] = []
    slu_hyps: list[_SluHyp] | None = None
    cnet: list[_Position] = []


class _Input(_Record):
    live: _Recognition
    batch: _Recognition = msgspec.field(default_factory=_Recognition)


class _Output(_Record):
    dialog_acts: list[DstcAct] = []


class _LogTurn(_Record):
    output: _Output
    input: _Input


class _Log(_Record):
    session_id: str
    turns: list[_LogTurn]


class _Semantics(_Record):
    json: list[DstcAct]


class _LabelTurn(_Record):
    goal_labels: dict[str, str]
    method_label: str
    requested_slots: list[str]
    transcription: str | None = None
    semantics: _Semantics | None = None


class _Labels(_Record):
    turns: list[_LabelTurn]


def read_log(data: bytes) -> tuple[str, list[Turn]]:
    """A dialog's id and turns."""
    log = decode(data, _Log)
    turns = []
    for index, turn in enumerate(log.turns):
        with located(f"turn {index}"):
            turns.append(check_turn(_turn(turn)))
    return log.session_id, turns


def _turn(turn: _LogTurn) -> Turn:
    live, batch = turn.input.live, turn.input.batch
    slu = [SluHypothesis(acts=h.slu_hyp, confidence=min(h.score, 1.0)) for h in live.slu_hyps or []]
    return Turn(
        system=write_acts(turn.output.dialog_acts),
        text=_speech(live),
        slu="" if live.slu_hyps is None else write_slu(slu),
        second_text=_speech(batch),
        confusion_network=write_network(
            [[Arc(word=arc.word, log_score=arc.score) for arc in position.arcs] for position in batch.cnet]
        ),
    )


def _speech(recognition: _Recognition) -> str:
    return write_speech([Hypothesis(text=h.asr_hyp, log_score=h.score) for h in recognition.asr_hyps])


def read_labels(data: bytes) -> list[Label | None]:
    return [
        Label(turn.goal_labels, turn.requested_slots, turn.method_label, turn.transcription, _informed(turn))
        for turn in decode(data, _Labels).turns
    ]


def _informed(turn: _LabelTurn) -> dict[str, str] | None:
    if turn.semantics is None:
        return None
    acts = turn.semantics.json
    pairs = [pair for act in acts if act.act == "inform" for pair in act.slots]
    return {slot: value for slot, value in turn.goal_labels.items() if [slot, value] in pairs}
