"""What the benchmark compares with: LecTrack as one would ordinarily write it in Keras and in PyTorch."""

from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
import torch

from dst_keras.domain.acts import read_acts
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.text import fold
from dst_keras.domain.tracker_settings import LecTrackSettings
from dst_keras.features.axes import Axes
from dst_keras.layers import PeepholeLSTMCell
from dst_keras.models.grid.labels import LabelEncoder
from dst_keras.models.lectrack.stream import system_tokens

# Token ids, the step at which each turn ends, and each classifier's labels.
Batch = tuple[np.ndarray, np.ndarray, list[np.ndarray]]


class Tokens:
    def __init__(self, vocabulary: dict[str, list[str]]) -> None:
        names = [*vocabulary["words"], *(f"system {token}" for token in vocabulary["system"])]
        self.ids = {name: number for number, name in enumerate(names, 1)}

    def of_turn(self, system: str, text: str) -> list[int]:
        names = [f"system {token}" for act in read_acts(system) for token in system_tokens(act)] + fold(text).split()
        return [self.ids.get(name, 0) for name in names]

    def batch(self, dialogs: Sequence[Dialog], labels: LabelEncoder) -> Batch:
        turns = [[self.of_turn(turn.system, turn.best_text) for turn in dialog.turns] for dialog in dialogs]
        ids = keras.utils.pad_sequences([[token for turn in each for token in turn] for each in turns], padding="post")
        ends = keras.utils.pad_sequences([np.cumsum(list(map(len, each))) - 1 for each in turns], padding="post")
        encoded = zip(*(labels([*each.labels, *[None] * (ends.shape[1] - len(each.labels))]) for each in dialogs))
        goals, _, method, requested = map(np.stack, encoded)
        columns = [*goals.transpose(2, 0, 1), method, requested]
        return ids, ends, columns


def output_sizes(axes: Axes) -> list[int]:
    return [*map(len, axes.values), len(axes.methods), len(axes.requestable)]


def keras_lectrack(tokens: Tokens, axes: Axes, sizes: LecTrackSettings) -> keras.Model:
    ids, ends = keras.Input((None,), dtype="int32"), keras.Input((None,), dtype="int32")
    words = keras.layers.Dropout(sizes.dropout)(keras.layers.Embedding(len(tokens.ids) + 1, sizes.embedding)(ids))
    states = keras.layers.RNN(PeepholeLSTMCell(sizes.units), return_sequences=True)(words)
    at_ends = keras.layers.Dropout(sizes.dropout)(keras.ops.take_along_axis(states, ends[..., None], axis=1))
    outputs = [
        keras.layers.Dense(size)(keras.layers.Dense(sizes.classifier, "relu")(at_ends)) for size in output_sizes(axes)
    ]

    def requested(labels: Any, logits: Any) -> Any:
        losses = keras.ops.binary_crossentropy(keras.ops.relu(labels), logits, from_logits=True)
        return losses * keras.ops.cast(labels >= 0, "float32")

    choice = keras.losses.SparseCategoricalCrossentropy(from_logits=True, ignore_class=-1)
    model = keras.Model((ids, ends), tuple(outputs))
    model.compile(keras.optimizers.AdamW(global_clipnorm=5), (*[choice] * (len(outputs) - 1), requested))
    return model


class TorchLecTrack(torch.nn.Module):
    """`nn.LSTM` has no peepholes, so this does less arithmetic than `lectrack`."""

    def __init__(self, tokens: Tokens, axes: Axes, sizes: LecTrackSettings) -> None:
        super().__init__()
        nn = torch.nn
        self._tokens, self._axes = tokens, axes
        self.embedding = nn.Embedding(len(tokens.ids) + 1, sizes.embedding)
        self.dropout = nn.Dropout(sizes.dropout)
        self.lstm = nn.LSTM(sizes.embedding, sizes.units, batch_first=True)
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Linear(sizes.units, sizes.classifier), nn.ReLU(), nn.Linear(sizes.classifier, size))
            for size in output_sizes(axes)
        )
        self.optimizer = torch.optim.AdamW(self.parameters())

    def train_epoch(self, batches: Sequence[Batch]) -> None:
        functional = torch.nn.functional
        self.train()
        for ids, ends, labels in batches:
            states, _ = self.lstm(self.dropout(self.embedding(torch.tensor(ids))))
            at_ends = self.dropout(states[torch.arange(len(ids))[:, None], torch.tensor(ends)])
            *choices, requested = (head(at_ends) for head in self.heads)
            *chosen, asked = (torch.tensor(each).long() for each in labels)
            loss = functional.binary_cross_entropy_with_logits(requested, asked.relu().float(), (asked >= 0).float())
            for logits, label in zip(choices, chosen):
                loss = loss + functional.cross_entropy(logits.flatten(0, 1), label.flatten(), ignore_index=-1)
            self.optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.parameters(), 5)
            self.optimizer.step()

    @torch.inference_mode()
    def word(self, word: str, state: Any) -> tuple[dict[str, dict], Any]:
        """Text in, named belief out."""
        output, state = self.lstm(self.embedding(torch.tensor([self._tokens.of_turn("", word)])), state)
        *choices, requested = (head(output[0, -1]) for head in self.heads)
        axes = self._axes
        labels: list[list] = [*axes.values, axes.methods]
        named = zip([*axes.slots, "method"], labels, choices)
        belief = {name: dict(zip(values, logits.softmax(-1).tolist())) for name, values, logits in named}
        return belief | {"requested": dict(zip(axes.requestable, requested.sigmoid().tolist()))}, state
