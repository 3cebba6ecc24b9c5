"""A value that no ontology lists takes the same road as any other: through the state, the JSON and the client."""

import json
from typing import NamedTuple

import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

import dst_keras
from dst_keras import Ontology
from dst_keras.features.lists import as_int, last_of, pick
from dst_keras.features.strings import fingerprint
from dst_keras.features.table import NamedBeliefs, Table
from dst_keras.models import Tracker
from dst_keras.runtime import json_strings
from dst_keras.runtime.graph import build_graph
from dst_keras.runtime.servable import Servable
from tests.runtime.helpers import run


class Held(NamedTuple):
    value: tf.Tensor
    probability: tf.Tensor


class Parrot(Tracker):
    """Its one slot holds whatever was said last."""

    def initial_state(self, dialogs):
        return Held(tf.fill([1, dialogs, 1], ""), tf.zeros([1, dialogs, 1]))

    def step(self, state, turn):
        spoke = turn.text[None] != ""
        state = Held(tf.where(spoke, turn.text[None], state.value), tf.where(spoke, 0.75, state.probability))
        at = tf.where(state.probability[0] > 0)
        goals = Table(*tf.unstack(as_int(at), axis=1), *(tf.gather_nd(each[0], at) for each in state))
        return state, NamedBeliefs(goals, tf.zeros_like(state.probability[0]), tf.ones_like(state.probability[0]))

    def top_values(self, state):
        return state.value[0]

    def state_from(self, belief):
        last = last_of(belief.goals.row, tf.shape(belief.method)[0])[None, :, None]
        return Held(pick(belief.goals.value, last, ""), pick(belief.goals.probability, last, 0.0))


class OtherParrot(Parrot):
    pass


NAME = 'Zoë "the \\ 2nd" \x1b 😀'


@pytest.fixture(scope="module")
def parrot():
    return dst_keras.load(Parrot(Ontology({"surname": ["?"]}), {}))


def test_it_is_held_changed_and_moved_to_other_weights(parrot):
    dialog = parrot.start()
    assert dialog.user(NAME).changed == ["surname"]
    assert (dialog.partial(NAME).changed, dialog.partial("Lund").changed) == ([], ["surname"])
    assert dialog.user("").goals == {"surname": {NAME: 0.75, None: 0.25}}
    other = dst_keras.load(OtherParrot(Ontology({"SURNAME": ["?"]}), {}))
    assert other.resume(dialog.save()).user("").goals == {"SURNAME": {NAME: 0.75, None: 0.25}}


def test_a_forged_state_harms_no_other_row(parrot):
    servable = Servable(*build_graph(parrot.model, ["track"]))
    (good,) = run(servable, "track", {"text": NAME})
    format_, weights, *_ = good["state"].split(b".")
    payloads = [b"", b"!\nx", b"\xff\n\xfe", b"\n" * 9]
    bodies = [b".".join([format_, weights, tf.io.encode_base64(each).numpy(), b"", b""]) for each in payloads]
    forged = [{"state": b"%s.%d" % (body, fingerprint(body))} for body in bodies]
    first, *others = run(servable, "track", {"state": good["state"]}, *forged)
    assert (first["values"], first["probabilities"]) == ([NAME.encode()], [0.75])
    assert all(json.loads(each["belief"])["goals"] == {"surname": {}} for each in others)


@given(st.lists(st.text() | st.text('"\\u0a\n\x00é😀'), max_size=4), st.booleans())
def test_the_graph_writes_and_reads_strings_as_json_does(texts, as_ascii):
    escaped = json_strings.escape(tf.constant(texts, tf.string)).numpy()
    assert [json.loads(b'"%s"' % each) for each in escaped] == texts
    written = tf.constant([json.dumps(text, ensure_ascii=as_ascii) for text in texts], tf.string)
    assert [each.decode() for each in json_strings.unquote(written).numpy()] == texts


def test_a_saved_dialog_keeps_its_goals_under_an_ontology_in_another_letter_case():
    def focus(case):
        slots = {case("Street"): [case("Große Straße"), "kır", "kir"], case("Area"): [case("North")]}
        return dst_keras.load(
            "focus", {"informable": slots, "requestable": [case("Phone")], "method": [case("Finished")]}
        )

    dialog = focus(str.lower).start()
    dialog.user(slu="inform(street=große straße) inform(area=north) request(phone) bye()")
    shouting = focus(str.upper)
    belief = shouting.resume(dialog.save()).user(slu="")
    assert belief.top() == {"STREET": "GROSSE STRASSE", "AREA": "NORTH"}
    assert (belief.requested, belief.method["FINISHED"]) == ({"PHONE": 1}, 1)
    dialog.user(slu="inform(street=kir)")
    assert shouting.resume(dialog.save()).user(slu="").top()["STREET"] == "kir"
