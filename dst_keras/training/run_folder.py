"""The parts of a run folder that training alone uses. `models.trained` has the rest."""

import hashlib
import itertools
from collections.abc import Sequence
from pathlib import Path

import msgspec
import yaml

from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.errors import InputError
from dst_keras.domain.files import require_unused, write_file
from dst_keras.training.settings import Settings

# A run may resume on other hardware, or with its data moved.
_FREE_ON_RESUME = ("data", "strategy", "xla", "profile")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = path / "settings.yaml"
        self.scores = path / "scores.json"
        self.logs = path / "logs"
        self._data_digest = path / "checkpoint-data.sha256"

    @classmethod
    def for_run(cls, settings: Settings, out: str | Path | None, resume: bool) -> "RunFolder":
        """The folder `out` or a new numbered one, if the run may be written there."""
        numbered = (Path("runs", f"{settings.tracker}-{number}") for number in itertools.count(1))
        folder = cls(Path(out or next(path for path in numbered if not path.exists())))
        folder.check(settings, resume)
        return folder

    def checkpoint(self, group: int) -> Path:
        return self.path / f"checkpoint-{group + 1}.npz"

    def read_settings(self) -> Settings:
        if not self.settings.exists():
            raise InputError(f"{self.path} holds no run to resume")
        return Settings.read(self.settings)

    def check(self, settings: Settings, resume: bool) -> None:
        """Refuses to overwrite a run, or to resume one as a different run."""
        if not resume:
            require_unused(self.path, "choose another --out, or add --resume")
            return
        before = msgspec.structs.asdict(self.read_settings())
        if self.scores.exists():
            raise InputError(f"{self.path} is finished; to train it further, give it to --init-from")
        for name, value in msgspec.structs.asdict(settings).items():
            if value != before[name] and name not in _FREE_ON_RESUME:
                raise InputError(f"{self.path} began with {name} {before[name]}, and cannot resume with {value}")

    def begin(self, settings: Settings, dialogs: Sequence[Dialog]) -> None:
        digest = hashlib.sha256()
        for dialog in dialogs:
            digest.update(msgspec.msgpack.encode(dialog))
        if self._data_digest.exists() and self._data_digest.read_text() != digest.hexdigest():
            raise InputError(f"{settings.data} has changed since {self.path} began, so the run cannot resume")
        write_file(self.settings, yaml.safe_dump(msgspec.to_builtins(settings), sort_keys=False))
        write_file(self._data_digest, digest.hexdigest())

    def remove_checkpoints(self) -> None:
        for path in self.path.glob("checkpoint-*"):
            path.unlink()


def starting_settings(config: str | Path | dict | Settings | None, out: str | Path | None, resume: bool) -> Settings:
    """The settings before any is overridden: the config's, or else those of the run to resume, or else the defaults."""
    if resume and out is None:
        raise InputError("--resume needs --out, the run to go on with")
    if isinstance(config, str | Path):
        return Settings.read(Path(config))
    if config is not None:
        return Settings.parse(msgspec.to_builtins(config, enc_hook=str))
    return RunFolder(Path(out)).read_settings() if resume and out else Settings()
