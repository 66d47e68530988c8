"""The first words of a drafted reply, said before its act is committed."""

from collections.abc import Iterator
from dataclasses import replace

from dialogue_events.drafts import DraftReply
from dialogue_events.events import Behaviour, Event, RobotSpeaking
from dialogue_events.speech_marks import read_marks
from nao_bridge.body import Body
from nao_bridge.driver import RobotDriver
from nao_bridge.performance import Performance


class HeadStart:
    """Only words: moves, gesture, eyes and `Said` wait for the behaviour that takes them over."""

    def __init__(self, body: Body, driver: RobotDriver) -> None:
        self.performance: Performance | None = None
        self.heard = ""  # the id of the utterance that it answers
        self._body, self._driver = body, driver
        self._is_speaking = False

    def begin(self, draft: DraftReply) -> Iterator[Event]:
        """Start to say it, in place of any other."""
        yield from self.cut()
        marks = read_marks(draft.marks)[1] if draft.marks else ()
        self.performance = Performance(self._body, self._driver, draft.behaviour, marks)
        self.heard, self._is_speaking = draft.heard, True
        yield RobotSpeaking(True)

    def follow(self) -> Iterator[Event]:
        """Go on speaking, and tell of the end."""
        if speech := self.performance and self.performance.speech:
            speech.follow()
        if self._is_speaking and not (speech and not speech.done):
            self._is_speaking = False
            yield RobotSpeaking(False)

    def hand_to(self, behaviour: Behaviour) -> Performance | None:
        """The performance so far, if this is the behaviour that was drafted."""
        begun = self.performance
        if not begun or begun.behaviour is None:
            return None
        if replace(begun.behaviour, id=behaviour.id, issued=behaviour.issued) != behaviour:
            return None
        begun.behaviour, self.performance, self._is_speaking = behaviour, None, False
        return begun

    def cut(self) -> Iterator[Event]:
        """Give the draft up."""
        if self._is_speaking:
            self._driver.stop()
            self._driver.hold(False)
            self._body.halted()
        self.performance = None
        yield from self.follow()
