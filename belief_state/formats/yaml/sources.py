"""A domain file and the files that it imports, in order of precedence."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from belief_state.formats.scenarios import domain_name, find_import
from belief_state.formats.yaml.schema import VERSION, DomainEntry
from dialogue_events.errors import InputError
from dialogue_events.plugins import load_file
from dialogue_events.yaml_file import YamlFile

if TYPE_CHECKING:
    from belief_state.formats.yaml.translation.language import Translation

MAX_FILES = 100


class Source:
    """One file of a domain."""

    def __init__(self, file: YamlFile) -> None:
        self.file, path = file, file.path
        version = self.file.data.get("version", "") if isinstance(self.file.data, dict) else ""
        if version and version != str(VERSION):
            raise self.file.error(
                ("version",),
                f"this release reads domains of version {VERSION}, not {version}",
            )
        self.entry = self.file.validate(DomainEntry)
        self.name = self.entry.name or domain_name(path)
        for index, name in enumerate(self.entry.plugins):
            with self.at("plugins", index):
                load_file(path.parent / name)

    def where(self, *place: str | int) -> str:
        """The file and line of an entry, given by its keys."""
        return self.file.where(place)

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Give the faults raised inside it this file and line."""
        try:
            yield
        except InputError as error:
            raise self.file.error(place, str(error)) from None


def read_sources(path: Path, known: Collection[Source] = (), language: str = "") -> list[Source]:
    """Each file comes before those that it imports, and an earlier import before a later one.

    Those that are `known` are not parsed again. The others take the words of `language`.
    """
    sources = _imported(path, known)
    new = [each for each in sources if each not in known]
    if not (new and (translation := _translation(sources, language))):
        return sources
    laid = dict(zip(new, translation.lay_over([(s.file, s.entry) for s in new]), strict=True))
    translation.check_safety()
    return [s if laid.get(s, s.file) is s.file else Source(laid[s]) for s in sources]


def translation_gaps(path: Path, language: str) -> list[str]:
    """What a language lacks for a domain, and what it has that the domain does not."""
    sources = _imported(path, ())
    if not (translation := _translation(sources, language)):
        return []
    translation.lay_over([(each.file, each.entry) for each in sources])
    return list(translation.gaps())


def _translation(sources: list[Source], language: str) -> "Translation | None":
    asking = next((each for each in sources if each.entry.translation), None)
    if not (language or asking):
        return None
    from belief_state.formats.yaml.translation.language import Translation

    codes = (each.entry.language.strip() or each.entry.translation for each in sources)
    written, home = next(filter(None, codes), "en"), sources[0].file.path.parent
    if language or not asking:
        return Translation(language, home, written)
    with asking.at("translation"):
        translation = Translation(asking.entry.translation, home, asking.entry.translation)
    translation.code = written  # which may name a region
    return translation


def _imported(path: Path, known: Iterable[Source]) -> list[Source]:
    parsed = {source.file.path.resolve(): source for source in known}
    read: dict[Path, Source] = {}

    def visit(path: Path, importers: tuple[Path, ...]) -> None:
        source = parsed.get(path.resolve()) or Source(YamlFile(path))
        importers = (*importers, path.resolve())
        for index, name in reversed(list(enumerate(source.entry.imports))):
            with source.at("import", index):
                imported = find_import(name, path)
                if imported.resolve() in importers:
                    raise InputError(f"importing '{name}' leads back to this file")
                if len(read) + len(importers) > MAX_FILES:
                    raise InputError(f"a domain can have at most {MAX_FILES} files")
            if imported.resolve() not in read:
                visit(imported, importers)
        read[path.resolve()] = source

    visit(path, ())
    return list(reversed(read.values()))
