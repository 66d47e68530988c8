"""Building HTML and SVG. A string always becomes text, never markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """What has been escaped already."""


Content: TypeAlias = "str | int | Iterable[Content] | None"


def tag(name: str, /, *content: Content, **attributes: object) -> Markup:
    """An element. `name` may end in classes, as in `td.right`, and `_` in an attribute is `-`."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(classes), **attributes} if classes else attributes
    written = (f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in attributes.items())
    return Markup(f"<{name}{''.join(written)}>{_written(content)}</{name}>")


def prose(text: str) -> Markup:
    """Words that someone said or wrote, which run in their own script's direction."""
    return tag("bdi", text)


def _written(content: Content) -> str:
    if content is None or isinstance(content, Markup):
        return content or ""
    if isinstance(content, str | int):
        return escape(str(content))
    return "".join(map(_written, content))
