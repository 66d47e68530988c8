"""What `config/values/`, or a language's `values.yaml`, says of one language."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from dialogue_events.languages import language_file
from dialogue_events.paths import config_dir


@dataclass(frozen=True)
class Vocabulary:
    """The common file, with the language's own laid over it. Any language has the common one."""

    measures: dict[str, dict[str, float]]
    zeros: dict[str, float]
    currencies: list[list[str]]
    also: dict[str, list[str]]
    units: list[tuple[str, str]]  # a unit and a pattern
    phrases: list[tuple[str, Any]]
    say: dict[str, str]
    unit_names: dict[str, list[str]]  # for one and for several
    decimal_mark: str = ""
    plural: str = ""
    one: list[str] = field(default_factory=list)
    signs: list[str] = field(default_factory=list)
    mistaken: list[str] = field(default_factory=list)
    negations: list[str] = field(default_factory=list)
    after_answer: list[str] = field(default_factory=list)
    articles: list[str] = field(default_factory=list)
    function_words: frozenset[str] = frozenset()
    capital_nouns: bool = False
    homophones: str = ""
    months: list[str] = field(default_factory=list)
    month_first: list[str] = field(default_factory=list)
    day_first: list[str] = field(default_factory=list)


@cache
def vocabulary(language: str = "") -> Vocabulary:
    """For a code without a region, such as `en`."""
    common, own = _file("common"), _file(language) if re.fullmatch("[a-z]{2,3}", language) else {}
    entries = {**common, **own, "say": {**common["say"], **own.get("say", {})}}
    for key in "units", "phrases":
        entries[key] = [*common[key].items(), *own.get(key, {}).items()]
    entries["unit_names"] = {unit: names.split("|")[:2] for unit, names in entries["units"]}
    entries["function_words"] = frozenset(own.get("function_words", "").casefold().split())
    del entries["version"]
    return Vocabulary(**entries)


@cache
def _file(name: str) -> Any:
    path = language_file(name, "values.yaml") or config_dir() / "values" / f"{name}.yaml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(path.read_bytes(), loader) if path.is_file() else {}
