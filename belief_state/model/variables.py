"""The names of the variables that every domain has. `u_u` and its like are Lison's notation."""

from typing import Final

from dialogue_events.variables import BODY as BODY
from dialogue_events.variables import FINISHED as FINISHED
from dialogue_events.variables import POSTURE as POSTURE
from dialogue_events.variables import UNSAID as UNSAID
from dialogue_events.variables import USER_ACT as USER_ACT

USER_UTTERANCE: Final = "u_u"
SYSTEM_ACT: Final = "a_m"
SYSTEM_UTTERANCE: Final = "u_m"
STARTED: Final = "started"
SILENT: Final = "silence"
PATIENCE: Final = "patience"
OUTCOME: Final = "outcome"
STEPS_DONE: Final = "steps_done"
REWARD: Final = "reward"
STACK: Final = "stack"
