"""Cuts an utterance that holds several acts. The first is understood now, and the rest later."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any, Final, NamedTuple

from pydantic import Field

from belief_state.formats.yaml.schema import Many
from belief_state.model.domain import Domain
from belief_state.model.values import Term, Value, show
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Free, Variable, World
from belief_state.rules.rule import CHANCES, Case, Effect, Rule
from belief_state.understanding.cases import UNSURE, reason
from belief_state.understanding.indexed import IndexedRule
from belief_state.understanding.tokenizer import Words
from belief_state.understanding.understanders import EntryUnderstander
from dialogue_events.errors import hint
from dialogue_events.events import Interpretation
from dialogue_events.yaml_file import Schema

KEY: Final = "parts"
MAX_PARTS = 3
BY_LIKENESS: Final = ("close_examples", "examples")
"""The understanders that go by what a text is like, and not by its words."""

_MOST_WORDS, _MOST_CUTS = 60, 6
_SURE = 0.8  # a part that is less likely than this is no reason to cut
_DOUBTFUL = 0.5
_LEAST_HEARD = 0.05  # of an N-best list's hypotheses
_PAUSE = re.compile(r"[,;.!?\u3001\u3002\uff0c]")


class PartsEntry(Schema):
    """Where an utterance may be cut, and which acts need care. All files add to each list."""

    joiners: Many[str] = Field(default_factory=list)  # words between two parts
    openers: Many[str] = Field(default_factory=list)  # words with which a new part starts
    leads: Many[str] = Field(default_factory=list)  # words that are no reply before a request
    never: Many[str] = Field(default_factory=list)  # acts that are no part
    first_only: Many[str] = Field(default_factory=list)
    preludes: Many[str] = Field(default_factory=list)  # the part that follows replaces them
    greedy: Many[str] = Field(default_factory=list)  # their patterns take the other parts' words
    checks: Many[str] = Field(default_factory=list)  # the robot's, after which a yes must come
    wait_for: Many[str] = Field(default_factory=list)  # variables that hold unfinished business


def read_parts(domain: Domain) -> PartsEntry:
    """What the domain's files list under `parts`. A fault raises `InputError`."""
    pooled = PartsEntry().model_dump()
    for file in (each for each in domain.files if each.data.get(KEY)):
        entry = file.validate(PartsEntry, KEY)
        for name in set(entry.wait_for) - domain.variables.keys():
            message = f"there is no variable '{name}'{hint(name, domain.variables)}"
            raise file.error((KEY, "wait_for"), message)
        for key, listed in entry.model_dump().items():
            pooled[key] += listed
    return PartsEntry(**pooled)


def is_among(act: Value, listed: Iterable[str]) -> bool:
    """Whether an act is listed: by its name, or in full with `_` for any arguments."""
    written = show(act)
    name = written.partition("(")[0]
    return any(each == name or fnmatchcase(written, each.replace("(_)", "(*)")) for each in listed)


def left_over(found: Interpretation) -> str:
    """The words that this stage left for later. They end its reason, which is recorded."""
    if found.understander != Parts.name:
        return ""
    ends = (found.text[at:] for at in range(len(found.text)))
    return next((end for end in ends if found.reason.endswith(_then(end))), "")


def _then(rest: str) -> str:
    return f'; then "{rest}"'


class _Part(NamedTuple):
    text: str
    act: Value
    chance: float
    why: str


class _Cut(Condition):
    """Binds `ACT`, `CHANCE` and `WHY` for the first of several parts that each mean an act."""

    def __init__(self, domain: Domain, entry: PartsEntry, cases: Iterable[Case]) -> None:
        stages = set(domain.understanders).difference(BY_LIKENESS)
        usable = [case for case in cases if case.understander in stages]
        patterns = [case for case in usable if case.understander == "patterns"]
        others = [case for case in usable if case.understander != "patterns"]
        self._patterns = IndexedRule(KEY, patterns, domain.language)
        self._others = IndexedRule(KEY, others, domain.language)
        super().__init__(
            Variable(USER_UTTERANCE),
            Variable(USER_UTTERANCE + CHANCES),
            *map(Variable, sorted(self._patterns.inputs | self._others.inputs)),
        )
        self._entry, self._words = entry, domain.language.words
        self._leads = {key for each in entry.leads for key in self._words(each).keys}
        self._joiners, self._openers = (
            sorted(filter(None, (self._words(each).keys for each in listed)), key=len, reverse=True)
            for listed in (entry.joiners, entry.openers)
        )

    def solve(self, world: Any, bindings: Bindings) -> Iterable[Bindings]:
        text = world[USER_UTTERANCE]
        heard = dict(world[USER_UTTERANCE + CHANCES] or ())
        if not isinstance(text, str) or heard.get(text, 0) < _LEAST_HEARD:
            return ()
        if not any(self._cuts(self._words(text))):
            return ()
        parts, rest = self._several(world, text, self._read(world, text, self._patterns), MAX_PARTS)
        if not parts:
            return ()
        first, ending = parts[0], _then(rest)
        if is_among(first.act, self._entry.preludes):
            first, ending = parts[1], _then(parts[2].text) if parts[2:] else ""
        if isinstance(first.act, Term) and self._leads.issuperset(self._words(first.text).keys):
            first = first._replace(chance=_DOUBTFUL)  # "yes but say it again" may not mean True
        why = f'as "{first.text}", {first.why}{ending}'
        return ({"ACT": first.act, "CHANCE": first.chance, "WHY": why},)

    def _several(
        self, world: World, text: str, whole: _Part | None, most: int
    ) -> tuple[list[_Part], str]:
        """Two parts or more, and the words from the second on. `whole` is the uncut reading."""
        entry, words = self._entry, self._words(text)
        if most < 2 or (whole and not is_among(whole.act, entry.greedy)):
            return [], ""
        has_begun = False
        for end, start, opens in list(self._cuts(words))[:_MOST_CUTS]:
            # Past an act and other talk, "and" may go on with that talk: "my dog can sit and wave".
            if has_begun and not opens:
                continue
            if not (first := self._first(world, words.between(0, end))):
                continue
            only_leads = first.act in entry.first_only or self._leads.issuperset(words.keys[:end])
            if whole and start == end and only_leads:
                continue  # "yes, my name is Ada", "first tell me the score"
            gap = text[words.spans[end - 1][1] : words.spans[end][0]]
            wavers = "?" in gap or (words.keys[start] in self._leads and not opens)
            if wavers and is_among(first.act, entry.first_only):
                break  # "Venus? Say that again" and "yes, no, wave" are no replies yet
            has_begun, rest = True, text[words.spans[start][0] :]
            later = self._read(world, rest, self._patterns)
            more, _ = self._several(world, rest, later, most - 1)
            parts: list[_Part | None] = [first, *more] if more else [first, later]
            found = [part for part in parts if part and self._is_part(part)]
            if len(found) < len(parts) or any(is_among(p.act, entry.first_only) for p in found[1:]):
                continue
            if not whole or [_name(part.act) for part in found].count(_name(whole.act)) == 1:
                return found, rest
        return [], ""

    def _first(self, world: World, text: str) -> _Part | None:
        """A first part may be read more freely, if something is picked out of its words."""
        if not (part := self._read(world, text, self._patterns)):
            part = self._read(world, text, self._others)
            part = part if part and isinstance(part.act, Term) else None
        return part if part and self._is_part(part) else None

    def _is_part(self, part: _Part) -> bool:
        barred = ("None", "Stop", UNSURE, *self._entry.never)
        return part.chance >= _SURE and not is_among(part.act, barred)

    def _cuts(self, words: Words) -> Iterator[tuple[int, int, bool]]:
        """Where one part could end and the next start, and whether an opener starts that."""
        size = len(words.keys)
        start = 0
        for end in range(1, size if size <= _MOST_WORDS else 0):
            if end <= start:
                continue
            start = end
            while joiner := _found(self._joiners, words, start):
                start += joiner
            opens = bool(_found(self._openers, words, start))
            pause = _PAUSE.search(words.text, words.spans[end - 1][1], words.spans[end][0])
            if start < size and (opens or pause or start > end):
                yield end, start, opens

    def _read(self, world: Any, text: str, rule: Rule) -> _Part | None:
        """The likeliest act of the first case that takes these words, had they been said alone."""
        alone = {USER_UTTERANCE: text, USER_UTTERANCE + CHANCES: ((text, 1.0),)}
        supposed: ChainMap[str, Any] = ChainMap(alone, world)
        index, solved = rule.fire(supposed)
        if not (found := list(solved)):
            return None
        case = rule.cases[index]
        drawn = [pair for each in found for pair in case.lottery(supposed, each)]
        acts = [(w.value, p) for writes, p in drawn for w in writes if w.variable == USER_ACT]
        act, chance = max(acts, key=lambda pair: pair[1], default=(None, 0.0))
        chance /= len({each for each, p in acts if p == chance}) or 1
        return _Part(text, act, chance, reason(case, found[0]))


def _found(listed: list[tuple[str, ...]], words: Words, at: int) -> int:
    """The length of the first of these that stands at a place, or 0."""
    return next((len(keys) for keys in listed if words.keys[at : at + len(keys)] == keys), 0)


def _name(act: Value) -> Value:
    return act.name if isinstance(act, Term) else act


class Parts(EntryUnderstander):
    """Gives the first act of an utterance whose parts each mean one."""

    name = KEY

    def __init__(self, domain: Domain) -> None:
        super().__init__(domain)
        entry = read_parts(domain)
        if domain.understanding and (entry.joiners or entry.openers):
            cut = _Cut(domain, entry, domain.understanding.cases)
            effect = Effect(Free("CHANCE"), ((USER_ACT, Free("ACT")),))
            self.cases = (Case(cut, (effect,), text="several acts", understander=self.name),)
