"""What `partial` was given is what `user` commits."""

import asyncio

import pytest

import dst_keras
from tests.helpers import assert_close

NBEST = [{"text": "thai food", "confidence": 0.4}, {"text": "greek food", "confidence": 0.35}]
SLU = [{"acts": "inform(area=north)", "confidence": 0.6}]
NETWORK = [[{"word": "cheap", "confidence": 0.7}, {"word": "cheek", "confidence": 0.3}]]
OTHERS = {"slu": SLU, "second": ["korean food", "thai food"], "confusion_network": NETWORK}


def followed_by(word, hypotheses):
    return [each | {"text": f"{each['text']} {word}"} for each in hypotheses]


@pytest.mark.parametrize("others", [{}, *({name: part} for name, part in OTHERS.items()), OTHERS])
def test_user_commits_all_of_the_last_partial_even_after_a_resume(pretrained, others):
    dialog = pretrained.start()
    dialog.partial("italian", slu="inform(area=west)")
    dialog.partial(NBEST, **others)
    resumed = pretrained.resume(dialog.save())
    direct = pretrained.start()
    assert dialog.user() == resumed.user() == direct.user(NBEST, **others)
    assert dialog.save() == resumed.save() == direct.save()


def test_a_tracker_that_reads_only_slu_commits_a_partial():
    dialog = dst_keras.load("focus").start()
    dialog.partial("in the north", slu=SLU)
    assert dialog.user().goals["area"]["north"] == pytest.approx(0.6)


def test_a_word_extends_every_hypothesis(pretrained):
    dialog = pretrained.start()
    dialog.partial(NBEST, **OTHERS)
    dialog.word("please")
    longer = {
        "second": ["korean food please", "thai food please"],
        "confusion_network": [*NETWORK, [{"word": "please"}]],
    }
    assert dialog.user() == pretrained.start().user(followed_by("please", NBEST), **OTHERS | longer)


def test_new_speech_replaces_the_whole_partial_and_another_part_only_its_own(pretrained):
    dialog = pretrained.start()
    dialog.partial(NBEST, **OTHERS)
    assert pretrained.resume(dialog.save()).user("italian") == pretrained.start().user("italian")
    assert dialog.user(slu="bye()") == pretrained.start().user(NBEST, **OTHERS | {"slu": "bye()"})


def test_system_acts_that_follow_a_partial_count(pretrained):
    late, early = pretrained.start(), pretrained.start()
    late.partial(["yes", "yeah"])
    for dialog in (late, early):
        dialog.system("expl-conf(food=thai)")
    assert late.user() == early.user(["yes", "yeah"])


def test_asyncio_commits_a_partial_too(pretrained, built_in):
    async def converse():
        async with dst_keras.connect_async(built_in) as tracker:
            dialog = tracker.start()
            *_, belief = await asyncio.gather(dialog.partial(NBEST, slu=SLU), dialog.word("please"), dialog.user())
            return belief

    assert_close(asyncio.run(converse()), pretrained.start().user(followed_by("please", NBEST), slu=SLU))
