"""Trains the recipes and prints the tables of docs/results.md, with the published figures beside ours."""

import resource
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec
import tyro

from dst_keras.command import reporting_errors
from dst_keras.corpora import Corpus, open_corpus
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.turns import Inputs
from dst_keras.evaluation.scoring import JOINT, METHOD, REQUESTED
from dst_keras.quiet import import_tensorflow
from tools import transfer
from tools.experiments import Altered, Lab, Model, epoch_seconds, figure, pair, print_table, recipe

Table = Literal["papers", "fusion", "ablation", "extensions", "rare", "unseen", "scale", "woz", "finetune"]

# Joint goal, method and requested slots, on dev and then on test.
_PUBLISHED = {
    "focus": [".61 / .63", ".83 / .27", ".89 / .17", ".719 / .464", ".90 / .16", ".88 / .20"],
    "lectrack": [".62 / .79", ".87 / .24", ".95 / .09", ".60 / .79", ".91 / .17", ".96 / .07"],
    "hybrid": [".657", "", "", ".745 / .433", "", ""],
}
# Table 2 of the LecTrack paper: the baseline's accuracy and LecTrack's.
_PUBLISHED_FOODS = {
    "chinese": (0.53, 0.82),
    "indian": (0.49, 0.79),
    "korean": (0.67, 0.93),
    "asian oriental": (0.54, 0.86),
    "dontcare": (0.98, 0.88),
    "european": (0.61, 0.80),
    "italian": (0.41, 0.79),
    "spanish": (0.69, 0.73),
    "thai": (0.14, 0.64),
    "traditional": (0.17, 0.17),
    "steakhouse": (0.14, 0.07),
    "romanian": (0.35, 0.21),
    "german": (0.28, 0.07),
}
_PUBLISHED_BY_INPUTS: dict[Inputs, str] = {
    "all": ".798 / .308, a stack of all challenge entries",
    "live": ".784, Williams 2014",
    "nbest": ".768 / .346, Henderson et al. 2014",
    "top1": ".60 / .79, LecTrack",
}
_COLUMNS = [f"{split} {name}" for split in ("dev", "test") for name in ("joint goal", "method", "requested")]


def papers(lab: Lab, dstc2: Corpus) -> None:
    models: dict[str, tuple[str | Path, Inputs]] = {
        "focus": ("focus", "live"),
        "lectrack": (lab.trained("lectrack", recipe("lectrack"), dstc2), "top1"),
        "hybrid": (lab.trained("hybrid", recipe("hybrid"), dstc2), "live"),
    }
    rows, foods = [], {}
    for name, (path, inputs) in models.items():
        model = Model(path, dstc2)
        dev, test = model.score("dev", inputs), model.score("test", inputs)
        rows += [[f"`{name}`", *(pair(each, part) for each in (dev, test) for part in (JOINT, METHOD, REQUESTED))]]
        rows += [["published", *_PUBLISHED[name]]]
        foods[name] = test.scores.value_accuracy()["food"]
    print_table("The papers' trackers: accuracy / L2", ["", *_COLUMNS], rows)
    print_table(
        "Accuracy by food on test, with the published figure in brackets",
        ["food", "turns", "`focus`", "`lectrack`"],
        (
            [
                food,
                foods["focus"][food]["n"],
                *(f"{foods[n][food]['accuracy']:.2f} ({p:.2f})" for n, p in zip(foods, theirs)),
            ]
            for food, theirs in _PUBLISHED_FOODS.items()
        ),
    )


def fusion(lab: Lab, dstc2: Corpus) -> None:
    model = Model(lab.trained("fusion", recipe("fusion"), dstc2), dstc2)
    rows, details = [], []
    for inputs, published in _PUBLISHED_BY_INPUTS.items():
        dev, test = model.score("dev", inputs), model.score("test", inputs, prefixes=inputs == "top1")
        rows.append([f"`{inputs}`", *(pair(each, part) for each in (dev, test) for part in (JOINT, METHOD, REQUESTED))])
        summary = test.summary()
        interval = " to ".join(map(figure, summary["joint_accuracy_interval"]))
        details.append([f"`{inputs}`", interval, figure(summary["metrics"][JOINT]["ece"]), published])
    print_table("`fusion`: accuracy / L2. `all` uses offline recognition.", ["inputs", *_COLUMNS], rows)
    print_table("Joint goal on test", ["inputs", "95% interval", "calibration error", "best published"], details)
    print_table("Word by word on test", ["", "`top1`"], ([k, round(v, 3)] for k, v in summary["incremental"].items()))


def ablation(lab: Lab, dstc2: Corpus) -> None:
    changes: dict[str, dict[str, Any]] = {
        "one member": {},
        "no R": {"fusion": {"rule": False}},
        "no views": {"views": {"all": 1}},
        "no lexical head": {"fusion": {"lexical": False}},
    }
    rows = []
    for name, change in changes.items():
        settings = recipe("fusion", members=1, epochs=12, **change)
        model = Model(lab.trained(f"ablation-{name.replace(' ', '-')}", settings, dstc2), dstc2)
        rows.append([name, pair(model.score("dev")), pair(model.score("dev", "top1"))])
    print_table("One member, 12 epochs: joint goal on dev", ["", "`all`", "`top1`"], rows)


def extensions(lab: Lab, dstc2: Corpus) -> None:
    plain = {"placeholders_below": 0, "confidence": "none", "confusion_network": False}
    changes: dict[str, dict[str, Any]] = {
        "none": {},
        "transcripts": {"views": {"top1": 3, "transcript": 1}},
        "placeholders": {"lectrack": plain | {"placeholders_below": 40}},
        **{
            f"confidence {how}": {"lectrack": plain | {"confidence": how}} for how in ("add", "multiply", "concatenate")
        },
        "confusion network": {
            "lectrack": plain | {"confusion_network": True},
            "views": {"all": 1},
            "dev_inputs": "all",
        },
    }
    rows = []
    for name, change in changes.items():
        alone = {"members": 1, "epochs": 14, "lectrack": plain, "views": {"top1": 1}, "dev_inputs": "top1"}
        settings = recipe("lectrack-extended", **alone | change)
        model = Model(lab.trained(f"extension-{name.replace(' ', '-')}", settings, dstc2), dstc2)
        rows.append([name, pair(model.score("dev", settings.dev_inputs))])
    print_table("Each extension alone, one member, 14 epochs", ["", "dev joint goal"], rows)
    model = Model(lab.trained("lectrack-extended", recipe("lectrack-extended"), dstc2), dstc2)
    rows = [
        [f"`{inputs}`", pair(model.score("dev", inputs)), pair(model.score("test", inputs))]
        for inputs in _EXTENDED_INPUTS
    ]
    print_table("configs/lectrack-extended.yaml: joint goal", ["inputs", "dev", "test"], rows)


def scale(lab: Lab, dstc2: Corpus) -> None:
    """Run it alone: the memory is this process's peak."""
    rows = []
    for copies in (1, 10):
        encoded = msgspec.msgpack.encode(dstc2.dialogs("train") * copies)
        corpus = Altered(dstc2, dstc2.ontology, lambda _, data=encoded: msgspec.msgpack.decode(data, type=list[Dialog]))  # type: ignore[misc]
        settings = recipe("fusion", members=1, epochs=2, simulated=0, min_steps=0)
        seconds = epoch_seconds(lab.trained(f"scale-{copies}", settings, corpus), corpus)
        rows.append(
            [f"{copies}x", f"{seconds:.0f}", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f}"]
        )
    print_table("One `fusion` member on copies of DSTC2", ["corpus", "seconds an epoch", "peak MB"], rows)


_EXTENDED_INPUTS: list[Inputs] = ["all", "top1"]
_ON_DSTC2: dict[str, Callable[[Lab, Corpus], None]] = {
    "papers": papers,
    "fusion": fusion,
    "ablation": ablation,
    "extensions": extensions,
    "rare": transfer.rare_values,
    "scale": scale,
    "unseen": transfer.unseen_slot,
}
_ON_WOZ = {"woz": transfer.woz, "finetune": transfer.fine_tuning}


def main(
    tables: tuple[Table, ...] = ("papers", "fusion"),
    /,
    data: str = "dstc2",
    woz: Path | None = None,
    runs: Path = Path("runs"),
) -> None:
    """Trains the recipes and prints the result tables.

    Args:
        tables: Which tables to make.
        data: The DSTC2 folder, or `dstc2` to download it.
        woz: The WOZ 2.0 folder, for `woz` and `finetune`.
        runs: Where the runs are kept. A finished one is not trained again.
    """
    if woz is None and _ON_WOZ.keys() & tables:
        raise SystemExit("error: `woz` and `finetune` need --woz")
    import_tensorflow()
    for table in tables:
        if woz is not None and table in _ON_WOZ:
            _ON_WOZ[table](Lab(runs), woz)
        else:
            _ON_DSTC2[table](Lab(runs), open_corpus(data))


if __name__ == "__main__":
    with reporting_errors():
        tyro.cli(main)
