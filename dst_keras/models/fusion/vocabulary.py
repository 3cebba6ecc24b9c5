"""What `fusion` learns by name: words, acts, slots, and the outputs of its lexical head."""

from collections.abc import Iterable, Sequence

import numpy as np

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import NO_METHOD, Ontology
from dst_keras.domain.text import fold
from dst_keras.domain.tracker_settings import FusionSettings
from dst_keras.domain.turns import read_lines
from dst_keras.features.axes import Axes
from dst_keras.models.fusion.bag import subwords_of
from dst_keras.models.fusion.cues import OF_SYSTEM, OF_USER
from dst_keras.models.tracker import Vocabulary
from dst_keras.models.vocabulary import common_goals, common_words, frequent, goal_key


def collect_vocabulary(dialogs: Sequence[Dialog], ontology: Ontology, settings: FusionSettings) -> Vocabulary:
    turns = [turn for dialog in dialogs for turn in dialog.turns]
    acts = [OF_SYSTEM + act.name for turn in turns for act in read_acts(turn.system)]
    acts += [OF_USER + act.name for turn in turns for each, _ in read_lines(turn.slu) for act in read_acts(each)]
    outputs = [goal_key(slot, None) for slot in ontology.informable] + common_goals(dialogs, at_least=3)
    outputs += map(_request_key, ontology.requestable)
    outputs += map(method_key, dict.fromkeys([NO_METHOD, *ontology.method]))
    words = common_words(dialogs)
    if settings.subwords:
        words += frequent((part for word in common_words(dialogs, 1) for part in subwords_of(word)), at_least=2)
    return {
        "words": words,
        "acts": frequent(acts, at_least=3),
        "names": list(dict.fromkeys(map(fold, [*ontology.informable, *ontology.requestable]))),
        "outputs": outputs,
    }


def output_keys(axes: Axes) -> list[str]:
    """How `outputs` would name each cell, each requestable slot and each method."""
    keys = []
    for slot, values in zip(axes.slots, axes.values):
        keys += [goal_key(slot, value) for value in values] + [""] * (axes.width - len(values))
    return [*keys, *map(_request_key, axes.requestable), *map(method_key, axes.methods)]


def method_key(method: str) -> str:
    return f"method {method}"


def _request_key(slot: str) -> str:
    return f"request {fold(slot)}"


def ids_in(vocabulary: list[str], names: Iterable[str]) -> np.ndarray:
    """Ids count from 1, and 0 is a name that the vocabulary lacks."""
    numbers = {name: number for number, name in enumerate(vocabulary, 1)}
    return np.array([numbers.get(name, 0) for name in names], np.int32)
