"""Finds the answer to an open question inside talk, whether it was foreseen or not.

A foreseen answer is a thing wherever it stands. So is any other stretch of telling words, but only
where the talk around it offers it as an answer.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple, cast

from belief_state.model.values import Term, Value, members
from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.expressions import Bindings, World
from belief_state.rules.rule import CHANCES
from belief_state.understanding.entities import answers
from belief_state.understanding.entities.atoms import atoms
from belief_state.understanding.entities.grammar import grammar
from belief_state.understanding.entities.marks import finer, plain, stands_apart
from belief_state.understanding.entities.vocabulary import vocabulary
from belief_state.understanding.mentions import Mentioned
from belief_state.understanding.stance import (
    Attitude,
    Mention,
    StanceReader,
    finds,
    fits,
    pauses_before,
)
from belief_state.understanding.tokenizer import Language, Words

WORDS: Final = "X"
"""Is bound to the answer: a foreseen text as it is written, a number in figures, or the words."""

FIT: Final = "FIT"
"""Is bound to `Foreseen`, to `Part` of such an answer, to `Plain` for what is clearly another
answer, or to `Doubtful` for what may be misheard or no answer at all."""

_MOST_HEARD = 40  # words
_LONGEST, _LONGEST_OTHER = 10, 4  # words of a foreseen answer, and of any other
_LEAST_RIVAL, _BELIEVED = 0.05, 0.7
_IS_NEAR = "<near>"


class OpenAnswer(Mentioned):
    """`among` gives the foreseen answers. With none, no question is open."""

    def solve(self, world: World, bindings: Bindings) -> Sequence[Bindings]:
        if not (self._things.among and self._things.among.evaluate(world, {})):
            return ()
        found = [
            {**each, FIT: "Doubtful"} if each[FIT] == "Plain" and self._has_rival(world) else each
            for each in super().solve(world, bindings)
        ]
        return [each for each in found if self._passes(each, world)]

    def _has_rival(self, world: World) -> bool:
        """Whether a foreseen answer is on a list that would otherwise leave no doubt."""
        among, about = self._things.among, self._words(self._things.about, world)
        items = members(among.evaluate(world, {})) if among else ()
        heard = cast(Any, world[USER_UTTERANCE + CHANCES]) or ()
        likely = {text: chance for text, chance in heard if text and chance >= _LEAST_RIVAL}
        rivals = {
            text
            for text in likely.keys() - {world[USER_UTTERANCE]}
            for each in self._mentions(self._language.words(text), items, about, world)
            if each.bindings[FIT] == "Foreseen"
        }
        return bool(rivals) and sum(p for t, p in likely.items() if t not in rivals) >= _BELIEVED

    def _mentions(
        self, words: Words, items: tuple[Value, ...], question: Words, world: World
    ) -> list[Mention]:
        if len(words.keys) > _MOST_HEARD:
            return []
        return _mentions(words, items, question, self._reader, self._language)

    def _every(self, items: tuple[Value, ...], world: World) -> list[Mention]:
        return []

    def _bound(self, mention: Mention, attitudes: Sequence[Attitude]) -> Bindings:
        """Any word is an answer once it is firmly picked: "I think it's a dog"."""
        found = mention.bindings
        is_picked = any(each.stance == "picked" and mention in each.mentions for each in attitudes)
        is_plain = is_picked and found[FIT] == "Doubtful" and not found[_IS_NEAR]
        return {**found, FIT: "Plain"} if is_plain else found


@lru_cache(maxsize=64)
def _mentions(
    words: Words, items: Value, question: Words, reader: StanceReader, language: Language
) -> list[Mention]:
    search = _Search(words, members(items), question, reader, language.base)
    is_sum = all(isinstance(each, Term) and each.name == "Between" for each in members(items))
    return search.numbers() if is_sum else search.texts()


class _Span(NamedTuple):
    start: int
    end: int


class _Search:
    """One utterance, one question and its foreseen answers."""

    def __init__(
        self,
        words: Words,
        foreseen: Sequence[Value],
        question: Words,
        reader: StanceReader,
        language: str,
    ) -> None:
        self._words, self._foreseen, self._question = words, foreseen, question
        self._reader, self._language = reader, language
        self._asked = frozenset(map(plain, question.keys))
        self._idioms = list(finds(reader.cues.idioms, words))
        self._values = dict(self._amounts(words))

    def numbers(self) -> list[Mention]:
        """Without those that only repeat the question, as in "seven times eight is fifty-six"."""
        found = [each for each in self._values if not self._is_idiom(each)]
        given = [self._number(text) for _, text in self._amounts(self._question)]
        if len(found) > 1:
            for each in list(found):
                if (number := self._number(self._values[each])) in given:
                    given.remove(number)
                    found.remove(each)
        return [self._amount(each) for each in found]

    def texts(self) -> list[Mention]:
        """Words beside a foreseen answer, as in "William Shakespeare", only make it unclear."""
        found = list(self._foreseen_finds())
        taken = {at for each in found for at in range(each.start, each.end)}
        topic, keys = self._reader.topic(self._question), self._words.keys
        telling = [at for at in range(len(keys)) if at not in taken and self._is_telling(at)]
        fresh = [at for at in telling if not self._reader.is_topic(keys[at], topic)]
        is_echo = not fresh and len(telling) <= 2  # after "Is it the sun or the moon?"
        is_echo &= all(keys[at] in self._asked for at in taken)
        for span in self._runs(telling if is_echo else fresh):
            is_beside = any(
                inside in taken and not pauses_before(self._words, at)
                for inside, at in ((span.start - 1, span.start), (span.end, span.end))
            )
            if not is_beside and span.end - span.start <= _LONGEST_OTHER:
                found.append(self._other(span))
        return sorted(found, key=lambda each: each.start)

    def _foreseen_finds(self) -> Iterator[Mention]:
        words, at = self._words, 0
        inside = {n for span in self._values for n in range(span.start + 1, span.end)}
        articles = vocabulary(self._language).articles
        while at < len(words.keys):
            start, at = at, at + 1
            if start in inside or (words.keys[start] in articles and at < len(words.keys)):
                continue
            spans = (_Span(start, end) for end in range(at, len(words.keys) + 1)[:_LONGEST])
            fitting = [
                (span, answer)
                for span in spans
                if span.end not in inside and (answer := self._answer(span)) is not None
            ]
            if not fitting:
                continue
            written = [each for each in fitting if isinstance(each[1], str)]
            span, answer = written[-1] if written else fitting[0]
            if not written and any(
                self._answer(_Span(later, span.end)) for later in range(at, span.end)
            ):
                continue  # a wildcard takes no more words than it needs
            at = span.end
            if self._is_qualified(span):
                yield self._other(_Span(start - 1, span.end))
            elif not self._is_idiom(span):
                text = answer if isinstance(answer, str) else words.between(*span)
                is_everyday = not any(map(self._is_telling, range(*span)))
                yield _mention(span, text, "Foreseen")._replace(is_faint=is_everyday)

    def _answer(self, span: _Span) -> Value:
        text = self._words.between(*span)
        index = answers.which_answer(text, self._foreseen, self._language, self._asked)
        return None if index is None else self._foreseen[index]

    def _is_qualified(self, span: _Span) -> bool:
        """As "West Virginia" is not Virginia."""
        before = self._words.keys[span.start - 1 : span.start]
        return (
            bool(before)
            and before[0] not in self._asked
            and not pauses_before(self._words, span.start)
            and fits(self._reader.cues.qualifiers, before)
        )

    def _is_telling(self, at: int) -> bool:
        key = self._words.keys[at]
        if any(span.start <= at < span.end for span in self._values):
            return not self._is_idiom(_Span(at, at + 1))
        is_small = key in vocabulary(self._language).function_words or self._reader.is_cue(key)
        return not (is_small or fits(self._reader.cues.no_answers, (key,)))

    def _is_idiom(self, span: _Span) -> bool:
        return any(a <= span.start and span.end <= b and span != (a, b) for a, b in self._idioms)

    def _runs(self, places: list[int]) -> list[_Span]:
        runs: list[_Span] = []
        for at in places:
            between = self._words.keys[runs[-1].end : at] if runs else ()
            is_linked = runs and (not between or fits(self._reader.cues.links, between))
            if is_linked and not pauses_before(self._words, runs[-1].end):
                runs[-1] = _Span(runs[-1].start, at + 1)
            else:
                runs.append(_Span(at, at + 1))
        return [_Span(each.start - self._is_qualified(each), each.end) for each in runs]

    def _other(self, span: _Span) -> Mention:
        """A name is clearly an answer where a name is wanted, and a number where a number is."""
        text, language = self._words.between(*span), self._language
        if self._asked.issuperset(keys := self._words.keys[span.start : span.end]):
            return _mention(span, text, "Doubtful")._replace(is_faint=True)
        written = [each for each in self._foreseen if isinstance(each, str)]
        is_near = answers.is_near(text, self._foreseen, language)
        if span in self._values:
            is_alike = any(answers.amounts(each, language) for each in written)
        else:
            names = [word for each in written for word in each.split() if word[0].isupper()]
            is_alike = all(any(answers.is_name(w, language) for w in e) for e in (keys[-1:], names))
        fit = "Plain" if is_alike and not is_near else "Doubtful"
        fit = "Part" if answers.is_part(text, self._foreseen, language) else fit
        return _mention(span, text, fit, is_near)._replace(is_faint=fit != "Plain")

    def _amount(self, span: _Span) -> Mention:
        text, language = self._values[span], self._language
        ways = [answers.in_figures(each, language) for each in answers.amounts(text, language)]
        fitting = [w for w in ways if answers.which_answer(w, self._foreseen, language) is not None]
        is_near = not fitting and answers.is_near(text, self._foreseen, language)
        fit = "Foreseen" if fitting else "Doubtful" if is_near else "Plain"
        figures = (fitting or ways)[0]
        is_endless = len(figures) > len(text) + 10  # a third
        return _mention(span, text if is_endless else figures, fit, is_near)

    def _number(self, text: str) -> Value:
        first = answers.amounts(text, self._language)[0]
        return first.arguments[0] if isinstance(first, Term) else first

    def _amounts(self, words: Words) -> Iterator[tuple[_Span, str]]:
        """Each with its text, which has the sign or unit that `words` may leave out."""
        reader = grammar(self._language)
        fine = finer(words, reader.marks)
        for atom in atoms(fine, reader):
            first, last = fine.spans[atom.start][0], fine.spans[atom.end - 1][1]
            places = [at for at, (a, b) in enumerate(words.spans) if a < last and first < b]
            text = words.text[first:last]
            is_whole = atom.is_value and places and stands_apart(fine, atom.start, atom.end)
            if is_whole and answers.amounts(text, self._language):
                yield _Span(places[0], places[-1] + 1), text


def _mention(span: _Span, text: str, fit: str, is_near: bool = False) -> Mention:
    bindings: Bindings = {WORDS: text, FIT: fit, _IS_NEAR: is_near}
    return Mention(*span, text.casefold(), bindings)
