"""Open Trivia DB's JSON in any of its encodings, and the list that `questions --json` prints."""

import base64
import html
import json
import math
import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import unquote

from hrl_controller.quiz.banks._entry import Entry, FormatError, attempt, difficulty, shuffled
from hrl_controller.quiz.banks._markup import plain
from hrl_controller.quiz.banks._open import open_answers
from hrl_controller.quiz.banks._pictures import Pictures
from hrl_controller.quiz.questions import (
    Accepted,
    Question,
    UnplayableError,
    make_open,
    make_question,
    tidy,
)

_TEXT_KEY = re.compile(r'"(?:question|text)"\s*:')
_ESCAPED_SCRIPT = re.compile(r"&lt;(su[bp])&gt;(.{1,99}?)&lt;/\1&gt;")
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")


def read(text: str, pictures: Pictures) -> Iterator[Entry]:
    """Each result's question, decoded, or why it cannot be played."""
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise FormatError(f"not valid JSON: {error.msg}", error.lineno) from None
    except RecursionError:
        raise FormatError("the JSON is nested too deeply") from None
    items = data.get("results") if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise FormatError("expected a list of questions, or Open Trivia DB's 'results'")
    line, position = 1, 0
    for number, item in enumerate(items, 1):
        fields = item if isinstance(item, dict) else {}
        if ("question" in fields or "text" in fields) and (key := _TEXT_KEY.search(text, position)):
            line, position = line + text.count("\n", position, key.end()), key.end()
        build = partial(_listed, pictures=pictures) if "choices" in fields else _question
        _, found = attempt(line, build, fields)
        yield line, f"{found} (question {number})" if isinstance(found, str) else found


def _question(item: dict[str, Any]) -> Question:
    texts = [_text(item, "question"), _text(item, "correct_answer")]
    texts += [str(item.get("category") or ""), str(item.get("difficulty") or "")]
    texts += _texts(item, "incorrect_answers")
    if item.get("type") in _BASE64_TYPES:
        try:
            texts = [html.escape(base64.b64decode(each).decode()) for each in texts]
        except ValueError:
            raise UnplayableError("not valid base64") from None
    elif "%20" in texts[0] and " " not in texts[0]:
        texts = [html.escape(unquote(each)) for each in texts]
    # An escaped tag is what the question is about, unless it raises or lowers some text.
    texts = [plain(_ESCAPED_SCRIPT.sub(r"<\1>\2</\1>", each)) for each in texts]
    text, right, topic, level, *wrong = texts
    return shuffled(make_question(text, [right, *wrong], 0, topic, difficulty(level)))


def _listed(item: dict[str, Any], pictures: Pictures) -> Question:
    choices, answer = _texts(item, "choices"), _text(item, "answer")
    text = _text(item, "text" if "text" in item else "question")
    if choices:
        question = make_question(text, choices, choices.index(answer) if answer in choices else -1)
    else:
        question = make_open(text, _accepted(item) or open_answers(text, [answer]))
    return pictures.attach(question, [_text(item, "picture")] if item.get("picture") else [])


def _accepted(item: dict[str, Any]) -> list[Accepted]:
    try:
        accepted = [
            Accepted(
                tidy(_text(each, "text")),
                each.get("right") is not False,
                tuple(_texts(each, "pieces")),
                tuple(map(float, _texts(each, "bounds"))),
                _text(each, "unit"),
            )
            for each in item.get("accepted") or ()
        ]
        if all(len(e.bounds) in (0, 2) and all(map(math.isfinite, e.bounds)) for e in accepted):
            return accepted
    except (AttributeError, TypeError, ValueError):
        pass
    raise UnplayableError("'accepted' is not as `questions --json` prints it")


def _text(item: dict[str, Any], key: str) -> str:
    if not isinstance(value := item.get(key), str | bool):
        raise UnplayableError(f"'{key}' is missing or is not text")
    return str(value)


def _texts(item: dict[str, Any], key: str) -> list[str]:
    values = item.get(key)
    if not isinstance(values, list) or not all(isinstance(each, str | bool) for each in values):
        raise UnplayableError(f"'{key}' is missing or is not a list of texts")
    return list(map(str, values))
