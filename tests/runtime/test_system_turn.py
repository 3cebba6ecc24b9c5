import datetime

import pytest

from dst_keras import InputError
from dst_keras.runtime.dialog import Dialog, DialogSource
from dst_keras.runtime.dialog_record import Reply
from dst_keras.runtime.protocol import INVALID_INPUT


class Recorder(DialogSource):
    _dialog = Dialog

    def __init__(self):
        super().__init__(None)
        self.sent, self.error = [], ""

    async def _send(self, call):
        self.sent.append(call.row.get("system", ""))
        return Reply("state", '{"goals": {}}', self.error)


def test_words_services_and_the_date_travel_first_and_survive_saving():
    tracker = Recorder()
    dialog = tracker.start(today=datetime.datetime(2027, 5, 3, 9))
    dialog.system("hello()", text="Hi.")
    dialog.system(text='Which "day"?')
    dialog.partial("to", services=["Vans"])
    dialog = tracker.resume(dialog.save())
    dialog.user()
    dialog.word("and")
    first = r'services(Vans) today(2027-05-03) say("Hi. Which \"day\"?") hello()'
    assert tracker.sent == [first, first, "today(2027-05-03)"]


def test_nothing_is_added_unasked():
    tracker = Recorder()
    dialog = tracker.start()
    dialog.system("request(food); bye()")
    dialog.user("thai")
    assert tracker.sent == ["request(food); bye()"]


def test_a_failed_call_drops_its_services_and_keeps_the_date():
    tracker = Recorder()
    dialog = tracker.start(today="2027-05-03")
    dialog.system("requst(food)")
    tracker.error = f"{INVALID_INPUT}: system: unknown act 'requst'; the nearest is 'request'"
    with pytest.raises(InputError, match="requst"):
        dialog.user("thai", services=["Vans"])
    tracker.error = ""
    dialog.user("thai")
    assert tracker.sent[-1] == "today(2027-05-03)"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda tracker: tracker.start(today="friday"), "today: 'friday' is no date"),
        (lambda tracker: tracker.start().system(text=["hi"]), "text: Expected `str`"),
        (lambda tracker: tracker.start().user("hi", services="Vans"), "services: Expected `array`"),
        (lambda tracker: tracker.start().user("hi", services=[]), "at least one service"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call(Recorder())
