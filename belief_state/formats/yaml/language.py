"""Gathers what a domain's files say about words: their language, how they are read and spoken."""

import os
import re
from pathlib import Path

from belief_state.formats.yaml.compiler import Compiler
from belief_state.formats.yaml.schema import VoiceEntry
from belief_state.formats.yaml.sources import Source
from belief_state.formats.yaml.stance import Stances
from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.rule import RuleModel
from belief_state.rules.syntax import Syntax
from belief_state.understanding.cases import DEFAULT_ORDER, Exemplified, understanding_rule
from belief_state.understanding.intent_classifier import MAX_EXAMPLES, Likeness
from belief_state.understanding.self_repair import Rereader
from belief_state.understanding.tokenizer import Language
from dialogue_events.errors import InputError
from dialogue_events.paths import config_dir
from dialogue_events.plugins import require


def read_language(sources: list[Source]) -> Language:
    """How text is split into words, with what all the files say of them pooled."""
    entries = [source.entry.words for source in sources]
    same: dict[str, list[str]] = {}
    for entry in reversed(entries):
        for word, others in entry.same.items():
            same.setdefault(word, []).extend(others)
    conjunction = next((entry.conjunction for entry in entries if entry.conjunction), "")
    ignored = [word for entry in entries for word in entry.ignore]
    return Language(ignored, same, conjunction, _code(sources))


def read_voice(sources: list[Source]) -> VoiceEntry:
    """How the robot sounds, with an importer's settings over those that it imports."""
    voice = VoiceEntry()
    for source in reversed(sources):
        given = source.entry.voice.model_dump(exclude_unset=True)
        given["pronunciations"] = voice.pronunciations | source.entry.voice.pronunciations
        voice = voice.model_copy(update=given)
    return voice


def read_understanders(sources: list[Source]) -> tuple[str, ...]:
    """Their names, in order. `alerts` and `parts` bring their stages, whatever a domain lists."""
    names = _with_mentions(_listed(sources), sources)
    if "patterns" in names and "parts" not in names and any(s.entry.parts for s in sources):
        at = names.index("patterns")
        names = (*names[:at], "parts", *names[at:])
    is_wanted = "distress" not in names and any(source.entry.alerts for source in sources)
    return ("distress", *names) if is_wanted else names


def _with_mentions(names: tuple[str, ...], sources: list[Source]) -> tuple[str, ...]:
    """Whoever lists `patterns` gets `mentions` too, if any entry needs it, before the guesswork."""
    entries = (entry for source in sources for entry in source.entry.understanding)
    if "mentions" in names or "patterns" not in names:
        return names
    if not any(entry.mentions or entry.among or entry.own_words for entry in entries):
        return names
    later = range(names.index("patterns") + 1, len(names))
    at = next((at for at in later if names[at] in DEFAULT_ORDER), len(names))
    return (*names[:at], "mentions", *names[at:])


def _listed(sources: list[Source]) -> tuple[str, ...]:
    """The understanders of the first file that lists any. Empty if nothing reads utterances."""
    for source in sources:
        if "understanders" in source.entry.model_fields_set:
            if not (names := [name.lower() for name in source.entry.understanders]):
                usual = ", ".join(DEFAULT_ORDER)
                raise source.file.error(("understanders",), f"name at least one, such as {usual}")
            for index, name in enumerate(names):
                with source.at("understanders", index):
                    require("understander", name)
                    if name in names[:index]:
                        raise InputError(f"the understander '{name}' is listed twice")
            return tuple(names)
    return DEFAULT_ORDER if any(source.entry.understanding for source in sources) else ()


def read_understanding(
    sources: list[Source], compilers: list[Compiler], syntax: Syntax, order: tuple[str, ...]
) -> tuple[tuple[RuleModel, ...], Likeness]:
    """The model `understanding`, if there is one, and the examples that it compares text with."""
    stances = Stances(sources, syntax)
    entries = [case for compiler in compilers for case in compiler.understanding(stances)]
    acts, examples = _examples(sources, compilers)
    encoder = _encoder(sources)
    decisive = [test for compiler in compilers for test in compiler.decisive()]
    unsure = [pair for compiler in compilers for pair in compiler.unsure()]
    last = [number for number, act in enumerate(acts) if act.fallback]
    likeness = Likeness(syntax.language, encoder, examples, decisive, last)
    if not order:
        return (), likeness
    first = next((source for source in sources if source.entry.understanding), sources[0])
    where = first.where("understanding", 0)
    rereader = _rereader(sources, syntax)
    rule = understanding_rule(entries, rereader, likeness, acts, unsure, where, order)
    return (RuleModel("understanding", frozenset([USER_UTTERANCE]), (rule,), where),), likeness


def _code(sources: list[Source]) -> str:
    for source in sources:
        if code := source.entry.language.strip():
            if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*", code):
                message = f"write the language '{code}' as a code, such as en, de or en-GB"
                raise source.file.error(("language",), message)
            return code
    return "en"


def _examples(
    sources: list[Source], compilers: list[Compiler]
) -> tuple[list[Exemplified], list[tuple[str, int, int]]]:
    """Entries for the same act, under the same condition, pool their examples.

    The shipped examples do not count towards the limit, so that adding to them breaks no domain.
    """
    acts: dict[tuple[str, str, str, bool], Exemplified] = {}
    shipped: set[int] = set()
    examples: list[tuple[str, int, int]] = []
    for rank, (source, compiler) in enumerate(zip(sources, compilers, strict=True)):
        for entry, act in compiler.examples():
            acts.setdefault(
                key := (entry.act, entry.condition, entry.probability, act.fallback), act
            )
            number = list(acts).index(key)
            examples += [(text.strip(), number, rank) for text in entry.examples]
        examples += [(text.strip(), -1, rank) for text in source.entry.likeness.other]
        if source.file.path.is_relative_to(config_dir()):
            shipped.add(rank)
        elif sum(each not in shipped for _, _, each in examples) > MAX_EXAMPLES:
            message = f"a domain can have at most {MAX_EXAMPLES:,} example sentences"
            raise source.file.error(("understanding",), message)
    return list(acts.values()), examples


def _encoder(sources: list[Source]) -> str:
    for source in sources:
        if name := source.entry.likeness.encoder.strip():
            folder = Path(source.file.path.parent, os.path.expanduser(name))  # noqa: PTH111
            if name.lower() in ("auto", "none"):
                return name.lower()
            if os.path.isdir(folder):  # noqa: PTH112
                return str(folder.resolve())
            if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
                return name
            raise source.file.error(
                ("likeness", "encoder"),
                f"the encoder '{name}' is no folder; use auto, none or a repository as owner/name",
            )
    return "auto"


def _rereader(sources: list[Source], syntax: Syntax) -> Rereader | None:
    corrections = [each for source in sources for each in source.entry.words.corrections]
    rivals = [each for source in sources for each in source.entry.words.rivals]
    before, after = map(syntax.phrases.get, ("polite_opening", "polite_closing"))
    if corrections or before or after:
        return Rereader(syntax.language, corrections, rivals, before, after)
    return None
