"""Trains a tracker and writes a run folder. With no arguments: `fusion` on the built-in simulated corpus."""

import argparse
import itertools
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import tyro

from dst_keras.command import reporting_errors
from dst_keras.corpora import open_corpus
from dst_keras.domain.errors import InputError
from dst_keras.evaluation.scoring import HEADLINES
from dst_keras.quiet import import_tensorflow
from dst_keras.training.run_folder import RunFolder
from dst_keras.training.settings import Settings


def main() -> None:
    with reporting_errors():
        defaults = _defaults()

        def train(
            settings: Annotated[Settings, tyro.conf.arg(name="")] = defaults,
            config: Path | None = None,
            out: Path | None = None,
            resume: Annotated[bool, tyro.conf.FlagCreatePairsOff] = False,
        ) -> None:
            """Trains a tracker.

            Args:
                config: A YAML file of settings. The other options override it.
                out: The run folder. The default is a new one under runs/.
                resume: Go on with the run in --out from its last epoch.
            """
            _train(Settings.parse(msgspec.to_builtins(settings)), out, resume)

        tyro.cli(train, prog="dst-keras train", description=__doc__)


def _defaults() -> Settings:
    """The settings before the command line overrides them."""
    parser = argparse.ArgumentParser(prog="dst-keras train", add_help=False, allow_abbrev=False)
    parser.add_argument("--config", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--resume", action="store_true")
    given, _ = parser.parse_known_args()
    if given.resume and given.out is None:
        raise InputError("--resume needs --out, the run to go on with")
    if given.config:
        return Settings.read(given.config)
    return RunFolder(given.out).read_settings() if given.resume else Settings()


def _train(settings: Settings, out: Path | None, resume: bool) -> None:
    numbered = (Path("runs", f"{settings.tracker}-{number}") for number in itertools.count(1))
    out = out or next(path for path in numbered if not path.exists())
    RunFolder(out).check(settings, resume)
    corpus = open_corpus(settings.data, settings.language)
    import_tensorflow()
    from dst_keras.training.run import train

    try:
        metrics = train(settings, corpus, out, resume).metrics
    except KeyboardInterrupt:
        print(f"To go on: dst-keras train --resume --out {out}", file=sys.stderr)
        raise
    for name in filter(metrics.__contains__, HEADLINES):
        print(f"dev {name}: accuracy {metrics[name]['accuracy']:.4f}, L2 {metrics[name]['l2']:.4f}")
    print(f"The run is in {out}")


if __name__ == "__main__":
    main()
