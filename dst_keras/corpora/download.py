"""Where the published corpora come from."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

from dst_keras.domain.errors import InputError

GITHUB = "https://github.com/"


class Download(NamedTuple):
    """`files` lie under `address` on GitHub."""

    address: str
    files: tuple[str, ...]


DOWNLOADS = {
    "dstc2": Download("matthen/dstc/releases/download/v1/", ("dstc2_traindev.tar.gz", "dstc2_test.tar.gz")),
    "sgd": Download("google-research-datasets/dstc8-schema-guided-dialogue/archive/", ("master.tar.gz",)),
    "multiwoz21": Download("smartyfh/DST-STAR/raw/0ce04f5b77a8c853c5de625a1efb755f1854c1e4/data/", ("mwz2.1.zip",)),
    "restaurants8k": Download(
        "PolyAI-LDN/task-specific-datasets/raw/57ec275/span_extraction/restaurant8k/", ("train_0.json",)
    ),
}


def cache_folder() -> Path:
    return platformdirs.user_cache_path("dst_keras")


def fetch(corpus: str) -> Path:
    """`$DST_KERAS_DATA/CORPUS` if it holds anything, or else the published files in the user's cache."""
    if (root := os.environ.get("DST_KERAS_DATA")) and any(Path(root, corpus).glob("*")):
        return Path(root, corpus)
    folder, (address, files) = cache_folder() / corpus, DOWNLOADS[corpus]
    for name in files:
        if not (folder / name).exists():
            _download(GITHUB + address + name, folder / name)
    return folder


def _download(url: str, path: Path) -> None:
    import pooch  # Slow to import, and needed once.

    try:
        pooch.retrieve(url, known_hash=None, fname=path.name, path=path.parent, progressbar=True)
    except OSError as error:
        raise InputError(
            f"could not download {url} ({type(error).__name__}); "
            f"put it in {path.parent}, or give --data a folder that holds the corpus"
        ) from None
