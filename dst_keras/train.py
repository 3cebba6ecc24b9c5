"""Trains a tracker and writes a run folder. With no arguments: `fusion` on the built-in simulated corpus."""

import argparse
from pathlib import Path
from typing import Annotated

import tyro

import dst_keras
from dst_keras.command import reporting_errors, unwinding_on_sigterm
from dst_keras.quiet import import_tensorflow
from dst_keras.training.run_folder import starting_settings
from dst_keras.training.settings import Settings


def main() -> None:
    with reporting_errors(), unwinding_on_sigterm():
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
            import_tensorflow()
            dst_keras.fit(settings, out=out, resume=resume)

        tyro.cli(train, prog="dst-keras train", description=__doc__)


def _defaults() -> Settings:
    """The settings before the command line overrides them."""
    parser = argparse.ArgumentParser(prog="dst-keras train", add_help=False, allow_abbrev=False)
    parser.add_argument("--config", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--resume", action="store_true")
    given, _ = parser.parse_known_args()
    return starting_settings(given.config, given.out, given.resume)


if __name__ == "__main__":
    main()
