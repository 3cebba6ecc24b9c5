"""The benchmark's rows that train or need PyTorch. `tools.benchmark` runs this, with a scratch folder."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from dst_keras.quiet import import_tensorflow

import_tensorflow()

import tensorflow as tf

import dst_keras
from dst_keras.corpora import Corpus, open_corpus
from dst_keras.features.axes import Axes
from dst_keras.models.grid.labels import LabelEncoder
from dst_keras.models.trained import Trained
from dst_keras.training.batches import of_like_length
from dst_keras.training.run import train
from dst_keras.training.settings import Settings
from tools import baselines
from tools.benchmark_floor import floor_of
from tools.experiments import epoch_seconds, recipe
from tools.timing import Notes, Row, medians


def our_epoch(settings: Settings, corpus: Corpus, out: Path) -> float:
    train(settings, corpus, out)
    return epoch_seconds(out, corpus)


def third_call(epoch: Callable[[], object]) -> float:
    epoch()
    epoch()
    start = time.perf_counter()
    epoch()
    return time.perf_counter() - start


def rows(scratch: Path, notes: Notes) -> Iterator[Row]:
    corpus = open_corpus("dstc2")
    settings = recipe("lectrack", epochs=3, min_steps=0)
    ours = our_epoch(settings, corpus, scratch / "lectrack")

    trained = Trained.read(scratch / "lectrack")
    axes, tokens = Axes(corpus.ontology), baselines.Tokens(trained.vocabulary)
    dialogs, size, labels = corpus.dialogs("train"), settings.batch_size, LabelEncoder(axes)
    Random(0).shuffle(dialogs)
    shuffled = [tokens.batch(dialogs[start : start + size], labels) for start in range(0, len(dialogs), size)]
    alike = [tokens.batch(batch, labels) for batch in of_like_length(dialogs, size, trained.build().length_of)]

    plain = baselines.keras_lectrack(tokens, axes, settings.lectrack)
    examples = [((ids, ends), tuple(targets)) for ids, ends, targets in shuffled]
    specs = tf.nest.map_structure(lambda each: tf.TensorSpec([None, None, *each.shape[2:]], each.dtype), examples[0])
    packed = [[tf.io.serialize_tensor(each) for each in tf.nest.flatten(example)] for example in examples]

    def unpacked(tensors: tf.Tensor) -> Any:
        flat = zip(tf.unstack(tensors), tf.nest.flatten(specs))
        return tf.nest.pack_sequence_as(
            specs, [tf.ensure_shape(tf.io.parse_tensor(t, s.dtype), s.shape) for t, s in flat]
        )

    dataset = tf.data.Dataset.from_tensor_slices(tf.stack(list(map(tf.stack, packed)))).map(unpacked).prefetch(2)
    yield Row(
        "a `lectrack` epoch, against `keras.layers.RNN`",
        ours,
        third_call(lambda: plain.fit(dataset, shuffle=False, verbose=0)),
        3,
    )
    other = baselines.TorchLecTrack(tokens, axes, settings.lectrack)
    yield Row("the same, against PyTorch", ours, third_call(lambda: other.train_epoch(shuffled)), 1)
    yield Row(
        "the same, against PyTorch on batches of like length", ours, third_call(lambda: other.train_epoch(alike)), None
    )

    brief = {"epochs": 2, "min_steps": 0, "ensemble_size": 1, "ensemble_draws": 1}
    together = our_epoch(recipe("hybrid", **brief), corpus, scratch / "together")
    two_alone = our_epoch(recipe("hybrid", members=1, second_group={"members": 1}, **brief), corpus, scratch / "alone")
    yield Row("an epoch of 258 `hybrid` members, against one at a time", together, two_alone * 258 / 2, 20)

    words = [
        (word, not at)
        for dialog in dialogs[:40]
        for turn in dialog.turns
        for at, word in enumerate(turn.best_text.split())
    ]
    dialog, state = dst_keras.load(scratch / "lectrack").start(), None
    other.eval()

    def our_word(heard: tuple[str, bool]) -> object:
        return dialog.partial(heard[0]) if heard[1] else dialog.word(heard[0])

    def torch_word(heard: tuple[str, bool]) -> object:
        nonlocal state
        belief, state = other.word(heard[0], state)
        return belief

    word, torch = medians(words, our_word, torch_word)
    yield Row("a `lectrack` word, against PyTorch", word, torch, 2)
    notes["the third word of a `lectrack` turn"] = floor_of(scratch / "lectrack", "", "cheap thai food")


if __name__ == "__main__":
    folder, notes = Path(sys.argv[1]), Notes()
    (folder / "training.json").write_text(json.dumps([list(rows(folder, notes)), notes]))
