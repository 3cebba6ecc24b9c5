"""Dialogs to `tf.data` batches."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import msgspec
import numpy as np
import tensorflow as tf

from dst_keras.corpora.simulated import invented_words, simulate_dialogs
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn, write_speech
from dst_keras.features.labels import MISSING, LabelEncoder, Labels
from dst_keras.features.shapes import dimensions
from dst_keras.features.turns import Turns
from dst_keras.models.base import Tracker
from dst_keras.training.settings import Settings

Batch = dict[str, Any]
# Another domain has many words that the vocabulary lacks.
_JARGON = invented_words(20, "jargon")
TURNS_SPEC = Turns(*[tf.TensorSpec([None, None], tf.string)] * len(Turns._fields))


def in_view(dialog: Dialog, view: str) -> Dialog:
    """The dialog with the inputs of one of `Views`, or as it is if it lacks them."""
    turns = [_turn_in_view(turn, label, view) for turn, label in zip(dialog.turns, dialog.labels)]
    hears_something = any(turn != Turn(turn.system) for turn in turns)
    return Dialog(dialog.id, turns, dialog.labels) if hears_something else dialog


def _turn_in_view(turn: Turn, label: Label | None, view: Any) -> Turn:
    match view:
        case "second":
            return Turn(turn.system, turn.second_text)
        case "transcript" if label and label.transcript is not None:
            return Turn(turn.system, write_speech(label.transcript))
        case "transcript":
            return Turn(turn.system, turn.text)
        case "slu":
            return Turn(turn.system, slu=turn.slu)
        case "network":
            return Turn(turn.system, confusion_network=turn.confusion_network)
    return turn.limited_to(view)


def of_like_length(dialogs: Sequence[Dialog], size: int, length_of: Callable[[Dialog], int]) -> list[list[Dialog]]:
    ordered = sorted(dialogs, key=length_of)
    return [ordered[start : start + size] for start in range(0, len(ordered), size)]


def most_turns(dialogs: Iterable[Dialog]) -> int:
    return max(len(dialog.turns) for dialog in dialogs)


class Batches:
    """Every batch of a run. Each epoch follows from the seed alone, so a run can resume at any."""

    def __init__(self, tracker: Tracker, dialogs: Sequence[Dialog], settings: Settings) -> None:
        self._tracker = tracker
        self._settings = settings
        self._phrasings = settings.read_phrasings()
        self._labels = LabelEncoder(tracker.axes)
        wanted = settings.min_steps * settings.batch_size / settings.epochs
        self._dialogs = list(dialogs) * max(1, int(wanted / (len(dialogs) + settings.simulated)))
        self.steps_per_epoch = math.ceil((len(self._dialogs) + settings.simulated) / settings.batch_size)

    def of_epoch(self, epoch: int) -> list[list[Dialog]]:
        settings = self._settings
        seed = f"{settings.seed}-{epoch}"
        random = Random(seed)
        dialogs = self._dialogs.copy()
        if settings.simulated:
            dialogs += simulate_dialogs(self._tracker.axes.ontology, self._phrasings, settings.simulated, seed, _JARGON)
        random.shuffle(dialogs)
        views = msgspec.structs.asdict(settings.views)
        drawn = random.choices(list(views), list(views.values()), k=len(dialogs))
        batches = of_like_length(list(map(in_view, dialogs, drawn)), settings.batch_size, self._tracker.length_of)
        random.shuffle(batches)
        return batches

    def dataset(self, first_epoch: int, context: tf.distribute.InputContext, static: bool) -> tf.data.Dataset:
        """This worker's share of each batch, replica by replica. `static` pads all to one shape."""
        replicas = context.num_replicas_in_sync
        local = replicas // context.num_input_pipelines
        mine = range(context.input_pipeline_id * local, (context.input_pipeline_id + 1) * local)
        if not static:
            return self._encoded(first_epoch, mine, replicas).prefetch(4)

        length = max(most_turns(batch) for e in range(self._settings.epochs) for batch in self.of_epoch(e))
        largest: dict[str, np.ndarray] = {}
        for batch in self._encoded(0, range(replicas), replicas, length):
            for name, feature in batch["features"].items():
                largest[name] = np.maximum(largest.get(name, 1), feature.shape)
        dataset = self._encoded(first_epoch, mine, replicas, length)
        return dataset.map(lambda batch: _padded(batch, largest, length, self._share(replicas))).prefetch(4)

    def _share(self, replicas: int) -> int:
        return math.ceil(self._settings.batch_size / replicas)

    def _encoded(self, first_epoch: int, mine: range, replicas: int, length: int = 0) -> tf.data.Dataset:
        size = self._share(replicas)
        of_epoch = lru_cache(maxsize=1)(self.of_epoch)

        def share(index: int) -> tuple[Turns, Labels, np.int32]:
            step, replica = index // len(mine), mine[index % len(mine)]
            batch = of_epoch(step // self.steps_per_epoch)[step % self.steps_per_epoch]
            # A short share is filled with empty dialogs, which have no labels and so no weight.
            dialogs, turns = batch[replica::replicas], length or most_turns(batch)
            return (
                Turns.stack([dialog.turns for dialog in dialogs], turns, size),
                self._labels([dialog.labels for dialog in dialogs], turns, size),
                np.int32(hash((self._settings.seed, step, replica)) % 2**31),
            )

        @tf.autograph.experimental.do_not_convert
        def encode(turns: Turns, labels: Labels, seed: tf.Tensor) -> Batch:
            return {"features": self._tracker.encode(turns), "labels": labels._asdict(), "seed": seed}

        labels = Labels(*(tf.TensorSpec([None, None, *each.shape[2:]], tf.int32) for each in self._labels([], 1, 1)))
        per_epoch = self.steps_per_epoch * len(mine)
        indices = range(first_epoch * per_epoch, self._settings.epochs * per_epoch)
        return from_function(share, (TURNS_SPEC, labels, tf.TensorSpec([], tf.int32)), indices).map(encode)


def from_function(element: Callable[[int], Any], specs: Any, indices: range) -> tf.data.Dataset:
    """`Dataset.from_generator` would do, but it retunes malloc for the whole process, which slows training."""
    flat = tf.nest.flatten(specs)

    @tf.autograph.experimental.do_not_convert
    def call(index: tf.Tensor) -> Any:
        arrays = tf.numpy_function(lambda at: tf.nest.flatten(element(int(at))), [index], [each.dtype for each in flat])
        return tf.nest.pack_sequence_as(
            specs, [tf.ensure_shape(array, each.shape) for array, each in zip(arrays, flat)]
        )

    return tf.data.Dataset.range(indices.start, indices.stop).map(call)


def _padded(batch: Batch, largest: dict[str, np.ndarray], length: int, size: int) -> Batch:
    def pad(tensor: tf.Tensor, shape: Sequence[int], value: int = 0) -> tf.Tensor:
        padding = [[0, int(wanted) - actual] for wanted, actual in zip(shape, dimensions(tensor))]
        return tf.ensure_shape(tf.pad(tensor, padding, constant_values=value), list(shape))

    return batch | {
        "features": {name: pad(feature, largest[name].tolist()) for name, feature in batch["features"].items()},
        "labels": {name: pad(each, [length, size, *each.shape[2:]], MISSING) for name, each in batch["labels"].items()},
    }
