"""One language over all of a domain's files, with what it lacks and what it has to spare."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from belief_state.formats.yaml.schema import DomainEntry
from belief_state.formats.yaml.translation.outside import SHAPES, outside_gaps
from belief_state.formats.yaml.translation.overlay import Overlay, checked_version
from belief_state.formats.yaml.translation.pieces import translate
from belief_state.formats.yaml.translation.texts import Texts
from dialogue_events import languages
from dialogue_events.errors import InputError
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import YamlFile

_SHIPPED = "en"


class Translation:
    """`wanted` is a code or a folder. The domain's own files are at `home`, in `written`."""

    def __init__(self, wanted: str, home: Path, written: str) -> None:
        wanted = languages.read_language(wanted)
        self.code = languages.as_code(Path(wanted).name)
        self._base, self._written = languages.base_of(self.code), languages.base_of(written)
        self._home = home.resolve()
        beside = sorted(each for each in (home / languages.FOLDER).glob("*") if each.is_dir())
        own = [Path(wanted)] if Path(wanted).is_absolute() else []
        for code in self.code, self._base:
            own += [each for each in beside if languages.as_code(each.name) == code]
        if not (home / languages.OUTSIDE).is_file():  # else it is a language, read for its forms
            languages.use_folders(self.code, dict.fromkeys(each.resolve() for each in own))
        self._folders = list(dict.fromkeys(languages.folders_of(self.code)))
        if not self._folders and self._base != self._written:
            known = languages.listed_languages([self._written, *(each.name for each in beside)])
            raise InputError(f"there are no words for the language '{wanted}'; there are {known}")
        self._outside_gaps = list(outside_gaps(self._base, self._folders))
        self._laid: dict[Path, Overlay] = {}  # by the place of their words in a folder

    def lay_over(self, files: Sequence[tuple[YamlFile, DomainEntry]]) -> list[YamlFile]:
        """The files with the language's words. The first also takes its code."""
        names = {name for file, entry in files for name in (entry.name, *_subtasks(file))}
        taken = {self._relative(f.path) for f, _ in files if not _is_shipped(f.path)}
        laid: list[YamlFile] = []
        for file, entry in files:
            is_shipped, relative = _is_shipped(file.path), self._relative(file.path)
            source = _SHIPPED if is_shipped else self._written
            if source == self._base or _is_as_written(file.path):
                laid.append(file)
                continue
            # Of two files of one name, the user's folder is for the user's own.
            folders = [
                each
                for each in self._folders
                if (is_shipped and relative not in taken) or _is_in_config(each) == is_shipped
            ]
            paths = filter(Path.is_file, (each / relative for each in folders))
            overlay = Overlay(file, [checked_version(YamlFile(each)) for each in paths])
            translate(overlay, entry, Texts(source, self._base, names))
            self._laid[relative if not is_shipped else config_dir() / relative] = overlay
            laid.append(overlay)
        if laid[0] is files[0][0]:
            laid[0] = Overlay(laid[0], ())
        laid[0].data["language"] = self.code
        return laid

    def check_safety(self) -> None:
        """Refuse a language in which Stop or a call for help might go unheard."""
        if vital := list(self._lacking(only_vital=True)):
            more = f", and {len(vital) - 1} more such pieces" if vital[1:] else ""
            raise InputError(
                f"{vital[0]}{more}. Stop or a call for help would go unheard;"
                " 'nao-dialogue check --language' lists them"
            )

    def gaps(self) -> Iterator[str]:
        """Each piece that is missing, and each that stands for nothing."""
        yield from self._lacking(only_vital=False)
        yield from self._outside_gaps
        paths = [path for folder in self._folders for path in sorted(folder.rglob("*.yaml"))]
        written = " ".join(path.read_text(errors="replace") for path in paths)
        used = set(re.findall(r"[<:](\w+)[>}]", written))
        for file in self._laid.values():
            for layer in file.layers:
                for key in file.unasked(layer):
                    yield f"{layer.where(key)}: {file.path.name} has no {' > '.join(key)}"
                spare = set(layer.data.get("phrases") or ()) - used
                for name in sorted(spare - set(file.original.data.get("phrases") or ())):
                    yield f"{layer.where(('phrases', name))}: nothing uses the phrase '{name}'"
        for folder in self._folders:
            for path in (each for each in paths if each.is_relative_to(folder)):
                relative = path.relative_to(folder)
                originals = (self._home / relative, config_dir() / relative)
                if not (str(relative) in SHAPES or any(map(Path.is_file, originals))):
                    yield f"{path}:1: there is no file {relative} to translate"

    def _lacking(self, only_vital: bool) -> Iterator[str]:
        for file in self._laid.values():
            wanted = f"{self._base}/{self._relative(file.path)}"
            for key, where, is_vital in file.lacking.values():
                if is_vital or not only_vital:
                    yield f"{where}: {wanted} lacks {' > '.join(key)}"

    def _relative(self, path: Path) -> Path:
        """Where a file's words are in a language's folder."""
        path, root = path.resolve(), config_dir().resolve() if _is_shipped(path) else self._home
        return path.relative_to(root) if path.is_relative_to(root) else Path(path.name)


def _is_in_config(path: Path) -> bool:
    return path.resolve().is_relative_to(config_dir().resolve())


def _is_shipped(path: Path) -> bool:
    """An example counts as a user's own file."""
    return _is_in_config(path) and not path.resolve().is_relative_to(config_dir() / "examples")


def _is_as_written(path: Path) -> bool:
    folders = (config_dir().resolve() / name for name in ("forms", languages.FOLDER))
    return any(map(path.resolve().is_relative_to, folders))


def _subtasks(file: YamlFile) -> list[str]:
    hierarchy = file.data.get("hierarchy")
    subtasks = hierarchy.get("subtasks") if isinstance(hierarchy, dict) else None
    return list(subtasks) if isinstance(subtasks, dict) else []
