"""A hook for MkDocs, so that a page looks the same as on GitHub."""

import re


def on_page_content(html: str, **_: object) -> str:
    """Drop the backslash that a bar needs in a table, which MkDocs keeps inside code."""
    return re.sub(r"<td>.*?</td>", lambda cell: cell[0].replace("\\|", "|"), html)
