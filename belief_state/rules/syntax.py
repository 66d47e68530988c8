"""The written forms of expressions, patterns and templates."""

import inspect
import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol, TypeAlias, runtime_checkable

from belief_state.model.templates import Piece, Template
from belief_state.model.values import MAX_DEPTH, parse_value
from belief_state.rules import conditions, expressions
from belief_state.rules.expressions import Constant, Expression, Free, FunctionCall, Variable
from belief_state.rules.functions import FUNCTIONS, OPERATORS, column_name
from belief_state.rules.parser import MAX_LEVELS, TOO_DEEP, Tree, parse
from belief_state.rules.timing_marks import MARK_NAMES, check_marks, make_mark, read_mark
from belief_state.understanding import patterns
from belief_state.understanding.patterns import Pattern, Phrase
from belief_state.understanding.tokenizer import Language
from dialogue_events.errors import InputError, hint

MAX_CHARACTERS = 5000

_PATTERN_TOKEN = re.compile(r"\{[^{}]*\}|<[^<>]*>|[^()\[\]|*{}<>]+|.", re.DOTALL)
_TEMPLATE_TOKEN = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}|[^(){}|]+|.", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]"}

OwnFunction: TypeAlias = Callable[[Sequence[Expression], Mapping[str, Expression]], Expression]
"""Makes the expression for a call of a domain's own, from its plain and its named arguments."""


@runtime_checkable
class _Table(Protocol):
    def column(self, heading: str) -> str:
        """Raises `InputError` if its rows have no such column."""


class Syntax:
    """Reads the text in a domain's rules. Faults are `InputError`s that do not yet say where.

    `columns` are those that rows can have, if that is known.
    """

    def __init__(
        self,
        language: Language | None = None,
        phrases: Mapping[str, Phrase] | None = None,
        functions: Mapping[str, OwnFunction] | None = None,
        columns: Collection[str] = (),
    ) -> None:
        self.language = language or Language()
        self.phrases = phrases or {}
        self._functions = functions or {}
        self._columns = columns

    def expression(self, text: str) -> Expression:
        """Read a condition or a value, such as `a_u == Request(X)`."""
        if _short(text).isidentifier():
            return _name(text)
        return self._build(parse(text), 0)

    def pattern(self, text: str) -> Pattern:
        """Read words to listen for, such as `[please] lift {X}`."""
        tokens = _PATTERN_TOKEN.findall(_short(text))[::-1]
        try:
            return self._alternatives(tokens, "", 0)
        except InputError as error:
            raise InputError(f"in the pattern '{text}': {error}") from None

    def template(self, text: str, is_said: bool = False) -> Template:
        """Read words such as `(Hello|Hi) {name}`. Those that an act says may have marks."""
        options = self._options(_TEMPLATE_TOKEN.findall(_short(text))[::-1], 0)
        template = options[0] if len(options) == 1 else Template((options,))
        check_marks(template, is_said)
        return template

    def _build(self, tree: Tree | None, depth: int) -> Expression:
        if tree is None:
            return Constant(None)
        if depth > MAX_LEVELS:
            raise InputError(TOO_DEEP)
        if tree.kind == "call" and tree.word in self._functions:
            return self._own_call(tree, depth + 1)
        if tree.kind == "call" and not (tree.word[0].isupper() or is_taken(tree.word)):
            if tree.word in MARK_NAMES:
                raise InputError(f"{tree.word}() stands alone in its braces, in what an act says")
            mend = hint(tree.word, [*FUNCTIONS, *self._functions, *MARK_NAMES])
            mend = mend or "; a term starts with a capital"
            raise InputError(f"unknown function '{tree.word}'{mend}")
        word, parts = tree.word, [self._build(part, depth + 1) for part in tree.parts]
        if tree.kind == "index" or (tree.kind, word) == ("call", "column"):
            self._check_column(tree.parts[0] if tree.parts else None, parts[1:])
        match tree.kind, word, parts:
            case "call", "proper", [_, Constant(value=str(code))]:
                self.language.dictionaries.add(code)
        match tree.kind:
            case "keyword":
                raise InputError(f"'{word}=' cannot stand here; compare with ==, not =")
            case "number":
                if not math.isfinite(number := float(word)):
                    raise InputError(f"the number {word} is too large")
                return Constant(int(word) if word.isdigit() else number)
            case "string":
                return Constant(word[1:-1])
            case "name":
                return _name(word)
            case "call" if word == "items":
                return self._items(parts)
            case "call":
                return _call(word, parts)
            case "has" | "matches":
                pattern = self.pattern(word[1:-1])
                return patterns.Matches(parts[0], pattern, self.language, tree.kind == "matches")
            case "binary":
                return FunctionCall(OPERATORS[word], *parts)
            case "negate" | "index" | "slice":
                return FunctionCall(OPERATORS[tree.kind], *parts)
            case "member":
                return _member(*parts)
            case "outsider":
                return conditions.Not(_member(*parts))
            case "unequal":
                return conditions.Not(conditions.Equals(*parts))
        return _PLAIN[tree.kind](*parts)

    def _own_call(self, call: Tree, depth: int) -> Expression:
        parts, named = [], {}
        for tree in filter(None, call.parts):
            if tree.kind != "keyword":
                parts.append(self._build(tree, depth))
            elif tree.word in named:
                raise InputError(f"{call.word}() is given '{tree.word}' twice")
            else:
                named[tree.word] = self._build(tree.parts[0], depth)
        return self._functions[call.word](parts, named)

    def _check_column(self, rows: Tree | None, parts: list[Expression]) -> None:
        source = self._functions.get(rows.word) if rows and rows.kind == "call" else None
        match parts:
            case [Constant(value=str(heading))] if isinstance(source, _Table):
                source.column(heading)
            case [Constant(value=str(heading))] if self._columns:
                if (name := column_name(heading)) not in self._columns:
                    mend = hint(name, self._columns)
                    raise InputError(f"no table has a column '{heading}'{mend}")

    def _items(self, parts: list[Expression]) -> Expression:
        """`items("drink")`, the values of one of the domain's lists."""
        lists = {name: phrase.items for name, phrase in self.phrases.items() if phrase.items}
        match parts:
            case [Constant(value=str(name))]:
                if name not in lists:
                    raise InputError(f"unknown list '{name}'{hint(name, lists)}")
                return Constant(lists[name])
        raise InputError('items() takes the name of a list in quotes, as in items("drink")')

    def _alternatives(self, tokens: list[str], closer: str, depth: int) -> Pattern:
        if depth > MAX_DEPTH:
            raise InputError(f"nested deeper than {MAX_DEPTH} levels")
        options: list[list[Pattern]] = [[]]
        while (token := tokens.pop() if tokens else "") != closer:
            if not token:
                raise InputError(f"'{closer}' is missing")
            if token == "|":
                options.append([])
            elif token in _CLOSERS:
                options[-1].append(self._alternatives(tokens, _CLOSERS[token], depth + 1))
            elif token in ")]{}<>":
                raise InputError(f"'{token}' has no partner")
            elif token == "*":
                options[-1].append(patterns.Anything())
            elif token[0] in "{<":
                options[-1].append(self._slot(token))
            elif token[0] == "?" and options[-1]:
                raise InputError("write an optional part as [words], not (words)?")
            elif keys := self.language.words(token).keys:
                options[-1].append(patterns.Literal(keys))
        if closer == "]":
            options.append([])
        series = [each[0] if len(each) == 1 else patterns.Series(each) for each in options]
        return series[0] if len(series) == 1 else patterns.Alternatives(series)

    def _slot(self, token: str) -> Pattern:
        name, colon, phrase = (part.strip() for part in token[1:-1].partition(":"))
        if token[0] == "<":
            return patterns.Reference(self._phrase(name), None)
        source = _name(name) if name.replace(".", "_").isidentifier() else None
        if colon and isinstance(source, Free):
            return patterns.Reference(self._phrase(phrase), source)
        if not colon and isinstance(source, Free | Variable):
            return patterns.Slot(source, self.language)
        raise InputError(f"write the slot {token} with a name in capitals, like {{X}}")

    def _phrase(self, name: str) -> Phrase:
        if name not in self.phrases:
            raise InputError(f"unknown phrase '{name}'{hint(name, self.phrases)}")
        return self.phrases[name]

    def _options(self, tokens: list[str], depth: int) -> tuple[Template, ...]:
        if depth > MAX_DEPTH:
            raise InputError(f"the text is nested deeper than {MAX_DEPTH} levels")
        options: list[list[Piece]] = [[]]
        while tokens and not ((token := tokens.pop()) == ")" and depth):
            if token == "|":
                options.append([])
            elif token == "(":
                inner = self._options(tokens, depth + 1)
                options[-1] += [inner] if len(inner) > 1 else ["(", inner, ")"]
            elif token in "{}":
                raise InputError(f"'{token}' has no partner")
            else:
                options[-1].append(self._braced(token[1:-1]) if token[0] == "{" else token)
        return tuple(Template(tuple(pieces)) for pieces in options)

    def _braced(self, text: str) -> Piece:
        """A domain's own function may have a mark's name."""
        mark = read_mark(text)
        if mark and mark[0] not in self._functions:
            return make_mark(*mark)
        return self.expression(text)


_PLAIN: dict[str, type[Expression]] = {
    "choice": expressions.Conditional,
    "any": conditions.Or,
    "all": conditions.And,
    "negated": conditions.Not,
    "equal": conditions.Equals,
    "sequence": expressions.Sequence,
    "set": expressions.SetOf,
}


def is_taken(name: str) -> bool:
    """Whether a built-in function has this name."""
    return name in FUNCTIONS or name == "items"


def _short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
    return text


def _name(name: str) -> Expression:
    if name == "_":
        return expressions.Wildcard()
    if name in ("true", "false", "True", "False", "None"):
        return Constant(parse_value(name.title()))
    if name.isupper():
        return Free(name)
    return Constant(name) if name[0].isupper() else Variable(name)


def _call(name: str, parts: list[Expression]) -> Expression:
    if name[0].isupper():
        return expressions.Compound(name, *parts) if parts else Constant(name)
    try:
        inspect.signature(FUNCTIONS[name]).bind(*parts)
    except TypeError as error:
        raise InputError(f"{name}(): {error}") from None
    return FunctionCall(FUNCTIONS[name], *parts)


def _member(shape: Expression, collection: Expression) -> Expression:
    if type(collection) in (expressions.SetOf, expressions.Sequence):  # its members may be shapes
        return conditions.Or(*(conditions.Equals(shape, part) for part in collection.parts))
    return conditions.Member(shape, collection)
