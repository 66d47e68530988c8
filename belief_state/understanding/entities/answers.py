"""Whether some words are one of the foreseen answers to an open question.

An answer is a text, `Like(pieces)` with anything between the pieces, or `Between(low, high, unit)`.
Unlike a choice, which only has to be told from a few others, it has the whole language for rivals.
So another spelling counts, and another word never does, however alike.
"""

import re
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from typing import Any, cast

from rapidfuzz.distance import OSA

from belief_state.model.values import Term, Value, members, show
from belief_state.understanding.entities import sound
from belief_state.understanding.entities.atoms import Atom, alike, atoms
from belief_state.understanding.entities.grammar import grammar
from belief_state.understanding.entities.marks import plain
from belief_state.understanding.entities.options import joined, prepared, without_articles
from belief_state.understanding.entities.terms import convert, tidy
from belief_state.understanding.entities.vocabulary import vocabulary

_LONGEST = 400  # characters
_SAME_VALUE = 0.8  # as 100 cm and 1 m are
_SHORTEST_MISSPELT, _SHORTEST_SLIP = 4, 6  # letters
_MISSPELT, _RESPACED, _NEAR = 0.8, 0.88, 0.7  # similarities
_DISTINCT = 4  # consonant sounds
_TWINS = {a: b for n in range(3, 10) for a, b in ((10 + n, 10 * n), (10 * n, 10 + n))}


def which_answer(
    text: str, answers: Sequence[Value], language: str, asked: Set[str] = frozenset()
) -> int | None:
    """The index of the first answer that all of `text` is.

    The words that were `asked` may be left out, as "ocean" may after "Which ocean ...?".
    """
    if len(text) > _LONGEST or not (said := _atoms(text, language)):
        return None
    for is_loose in False, True:  # a foreseen misspelling comes before what it is a misspelling of
        for index, answer in enumerate(answers):
            if isinstance(answer, Term):
                if not is_loose and _fits(text, said, answer, language):
                    return index
            elif any(
                _is_same(said, form, language, is_loose) for form in _forms(answer, language, asked)
            ):
                return index
    return None


def is_part(text: str, answers: Sequence[Value], language: str) -> bool:
    """Whether it is only some of an answer's words, as "Einstein" is."""
    said = [each.key for each in _atoms(text, language)]
    return any(
        len(said) < len(form) and {*said} <= {each.key for each in form}
        for answer in answers
        if not isinstance(answer, Term)
        for form in _forms(answer, language)
    )


def is_near(text: str, answers: Sequence[Value], language: str) -> bool:
    """Whether a recogniser may have made it of an answer, as "thirty" of "thirteen"."""
    letters = "".join(grammar(language).marks.words(text).keys)
    amount = next((each for each in amounts(text, language) if isinstance(each, int)), 0)
    if twin := _TWINS.get(abs(amount), 0) * (-1 if amount < 0 else 1):
        return letters.isalpha() and which_answer(str(twin), answers, language) is not None
    written = ("".join(e.key for e in _atoms(a, language)) for a in answers if isinstance(a, str))
    return any(
        sound.sound_key(letters) == sound.sound_key(each)
        or sound.similarity(letters, each) >= _NEAR
        for each in written
    )


def amounts(text: str, language: str) -> list[Value]:
    """Each way to read all of `text` as a number or a quantity."""
    said = _atoms(text, language)
    return list(_amounts(said[0])) if len(said) == 1 else []


def in_figures(amount: Any, language: str) -> str:
    """As text that `amounts` reads again."""
    if isinstance(amount, Term):
        size, unit = cast(Any, amount.arguments)
        names = vocabulary(language).unit_names.get(unit, [unit])
        return f"{in_figures(size, language)} {names[0 if abs(size) == 1 else -1]}"
    figure = f"{amount:.15f}".rstrip("0") if 0 < abs(amount) < 1e-4 else show(amount)
    return with_decimal_mark(figure, language)


def with_decimal_mark(figures: str, language: str) -> str:
    """With the language's own in place of a point."""
    return figures.replace(".", vocabulary(language).decimal_mark or ".")


@lru_cache(maxsize=256)
def unit_named(text: str, language: str) -> str:
    """The unit that a word or sign stands for, or nothing."""
    reader = grammar(language)
    words = reader.marks.words(text)
    return str(reader.phrases["unit"].read(words, 0).get(len(words.keys), "")) if words.keys else ""


def is_name(word: str, language: str) -> bool:
    """Whether the dictionary has it only with a capital, in a language where that tells."""
    words = {} if vocabulary(language).capital_nouns else dictionary(language) or {}
    return len(word) > 2 and word.title() in words and not words.get(word.lower(), "").islower()


def dictionary(language: str) -> Any:
    """Its words with their lemmas, or None. The first call takes up to a second."""
    from simplemma.strategies import LOW_MEMORY_DICTIONARY_FACTORY

    try:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def _atoms(text: str, language: str) -> list[Atom]:
    reader = grammar(language)
    return without_articles(atoms(reader.marks.words(text), reader), language)


def _forms(answer: Value, language: str, asked: Set[str] = frozenset()) -> Iterator[list[Atom]]:
    for form in prepared((answer,), language)[0].forms:
        yield form
        needed = [at for at, each in enumerate(form) if each.key not in asked]
        if needed and len(short := form[needed[0] : needed[-1] + 1]) < len(form):
            yield short


def _is_same(said: list[Atom], form: list[Atom], language: str, is_loose: bool) -> bool:
    keys, wanted = ([each.key for each in side] for side in (said, form))
    if joined(keys) == joined(wanted):
        return True
    if len(said) == len(form):
        plural = vocabulary(language).plural if is_loose else ""
        return all(
            alike(one, other, plural) >= _SAME_VALUE
            or (is_loose and _is_variant(one.key, other.key, language))
            for one, other in zip(said, form, strict=True)
        )
    letters, meant = "".join(keys), "".join(wanted)  # "jew pitter"
    return (
        is_loose
        and len(said) > len(form)
        and (letters + meant).isalpha()
        and set(keys).isdisjoint([*wanted, *vocabulary(language).function_words])
        and sound.sound_key(letters) == sound.sound_key(meant)
        and len(sound.sound_key(meant)) >= _DISTINCT
        and sound.similarity(letters, meant) >= _RESPACED
    )


def _is_variant(said: str, meant: str, language: str) -> bool:
    """A word that sounds just the same, or no word at all and spelt much the same."""
    if not (said + meant).isalpha():
        return False
    if any({said, meant} <= {*each.split("/")} for each in vocabulary(language).homophones.split()):
        return True
    distance = OSA.distance(said, meant)
    is_slip = distance == 1 and len(meant) >= _SHORTEST_SLIP and said[0] == meant[0]
    if not is_slip and (
        len(meant) < _SHORTEST_MISSPELT
        or distance > len(meant) // 2
        or sound.sound_key(said) != sound.sound_key(meant)
        or sound.similarity(said, meant) < _MISSPELT
    ):
        return False
    words = dictionary(language)
    return words is not None and said not in words and said.title() not in words


def _fits(text: str, said: list[Atom], answer: Term, language: str) -> bool:
    match answer.name, answer.arguments:
        case "Between", (int() | float() as low, int() | float() as high, *written):
            unit = unit_named("".join(map(str, written)), language)
            sizes = [_size(each, unit) for each in amounts(text, language)]
            shares = (convert(each, "percent") for each in amounts(text, language) if not unit)
            sizes += [tidy(each / 100) for each in shares if each]
            return any(e is not None and tidy(low) <= e <= tidy(high) for e in sizes)
        case "Like", (pieces,):
            wanted = [_squeezed(str(each)) for each in members(pieces)]
            read = "".join(each.key for each in said)
            return any(_has_pieces(_squeezed(each), wanted) for each in (text, read))
    return False


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text))


def _has_pieces(text: str, pieces: list[str]) -> bool:
    """Without a regular expression, whose time would grow with each wildcard."""
    if len(pieces) < 2 or not text.startswith(pieces[0]):
        return False
    at = len(pieces[0])
    for piece in pieces[1:-1]:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text[at:].endswith(pieces[-1])


def _amounts(atom: Atom) -> Iterator[Value]:
    for each in atom.readings:
        parts: Any = each.arguments if isinstance(each, Term) else ()
        match each:
            case int() | float() | Term(name="Quantity"):
                yield each
            case Term(name="Fraction"):
                yield tidy(parts[0] + parts[1] / parts[2])
            case Term(name="Ordinal"):
                yield parts[0]


def _size(amount: Any, unit: str) -> float | None:
    """A bare number is in the answer's unit, and any unit will do where that has none."""
    if not isinstance(amount, Term):
        return tidy(amount)
    size, own = cast(Any, amount.arguments)
    is_same = not unit or own in vocabulary().also.get(unit, ())
    return tidy(size) if is_same else convert(amount, unit)
