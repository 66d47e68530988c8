"""Moodle's GIFT format: multiple choice, missing word, true or false, short and numerical."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hrl_controller.quiz.banks._entry import Entry, attempt, explained, quoted, spread
from hrl_controller.quiz.banks._markup import FORMULA, TAG, plain
from hrl_controller.quiz.banks._numbers import numerical
from hrl_controller.quiz.banks._pictures import Pictures, split_picture
from hrl_controller.quiz.questions import (
    Accepted,
    Question,
    UnplayableError,
    make_open,
    make_question,
    tidy,
)

SIGNATURE = re.compile(r"\{\s*(?:[=#}]|[^{}~]{0,200}~|(?i:t|f|true|false)\s*[#}])")

# An escaped character waits in a private-use code point until the structure has been read.
_HIDDEN = {character: chr(0xF0000 + index) for index, character in enumerate("~=#{}:\\n")}
_SHOWN = str.maketrans({code: "\n" if sign == "n" else sign for sign, code in _HIDDEN.items()})
_HIDE = str.maketrans({sign: _HIDDEN[sign] for sign in "~=#{}"})
_GAP = chr(0xF0000 + len(_HIDDEN))
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_ENTITY = re.compile(r"&#\w{1,8};")
_TEX_WITH_N = re.compile(rf"{_HIDDEN['n']}(?=(?:eq?|u|ot|otin|eg|icefrac)(?![A-Za-z]))")
_BRACES = re.compile(r"\{[^{}=~#]*\}")
_PARTS = re.compile(r"([^{}]*)\{([^{}]*)\}([^{}]*)")
_SYNTAX = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_CHOICE = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*)#?([^=~]*)")
_WILDCARD = re.compile(r"(?<!\\)\*+")


def read(text: str, pictures: Pictures) -> list[Entry]:
    """Each block's question under its category, or why it cannot be played."""
    text = _ESCAPE.sub(lambda match: _HIDDEN[match[1]], text)
    blocks = _blocks(text)
    return spread([attempt(line, _pictured, each, topic, pictures) for line, each, topic in blocks])


def _forgiven(line: str) -> str:
    """With the escapes that an author left out inside markup, where the meaning is plain."""
    if "<" in line:
        line = TAG.sub(lambda tag: tag[0].translate(_HIDE) if '="' in tag[0] else tag[0], line)
    if "&#" in line:
        line = _ENTITY.sub(lambda entity: entity[0].translate(_HIDE), line)
    if "$" in line or "\\" in line:
        line = FORMULA.sub(_forgiven_formula, line)
    return line


def _forgiven_formula(formula: re.Match[str]) -> str:
    source, count = _TEX_WITH_N.sub(r"\\n", formula[0]), 1
    while count:
        source, count = _BRACES.subn(lambda pair: pair[0].translate(_HIDE), source)
    return source


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each question's first line, source and category."""
    block: list[str] = []
    start, topic, is_open = 0, "", False
    for number, line in enumerate([*text.split("\n"), "$CATEGORY:"], 1):
        line = _forgiven(line.strip())
        is_category = line[:10].upper() == "$CATEGORY:"
        if line.startswith("//") or (is_open and not line):
            continue
        if block and (not line or is_category or (is_open and "{" in line)):
            yield start, "\n".join(block), topic
            block, is_open = [], False
        if is_category:
            topic = line[10:].rpartition("/")[2].strip().removeprefix("Default for ")
        elif line:
            start = start if block else number
            block.append(line)
            if "{" in line or "}" in line:
                is_open = line.rfind("{") > line.rfind("}")


def _pictured(source: str, topic: str, pictures: Pictures) -> Question:
    if source.startswith("::"):
        source = source[2:].partition("::")[2]
    if not (parts := _PARTS.fullmatch(source)):
        raise UnplayableError("needs one pair of { } with answers, then an empty line")
    before, body, after = parts.groups()
    syntax = named[1] if (named := _SYNTAX.match(before)) else "moodle"
    stem = f"{before}{_GAP}{after}"
    if syntax != "markdown" and ("<" not in stem or syntax == "plain"):
        return _question(stem, body, syntax, topic)
    stem, names = split_picture(stem.translate(_SHOWN), syntax == "markdown")
    return pictures.attach(_question(stem, body, syntax, topic), names)


def _question(stem: str, body: str, syntax: str, topic: str) -> Question:
    text, _, rest = map(str.strip, _plain(stem, syntax).partition(_GAP))
    if rest and not (rest == "." and text.endswith((".", "?", "!"))):
        text = f"{text} blank{'' if rest[0] in '.,?!' else ' '}{rest}"
    body, _, general = map(str.strip, body.partition("####"))
    verdict, *feedback = map(str.strip, body.split("#"))  # for a wrong answer, then a right one
    verdict, read = verdict.upper(), partial(_plain, syntax=syntax)
    if verdict in ("T", "TRUE", "F", "FALSE"):
        question = make_question(text, ["True", "False"], int(verdict[0] == "F"), topic)
        return explained(question, general or next(filter(None, feedback[:2][::-1]), ""), read)
    if not body:
        raise UnplayableError("an essay question has no answer to check")
    if "~" not in body or body[0] == "#":
        answers = list(_open_answers(body, syntax))
        question = make_open(text, [each for each, _ in answers], topic)
        return explained(question, general or answers[question.answer][1], read)
    # As in Moodle, the first choice needs no sign and an empty ~ is no choice, so ~= means =.
    choices = [each for each in _CHOICE.findall(f"~{body}") if each[0] == "=" or each[2].strip()]
    marks = [float(weight or 100 * (sign == "=")) for sign, weight, _, _ in choices]
    if marks.count(100) != 1:
        several = sum(mark > 0 for mark in marks) > 1
        raise UnplayableError(
            f"{'several choices are' if several else 'no choice is'} marked right"
        )
    options = [_plain(choice, syntax) for _, _, choice, _ in choices]
    question = make_question(text, options, right := marks.index(100), topic)
    return explained(question, general or choices[right][3], read)


def _open_answers(body: str, syntax: str) -> Iterator[tuple[Accepted, str]]:
    """Each with its feedback. A point cannot be split, so only a weight of 100% is right."""
    is_number = body[0] == "#"
    body = body.removeprefix("#").partition("~")[0].strip()  # after ~, feedback on all others
    if "->" in body and body.count("=") > 1:
        raise UnplayableError("a matching question cannot be played by voice")
    for _, weight, written, feedback in _CHOICE.findall("=" + body.removeprefix("=")):
        right = float(weight or 100) >= 100
        if not is_number:
            pieces = _WILDCARD.split(_plain(written, syntax))
            pieces = [each.replace("\\*", "*") for each in pieces]
            gaps = tuple(map(tidy, pieces)) if pieces[1:] else ()
            yield Accepted(tidy("".join(pieces)), right, gaps), feedback
        elif right or written.strip() != "*":
            value, _, tolerance = written.translate(_SHOWN).partition(":")
            if not (number := numerical(value, tolerance, marks=None)):
                raise UnplayableError(f"the answer {quoted(written.strip())} is not a number")
            yield replace(number, right=right), feedback


def _plain(text: str, syntax: str) -> str:
    if "[" in text and (named := _SYNTAX.match(text)):
        text, syntax = text[named.end() :], named[1]
    return plain(text if text.isascii() else text.translate(_SHOWN), syntax)
