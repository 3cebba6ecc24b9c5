import itertools

import msgspec

import dst_keras
from dst_keras import Ontology
from dst_keras.corpora import open_corpus
from dst_keras.corpora.phrasings import Phrasings
from dst_keras.corpora.simulated import write_corpus
from dst_keras.training.run import train
from dst_keras.training.settings import Settings


def test_two_slots_with_the_same_values_are_told_apart_by_the_words_before_them(tmp_path):
    places = ["harbour", "airport", "museum"]
    slots = {"origin": ["from {value}"], "destination": ["to {value}"]}
    phrasings = msgspec.structs.replace(Phrasings.read(), slots=slots)
    write_corpus(tmp_path / "data", Ontology(dict.fromkeys(slots, places)), phrasings, 400, 0, 0)
    settings = Settings.parse({"epochs": 2, "min_steps": 500, "views": {"top1": 1}})
    train(settings, open_corpus(tmp_path / "data"), tmp_path / "run")
    tracker = dst_keras.load(tmp_path / "run")
    for origin, destination in itertools.permutations(places, 2):
        for speech in (f"from {origin} to {destination}", f"to {destination} from {origin}"):
            assert tracker.start().user(speech).top() == {"origin": origin, "destination": destination}
