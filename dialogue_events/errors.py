"""The error that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A fault in a file, argument or message. Its text names the cause and, if it can, a mend."""

    def __init__(self, *text: object, private: str = "") -> None:
        super().__init__(*text)
        self.private = private
        """A part of the text that may be the user's words, which is kept out of `/rosout`."""


def hint(name: str, known: Iterable[str]) -> str:
    """The likely mend for an unknown name, to end a message with."""
    by_lower = {each.lower(): each for each in known}
    if close := get_close_matches(name.lower(), by_lower):
        close.sort(key=lambda each: sorted(each) != sorted(name.lower()))  # swapped letters first
        return f"; did you mean '{by_lower[close[0]]}'?"
    if 0 < len(by_lower) <= 12:
        return f"; use one of: {', '.join(sorted(by_lower.values()))}"
    return ""
