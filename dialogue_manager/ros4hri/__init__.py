"""ROS4HRI, the convention of REP-155: voices in, and our own voice and intents out."""

import logging
from functools import cache
from importlib.util import find_spec

from dialogue_events.errors import InputError
from dialogue_events.messages import ros_type
from dialogue_events.serving import Adapter
from dialogue_events.settings import Settings


@cache
def is_installed(name: str = "hri_msgs/LiveSpeech") -> bool:
    """Whether a message type is there. Nobody asked for it, so a broken one ends no run."""
    package = name.partition("/")[0]
    try:
        return bool(find_spec(package) and ros_type(name))
    except InputError:
        logging.getLogger(__name__).warning("%s does not load with this ROS: not used.", package)
        return False


def topics(_settings: Settings) -> Adapter | None:
    """The adapter for its topics, where its messages are installed."""
    if not is_installed():
        return None
    from dialogue_manager.ros4hri.voices import VoiceTopics

    return VoiceTopics()
