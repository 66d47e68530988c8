"""A form as its author wrote it, with its names and types checked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from belief_state.formats.yaml.schema import FormEntry, SlotEntry
from belief_state.formats.yaml.sources import Source
from belief_state.model.domain import BUILT_IN
from belief_state.rules.parser import Tree, parse
from belief_state.understanding.entities.types import add_types
from belief_state.understanding.entities.vocabulary import vocabulary
from belief_state.understanding.patterns import TODAY, Phrase
from belief_state.understanding.slots.form import YES_NO
from belief_state.understanding.tokenizer import Language
from dialogue_events.errors import InputError, hint
from dialogue_events.yaml_file import Place

BLANK = re.compile(r"(?<![\w<{:])_(?!\w)")
"""Where the value stands in `said` and `has`."""

_WORDS = {"and", "or", "not", "in", "if", "else", "has", "matches", "true", "false", "none"}
_WORDS |= {"yes", "no", "slot", "without"}  # the rules and words of forms use these


def name_in_acts(key: str) -> str:
    """That of a form or a slot."""
    return key.title().replace("_", "")


@dataclass(frozen=True)
class Part:
    """A form or a slot."""

    key: str
    source: Source
    place: Place

    @property
    def name(self) -> str:
        """As in acts: `date_of_birth` is `DateOfBirth`."""
        return name_in_acts(self.key)

    @property
    def constant(self) -> str:
        """Its name in an expression, where capitals alone would be a free variable."""
        return f'"{self.name}"' if self.name.isupper() else self.name

    def reads(self, condition: str, *keys: str | int) -> set[str]:
        """The variables and parameters in one of its conditions."""
        with self.source.at(*self.place, *keys):
            return set(_names(parse(condition))) if condition else set()


@dataclass(frozen=True)
class DeclaredSlot(Part):
    """`kind` names the type, list or phrase of its values."""

    entry: SlotEntry
    stem: str  # of the names of its own list and phrases
    kind: str
    is_list: bool
    is_read_out: bool  # a list from a file may hold people's names, so it is not

    @property
    def heard(self) -> str:
        """The variable with the evidence for values that are not accepted yet."""
        return f"{self.key}_heard"

    @property
    def labels(self) -> list[str]:
        """What it is called, first as the robot says it."""
        labels = map(str.strip, [*self.entry.called, self.key.replace("_", " ")])
        return list(dict.fromkeys(filter(None, labels)))

    @property
    def cues(self) -> list[tuple[Place, str]]:
        """The patterns around its value, with their places. People echo how the robot says it."""
        said = re.sub(r"[()\[\]{}<>|*?]", " ", self.entry.said)
        has = [((*self.place, "has", index), text) for index, text in enumerate(self.entry.has)]
        return [*has, *([((*self.place, "said"), said)] if said.strip("_ ") else [])]

    def is_like(self, other: "DeclaredSlot") -> bool:
        """Whether it asks for the same thing as a slot of another form."""
        mine, theirs = (
            (each.key, each.entry.type or each.kind, each.entry.unit, each.entry.optional)
            for each in (self, other)
        )
        return mine == theirs


@dataclass(frozen=True)
class DeclaredForm(Part):
    """`is_first` if it is the one that opens a conversation."""

    entry: FormEntry
    slots: tuple[DeclaredSlot, ...]
    is_first: bool


class FormReader:
    """Checks forms against all else that a domain's files declare."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._taken = {*BUILT_IN, TODAY, *_WORDS}.union(
            *(each.entry.variables for each in sources),
            *(each.entry.parameters for each in sources),
        )
        listed = (each.entry.lists for each in sources if isinstance(each.entry.lists, dict))
        self._lists = {name: items for lists in [*listed][::-1] for name, items in lists.items()}

    def forms(self) -> list[DeclaredForm]:
        """Where two files have one of the same name, the importer's wins."""
        forms: dict[str, DeclaredForm] = {}
        for source in self._sources:
            for key, entry in source.entry.forms.items():
                place = ("forms", key)
                with source.at(*place):
                    _check_name(key, "form")
                    if key in _WORDS:
                        raise InputError(f"the name '{key}' is taken; give the form another")
                if key not in forms:
                    slots = tuple(self._slot(source, key, *each) for each in entry.slots.items())
                    is_first = not entry.start and not any(f.is_first for f in forms.values())
                    forms[key] = DeclaredForm(key, source, place, entry, slots, is_first)
                    _check_distinct(slots)
        _check_distinct(list(forms.values()))
        return list(forms.values())

    def _slot(self, source: Source, form: str, key: str, entry: SlotEntry) -> DeclaredSlot:
        place = ("forms", form, "slots", key)
        with source.at(*place):
            _check_name(key, "slot")
            if key in self._taken or key.endswith("_heard") or f"{key}_heard" in self._taken:
                raise InputError(f"the name '{key}' is taken; give the slot another")
            if not (entry.ask or entry.optional):
                raise InputError(f"give the slot '{key}' a question under 'ask'")
        with source.at(*place, "unit"):
            _check_unit(entry)
        stem, is_inline = f"form_{form}_{key}", isinstance(entry.type, list | dict)
        with source.at(*place, "type"):
            kind = stem if is_inline else self._kind(key, entry)
        is_list = is_inline or kind in self._lists
        items = entry.type if is_inline else self._lists.get(kind)
        is_private = entry.exact or (isinstance(items, dict) and "column" in items)
        is_read_out = is_list and not is_private
        slot = DeclaredSlot(key, source, place, entry, stem, kind, is_list, is_read_out)
        _check_keys(slot)
        return slot

    def _kind(self, key: str, entry: SlotEntry) -> str:
        kind: str = entry.type or ("decimal" if entry.unit else key)
        if kind not in self._types and kind not in self._lists:
            known = [*self._built_in, *self._lists, *self._sources[0].entry.phrases]
            fault = f"unknown type '{kind}'" if entry.type else f"the slot '{key}' needs a 'type'"
            raise InputError(f"{fault}{hint(kind, known) or '; use a list, or one such as date'}")
        return kind

    @cached_property
    def _built_in(self) -> set[str]:
        types: dict[str, Phrase] = {}
        add_types(types, Language())
        return {*types, YES_NO}

    @cached_property
    def _types(self) -> set[str]:
        return self._built_in.union(*(each.entry.phrases for each in self._sources))


def _check_name(key: str, what: str) -> None:
    if not (key.isidentifier() and key.islower() and key[0].islower()):
        raise InputError(f"'{key}' cannot name a {what}; use small letters, digits and _")


def _check_keys(slot: DeclaredSlot) -> None:
    entry = slot.entry
    for key, condition in ("if", entry.condition), ("check", entry.check):
        slot.reads(condition, key)  # a fault is clearer before it is put inside a rule
    with slot.source.at(*slot.place, "else"):
        if entry.otherwise and not entry.check:
            raise InputError("'else' does nothing here; it needs 'check'")
    with slot.source.at(*slot.place, "exact"):
        if entry.exact and not slot.is_list:
            raise InputError("'exact' does nothing here; it needs a list as the 'type'")
    for place, text in slot.cues:
        with slot.source.at(*place):
            if slot.kind == YES_NO:
                raise InputError("a yes_no slot is said as it is 'called', or as 'names' has it")
            if not BLANK.search(text):
                raise InputError(f"put _ where the value stands in '{text}', as in: born on _")


def _check_unit(entry: SlotEntry) -> None:
    units = [unit for sizes in vocabulary().measures.values() for unit in sizes]
    if entry.unit and entry.unit not in units:
        raise InputError(f"unknown unit '{entry.unit}'{hint(entry.unit, units)}")
    if entry.unit and entry.type not in (None, "decimal"):
        raise InputError("a slot with a 'unit' holds a decimal number, so leave out its 'type'")


def _check_distinct(parts: Sequence[Part]) -> None:
    seen: dict[str, Part] = {}
    for part in parts:
        if (other := seen.setdefault(part.name, part)) is not part:
            message = f"'{part.key}' and '{other.key}' are both {part.name} in acts; rename one"
            raise part.source.file.error(part.place, message)


def _names(tree: Tree | None) -> Iterator[str]:
    if tree:
        if tree.kind == "name" and tree.word[0].islower() and tree.word not in _WORDS:
            yield tree.word.partition(".")[0]
        for part in tree.parts:
            yield from _names(part)
