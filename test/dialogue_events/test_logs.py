import logging

import pytest

from dialogue_events.errors import InputError
from dialogue_events.logs import Private, Secret
from dialogue_events.rosout import public_text


def record(*arguments, error=None):
    fault = (type(error), error, error.__traceback__) if error else None
    return logging.LogRecord("a", logging.WARNING, "", 0, "so: %s", arguments, fault)


@pytest.mark.parametrize(
    ("marked", "public"),
    [
        (Private.act("Greet(Ada)"), "Greet([hidden])"),
        (Private.act("Greet"), "Greet"),
        (Private.act('"Ada"'), "([hidden])"),
        (Private.fault("/lab/my.py:7: KeyError: 'Ada'"), "/lab/my.py:7: KeyError: [hidden]"),
        (Private.fault("it failed: my.py:7: Ada: who?"), "it failed: my.py:7: [hidden]"),
        (Private.fault("it failed: Ada failed: twice"), "it failed: [hidden]"),
        (Private.fault("Ada"), "[hidden]"),
    ],
)
def test_the_users_words_are_published_only_if_asked_for(marked, public):
    assert public_text(record(marked), words=False) == f"so: {public}"
    assert public_text(record(marked), words=True) == record(marked).getMessage() == f"so: {marked}"


def test_a_refusal_hides_what_its_cause_quoted():
    error = InputError("memory: cannot read 'Ada'")
    error.__context__ = InputError("cannot read 'Ada'", private="'Ada'")
    assert Private.refusal(error).public == "memory: cannot read [hidden]"


def test_a_token_is_never_published():
    assert public_text(record(Secret("/?token=1", "/")), words=True) == "so: /"


def test_a_crash_shows_its_kind_but_not_its_text():
    crash = record("crashed", error=KeyError("Ada"))
    assert public_text(crash, words=False) == "so: crashed\nKeyError: [hidden]"
