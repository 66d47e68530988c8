"""A domain file, and the files of a language that stand in for its words."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from dialogue_events.languages import VERSION
from dialogue_events.yaml_file import Place, YamlFile

NONE: Final = "none"
"""Stands for a piece that a language has no need of."""

Key = tuple[str, ...]
"""The keys that lead to a piece in a language's file."""


class Piece(NamedTuple):
    """What a language has for a key."""

    words: Any
    file: YamlFile
    place: Place

    def part(self, key: str | int) -> "Piece":
        """One of its items."""
        return Piece(self.words[key], self.file, (*self.place, key))


class Lack(NamedTuple):
    """A piece that was not translated. Without a vital one, Stop or a call might go unheard."""

    key: Key
    where: str
    is_vital: bool


class Overlay(YamlFile):
    """A copy of a file whose words can be replaced. A fault is reported where it was written."""

    def __init__(self, original: YamlFile, layers: Sequence[YamlFile]) -> None:
        vars(self).update(vars(original))
        self.data = _copied(original.data)
        self.original, self.layers = original, layers
        self.lacking: dict[Key, Lack] = {}
        self._asked: set[Key] = {("version",)}
        self._origins: dict[Place, tuple[YamlFile, Place]] = {}

    def where(self, place: Place) -> str:
        for size in range(len(place), 0, -1):
            if origin := self._origins.get(place[:size]):
                return origin[0].where((*origin[1], *place[size:]))
        return self.original.where(place)

    def find(self, *key: str) -> Piece | None:
        """From the first layer that has it."""
        self._asked.add(key)
        for layer in self.layers:
            words = layer.data
            for each in key:
                words = words.get(each) if isinstance(words, dict) else None
            if words is not None:
                return Piece(words, layer, key)
        return None

    def need(self, key: Key, place: Place, is_vital: bool = False) -> Piece | None:
        """As `find`, but one that is not there is noted."""
        if not (piece := self.find(*key)):
            self.lack(key, place, is_vital)
        return piece

    def lack(self, key: Key, place: Place, is_vital: bool = False) -> None:
        """Note a piece as missing."""
        is_vital = is_vital or bool(self.original.data.get("alerts"))
        self.lacking.setdefault(key, Lack(key, self.where(place), is_vital))

    def put(self, place: Place, piece: Piece) -> None:
        """Replace a part of the file."""
        holder = self.data
        for key in place[:-1]:
            if isinstance(holder, dict) and not holder.get(key):
                holder[key] = {}
            holder = holder[key]
        holder[place[-1]] = _copied(piece.words)
        self._origins[place] = piece.file, piece.place

    def keep(self, key: str, indices: Sequence[int]) -> None:
        """Leave only these entries in a list."""
        self.data[key] = [self.data[key][each] for each in indices]
        for new, old in enumerate(indices):
            self._origins[key, new] = self.original, (key, old)

    def unasked(self, layer: YamlFile) -> Iterator[Key]:
        """The keys of a layer that stand for nothing in the file."""
        ways = {key[:size] for key in self._asked for size in range(len(key))}

        def below(words: Any, way: Key) -> Iterator[Key]:
            for name, inner in words.items():
                if (key := (*way, name)) in self._asked:
                    continue
                if isinstance(inner, dict) and (key in ways or not way):
                    yield from below(inner, key)
                else:
                    yield key

        return below(layer.data, ())


def checked_version(file: YamlFile) -> YamlFile:
    """Refuse what is no file of a language, or one of a later release."""
    if not isinstance(file.data, dict):
        raise file.error((), "expected 'key: value' entries, as in the file that it translates")
    if (version := file.data.get("version", str(VERSION))) != str(VERSION):
        message = f"this release reads languages of version {VERSION}, not {version}"
        raise file.error(("version",), message)
    return file


def _copied(value: Any) -> Any:
    """Unlike `deepcopy`, it parts what a YAML anchor shares."""
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return [*map(_copied, value)] if isinstance(value, list) else value
