"""A few words while a slow stage is thinking. They are no behaviour, and give way to any."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from dialogue_events.events import Behaviour, Event, RobotSpeaking
from nao_bridge.body import Body
from nao_bridge.driver import RobotDriver
from nao_bridge.performance import Performance


class Filler:
    """Says its `words` in turn, and tells of them as of any speech, so they are not heard."""

    def __init__(self, body: Body, driver: RobotDriver, words: Sequence[str]) -> None:
        self._body, self._driver = body, driver
        self._words = cycle(words)
        self._saying: Performance | None = None

    def say(self, manner: Behaviour) -> Iterator[Event]:
        """Start the next one in that `manner`, unless one is under way."""
        if not self._saying and (text := next(self._words, "").strip()):
            self._saying = Performance(self._body, self._driver, replace(manner, text=text))
            yield RobotSpeaking(True)

    def follow(self, *, cut: bool = False) -> Iterator[Event]:
        """Tell of its start and end. With `cut`, it ends now."""
        if saying := self._saying:
            saying.go_on_speaking(may_move=False)
            if cut and saying.unsaid is not None:
                self._driver.stop()
                self._body.halted()
            yield from saying.follow_speech(cut=cut)
            self._saying = saying if saying.speech else None
