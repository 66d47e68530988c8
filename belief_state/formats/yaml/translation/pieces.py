"""Which parts of a domain file are words, and the key by which a language gives each."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from belief_state.formats.yaml.schema import DomainEntry
from belief_state.formats.yaml.translation.overlay import NONE, Key, Overlay, Piece
from belief_state.formats.yaml.translation.texts import NEVER, Texts, has_words
from dialogue_events.errors import hint
from dialogue_events.yaml_file import Place

# Each is replaced as a whole. A * stands for every key there.
_WHOLE = (
    "words", "stance", "voice.pronunciations", "names.*", "lists.*",
    "parts.joiners", "parts.leads", "parts.openers", "likeness.other", "likeness.decisive",
    "alerts.kinds.*", "alerts.other", "alerts.cues", "alerts.worrying", "alerts.ignore",
    "alerts.first_person", "alerts.joints", "alerts.recovered",
    "forms.*.slots.*.called", "forms.*.slots.*.said", "forms.*.slots.*.has", "forms.*.slots.*.type",
)  # fmt: skip
_WORDINGS = (
    "acts.*", "forms.*.intro", "forms.*.summary", "forms.*.done", "forms.*.slots.*",
    "forms.*.slots.*.ask", "forms.*.slots.*.else",
)  # fmt: skip
_HEARD = ("matches", "has", "mentions", "examples")
_SWITCHES = ("true", "false", "yes", "no", "off")
_MOST_NAMES = 3  # of an act's constants, in its key


def translate(file: Overlay, entry: DomainEntry, texts: Texts) -> None:
    """Put the language's words in. What it lacks stays as it is, and is noted."""
    for key, words in _found(file.data, _WHOLE):
        is_in_table = isinstance(words, dict) and "column" in words
        is_type_name = key[-1] == "type" and isinstance(words, str)
        is_needed = has_words(words) and not (is_in_table or is_type_name)
        piece = file.need(key, key) if is_needed else file.find(*key)
        if piece and key[:2] == ("alerts", "kinds") and not _hears(piece.words):
            file.lack(key, key)
        elif piece:
            file.put(key, piece._replace(words=type(words)()) if piece.words == NONE else piece)
    if piece := file.find("voice", "pronunciations"):
        file.put(("voice", "pronunciations"), piece)
    for key, words in _found(file.data, _WORDINGS):
        if not (key[-2] == "slots" and isinstance(words, dict)) and words not in _SWITCHES:
            _wording(file, key, words)
    _phrases(file, entry.phrases)
    _expectations(file, [hint.phrases for hint in entry.expect])
    if entry.understanding:
        _understanding(file, entry)
    texts.translate(file)


def _found(data: Any, paths: Iterable[str]) -> list[tuple[Key, Any]]:
    def below(part: Any, way: Key, rest: list[str]) -> Iterator[tuple[Key, Any]]:
        if not rest:
            yield way, part
        elif isinstance(part, dict):
            for key in (key for key in part if rest[0] in ("*", key) and part[key]):
                yield from below(part[key], (*way, key), rest[1:])

    return [each for path in paths for each in below(data, (), path.split("."))]


def _hears(kind: Any) -> bool:
    return isinstance(kind, dict) and any(kind.values())


def _phrases(file: Overlay, phrases: dict[str, dict[str, list[str]]]) -> None:
    """A language may have more than the file, for its own patterns."""
    given = (layer.data.get("phrases") for layer in file.layers)
    own = [name for each in given if isinstance(each, dict) for name in each]
    for name in dict.fromkeys([*phrases, *own]):
        key = ("phrases", name)
        is_needed = has_words([*phrases.get(name, {}).values()])
        if not (piece := file.need(key, key) if is_needed else file.find(*key)):
            continue
        meanings = [*filter(None, phrases.get(name, ()))]
        if piece.words == NONE:
            file.put(key, piece._replace(words=NEVER))
        elif len(meanings) == 1 and not isinstance(piece.words, dict):
            file.put((*key, meanings[0]), piece)  # bare patterns keep the one meaning
        else:
            file.put(key, piece)


def _wording(file: Overlay, key: Key, written: Any) -> None:
    """An act with several cases that speak takes a list, with an item for each."""
    places: list[Place] = [key]
    said = written
    if isinstance(written, dict):
        file.put(key, Piece(written := [written], file.original, key))  # as the compiler sees it
    if isinstance(written, list) and isinstance(written[0], dict):
        places = [(*key, at, "say") for at, case in enumerate(written) if case.get("say")]
        said = [case.get("say") for case in written]
    is_needed = has_words(said, quoted=True)
    if not (piece := file.need(key, key) if is_needed else file.find(*key)):
        return
    if len(places) == 1:
        file.put(places[0], piece)
    elif isinstance(piece.words, list) and len(piece.words) == len(places):
        for at, place in enumerate(places):
            file.put(place, piece.part(at))
    else:
        file.lack((*key, f"a list with one item for each of {len(places)} cases"), key)


def _expectations(file: Overlay, hints: list[list[str]]) -> None:
    """Each goes by its first phrase."""
    for at, name in enumerate(_numbered(each[0] if each else "" for each in hints)):
        place = ("expect", at, "phrases")
        if has_words(hints[at]) and (piece := file.need(("expect", name), place)):
            file.put(place, piece._replace(words=[]) if piece.words == NONE else piece)


def _understanding(file: Overlay, domain: DomainEntry) -> None:
    names = _numbered(each.id or _act_key(each.act) for each in domain.understanding)
    kept: list[tuple[int, dict[str, Piece]]] = []
    for at, (name, entry) in enumerate(zip(names, domain.understanding, strict=True)):
        key, place = ("understanding", name), ("understanding", at)
        fields = [each for each in _HEARD if getattr(entry, each)]
        is_vital = entry.act == "Stop" and bool(entry.matches or entry.has) and not entry.fallback
        is_needed = has_words([getattr(entry, each) for each in fields])
        piece = file.need(key, place, is_vital) if is_needed else file.find(*key)
        if piece and is_vital and (piece.words == NONE or not piece.words):
            file.lack(key, place, is_vital)
        elif not (piece and piece.words == NONE):
            kept.append((at, _fields(piece, fields) if piece else {}))
    file.keep("understanding", [at for at, _ in kept])
    for at, (_, given) in enumerate(kept):
        for field in _HEARD if given else ():
            file.data["understanding"][at].pop(field, None)
        for field, piece in given.items():
            file.put(("understanding", at, field), piece)


def _fields(piece: Piece, original: Collection[str]) -> dict[str, Piece]:
    """Bare words are of the same sort as the entry's own."""
    if not isinstance(piece.words, dict):
        return {next(iter(original), "matches"): piece}
    for field in piece.words.keys() - set(_HEARD):
        mend = hint(field, _HEARD) or f"; a language gives only {', '.join(_HEARD)}"
        raise piece.file.error((*piece.place, field), f"unknown key '{field}'{mend}")
    return {field: piece.part(field) for field in piece.words}


def _act_key(act: str) -> str:
    """`Remark.Age` for `Remark(Age)`, and `Name` for `Name(title(X))`."""
    names = re.findall(r"\b[A-Z][a-z]\w*", re.sub('"[^"]*"', "", act))
    return ".".join([*dict.fromkeys(names)][:_MOST_NAMES]) or act


def _numbered(names: Iterable[str]) -> Iterator[str]:
    """A name that comes again gets a number: `Stop`, `Stop.2`."""
    seen: Counter[str] = Counter()
    for name in names:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}.{seen[name]}"
