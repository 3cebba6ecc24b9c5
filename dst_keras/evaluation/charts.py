"""Charts for TensorBoard and the report."""

import io
from collections.abc import Sequence

from matplotlib.figure import Figure

from dst_keras.domain.dialogs import Dialog
from dst_keras.evaluation.metrics import Outcomes, reliability
from dst_keras.evaluation.tracker_output import Prediction

_MOST_SLOTS = 6
_MOST_VALUES = 4


def reliability_diagram(outcomes: Outcomes) -> Figure:
    counts, confidence, accuracy = zip(*reliability(outcomes))
    figure = Figure(figsize=(4.4, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--")
    axes.plot(confidence, accuracy)
    axes.scatter(confidence, accuracy, s=[12 + 300 * count / sum(counts) for count in counts])
    axes.set(xlabel="probability of the top joint goal", ylabel="share that is right")
    return figure


def belief_over_time(dialog: Dialog, predictions: Sequence[Prediction]) -> Figure:
    peaks: dict[str, dict[str, float]] = {}
    for prediction in predictions:
        for slot, values in prediction.goal_labels.items():
            for value, p in values.items():
                if p > peaks.get(slot, {}).get(value, 0.05):
                    peaks.setdefault(slot, {})[value] = p
    slots = list(peaks)[:_MOST_SLOTS]
    figure = Figure(figsize=(9, 2 + 1.5 * len(slots)), layout="constrained")
    rows = figure.subplots(max(1, len(slots)), sharex=True, squeeze=False)[:, 0]
    for axes, slot in zip(rows, slots):
        for value in sorted(peaks[slot], key=peaks[slot].__getitem__, reverse=True)[:_MOST_VALUES]:
            axes.plot([each.goal_labels.get(slot, {}).get(value, 0) for each in predictions], "o-", label=_plain(value))
        axes.set(ylabel=_plain(slot), ylim=(-0.05, 1.05))
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    rows[-1].set_xticks(
        range(len(predictions)), [_plain(turn.best_text[:36]) for turn in dialog.turns], rotation=25, ha="right"
    )
    return figure


def as_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110, metadata={"Software": None})
    return buffer.getvalue()


def _plain(text: str) -> str:
    """Matplotlib would read text between dollar signs as mathematics."""
    return text.replace("$", r"\$")
