"""Trains the query writer that ships in dst_keras/knowledge, on simulated utterances."""

from collections.abc import Iterator

import keras
import numpy as np

from dst_keras.knowledge.examples import FIELDS, REPLIES, Example, Examples
from dst_keras.knowledge.query_writer import PRETRAINED, STEPS, QueryWriter

_BATCH_SIZE, _STEPS_PER_EPOCH, _EPOCHS = 96, 500, 6


def _query_places(example: Example) -> list[int]:
    """Where each word of the query stands, with a 0 after each field."""
    roles = list(enumerate(example.roles, 1))
    return [place for field in FIELDS for place in [*(at for at, role in roles if role == field), 0]]


def _batches(examples: Examples) -> Iterator[tuple[dict, dict]]:
    ids = {word: number for number, word in enumerate(examples.vocabulary, 3)}
    while True:
        drawn = (examples.draw() for _ in range(_BATCH_SIZE))
        batch = [each for each in drawn if len(_query_places(each)) <= STEPS]
        words = keras.utils.pad_sequences(
            [[1, *(ids.get(word, 2) for word in each.words)] for each in batch], padding="post"
        )
        places = keras.utils.pad_sequences(list(map(_query_places, batch)), padding="post", value=-1)
        previous = np.pad(np.maximum(places, 0), [(0, 0), (1, 0)])[:, :-1]
        inputs = {"ids": words, "context": np.array([each.context for each in batch], np.int32), "previous": previous}
        yield inputs, {"places": places, "reply": np.array([REPLIES.index(each.reply) for each in batch])}


def main() -> None:
    keras.utils.set_random_seed(0)
    examples = Examples(seed=0)
    writer = QueryWriter(examples.vocabulary)
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True, ignore_class=-1)
    rate = keras.optimizers.schedules.CosineDecay(0.01, _STEPS_PER_EPOCH * _EPOCHS)
    writer.compile(keras.optimizers.Adam(rate, global_clipnorm=1), {"places": loss, "reply": loss}, jit_compile=False)
    writer.fit(_batches(examples), epochs=_EPOCHS, steps_per_epoch=_STEPS_PER_EPOCH, shuffle=False, verbose=2)
    writer.write(PRETRAINED)


if __name__ == "__main__":
    main()
