"""The names of the variables that the robot and the camera observe or read.

`belief_state.model.variables` has these and the rest.
"""

from typing import Final

USER_ACT: Final = "a_u"
FINISHED: Final = "finished"
UNSAID: Final = "unsaid"
POSTURE: Final = "posture"
BODY: Final = "body"

SPEECH_RATE: Final = "speech_rate"
SPEECH_VOLUME: Final = "speech_volume"
"""A domain that declares these variables changes its voice by so many times."""
