"""The screen's own words."""

import re

import yaml

from dialogue_events.paths import config_dir


def load_words(language: str) -> dict[str, str]:
    """Those of `config/screen.yaml`, in English where it lacks them, and their `language`."""
    known: dict[str, dict[str, str]] = yaml.safe_load((config_dir() / "screen.yaml").read_bytes())
    base = re.split("[-_]", language.lower())[0]
    return {**known["en"], **known.get(base, {}), "language": base if base in known else "en"}
