"""A question's key as the dialogue holds it, and what follows from it: verdicts and hints.

The key of a question with choices is the right one's place. That of an open question is
`Key(words to tell, foreseen answers, whether each is right)`.
"""

import math

from belief_state.model import Term, Value, members, show
from belief_state.understanding import amounts, which_answer, with_decimal_mark
from hrl_controller.control import arguments, count
from hrl_controller.quiz.questions import Accepted, Question

_SHORTEST_HINTED = 3  # letters


def key_of(question: Question, language: str = "en") -> Value:
    """The last argument of its `item`."""
    if not question.accepted:
        return question.answer + 1
    foreseen = tuple(map(_foreseen, question.accepted))
    told = question.answer_text
    told = with_decimal_mark(told, language) if question.kind == "number" else told
    return Term("Key", told, foreseen, tuple(e.right for e in question.accepted))


def right_answer(key: Value) -> Value:
    """What a player's `Answer` holds at best: a place, or words."""
    return arguments(key)[0] if isinstance(key, Term) else key


def is_right(answer: Value, key: Value, language: str) -> bool:
    """None, which is a wizard's unknown answer, is not."""
    if answer == right_answer(key):
        return True
    if answer is None or not isinstance(key, Term):
        return False
    _, foreseen, verdicts = key.arguments
    text = answer if isinstance(answer, str) else show(answer)
    index = which_answer(text, members(foreseen), language)
    return index is not None and bool(members(verdicts)[index])


def solution(choices: Value, key: Value) -> Term:
    """`Solution(place, words)`. An open question has no place."""
    if isinstance(key, Term):
        return Term("Solution", None, right_answer(key))
    return Term("Solution", key, members(choices)[count(key) - 1])


def hint(question: Question, tried: tuple[Value, ...], language: str) -> Value:
    """`Without(choice)`, `Initial(letter)`, `Above(n)`, `Below(n)` or `Within(low, high)`.

    True if any hint would give the answer away.
    """
    if question.choices:
        out = (question.answer + 1, *tried)
        wrong = [each for place, each in enumerate(question.choices, 1) if place not in out]
        return Term("Without", wrong[-1]) if len(wrong) > 1 else True
    answer = question.accepted[question.answer]
    if answer.bounds:
        last = amounts(tried[-1], language) if tried and isinstance(tried[-1], str) else []
        return _bracket(answer.bounds[0], answer.bounds[1], next(iter(last), None))
    is_long = len(answer.text) >= _SHORTEST_HINTED and answer.text[0].isalpha()
    return Term("Initial", answer.text[0].upper()) if is_long else True


def _bracket(low: float, high: float, tried: Value) -> Term:
    if isinstance(tried, int | float) and not low <= tried <= high:
        return Term("Above" if tried < low else "Below", tried)
    step = 10 ** max(len(str(int(max(abs(low), abs(high))))) - 1, 1)
    floor = (math.ceil(low / step) - 1) * step
    ceiling = (math.floor(high / step) + 1) * step
    is_halfway = floor + ceiling == low + high
    return Term("Within", floor, ceiling + step * is_halfway)


def _foreseen(answer: Accepted) -> Value:
    if answer.bounds:
        return Term("Between", *answer.bounds, answer.unit)
    return Term("Like", answer.pieces) if answer.pieces else answer.text
