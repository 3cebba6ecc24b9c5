"""`conversation` in a stock, multi-threaded `Session`, to which TF Serving passes each client's deadline."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import tensorflow as tf

from dst_keras.runtime.conversations import converse
from dst_keras.runtime.protocol import ConversationLimits

LIMITS = ConversationLimits(capacity=2, idle_seconds=100)


class Echo:
    """A tracker whose belief is every text that it has accepted. The test sets its clock.

    `hook` is called with "track" before it tracks, and with "write" before each change to a table.
    """

    def __init__(self):
        self.hook, self.now = lambda point: None, 1000.0
        with tf.Graph().as_default() as graph, pytest.MonkeyPatch.context() as patch:
            patch.setattr(tf, "timestamp", lambda: tf.reshape(tf.numpy_function(lambda: self.now, [], tf.float64), []))
            for name in ("LookupTableInsertV2", "LookupTableRemoveV2"):
                patch.setattr(tf.raw_ops, name, self._hooked(getattr(tf.raw_ops, name)))
            dtypes = {"conversation_id": tf.string, "step": tf.int64, "text": tf.string}
            self._inputs = {name: tf.compat.v1.placeholder(dtype, [None]) for name, dtype in dtypes.items()}
            self._outputs = converse(self._track, self._inputs, LIMITS)
        self._session = tf.compat.v1.Session(
            graph=graph, config=tf.compat.v1.ConfigProto(inter_op_parallelism_threads=8, use_per_session_threads=True)
        )
        self.say("", 1, "warm up")

    def say(self, name, step, text, timeout_in_ms=0):
        """The belief, the error's code, or None if the run did not finish."""
        feeds = {each: [value] for each, value in zip(self._inputs.values(), (name, step, text))}
        try:
            outputs = self._session.run(self._outputs, feeds, tf.compat.v1.RunOptions(timeout_in_ms=timeout_in_ms))
        except (tf.errors.DeadlineExceededError, tf.errors.ResourceExhaustedError):
            return None
        return (outputs["error"][0].partition(b":")[0] or outputs["belief"][0]).decode()

    def _after_hook(self, point, tensor):
        passed = tf.numpy_function(lambda each: self.hook(point) or each, [tensor], tensor.dtype)
        return tf.ensure_shape(passed, tensor.shape)

    def _hooked(self, write):
        return lambda keys, **others: write(keys=self._after_hook("write", keys), **others)

    def _track(self, inputs):
        said = self._after_hook("track", inputs["state"]) + inputs["text"]
        table = {"slots": said[:, None], "values": said[:, None], "probabilities": tf.ones([tf.size(said), 1])}
        return table | {"state": said, "belief": said, "error": tf.zeros_like(said)}


@pytest.fixture(scope="module")
def shared_echo():
    return Echo()


@pytest.fixture
def echo(shared_echo):
    shared_echo.hook = lambda point: None
    shared_echo.now += 2 * LIMITS.idle_seconds
    return shared_echo


@pytest.mark.parametrize("point", ["track", "write"])
def test_a_deadline_that_passes_behind_a_slow_call_lets_no_second_text_in(echo, point):
    entered, release = threading.Event(), threading.Event()

    def hold_up_one_call(at):
        if at == point and not entered.is_set():
            entered.set()
            release.wait(30)

    assert echo.say("call", 1, "a") == "a"
    echo.hook = hold_up_one_call
    with ThreadPoolExecutor(3) as pool:
        slow = pool.submit(echo.say, "call", 2, "b")
        assert entered.wait(30)
        # Each of these either finishes or has to wait for the slow one.
        wait([pool.submit(echo.say, "other", 1, "x", timeout_in_ms=20)], timeout=0.3)
        wait([rival := pool.submit(echo.say, "call", 2, "c")], timeout=0.3)
        release.set()
    accepted, refused = sorted([slow.result(), rival.result()])
    assert refused == "out_of_order"
    assert echo.say("call", 3, "d") == accepted + "d"


def test_a_slow_call_does_not_undo_what_its_retry_went_on_to(echo):
    def overtake(point):
        echo.hook = lambda point: None
        assert [echo.say("call", 1, "a"), echo.say("call", 2, "b")] == ["a", "ab"]

    echo.hook = overtake
    assert echo.say("call", 1, "a") == "out_of_order"
    assert echo.say("call", 3, "c") == "abc"


def test_a_call_that_its_retry_overtakes_gets_the_same_answer(echo):
    def overtake(point):
        echo.hook = lambda point: None
        assert echo.say("call", 1, "a") == "a"

    echo.hook = overtake
    assert echo.say("call", 1, "a") == "a"


def cut_short(echo, writes, *call):
    """Whether the call was stopped, once it had made so many writes."""
    count = itertools.count()

    def stop(point):
        if point == "write" and next(count) >= writes:
            raise MemoryError  # The run ends with ResourceExhaustedError.

    echo.hook = stop
    answer = echo.say(*call)
    echo.hook = lambda point: None
    return answer is None


@pytest.mark.parametrize("is_retried", [True, False])
def test_a_call_that_stops_at_any_write_counts_whole_or_not_at_all(echo, is_retried):
    for writes in itertools.count():
        # The conversation of the last round has expired, so step 1 replaces it, and a sweep is due at each step.
        echo.now += 2 * LIMITS.idle_seconds
        said, were_cut = "", []
        for step, text in enumerate("abc", 1):
            echo.now += 0.7 * LIMITS.idle_seconds
            were_cut.append(cut_short(echo, writes, "call", step, text))
            if not is_retried and echo.say("call", step, "x") == said + "x":
                said += "x"
            else:
                said += text
                assert echo.say("call", step, text) == said
        if not any(were_cut):
            break
    assert writes > 1


def test_callers_with_short_deadlines_agree_on_every_step(echo):
    # The pauses make deadlines pass at every point of a run, however fast the machine.
    echo.hook = lambda point: time.sleep(0.001)

    def insist(text):
        timeouts, accepted = itertools.cycle([1, 2, 4, 8, 0]), {}
        for step in range(1, 31):
            while (answer := echo.say("call", step, text, next(timeouts))) is None:
                pass
            if answer != "out_of_order":
                accepted[step] = answer
        return accepted.items()

    with ThreadPoolExecutor(6) as pool:
        accepted = list(itertools.chain(*pool.map(insist, "abcdef")))
    whole = echo.say("call", 31, "")
    assert len(whole) == 30
    assert all(answer == whole[:step] for step, answer in accepted)
