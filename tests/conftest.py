import os
from pathlib import Path

import pytest
from hypothesis import settings

from dst_keras.quiet import import_tensorflow

import_tensorflow()

import dst_keras
from dst_keras.corpora import open_corpus
from dst_keras.corpora.simulated import SimulatedCorpus
from dst_keras.training.run import train
from tests.helpers import tiny_settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest files come first, so that neither process of `make test` ends long after the other."""
    items.sort(key=lambda item: item.path.parent.name != "training")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def real_data():
    """Finds a folder under $DST_KERAS_DATA, or skips."""

    def find(name):
        root = os.environ.get("DST_KERAS_DATA")
        if not root or not Path(root, name).is_dir():
            pytest.skip(f"needs real data: set DST_KERAS_DATA to a folder that holds {name}/")
        return Path(root, name).resolve()

    return find


@pytest.fixture(scope="session")
def dstc2(real_data):
    return open_corpus(real_data("dstc2"))


@pytest.fixture(scope="session")
def corpus():
    return SimulatedCorpus(dialogs=60)


@pytest.fixture(scope="session")
def runs(corpus, tmp_path_factory):
    """A briefly trained run of a tracker, made on first use: its folder and its dev results."""
    made = {}

    def run(name):
        if name not in made:
            folder = tmp_path_factory.mktemp("runs") / name
            made[name] = folder, train(tiny_settings(name), corpus, folder).dev
        return made[name]

    return run


@pytest.fixture(scope="session")
def pretrained():
    return dst_keras.load("pretrained")
