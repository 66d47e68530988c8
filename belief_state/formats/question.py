"""Makes a client's question into a domain of its own, which has a form with one slot."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from belief_state.formats.loading import compile_domain
from belief_state.formats.yaml.forms.declared import name_in_acts
from belief_state.formats.yaml.forms.expansion import form_words
from belief_state.formats.yaml.sources import Source
from belief_state.model.domain import Domain
from belief_state.understanding.entities.types import add_types
from belief_state.understanding.patterns import Phrase
from belief_state.understanding.slots.form import YES_NO
from belief_state.understanding.tokenizer import Language
from dialogue_events.errors import InputError, hint
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import YamlFile

QUESTION: Final = "Question"
REPLY: Final = "Reply"
"""The form and its slot, as acts name them."""

QUESTION_WORDS: Final = "question_words"
"""The variable that holds what the robot asks, so that no part of it is read as a template."""


def forms_of(domain: Domain) -> dict[str, str]:
    """Each form's name in acts, by its name in the files."""
    return {key: name_in_acts(key) for file in domain.files for key in file.data.get("forms") or ()}


def question_domain(scenario: Domain, words: str, choices: Sequence[str], kind: str) -> Domain:
    """In the scenario's language, and with its lists. Raises `InputError` if it cannot be."""
    language = scenario.language
    if not (words_file := form_words(language.base)):
        raise InputError(f"questions have no words in '{language.base}'; ask with a form")
    plain = " ".join(re.findall(r"\w[\w']*", words))  # which are no stray words in the answer
    slot: dict[str, Any] = {"type": [*choices] or kind or YES_NO, "ask": plain or "?", "said": "_"}
    lists = _list(scenario, kind) if kind else {}
    places = _places(language, words, choices)
    return _compiled(json.dumps([language.code, str(words_file), slot, lists, places]))


def _places(language: Language, question: str, choices: Sequence[str]) -> dict[str, str]:
    """The variables that say how far "the second one" and "number two" can be trusted."""
    types: dict[str, Phrase] = {}
    add_types(types, language)
    named = [*map(language.words, choices)]
    said = f" {' '.join(language.words(question).keys)} "
    starts = [said.rfind(f" {' '.join(each.keys)} ") for each in named]

    def holds(kind: str) -> bool:
        return any(types[kind].read(each, at) for each in named for at in range(len(each.keys)))

    return {
        "question_ordered": str(-1 not in starts and starts == sorted(starts)),
        "question_numeric": str(holds("decimal")),
        "question_ranked": str(holds("ordinal")),
    }


def _list(scenario: Domain, kind: str) -> dict[str, Any]:
    """The scenario's list of that name, with any file's whole path; none for a built-in type."""
    types: dict[str, Phrase] = {}
    add_types(types, scenario.language)
    known = [*types, YES_NO]
    for file in scenario.files:
        lists = file.data.get("lists") or {}
        known += [name for name in lists if not name.startswith("form_")]
        if entry := lists.get(kind):
            if isinstance(entry, dict) and "column" in entry:
                entry = dict(entry)
                table = scenario.tables.get(entry.pop("table", ""))
                path = table.path if table else file.path.parent / entry["file"]
                entry["file"] = str(path.absolute())
            return {kind: entry}
    if kind not in known:
        mend = hint(kind, known) or "; use a list of the domain's, or one such as number"
        raise InputError(f"unknown type '{kind}'{mend}")
    return {}


@lru_cache(maxsize=4)
def _compiled(recipe: str) -> Domain:
    code, words_file, slot, lists, places = json.loads(recipe)
    file = YamlFile(config_dir() / "forms" / "question.yaml")
    file.data["forms"]["question"]["slots"]["reply"] = slot
    file.data["variables"] |= places
    words = YamlFile(Path(words_file)).data
    names = {f"{REPLY}({each})": words["names"][each] for each in ("Yes", "No")}
    file.data |= {"language": code, "lists": lists, "names": names}
    if not isinstance(slot["type"], list):
        del file.data["understanding"]
    elif not {"form_place", "form_numbered"} <= {*words.get("phrases", ())}:  # a lab's language
        del file.data["understanding"][-1]
    return compile_domain([Source(file)])
