"""Adds to a domain's files those that its forms need."""

from pathlib import Path

from belief_state.formats.yaml.forms.declared import DeclaredForm, FormReader
from belief_state.formats.yaml.forms.draft import Draft
from belief_state.formats.yaml.forms.rules import RuleWriter
from belief_state.formats.yaml.forms.words import WordWriter
from belief_state.formats.yaml.language import read_language
from belief_state.formats.yaml.sources import Source, read_sources
from dialogue_events.languages import language_file
from dialogue_events.paths import config_dir


def expand_forms(sources: list[Source]) -> tuple[list[Source], list[DeclaredForm]]:
    """The files with each form's rules after the one that declares it, and the forms."""
    if not any(source.entry.forms for source in sources):
        return sources, []
    language = read_language(sources).base
    sources = _with_shipped(sources, language)
    forms = FormReader(sources).forms()
    parameters = {name for source in sources for name in source.entry.parameters}
    names = {name: text for each in sources[::-1] for name, text in each.entry.names.items()}
    expanded = []
    for source in sources:
        expanded.append(source)
        for form in (form for form in forms if form.source is source):
            draft = Draft(source.file, form.place)
            RuleWriter(form, draft, parameters).write(forms)
            WordWriter(form, draft, names, language).write()
            expanded.append(Source(draft))
    return expanded, forms


def form_words(language: str) -> Path | None:
    """The file with what forms say and hear in a language."""
    if language == "en":
        return config_dir() / "forms" / "en.yaml"
    return language_file(language, "forms.yaml")


def _with_shipped(sources: list[Source], language: str) -> list[Source]:
    """The words of the domain's language and the shared rules, unless it imports those itself."""
    folder = (config_dir() / "forms").resolve()
    if any(source.file.path.resolve() == folder / "rules.yaml" for source in sources):
        return sources
    if not (words := form_words(language)):
        raise next(source for source in sources if source.entry.forms).file.error(
            ("forms",),
            f"forms have no words in '{language}'; translate a copy of {folder / 'en.yaml'}"
            " and import it",
        )
    shipped = read_sources(words, sources)
    return [*(source for source in sources if source not in shipped), *shipped]
