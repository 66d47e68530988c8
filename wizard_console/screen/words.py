"""The screen's own words."""

import yaml

from dialogue_events.languages import base_of, outside_words
from dialogue_events.paths import config_dir


def load_words(language: str) -> dict[str, str]:
    """Those of a language, in English where it lacks them, and their `language`."""
    known: dict[str, dict[str, str]] = yaml.safe_load((config_dir() / "screen.yaml").read_bytes())
    own = outside_words(language, "screen") or known.get(base_of(language), {})
    return {**known["en"], **own, "language": base_of(language) if own else "en"}
