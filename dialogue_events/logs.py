"""The log's level, and the marks on what is not for `/rosout`."""

import logging
import re
from typing import Final

HIDDEN: Final = "[hidden]"
LEVELS: Final = {"debug": 10, "info": 20, "warn": 30, "error": 40, "fatal": 50}
"""ROS's names. Its numbers are Python's."""

# Libraries stay at warnings: below that, they log requests and transcripts.
_OURS = (
    "belief_state", "dialogue_events", "dialogue_manager", "hrl_controller", "nao_bridge",
    "speech_io", "vision_input", "wizard_console",
)  # fmt: skip
_FAULT = re.compile(r"(?:.*?\.py:\d+: (?:\w*(?:Error|Exception): )?|.*? failed: )?")


class Private(str):
    """An argument of a log call that may hold the user's words or name.

    The terminal shows it. Unless `log_words` is true, `/rosout` gets `public` in its place.
    """

    public: str

    def __new__(cls, text: object, public: str = HIDDEN) -> "Private":
        made = super().__new__(cls, text)
        made.public = public
        return made

    @classmethod
    def fault(cls, text: str) -> "Private":
        """A plug-in's fault. Its place and kind are public, and its own text is not."""
        head = _FAULT.match(text)
        return cls(text, (head[0] if head else "") + HIDDEN)

    @classmethod
    def act(cls, act: str) -> "Private":
        """An act. Its name is public, and its arguments are not."""
        name = re.match(r"[A-Z]\w*(?=\(|$)", act)
        return cls(act, act if name and name[0] == act else f"{name[0] if name else ''}({HIDDEN})")

    @classmethod
    def refusal(cls, error: Exception) -> "Private":
        """An `InputError` on one line. What it quotes of the input is marked in its `private`."""
        public = text = str(error)
        cause: BaseException | None = error
        while cause:  # an error may repeat the text of the one that led to it
            if quoted := getattr(cause, "private", ""):
                public = public.replace(quoted, HIDDEN)
            cause = cause.__context__
        return cls(" ".join(text.split()), " ".join(public.split()))


class Secret(Private):
    """Like `Private`, for what `/rosout` never gets, such as a token."""


def set_level(name: str) -> None:
    """Log from one of `LEVELS` upwards."""
    logging.getLogger().setLevel(max(LEVELS[name], logging.WARNING))
    for package in _OURS:
        logging.getLogger(package).setLevel(LEVELS[name])
