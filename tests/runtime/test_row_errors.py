import tensorflow as tf
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dst_keras import InputError
from dst_keras.domain.limits import check_turn
from dst_keras.domain.turns import FIELDS, Turn
from dst_keras.runtime.row_errors import screened

FIELD = st.lists(st.sampled_from(["a()", "b", "\t", "|", "\t|", "0.5", "\t0.5", "\n"]), max_size=3).map("".join)


@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(FIELDS), FIELD, max_size=2))
@example({"system": "a()\t", "slu": "0.5"})
@example({"text": "a\n" * 100})
@example({"text": "a\n" * 100 + "a"})
@example({"text": "a\n" + "$" * 512 + "\t0.5"})
@example({"second_text": "a\n" + "$" * 513, "confusion_network": "$" * 513})
@example({"text": "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}" * 500})
@example({"system": f"a({',' * 100})"})
def test_the_graph_refuses_what_python_does(given_fields):
    try:
        expected = check_turn(Turn(**given_fields)) and ""
    except InputError as error:
        expected = f"invalid_input: {error}"
    _, error = screened({name: tf.constant([given_fields.get(name, "")]) for name in FIELDS}, [])
    assert error.numpy()[0].decode() == expected
