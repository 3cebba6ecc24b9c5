"""Where DSTC2 comes from."""

import os
from pathlib import Path

import platformdirs

from dst_keras.domain.errors import InputError

DSTC2_URL = "https://github.com/matthen/dstc/releases/download/v1/"
DSTC2_ARCHIVES = ("dstc2_traindev.tar.gz", "dstc2_test.tar.gz")


def cache_folder() -> Path:
    return platformdirs.user_cache_path("dst_keras")


def fetch_dstc2() -> Path:
    """`$DST_KERAS_DATA/dstc2` if it holds anything, or else the archives in the user's cache."""
    if (root := os.environ.get("DST_KERAS_DATA")) and any(Path(root, "dstc2").glob("*")):
        return Path(root, "dstc2")
    folder = cache_folder() / "dstc2"
    for name in DSTC2_ARCHIVES:
        if not (folder / name).exists():
            _download(name, folder)
    return folder


def _download(name: str, folder: Path) -> None:
    import pooch  # Slow to import, and needed once.

    try:
        pooch.retrieve(DSTC2_URL + name, known_hash=None, fname=name, path=folder, progressbar=True)
    except OSError as error:
        raise InputError(
            f"could not download {DSTC2_URL}{name} ({type(error).__name__}); "
            f"put it in {folder}, or give --data a folder that holds the archives"
        ) from None
