"""Text spelt as it should sound, for any voice."""

import re
from collections.abc import Mapping

from dialogue_events.symbols import written_out


def respelt(text: str, pronunciations: Mapping[str, str], language: str) -> str:
    """`text` with whole words replaced, in any letter case, and then its marks written out."""
    if spellings := {word.lower(): spelling for word, spelling in pronunciations.items() if word}:
        words = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        whole = rf"(?i)(?<!\w)({words})(?!\w)"
        text = re.sub(whole, lambda found: spellings.get(found[0].lower(), found[0]), text)
    return written_out(text, language)
