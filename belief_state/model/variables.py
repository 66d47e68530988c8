"""The names of the variables that the whole stack knows, in Lison's notation."""

from typing import Final

USER_UTTERANCE: Final = "u_u"
USER_ACT: Final = "a_u"
SYSTEM_ACT: Final = "a_m"
SYSTEM_UTTERANCE: Final = "u_m"
