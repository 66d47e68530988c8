"""ROS4HRI, the convention of REP-155: voices in, and our own voice and intents out."""

import logging
from importlib.util import find_spec

from dialogue_events.errors import InputError
from dialogue_events.messages import ros_type


def is_installed(name: str = "hri_msgs/LiveSpeech") -> bool:
    """Whether a message type is there. Nobody asked for it, so a broken one ends no run."""
    package = name.partition("/")[0]
    try:
        return bool(find_spec(package) and ros_type(name))
    except InputError:
        logging.getLogger(__name__).warning("%s does not load with this ROS: not used.", package)
        return False
