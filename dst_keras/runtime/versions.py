"""The model versions that the built-in server holds."""

import logging
from functools import partial
from pathlib import Path

from dst_keras.runtime.batcher import Batcher
from dst_keras.runtime.export import WARM_UP_ROWS, versions_in
from dst_keras.runtime.messages import columns_of
from dst_keras.runtime.servable import Servable

_log = logging.getLogger(__name__)


class Version:
    """A servable that has answered its warm-up requests."""

    def __init__(self, servable: Servable, max_waiting: int) -> None:
        self.signatures = servable.signatures
        if not (known := WARM_UP_ROWS.keys() & self.signatures.keys()):
            raise ValueError("it has none of this package's signatures")
        for name in known:
            servable.run(name, columns_of([WARM_UP_ROWS[name]]))
        self.batchers = {name: Batcher(partial(servable.run, name), max_waiting) for name in self.signatures}


class Versions:
    """Readers take `available` and `failed` as they are: both are replaced, never changed."""

    def __init__(self, max_waiting: int, keep: int = 2) -> None:
        self.available: dict[int, Version] = {}
        self.failed: dict[int, str] = {}
        self.max_waiting = max_waiting
        self._keep = keep
        self._failed_as: dict[int, object] = {}

    def add(self, number: int, servable: Servable) -> None:
        self.available = self.available | {number: Version(servable, self.max_waiting)}

    def follow(self, base: Path) -> None:
        """Serves the newest versions under `base` that load. With none, it serves on as it did."""
        wanted: list[int] = []
        for number in reversed(versions_in(base)):
            if len(wanted) < self._keep and (number in self.available or self._load(number, base / str(number))):
                wanted.append(number)
        if wanted:
            for number in self.available.keys() - wanted:
                _log.info("version %d is retired", number)
            self.available = {number: self.available[number] for number in wanted}

    def _load(self, number: int, folder: Path) -> bool:
        stamp: object = None
        try:
            stat = (folder / "saved_model.pb").stat()
            stamp = stat.st_size, stat.st_mtime_ns
            if self._failed_as.get(number) == stamp:
                return False
            self.add(number, Servable.read(folder))
        except Exception as error:  # Whatever is wrong with a new version, the old one must serve on.
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            if self.failed.get(number) != cause:
                _log.warning("version %d does not load: %s", number, cause)
            self._failed_as[number], self.failed = stamp, self.failed | {number: cause}
            return False
        _log.info("version %d is available", number)
        self.failed = {other: cause for other, cause in self.failed.items() if other != number}
        return True
