"""What the robot says by itself when it has dropped or missed something, or has to wait."""

from typing import Final

import yaml

from dialogue_events.languages import base_of, outside_words
from dialogue_events.paths import config_dir

DROPPED: Final = "Dropped"
MISSED: Final = "Missed"


def load_notices(language: str) -> dict[str, str]:
    """The words for each notice, in English if the language has none."""
    known: dict[str, dict[str, str]] = yaml.safe_load((config_dir() / "notices.yaml").read_bytes())
    return outside_words(language, "notices") or known.get(base_of(language), known["en"])


def load_fillers(language: str) -> list[str]:
    """Those of a language, if it has any."""
    known: dict[str, list[str]] = yaml.safe_load((config_dir() / "fillers.yaml").read_bytes())
    return outside_words(language, "fillers") or known.get(base_of(language), [])
