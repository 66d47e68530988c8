"""Turns domain files into a `Domain`. Where two files name the same thing, the importer wins."""

import hashlib
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import TypeVar

from belief_state.formats.scenarios import find_domain
from belief_state.formats.yaml.checks import check_triggers, check_wordings
from belief_state.formats.yaml.compiler import Compiler
from belief_state.formats.yaml.forms.expansion import expand_forms
from belief_state.formats.yaml.forms.functions import form_functions
from belief_state.formats.yaml.language import (
    read_language,
    read_understanders,
    read_understanding,
    read_voice,
)
from belief_state.formats.yaml.lists import read_lists
from belief_state.formats.yaml.python import DomainPython
from belief_state.formats.yaml.sources import Source, read_sources, translation_gaps
from belief_state.formats.yaml.tables import read_tables
from belief_state.learning.priors import Prior, read_parameter
from belief_state.model.calendar import CALENDAR
from belief_state.model.domain import BUILT_IN, Declaration, Domain, Wording
from belief_state.model.values import Value, parse_value
from belief_state.model.variables import STACK
from belief_state.rules.expressions import Variable
from belief_state.rules.rule import RuleModel
from belief_state.rules.syntax import Syntax
from belief_state.understanding.entities.types import add_types, link_types
from belief_state.understanding.patterns import TODAY, Phrase
from dialogue_events.errors import InputError
from dialogue_events.yaml_file import Schema

_S = TypeVar("_S", bound=Schema)


def load_domain(name: str | Path, language: str = "") -> Domain:
    """Read and check a shipped scenario or a domain file. A fault raises `InputError`.

    `language` is the code or the folder of a language whose words are to replace its own.
    """
    if (path := find_domain(name)).suffix.lower() == ".xml":
        from belief_state.formats.opendial.reader import read_domain

        if language:
            raise InputError(f"{path}: a domain in XML cannot take another language")
        return read_domain(path)
    return compile_domain(read_sources(path, language=language))


def language_gaps(name: str | Path, language: str) -> list[str]:
    """What a language lacks for a domain, and what it has that stands for nothing."""
    path = find_domain(name)
    return [] if path.suffix.lower() == ".xml" else translation_gaps(path, language)


def compile_domain(sources: list[Source]) -> Domain:
    """The domain that YAML files make, given in order of precedence."""
    sources, forms = expand_forms(sources)
    phrases = {name: Phrase(name) for source in sources for name in source.entry.phrases}
    language = read_language(sources)
    tables = read_tables(sources, language.code)
    lists = read_lists(sources, language, {name: each.path for name, each in tables.items()})
    phrases |= lists
    add_types(phrases, language)
    functions = form_functions(forms, Syntax(language, phrases))
    functions.update(tables)
    python = DomainPython(sources, functions)  # whose functions may give rows with any columns
    columns = {name for each in tables.values() for name in each.columns if not python.programs}
    syntax = Syntax(language, phrases, functions | python.functions(), columns)
    answers = dict.fromkeys(python.actions, Declaration(lasts="turn"))
    variables = answers | (declared := _variables(sources, syntax))
    parameters, priors = _parameters(sources, syntax, variables)
    if TODAY not in parameters:
        variables.setdefault(TODAY, CALENDAR)
    compilers = [Compiler(source, syntax, variables, parameters) for source in sources]
    for compiler in compilers:
        compiler.fill_phrases()
    link_types(phrases, language)
    for compiler in compilers:
        compiler.check_phrases()
    understanders = read_understanders(sources)
    understanding, likeness = read_understanding(sources, compilers, syntax, understanders)
    language.encoder = lambda: likeness.encoder.encode if likeness.encoder else None
    inference = _merged([source.entry.inference for source in sources])
    files = tuple(source.file for source in sources)
    models = (*understanding, *_models(compilers))
    wordings = tuple(wording for compiler in compilers for wording in compiler.wordings())
    if variables.get(TODAY) is CALENDAR and not _reads(TODAY, models, wordings):
        del variables[TODAY]  # so that only a domain with dates depends on the day
    content = [*(each.data for each in files), *(each.items for each in lists.values())]
    content += [each.fingerprint for each in tables.values()]
    content += [each.fingerprint for each in python.programs]
    domain = Domain(
        name=sources[0].name,
        variables=variables,
        parameters=parameters,
        models=models,
        wordings=wordings,
        hints=tuple(each for compiler in compilers for each in compiler.hints()),
        names=dict(_names(sources)),
        phrases=phrases,
        tables=tables,
        warnings=tuple(python.warnings(models, declared)),
        actions=tuple(python.actions),
        python=tuple(path for each in python.programs for path in each.paths),
        language=syntax.language,
        likeness=likeness,
        understanders=understanders,
        voice=read_voice(sources),
        unpredicted=inference.unpredicted,
        prune=inference.prune,
        priors=priors,
        learning=_merged([source.entry.learning for source in sources]),
        planning=_merged([source.entry.planning for source in sources]),
        files=files,
        fingerprint=hashlib.sha256(repr(content).encode()).hexdigest()[:16],
    )
    if not domain.models:
        raise InputError(f"{files[0].path}:1: the domain has no 'understanding' and no 'models'")
    check_triggers(domain)
    check_wordings(domain)
    return domain


def _merged(sections: list[_S]) -> _S:
    """One section of all the files. For each key, the first file that states it counts."""
    stated = ChainMap(*(each.model_dump(exclude_unset=True) for each in sections))
    return sections[0].model_copy(update=dict(stated))


def _reads(name: str, models: Iterable[RuleModel], wordings: Iterable[Wording]) -> bool:
    rules = (rule.inputs for model in models for rule in model.rules)
    said = (part.names() for wording in wordings for part in wording.expressions())
    return any(name in names for names in chain(rules, said))


def _variables(sources: list[Source], syntax: Syntax) -> dict[str, Declaration]:
    variables = {**BUILT_IN, STACK: Declaration((sources[0].name,))}
    for source in reversed(sources):
        for name, entry in source.entry.variables.items():
            with source.at("variables", name):
                _check_name(name, syntax)
                initial = syntax.expression(entry.initial)
                initial.check(set())
                if read := initial.names():
                    raise InputError(
                        f"an initial value cannot read '{min(read)}'; a constant starts with a"
                        " capital, and text needs quotes of its own: '\"like so\"'"
                    )
                given = "lasts" in entry.model_fields_set or name not in variables
                lasts = entry.lasts if given else variables[name].lasts
                value = initial.evaluate({}, {})
                variables[name] = Declaration(
                    value, lasts, source.name, entry.independent, entry.key
                )
    return variables


def _parameters(
    sources: list[Source], syntax: Syntax, variables: Mapping[str, Declaration]
) -> tuple[dict[str, Value], dict[str, Prior]]:
    parameters: dict[str, Value] = {}
    priors: dict[str, Prior | None] = {}
    for source in reversed(sources):
        for name, entry in source.entry.parameters.items():
            with source.at("parameters", name):
                _check_name(name, syntax)
                if name in variables:
                    raise InputError(f"'{name}' is already a variable; give it another name")
                parameters[name], priors[name] = read_parameter(entry)
    return parameters, {name: prior for name, prior in priors.items() if prior}


def _check_name(name: str, syntax: Syntax) -> None:
    reserved = name in ("and", "or", "not", "in", "if", "else", "has", "matches")
    if reserved or not isinstance(syntax.expression(name), Variable):
        raise InputError(f"'{name}' cannot be a name; use small letters, digits and _")


def _models(compilers: list[Compiler]) -> Iterator[RuleModel]:
    models: dict[str, RuleModel] = {}
    for compiler in reversed(compilers):
        for model in compiler.models():
            old = models.get(model.name, model)
            rules = {rule.name: rule for rule in (*old.rules, *model.rules)}
            triggers = old.triggers | model.triggers
            models[model.name] = RuleModel(model.name, triggers, tuple(rules.values()), model.where)
    yield from models.values()


def _names(sources: list[Source]) -> Iterator[tuple[Value, str]]:
    for source in reversed(sources):
        for value, words in source.entry.names.items():
            with source.at("names", value):
                yield parse_value(value), words
