"""How a tap on a player's screen travels as an utterance.

A button's words come with their act, so no understander reads them. Typed words are read like
speech, but they can only answer, stop, or call for help.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Final

from belief_state.understanding.calls import DISTRESS
from dialogue_events.events import Cause, Hypothesis, Interpretation, NBest, Tap

_TAP: Final = "tap"  # begins the utterance's id, and stands for the understander of a button


def as_utterance(tap: Tap) -> Cause:
    """What the tracker takes, and a recording keeps."""
    identifier = f"{_TAP}-{tap.epoch}-{tap.revision}-{tap.asked:.6f}"
    words = " ".join(tap.text.split())
    heard = NBest((Hypothesis(words, 1.0),), identifier, tap.asked, tap.speaker)
    given = (Interpretation(words, tap.act, 1.0, "a button on a screen", _TAP),) if tap.act else ()
    return Cause("nbest", nbest=heard, interpretations=given)


def is_tap(heard: NBest) -> bool:
    """Whether it came from a screen."""
    return heard.id.startswith(f"{_TAP}-")


def pressed(interpretations: Iterable[Interpretation]) -> list[Interpretation]:
    """The button's act, if a button was pressed."""
    return [each for each in interpretations if each.understander == _TAP]


def only_answers(
    interpretations: Iterable[Interpretation], answers: Collection[str]
) -> Iterator[Interpretation]:
    """With every act taken out that is not named in `answers`, and no Stop or call for help."""
    for each in interpretations:
        if each.act.partition("(")[0] in ("", "Stop", DISTRESS, *answers):
            yield each
        else:
            yield replace(each, act="", reason=f"a screen may only answer, and not {each.act}")
