"""Tables on what training did not show: rare values, a new slot, other corpora and languages."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from dst_keras.corpora import Corpus, open_corpus
from dst_keras.domain.beliefs import Belief
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.text import fold
from dst_keras.evaluation.results import Results, evaluate_replay
from dst_keras.evaluation.scoring import REQUESTED
from dst_keras.training.settings import Settings
from tools.experiments import Altered, Lab, Model, figure, pair, print_table, recipe


def rare_values(lab: Lab, dstc2: Corpus) -> None:
    """Every fifth food goes from the training dialogs. For `fusion` it leaves the training ontology too."""
    ontology = dstc2.ontology
    removed = set(ontology.informable["food"][::5])
    foods = [food for food in ontology.informable["food"] if food not in removed]
    reduced = replace(ontology, informable=ontology.informable | {"food": foods})

    def without_them(dialogs: list[Dialog]) -> list[Dialog]:
        return [
            each for each in dialogs if not any(label and label.goals.get("food") in removed for label in each.labels)
        ]

    runs = {
        "fusion": (recipe("fusion", members=1, epochs=12), reduced),
        "lectrack": (recipe("lectrack", epochs=20), ontology),
    }
    rows = []
    for name, (settings, known) in runs.items():
        model = Model(lab.trained(f"rare-{name}", settings, Altered(dstc2, known, without_them)), dstc2)
        by_food = model.score("dev", "top1").scores.by_value["food"]
        groups = [
            [right for food in by_food if (food in removed) == side for right in by_food[food]]
            for side in (True, False)
        ]
        rows.append([f"`{name}`", *(f"{figure(sum(each) / len(each))} of {len(each)}" for each in groups)])
    print_table(
        f"Food accuracy on dev turns, `top1`, with {len(removed)} foods removed", ["", "removed", "others"], rows
    )


def unseen_slot(lab: Lab, dstc2: Corpus) -> None:
    """`food` is in neither the ontology nor the loss in training."""
    ontology = dstc2.ontology
    reduced = Ontology(
        {slot: values for slot, values in ontology.informable.items() if slot != "food"},
        [slot for slot in ontology.requestable if slot != "food"],
        ontology.method,
    )
    model = Model(lab.trained("unseen-food", recipe("fusion", members=1, epochs=12), Altered(dstc2, reduced)), dstc2)
    results = {
        "string matching, `top1`": string_matching(dstc2, dstc2.labelled("dev")),
        "`fusion`, `top1`": model.score("dev", "top1"),
        "`fusion`, `nbest`": model.score("dev", "nbest"),
    }
    print_table(
        "`food` on dev, never trained", ["", "accuracy / L2"], ([k, pair(v, "goal.food")] for k, v in results.items())
    )


def string_matching(corpus: Corpus, dialogs: list[Dialog]) -> Results:
    """Each slot takes the value that ends last in the best hypothesis, and of those the longest."""

    def replay() -> Iterator[tuple[int, Belief, list[Belief]]]:
        for index, dialog in enumerate(dialogs):
            goals: dict[str, dict[str | None, float]] = {}
            for turn in dialog.turns:
                text = f" {fold(turn.best_text)} "
                for slot, values in corpus.ontology.informable.items():
                    phrases = ((f" {fold(value)} ", value) for value in values)
                    if found := [(text.rfind(p) + len(p), len(p), value) for p, value in phrases if p in text]:
                        goals[slot] = {max(found)[2]: 1.0}
                yield index, Belief(goals), []

    return evaluate_replay(corpus.ontology, dialogs, replay(), corpus.schedule, "top1")


def woz(lab: Lab, folder: Path) -> None:
    rows = []
    for language in ("en", "de"):
        corpus = open_corpus(folder, language)
        model = Model(lab.trained(f"woz-{language}", recipe("woz", language=language), corpus), corpus)
        test = model.score("test")
        rows.append([language, pair(model.score("dev")), pair(test), pair(test, REQUESTED)])
    print_table("configs/woz.yaml", ["", "dev joint goal", "test joint goal", "test requested"], rows)


def fine_tuning(lab: Lab, folder: Path) -> None:
    corpus = open_corpus(folder, "en")
    baseline = pair(string_matching(corpus, corpus.labelled("test")))
    rows = [["0", pair(Model("pretrained", corpus).score("test")), f"{baseline} (string matching)"]]
    for count in (20, 100, 600):
        part = Altered(corpus, corpus.ontology, lambda dialogs, count=count: dialogs[:count])  # type: ignore[misc]
        runs = [
            lab.trained(f"{name}-{count}", Settings(init_from=start, epochs=10), part)
            for name, start in (("finetuned", "pretrained"), ("scratch", None))
        ]
        rows.append([str(count), *(pair(Model(run, corpus).score("test")) for run in runs)])
    print_table("Joint goal on the English WOZ test set", ["dialogs", "from `pretrained`", "from scratch"], rows)
