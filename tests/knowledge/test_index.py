import json
import multiprocessing
import os
import stat
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from dst_keras import InputError
from dst_keras.knowledge.index import KnowledgeBase, write_index
from tests.helpers import ROOT

NOBODY = 65534


@pytest.fixture
def public():
    """A folder that any user can enter, unlike `tmp_path`."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def indexed(folder, **optional):
    (folder / "cities.jsonl").write_text(json.dumps({"id": "paris-fr", "name": "Paris", **optional}))
    write_index(folder / "cities.jsonl", "city", folder / "cities")
    return folder / "cities"


def as_released(folder):
    with tarfile.open(ROOT / "tests/released/0.1.0.tar.xz") as archive:
        archive.extractall(folder, [each for each in archive if "cities" in Path(each.name).parts], filter="data")
    return folder / "cities"


def paris_in(base):
    if os.getuid() == 0:  # No mode stops root.
        os.setuid(NOBODY)
    return KnowledgeBase(base).named("paris", 1)[0].id


def without_privileges(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(function, *arguments).result(timeout=30)


@pytest.mark.parametrize(("umask", "mode"), [(0o022, 0o644), (0o077, 0o600)])
def test_every_file_has_the_mode_that_the_umask_gives(tmp_path, umask, mode):
    before = os.umask(umask)
    try:
        base = indexed(tmp_path)
    finally:
        os.umask(before)
    assert {stat.S_IMODE(file.stat().st_mode) for file in base.iterdir()} == {mode}


@pytest.mark.parametrize("make", [indexed, as_released])
def test_it_opens_where_nothing_can_be_written(public, make):
    base = make(public)
    for file in base.iterdir():
        file.chmod(0o444)
    base.chmod(0o555)
    assert without_privileges(paris_in, base) == "paris-fr"


def test_a_file_that_may_not_be_read_is_not_called_damaged(public):
    base = indexed(public)
    (base / "meta.json").chmod(0)
    with pytest.raises(InputError, match="cities has files that this user may not read"):
        without_privileges(paris_in, base)


def test_a_damaged_index_is_named(tmp_path):
    base = indexed(tmp_path)
    (base / "meta.json").write_text("{")
    with pytest.raises(InputError, match="cities is damaged"):
        KnowledgeBase(base)


@pytest.mark.parametrize(
    "nulls",
    [{"aliases": None, "popularity": None, "relations": None}, {"aliases": [None], "relations": {"state": [None]}}],
)
def test_a_null_is_the_same_as_nothing(tmp_path, nulls):
    assert KnowledgeBase(indexed(tmp_path, **nulls)).named("paris", 0) == [("paris-fr", "Paris", 0, False)]
