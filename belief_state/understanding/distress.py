"""The understander that hears a call for help, as a domain's `alerts` describe it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from belief_state.formats.yaml.alerts import ALERTED, Sign, read_alerts
from belief_state.formats.yaml.display import as_text, read_display
from belief_state.model.domain import Domain
from belief_state.model.values import Term, members
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Constant, Expression, Free, Variable, World
from belief_state.rules.rule import CHANCES, Case, Effect
from belief_state.understanding.calls import DISTRESS, LEAST_SHARE, RECOVERED
from belief_state.understanding.cases import quoted
from belief_state.understanding.indexed import IndexedRule
from belief_state.understanding.patterns import Alternatives, Matches, Pattern
from belief_state.understanding.tokenizer import MAX_WORDS, Words
from belief_state.understanding.understanders import EntryUnderstander

if TYPE_CHECKING:
    from belief_state.understanding.distress_classifier import DistressClassifier

_LIKE_AN_EXAMPLE = 0.9
_MOST_COMPARED = 3  # of an N-best list's hypotheses
_MOST_CLAUSES, _SHORTEST_CLAUSE = 3, 3
_TELLING = 4  # letters, from which one word of a choice stands for it
_TEXT, _LIST = Variable(USER_UTTERANCE), Variable(USER_UTTERANCE + CHANCES)


class Distress(EntryUnderstander):
    """Gives `Distress(Kind)` by pattern or by likeness, and `Recovered` once that is over."""

    name = "distress"
    deadline = 0  # it runs inside the turn

    def __init__(self, domain: Domain) -> None:
        super().__init__(domain)
        self._alerts = alerts = read_alerts(domain)
        self._words = domain.language.words
        tests = (Case(self._test(sign.pattern, sign.whole)) for sign in alerts.signs)
        self._signs = IndexedRule(self.name, tests, domain.language)
        self._ignore, self._joints = Alternatives(alerts.ignore), Alternatives(alerts.joints)
        self._first_person = Alternatives(alerts.first_person)
        self._worrying = Alternatives(alerts.worrying)
        self._sign_in = lru_cache(maxsize=64)(self._find_sign)
        self._kind_like = lru_cache(maxsize=64)(self._classify)
        display = read_display(domain)
        lists = [display.parts["items"], *display.answers.values()]
        self._lists = [each for each in lists if each.names() <= domain.variables.keys()]
        self.cases = tuple(self._cases()) if alerts.kinds else ()

    def prepare(self) -> None:
        _ = self._classifier

    def _cases(self) -> Iterator[Case]:
        def case(condition: Expression, act: Expression, p: float, text: str, where: str) -> Case:
            effects = (Effect(Constant(p), ((USER_ACT, act),)),)
            return Case(condition, effects, text=text, where=where, understander=self.name)

        alerts, act = self._alerts, Free("ACT")
        yield case(_Shows(self, *self._lists), act, 1, "a sign of trouble", alerts.where)
        like = _IsLike(self, alerts.unless, *self._lists)
        yield case(like, act, _LIKE_AN_EXAMPLE, "like a call for help", alerts.where)
        recovered = _Recovers(self._test(Alternatives(alerts.recovered), whole=True))
        yield case(recovered, Constant(RECOVERED), 1, "ready to go on", alerts.where)

    def sign_in(self, world: World) -> Sign | None:
        """The first pattern that the utterance fits."""
        text = world[USER_UTTERANCE]
        return self._sign_in(text, self._choices(world)) if isinstance(text, str) else None

    def kind_like(self, text: str, world: World) -> str:
        """The kind of call that a text is like; empty if it is other talk."""
        listed: Any = world[_LIST.name]
        likeliest = next((each for each, _ in listed or () if each), text)
        return self._kind_like(text, self._choices(world), text == likeliest)

    @cached_property
    def _classifier(self) -> "DistressClassifier | None":
        examples = self._alerts.examples
        if not (any(kind for _, kind in examples) and (encoder := self._domain.likeness.encoder)):
            return None
        from belief_state.understanding.distress_classifier import DistressClassifier

        cues = [self._test(each, whole=False) for each in (self._worrying, *self._alerts.cues)]

        def read(text: str) -> tuple[str, list[bool]]:
            found = [bool(cue.solve({USER_UTTERANCE: text}, {})) for cue in cues]
            return self._domain.language.plain(text), found

        return DistressClassifier(encoder, examples, read, self._alerts.stamp)

    def _choices(self, world: World) -> tuple[str, ...]:
        return tuple(as_text(c) for each in self._lists for c in members(each.evaluate(world, {})))

    def _test(self, pattern: Pattern, whole: bool) -> Matches:
        return Matches(_TEXT, pattern, self._domain.language, whole)

    def _fitting(self, text: str) -> Sign | None:
        index, found = self._signs.fire({USER_UTTERANCE: text})
        return self._alerts.signs[index] if found else None

    def _find_sign(self, text: str, choices: Sequence[str]) -> Sign | None:
        """A choice's words count, unless the choice is itself such a call: "my head hurts"."""
        for piece in self._pieces(text):
            if self._fitting(piece) and not self._is_part_of(choices, piece):
                signs = [each for each in choices if self._fitting(each)]
                if sign := self._fitting(self._without_choices(piece, signs)):
                    return sign
        return None

    def _classify(self, text: str, choices: Sequence[str], is_likeliest: bool) -> str:
        whole = next(self._pieces(text))
        rest = self._without_choices(whole, choices)
        needed = self._first_person, self._worrying
        if rest != whole and not all(_spans(each, self._words(rest)) for each in needed):
            return ""  # an answer, with nothing beside it about the speaker's troubles
        if not (self._classifier and any(map(str.isalpha, rest))):
            return ""
        # Each clause costs the encoder's time, and another guess mostly repeats the likeliest.
        clauses = self._clauses(rest)
        worrying = (each for each in clauses if _spans(self._worrying, self._words(each)))
        return self._classifier.kind(rest, clauses if is_likeliest else worrying)

    def _pieces(self, text: str) -> Iterator[str]:
        """With figures of speech cut out. A text too long for patterns comes in parts."""
        words = self._words(text)
        for start in range(0, max(len(words.keys), 1), MAX_WORDS // 2):
            end = min(start + MAX_WORDS, len(words.keys))
            part = self._words(words.between(start, end)) if start or end == MAX_WORDS else words
            yield _cut(part, _spans(self._ignore, part))
            if end == len(words.keys):
                break

    def _is_part_of(self, choices: Iterable[str], text: str) -> bool:
        return any(self._words(text).present <= self._words(each).present for each in choices)

    def _without_choices(self, text: str, choices: Iterable[str]) -> str:
        words, spans = self._words(text), []
        for keys in (self._words(each).keys for each in choices):
            for at, key in enumerate(words.keys):
                if keys and words.keys[at : at + len(keys)] == keys:
                    spans.append((at, at + len(keys)))
                elif len(key) >= _TELLING and key in keys:
                    spans.append((at, at + 1))
        return _cut(words, spans)

    def _clauses(self, text: str) -> list[str]:
        """The parts in which the speaker tells of themselves: a call may be inside other talk."""
        words = self._words(text)
        size, own = len(words.keys), [at for at, _ in _spans(self._first_person, words)]
        gaps = (text[before[1] : after[0]] for before, after in pairwise(words.spans))
        marks = [(at, at) for at, gap in enumerate(gaps, 1) if re.search("[,.;!?]", gap)]
        joints = sorted([(0, 0), *marks, *_spans(self._joints, words), (size, size)])
        parts = [(start, end) for (_, start), (end, _) in pairwise(joints)][::-1]
        parts += [(at, size) for at in own if at > 1]
        found = (
            words.between(start, end)
            for start, end in dict.fromkeys(parts)
            if _SHORTEST_CLAUSE <= end - start < size and any(start <= at < end for at in own)
        )
        return list(found)[:_MOST_CLAUSES]


class _Shows(Condition):
    def __init__(self, stage: Distress, *read: Expression) -> None:
        super().__init__(_TEXT, *read)
        self._stage = stage

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        if not (sign := self._stage.sign_in(world)):
            return ()
        return ({"ACT": Term(DISTRESS, sign.kind), "WHY": quoted(sign.text, sign.where)},)


class _Recovers(Condition):
    def __init__(self, test: Matches) -> None:
        super().__init__(Variable(ALERTED), test)

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        return self.parts[1].solve(world, bindings) if world[ALERTED] else ()


class _IsLike(Condition):
    def __init__(self, stage: Distress, unless: Sequence[Expression], *read: Expression) -> None:
        super().__init__(_TEXT, _LIST, *unless, *read)
        self._stage, self._unless = stage, unless

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        text = world[USER_UTTERANCE]
        if not (isinstance(text, str) and _is_likely(text, world[_LIST.name])):
            return ()
        if any(each.solve(world, {}) for each in self._unless):
            return ()
        kind = self._stage.kind_like(text, world)
        return ({"ACT": Term(DISTRESS, kind)},) if kind else ()


def _is_likely(text: str, listed: Any) -> bool:
    """Whether a hypothesis is worth the encoder's time. Not every domain surveys the list."""
    heard = [(each, chance) for each, chance in listed or () if each]
    least = sum(chance for _, chance in heard) * LEAST_SHARE / 2
    return not heard or any(each == text and p >= least for each, p in heard[:_MOST_COMPARED])


def _spans(pattern: Alternatives, words: Words) -> list[tuple[int, int]]:
    if pattern.outline.rules_out(words.present):
        return []
    ends = (pattern.advance({at: {}}, words, {}) for at in range(len(words.keys)))
    return [(at, max(reached)) for at, reached in enumerate(ends) if reached]


def _cut(words: Words, spans: Iterable[tuple[int, int]]) -> str:
    gone = {at for start, end in spans for at in range(start, end)}
    kept = (words.between(at, at + 1) for at in range(len(words.keys)) if at not in gone)
    return " ".join(kept) if gone else words.text
