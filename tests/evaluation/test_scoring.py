import csv
import json
import math

import numpy as np
import pytest

import dst_keras
from dst_keras import Belief, InputError, Ontology
from dst_keras.domain.dialogs import Dialog, Label
from dst_keras.domain.turns import Turn
from dst_keras.evaluation.incremental import Incremental
from dst_keras.evaluation.metrics import Outcomes, summarise
from dst_keras.evaluation.report import write_report
from dst_keras.evaluation.results import evaluate_replay
from dst_keras.evaluation.scoring import Scores
from dst_keras.evaluation.tracker_output import Prediction, as_predictions, read_output, write_output
from tests.helpers import assert_same_predictions

ONTOLOGY = Ontology({"food": ["thai", "greek"], "area": ["north"]}, ["phone"])
OFFICIAL = {"acc": "accuracy", "l2": "l2", "avgp": "avgp", "neglogp": "neglogp", "roc.v2_ca05": "roc_ca05"}


def official(path):
    with path.open() as file:
        for component, name, schedule, scheme, count, value in csv.reader(file, skipinitialspace=True):
            if (
                name in OFFICIAL
                and scheme == "a"
                and value != "-"
                and component not in ("goal.all", "goal.joint_independent", "all")
            ):
                yield component, OFFICIAL[name], int(schedule), int(count), float(value)


def roc_bounds(outcomes):
    """The least and the most that CA05 can be, however tied scores are ordered."""
    right = outcomes.top_probability[outcomes.correct == 1]
    wrong = sorted(outcomes.top_probability[outcomes.correct == 0], reverse=True)
    threshold = wrong[int(0.05 * len(wrong))]
    # The official script can also stop inside the last group of tied scores above the threshold.
    last_accepted = min(right[right > threshold + 1e-9], default=1)
    return (right > last_accepted + 1e-9).mean(), (right >= threshold - 1e-9).mean()


@pytest.mark.parametrize("tracker", ["focus", "onebest"])
def test_matches_the_official_scorer(tracker, dstc2, real_data):
    dialogs, reference = dstc2.dialogs("dev"), real_data("dstc2-reference")
    predictions = read_output(reference / f"{tracker}_dev.track.json.gz", dialogs)
    scores = {schedule: Scores(dstc2.ontology, dialogs, predictions, schedule) for schedule in (1, 2)}
    metrics = {schedule: each.metrics() for schedule, each in scores.items()}
    rows = list(official(reference / f"{tracker}_dev.score.csv"))
    assert len(rows) > 120
    for component, name, schedule, count, value in rows:
        ours = metrics[schedule][component]
        assert ours["n"] == count
        if name == "roc_ca05":
            least, most = roc_bounds(scores[schedule].outcomes[component])
            assert least - 1e-6 <= min(value, ours[name]) <= max(value, ours[name]) <= most + 1e-6, component
        else:
            assert ours[name] == pytest.approx(value, abs=1e-6), (component, name, schedule)


def test_focus_gives_the_official_goals_and_requests(dstc2, real_data):
    dialogs, reference = dstc2.dialogs("dev"), real_data("dstc2-reference")
    predictions = as_predictions(dst_keras.load("focus", dstc2.ontology).track(dialogs))
    assert_same_predictions(predictions, read_output(reference / "focus_dev.track.json.gz", dialogs), method=False)
    metrics = Scores(dstc2.ontology, dialogs, predictions, 2).metrics()
    for component, name, schedule, _, value in official(reference / "focus_dev.score.csv"):
        if component in ("goal.joint", "requested.all") and name in ("accuracy", "l2") and schedule == 2:
            assert metrics[component][name] == pytest.approx(value, abs=1e-6)


def test_a_worked_example_under_both_schedules():
    turns = [Turn("welcomemsg()", slu="hello()"), Turn("request(food)", slu="inform(this=dontcare) request(phone)")]
    dialog = Dialog("d", turns, [Label({}, []), Label({"food": "thai"}, ["phone"])])
    predictions = [
        Prediction({}, {}, {}),
        Prediction({"food": {"thai": 0.5}, "area": {"north": 0.2}}, {}, {"phone": 0.7}),
    ]
    assert Scores(ONTOLOGY, [dialog], [predictions], 1).metrics()["goal.area"]["n"] == 2
    metrics = Scores(ONTOLOGY, [dialog], [predictions], 2).metrics()
    assert "goal.area" not in metrics
    assert metrics["requested.all"]["l2"] == pytest.approx(2 * 0.3**2)
    joint = {
        "n": 1,
        "accuracy": 1,
        "l2": 0.6**2 + 0.4**2 + 2 * 0.1**2,
        "avgp": 0.4,
        "neglogp": -math.log(0.4),
        "ece": 0.6,
        "roc_ca05": 1,
    }
    assert metrics["goal.joint"] == pytest.approx(joint)


def test_ca05_accepts_down_to_the_second_of_twenty_wrong_answers():
    top = np.array([0.9, 0.7, *[0.1] * 18, 0.95, 0.8, 0.6, 0.5])
    assert summarise(Outcomes(np.arange(24) >= 20, top, top, top))["roc_ca05"] == 0.5


def test_incremental_quality():
    thai, greek = {"food": "thai"}, {"food": "greek"}
    incremental = Incremental()
    incremental.add({}, [{}, thai, greek, thai, thai], label=thai)
    assert incremental.summary() == pytest.approx(
        {
            "edit_overhead": 2 / 3,
            "words_before_end_first_right": 3,
            "words_before_end_finally_right": 1,
            "utterances": 1,
        }
    )


def test_tracker_output_has_the_challenges_form_and_must_fit_the_split(tmp_path):
    dialog = Dialog("d", [Turn()], [None])
    belief = Belief({"food": {"thai": 0.7, "greek": 0.3000001}, "area": {}}, {"phone": 0.1}, {"none": 1.0})
    write_output(tmp_path / "out.json", "toy_dev", 1.5, [dialog], as_predictions([[belief]]))
    written = json.loads((tmp_path / "out.json").read_text())
    assert (written["dataset"], written["wall-time"], written["sessions"][0]["session-id"]) == ("toy_dev", 1.5, "d")
    (turn,) = written["sessions"][0]["turns"]
    assert turn.keys() == {"goal-labels", "method-label", "requested-slots"}
    assert 0.999 < sum(turn["goal-labels"]["food"].values()) <= 1
    with pytest.raises(InputError, match="no session for the dialog other"):
        read_output(tmp_path / "out.json", [Dialog("other", [Turn()], [None])])


def test_dialog_text_stays_text_in_the_report(tmp_path):
    attack = "<script>alert(1)</script>"
    dialog = Dialog(attack, [Turn("", attack)], [Label({"food": attack}, transcript=attack)])
    belief = Belief(
        {"food": {"greek": 0.9}}, evidence={"food": {"greek": 0.9}}, coefficients={"food": {"new": 1.25, "override": 1}}
    )
    write_report(tmp_path / "page.html", attack, evaluate_replay(ONTOLOGY, [dialog], [(0, belief, [])], 1, "all"))
    page = (tmp_path / "page.html").read_text()
    assert "<script" not in page
    assert "said: &lt;script&gt;" in page
    assert "c_new 1.25" in page
