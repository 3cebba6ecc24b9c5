import datetime
import re

import pytest
import tensorflow as tf

from dst_keras import InputError, Ontology
from dst_keras.domain import reserved_acts
from dst_keras.domain.limits import check_turn
from dst_keras.domain.reserved_acts import SystemTurn
from dst_keras.domain.turns import Turn
from dst_keras.domain.typos import KnownNames

DAY = datetime.date(2027, 5, 3)
TRICKY = SystemTurn(("A", "B (2)"), DAY, 'Say "today(1)", or \\ not?', 'inform(x="say(no)") essay(y)')


def test_the_reserved_acts_come_first_and_read_back():
    assert SystemTurn(["A"], DAY, " Hello\n", "bye()").write() == 'services(A) today(2027-05-03) say("Hello") bye()'
    assert SystemTurn.read(check_turn(Turn(TRICKY.write())).system) == TRICKY


def test_they_are_found_in_any_place_and_letter_case():
    read = SystemTurn.read(' | bye(); SAY (Hi) services(A, B) say("there") & reqmore()')
    assert read == SystemTurn(("A", "B"), None, "Hi there", "bye(); reqmore()")
    with pytest.raises(InputError, match="'friday' is no date"):
        SystemTurn.read("today(friday)")


@pytest.mark.parametrize("name", ["SERVICES_ACT", "TODAY_ACT", "SAY_ACT", "OTHER_ACT"])
def test_re2_reads_the_patterns_as_python_does(name):
    pattern, system = getattr(reserved_acts, name), TRICKY.write()
    assert tf.strings.regex_replace(system, pattern, r"\1").numpy().decode() == re.sub(pattern, r"\1", system) != system


def test_a_reserved_act_is_no_typo_of_a_learned_one():
    names = KnownNames.of(Ontology({"food": ["thai"]}), {"acts": ["system pay"]})
    names.check(Turn('say("Hello")'))
    with pytest.raises(InputError, match="nearest is 'pay'"):
        names.check(Turn("bay()"))
