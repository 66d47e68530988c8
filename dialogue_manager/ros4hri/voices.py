"""ROS4HRI's topics. Those of the voices lie beside `tracked`, wherever that is remapped to."""

import logging
import re
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from dialogue_events.events import Event
from dialogue_events.link import advertise, from_cdr, subscribe_raw
from dialogue_events.messages import ros_type, sendable
from dialogue_events.serving import Adapter
from dialogue_events.topics import Topic
from dialogue_manager.ros4hri import is_installed
from dialogue_manager.ros4hri.intents import UserIntent
from dialogue_manager.ros4hri.node import ANONYMOUS, OurSpeech, TheirSpeech

MAX_VOICES = 32

_OURS = "nao_dialogue"  # how our voices' ids start, and the frame of our lists of voices
_INTENT = "hri_actions_msgs/Intent"
_TRACKED = Topic("humans/voices/tracked", latched=True)
_VOICE = re.compile(r"(?!.*__)[A-Za-z_]\w{0,63}", re.ASCII)  # what ROS allows in a topic's name
_LINGER_SECONDS = 3.0  # a voice's last words may come after it has left the list
_DEPTH = 10
_USUAL_PRIORITY = 128

_log = logging.getLogger(__name__)


def followed(listed: list[str]) -> tuple[list[str], str]:
    """The voices of a list to listen to, and why any others are left out.

    No voice of ours is among them, nor of another robot's: that has answered it already.
    """
    theirs = [each for each in dict.fromkeys(listed) if not each.startswith(_OURS)]
    usable = [each for each in theirs if _VOICE.fullmatch(each)]
    if len(usable) > MAX_VOICES:
        return usable[-MAX_VOICES:], f"only the last {MAX_VOICES} of its voices are heard"
    if len(usable) < len(theirs):
        return usable, "a voice is not heard unless its id is like voice_1, of up to 64 characters"
    return usable, ""


class VoiceTopics(Adapter):
    """Listens to the tracked voices, and publishes our own and the intents."""

    listens = (OurSpeech, UserIntent)

    def __init__(self) -> None:
        self._list_type = ros_type("hri_msgs/IdsList")
        self._speech_type = ros_type("hri_msgs/LiveSpeech")
        self._intents: Any = None
        self._lock = threading.Lock()  # over the list that we publish, which both threads change
        self._theirs: list[str] = []
        self._listed: list[str] = []
        self._subscriptions: dict[str, Any] = {}
        self._left: dict[str, float] = {}  # when each voice left the list, earliest first
        self._speech: Any = None
        self._told: set[str] = {""}

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        self._node, self._give = node, give
        self._folder = node.resolve_topic_name(_TRACKED.name).rpartition("/")[0]
        self._voice = "_".join([_OURS, *filter(None, node.get_namespace().split("/"))])
        if is_installed(_INTENT):
            self._intents = node.create_publisher(ros_type(_INTENT), "intents", _DEPTH)
        self._subscribe(ANONYMOUS)
        self._timer = node.create_timer(_LINGER_SECONDS / 3, self._drop_those_who_left)
        subscribe_raw(node, _TRACKED, self._list_type, self._take_list)

    def handle(self, event: Event) -> None:
        if isinstance(event, UserIntent) and self._intents:
            self._intents.publish(self._intent(event))
        elif isinstance(event, OurSpeech):
            if not self._speech:
                self._begin_our_voice()
            if event.incremental:
                self._speech.publish(self._live_speech(event))

    def _take_list(self, data: bytes, _times: object) -> None:
        message = from_cdr(self._list_type, data)
        if message.header.frame_id == _OURS:
            return
        voices, why_not = followed(message.ids)
        if why_not not in self._told:
            self._told.add(why_not)
            _log.warning("%s/tracked: %s.", self._folder, why_not)
        left = {**self._left, **dict.fromkeys(self._theirs, time.monotonic())}
        self._left = {v: then for v, then in left.items() if v not in (*voices, ANONYMOUS)}
        self._theirs = voices
        self._drop_those_who_left()
        for voice in voices:
            if voice not in self._subscriptions:
                self._subscribe(voice)
        with self._lock:
            self._listed = list(message.ids)
            if self._speech and self._voice not in self._listed:
                self._announce()

    def _drop_those_who_left(self) -> None:
        for voice, then in list(self._left.items()):
            if len(self._left) > MAX_VOICES or time.monotonic() - then > _LINGER_SECONDS:
                del self._left[voice]
                self._node.destroy_subscription(self._subscriptions.pop(voice))
        if not self._left:
            self._timer.cancel()  # each wake of this thread costs a millisecond
        elif self._timer.is_canceled():
            self._timer.reset()

    def _subscribe(self, voice: str) -> None:
        self._subscriptions[voice] = self._node.create_subscription(
            self._speech_type, f"{self._folder}/{voice}/speech", partial(self._hear, voice), _DEPTH
        )

    def _hear(self, voice: str, message: Any) -> None:
        self._give(TheirSpeech(voice, message.incremental, message.final, message.confidence))

    def _begin_our_voice(self) -> None:
        """Not before our recogniser listens, since ROS4HRI takes each voice for a person."""
        node, topic = self._node, f"{self._folder}/{self._voice}/speech"
        with self._lock:
            self._speech = node.create_publisher(self._speech_type, topic, _DEPTH)
            self._tracked = advertise(node, _TRACKED, self._list_type)
            self._announce()

    def _announce(self) -> None:
        """With the others' voices, since a listener takes each list for the whole."""
        message = self._stamped(self._list_type(ids=[*dict.fromkeys([*self._listed, self._voice])]))
        message.header.frame_id = _OURS
        self._tracked.publish(message)

    def _live_speech(self, speech: OurSpeech) -> Any:
        message = self._stamped(self._speech_type(confidence=float(speech.confidence)))
        message.incremental, message.final = sendable(speech.incremental), sendable(speech.final)
        if hasattr(message, "language"):  # a later release may name it otherwise
            message.language = speech.language
        return message

    def _intent(self, intent: UserIntent) -> Any:
        kind = ros_type(_INTENT)
        return kind(
            intent=getattr(kind, intent.standard) if intent.standard else sendable(intent.act),
            data=sendable(intent.data),
            source=sendable(intent.source),
            modality=getattr(kind, intent.modality),
            priority=_USUAL_PRIORITY,
            confidence=float(intent.confidence),
        )

    def _stamped(self, message: Any) -> Any:
        message.header.stamp = self._node.get_clock().now().to_msg()
        return message
