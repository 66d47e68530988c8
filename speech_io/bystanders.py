"""Talk across the room, which the robot should not answer."""

from collections import deque
from collections.abc import Iterable, Iterator
from statistics import median

from dialogue_events.events import Event, NBest, RobotSpeaking, Session, UserSpeaking, Utterance
from speech_io.listener import Listener
from speech_io.turn_end import CLEAR, TurnJudge

_USUAL_LEVEL = 0.045  # of a user's speech, until one has been heard
_FAINT = 0.4  # of the user's level
_REMEMBERED = 3  # utterances that made an act
_REPLY_WITHIN = 15.0  # seconds after the robot's words, in which any talk may be meant for it


class Bystanders:
    """Drops an utterance that is faint, comes unasked and means nothing, all three.

    A quiet user becomes the measure of what is faint once they have been understood.
    """

    def __init__(self, listener: Listener, turns: TurnJudge) -> None:
        self._listener, self._turns = listener, turns
        self._levels = deque([_USUAL_LEVEL] * _REMEMBERED, maxlen=_REMEMBERED)
        self._since_robot = 0.0
        self._is_speaking = self._is_unasked = self._has_wizard = False
        self._sound: list[Utterance] = []

    def note(self, event: RobotSpeaking | Session) -> None:
        """A wizard may make sense of anything."""
        if isinstance(event, Session):
            self._has_wizard = event.controls.control != "autonomous"
        else:
            self._is_speaking, self._since_robot = event.active, 0.0

    def without(self, events: Iterable[Event], seconds: float) -> Iterator[Event]:
        """The events of so much sound, without the lists and the sound of such talk."""
        self._since_robot += 0.0 if self._is_speaking else seconds
        for event in events:
            if event == UserSpeaking(True):
                self._is_unasked = self._since_robot > _REPLY_WITHIN and not self._has_wizard
            if isinstance(event, Utterance):
                self._sound = [event]
            elif isinstance(event, NBest):
                sound, self._sound = self._sound, []
                yield from self._if_wanted(event, sound)
            else:
                yield event

    def _if_wanted(self, heard: NBest, sound: list[Utterance]) -> Iterator[Event]:
        level, turns = self._listener.level, self._turns
        is_faint = level < _FAINT * median(self._levels)
        if not (self._is_unasked and is_faint and turns.means_nothing(heard)):
            yield from (*sound, heard)
            if level and turns.judge(heard.hypotheses) in CLEAR:
                self._levels.append(level)
