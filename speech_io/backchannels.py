"""Sounds with which a listener follows along: "mm-hm", "oh", laughter."""

import re
from functools import cache

import yaml

from dialogue_events.languages import base_of, outside_words
from dialogue_events.paths import config_dir


def is_backchannel(text: str, language: str) -> bool:
    """Whether a transcript holds nothing else."""
    return not _pattern(language).sub("", _shortened(text)).strip()


def _shortened(text: str) -> str:
    once = re.sub(r"(\w)\1+", r"\1", text.lower())
    return re.sub(r"\b(\w\w)\1+", r"\1", once)


@cache
def _pattern(language: str) -> re.Pattern[str]:
    known = yaml.safe_load((config_dir() / "backchannels.yaml").read_bytes())
    own = outside_words(language, "backchannels") or known.get(base_of(language), ())
    phrases = [*known["any"], *own]
    longest_first = sorted(map(_shortened, phrases), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first))})(?!\S)")
