"""Finds the things of an entry inside a longer utterance, and weighs the stances to them."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from belief_state.model.values import Value, members
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Expression, World
from belief_state.rules.rule import number
from belief_state.understanding.choices import SURE, Found, find
from belief_state.understanding.patterns import Matches
from belief_state.understanding.stance import (
    LEANING,
    Attitude,
    Mention,
    StanceReader,
    finds,
    fits,
    pauses_before,
)
from belief_state.understanding.tokenizer import MAX_WORDS, Language, Words

Otherwise: TypeAlias = Literal[
    "unclear", "wavering", "ruled_out", "quoted", "asked_about", "taken_back", "talked_of"
]
"""What an utterance can come to, if not to a pick."""

PLACE: Final = "N"
"""Is bound to the place of an item of `among`, counted from 1."""

SECOND: Final = "OTHER"
"""Is bound to the act of the second thing, where the speaker wavers."""

_OUTCOME, _WHY = "<outcome>", "<why>"  # no free variable has such a name
_MIDDLE = "Middle"
_DOUBTFUL = 0.5
_MOST_MENTIONS = 12
_OPEN = (*LEANING, "unclear")


class Things(NamedTuple):
    """What an entry looks for: the finds of a pattern, the items of a list, or both."""

    pattern: Matches | None
    among: Expression | None
    test: Expression | None  # of each find
    about: Expression | None  # the question
    act: Expression


class _Verdict(NamedTuple):
    outcome: str
    mention: Mention
    second: Value = None


class Mentioned(Condition):
    """Holds if the utterance comes to one of the `outcomes`: "picked", or one of `Otherwise`."""

    def __init__(
        self,
        text: Expression,
        things: Things,
        outcomes: Set[str],
        reader: StanceReader,
        language: Language,
    ) -> None:
        super().__init__(text, *(part for part in things if part))
        self._things = things
        self._outcomes = outcomes
        self._reader = reader
        self._language = language

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        words = self._words(self.parts[0], world)
        if not 0 < len(words.keys) <= MAX_WORDS:
            return ()
        among = self._things.among
        items = members(among.evaluate(world, {})) if among else ()
        question = self._words(self._things.about, world)
        mentions = self._mentions(words, items, question, world)
        if not 0 < len(mentions) <= _MOST_MENTIONS:
            return ()
        attitudes = self._reader.read(words, mentions, self._reader.topic(question))
        verdict = _weigh(attitudes, self._every(items, world))
        if not verdict or verdict.outcome not in self._outcomes:
            return ()
        why = ", ".join(
            f'"{words.between(each.mentions[0].start, each.mentions[-1].end)}" is {each.stance}'
            for each in attitudes
        )
        told = {_OUTCOME: verdict.outcome, _WHY: why.replace("_", " "), SECOND: verdict.second}
        return ({**self._bound(verdict.mention, attitudes), **told},)

    def _every(self, items: tuple[Value, ...], world: World) -> list[Mention]:
        places = ({PLACE: place} for place in range(1, len(items) + 1))
        return [self._mention(0, 0, each, world) for each in places if self._passes(each, world)]

    def _bound(self, mention: Mention, attitudes: Sequence[Attitude]) -> Bindings:
        return mention.bindings

    def _words(self, source: Expression | None, world: World) -> Words:
        text = source.evaluate(world, {}) if source else ""
        return self._language.words(text if isinstance(text, str) else "")

    def _mention(self, start: int, end: int, bindings: Bindings, world: World) -> Mention:
        return Mention(start, end, self._things.act.evaluate(world, bindings), bindings)

    def _mentions(
        self, words: Words, items: tuple[Value, ...], question: Words, world: World
    ) -> list[Mention]:
        """An item's own words come before a pattern's, unless that takes in more of the text."""
        own = list(self._listed(words, items, question, world))
        matched = list(self._matched(words, len(items), world))
        if not (own or matched):
            return []
        idioms = list(finds(self._reader.cues.idioms, words))
        kept = [each for each in own if not _is_within(each, idioms)]
        for each in (
            each for each in matched if each[:2] not in idioms and not _is_within(each, idioms)
        ):
            rivals = [o for o in kept if o.start < each.end and each.start < o.end]
            if each.is_faint and any(o.end == each.start and o.act != each.act for o in kept):
                continue  # "the polar one"
            if not rivals:
                kept.append(each)
            elif all(_is_within(rival, [each[:2]]) for rival in rivals) and not each.is_faint:
                is_sure = all(rival.act == each.act or not rival.is_sure for rival in rivals)
                kept = [*(o for o in kept if o not in rivals), each._replace(is_sure=is_sure)]
        return sorted(kept, key=lambda each: each.start)

    def _listed(
        self, words: Words, items: tuple[Value, ...], question: Words, world: World
    ) -> Iterator[Mention]:
        found = _find(words, items, self._language) if items else []
        for start in dict.fromkeys(each.start for each in found):
            best, *others = (each for each in found if each.start == start)
            is_alone = all(other.likeness < best.likeness for other in others)
            is_echo = best.how == "part" and question.present >= {*words.keys[start : best.end]}
            if self._passes(bindings := {PLACE: best.place}, world):
                mention = self._mention(start, best.end, bindings, world)
                is_sure = is_alone and best.likeness >= SURE
                yield mention._replace(is_sure=is_sure, is_faint=is_echo)

    def _matched(self, words: Words, size: int, world: World) -> Iterator[Mention]:
        if not self._things.pattern:
            return
        pattern, at = self._things.pattern.pattern, 0
        if pattern.outline.rules_out(words.present):
            return
        while at < len(words.keys):
            start, at = at, at + 1
            reached = pattern.advance({start: {}}, words, world)
            for end in sorted(reached.keys() - {start}, reverse=True):
                bindings = _placed(reached[end], size) if self._things.among else reached[end]
                if bindings is None or not self._passes(bindings, world):
                    continue
                is_faint = fits(self._reader.cues.faint, words.keys[start:end])
                if not is_faint or self._stands_alone(words, end):
                    yield self._mention(start, end, bindings, world)._replace(is_faint=is_faint)
                    at = end
                    break

    def _passes(self, bindings: Bindings, world: World) -> bool:
        return not self._things.test or any(True for _ in self._things.test.solve(world, bindings))

    def _stands_alone(self, words: Words, end: int) -> bool:
        """Whether a faint word is more than the start of "two cats"."""
        return (
            end == len(words.keys)
            or pauses_before(words, end)
            or bool(self._reader.cues.after_faint.advance({end: {}}, words, {}))
        )


class ChanceOf(Expression):
    """The probability of an entry's act for one outcome. With `doubts`, a part for "unclear"."""

    def __init__(self, outcome: str, probability: Expression, doubts: bool = False) -> None:
        super().__init__(probability)
        self._shares = {outcome: 1.0} | ({"unclear": _DOUBTFUL} if doubts else {})

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        share = self._shares.get(str(bindings[_OUTCOME]))
        return min(share, number(self.parts[0].evaluate(world, bindings))) if share else 0.0


def stances_in(bindings: Bindings) -> str:
    """What was found and how it was meant, if `Mentioned` gave these bindings."""
    return str(bindings.get(_WHY, ""))


@lru_cache(maxsize=64)
def _find(words: Words, items: tuple[Value, ...], language: Language) -> list[Found]:
    return find(words, items, language)


def _is_within(mention: Mention, spans: Iterable[tuple[int, int]]) -> bool:
    """Whether one of the spans holds the mention, and more."""
    own = mention.start, mention.end
    return any(span[0] <= own[0] and own[1] <= span[1] and span != own for span in spans)


def _placed(bindings: Bindings, size: int) -> Bindings | None:
    """With a place that was counted from the end, or is the middle, counted from the start."""
    place = bindings[PLACE]
    if place == _MIDDLE and size % 2:
        place = (size + 1) // 2
    if not (isinstance(place, int) and 0 < abs(place) <= size):
        return None
    return {**bindings, PLACE: place if place > 0 else size + 1 + place}


def _weigh(attitudes: Sequence[Attitude], every: Sequence[Mention]) -> _Verdict | None:
    """What all the stances come to. `every` has a mention for each item, if there is a list."""
    held: dict[str, list[Mention]] = {}
    for each in attitudes:
        acts = {mention.act for mention in each.mentions}
        for stance in _OPEN if each.stance in ("ruled_out", "asked_about") else ():
            held[stance] = [m for m in held.get(stance, ()) if m.act not in acts]
        stance = "considered" if each.stance in _OPEN and len(acts) > 1 else each.stance
        held.setdefault(stance, []).extend(each.mentions)
    excluded = {each.act for each in held.get("ruled_out", ())}
    unclear = [each for each in held.get("unclear", ()) if each.is_sure]
    if firmest := next((stance for stance in LEANING if held.get(stance)), None):
        chosen = held[firmest]
        last = chosen[-1]
        if len({each.act for each in chosen}) > 1 and not (every and firmest == "picked"):
            return _wavering(chosen)
        leaning = (each for stance in LEANING for each in held.get(stance, ()))
        later = [each for each in leaning if each.start > last.start]
        if any(each.act != last.act for each in later):
            return _wavering([last, *later])
        is_clear = last.act not in excluded and any(each.is_sure for each in chosen)
        is_clear &= all(each.act == last.act for each in (*chosen, *unclear))
        return _Verdict("picked" if is_clear else "unclear", last)
    unclear = unclear or [each for each in held.get("in_a_reason", ()) if each.is_sure]
    if unclear := [each for each in unclear if each.act not in excluded]:
        is_one = len({each.act for each in unclear}) == 1
        return _Verdict("unclear", unclear[0]) if is_one else _wavering(unclear)
    if excluded and len(left := [each for each in every if each.act not in excluded]) == 1:
        return _Verdict("unclear", left[0])
    for stance in ("asked_about", "quoted", "ruled_out", "taken_back", "talked_of"):
        if sure := [each for each in held.get(stance, ()) if each.is_sure]:
            return _Verdict(stance, sure[-1] if stance == "ruled_out" else sure[0])
    return None


def _wavering(mentions: Sequence[Mention]) -> _Verdict:
    first = mentions[0]
    return _Verdict("wavering", first, next(m.act for m in mentions if m.act != first.act))
