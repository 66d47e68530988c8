"""Questions in rows under a header, from a CSV file or a worksheet."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from hrl_controller.quiz.banks._entry import (
    Entry,
    FormatError,
    attempt,
    difficulty,
    explained,
    quoted,
    shuffled,
    spread,
)
from hrl_controller.quiz.banks._markup import plain
from hrl_controller.quiz.banks._open import open_answers
from hrl_controller.quiz.banks._pictures import Pictures, split_picture
from hrl_controller.quiz.banks._words import ENGLISH, SheetWords, other_languages
from hrl_controller.quiz.questions import (
    MAX_CHOICES,
    Accepted,
    Question,
    UnplayableError,
    make_open,
    make_question,
    tidy,
)

Row = tuple[int, Sequence[str]]

MAX_ROWS = 200_000
MAX_COLUMNS = 100
HEADER_ROWS = 50
NO_HEADER = (
    f"no header in the first {HEADER_ROWS} rows; name the columns as in"
    " 'Question, A, B, C, D, Answer', or use GIFT, Aiken, Open Trivia DB or OpenTriviaQA"
)

_NOUN = "(?:answer|choice|option|alternative)"
_ROLES = {
    "text": re.compile("(?:quiz )?questions?(?: text)?|prompt"),
    "choice": re.compile(rf"(?:{_NOUN} ?)*([a-j])|(?:{_NOUN} ?)*(\d\d?)|choice|option"),
    "list": re.compile("choices|options|alternatives"),
    "wrong": re.compile(rf"(?:wrong|incorrect|distractor)s? ?(?:{_NOUN}s?)? ?\w?"),
    "key": re.compile(
        rf"(?:(?:correct|right) ?(?:{_NOUN}s?)?|answer|solution|key)"
        "(?: (?:key|number|letter|text))?"
    ),
    "topic": re.compile("topic|category|subject|theme"),
    "level": re.compile("difficulty(?: level)?|level"),
    "why": re.compile("(?:answer )?explanation|why|reason|(?:general )?feedback"),
    "also": re.compile(
        r"(?:accept(?:ed|able)|other|alternat(?:e|ive)) answers?(?: \d\d?)?|also accept(?:ed)?"
    ),
    "tolerance": re.compile(r"tolerance|margin(?: of error)?|±|\+/?-"),
    "unit": re.compile("units?"),
    "kind": re.compile("(?:question )?(?:type|kind)"),
    "picture": re.compile("(?:picture|image|photo|img)s?(?: (?:file|name|file ?name|link|url))?"),
}
_OPTIONAL = ("topic", "level", "why", "tolerance", "unit", "kind", "picture")
_KINDS = {
    "number": re.compile("num(?:ber|eric|erical)(?: answer)?"),
    "short": re.compile("(?:short|open|text|free|type)(?:[ -]?(?:answer|text|ended))?"),
    "choice": re.compile(r"(?:multi(?:ple)?|single)?[ -]?choice|mcq?|true\W*(?:or )?false"),
}
_TWO_WAYS = {word.lower(): [*pair] for pair in (("True", "False"), ("Yes", "No")) for word in pair}
_NEEDS_CHOICES = re.compile(
    r"(?i)\b(?:which|what|who)\b.*\b(?:of these|the following)\b|\ba\) .*\bb\) |\bodd one out\b"
)
_BLANK = re.compile(r"(?i)[-\u2013\u2014]|n/a|none|exact")
_NO_CHOICES = "no choices are given; add them, or write 'short' or 'number' in a column 'Type'"
_LOG = logging.getLogger(__name__)
_REMARK = re.compile(r"\(.*?\)|\s[-\u2013\u2014]\s.*|[:*?#.]")
_PLACE = re.compile(rf"(?:{_NOUN} ?)?\(?([a-j]|\d\d?)(?:[.,]0+|[.):]|[.):] (.+))?")
_SEVERAL = re.compile(r"\w(?:(?: ?[,;&/+] ?| and | or | )\w)+")
_WHOLE = re.compile(r"^(\d+)[.,]0{1,2}$")


@dataclass(frozen=True)
class TableHeader:
    """Which columns hold what."""

    names: Sequence[str]
    columns: dict[str, list[int]]
    by_place: bool  # the key's heading says that it holds places, as in Kahoot's template
    by_text: bool
    words: SheetWords


def find_header(rows: Iterator[Row]) -> TableHeader | None:
    """The header, after which `rows` goes on with the questions."""
    keyless = 0
    for line, cells in islice(rows, HEADER_ROWS):
        columns: dict[str, list[int]] = {}
        labels = {}
        words, names = _headings(cells)
        for column, name in enumerate(names):
            bare = tidy(_REMARK.sub("", name))
            for role, pattern in _ROLES.items():
                if match := pattern.fullmatch(bare):
                    columns.setdefault(role, []).append(column)
                    if role == "choice":
                        labels[column] = _place(match[1] or match[2] or "1")
                    break
        if "text" not in columns and "text" in names:
            columns["text"] = [names.index("text")]
        if "text" not in columns or columns.keys() <= {"text", "why", "kind", "picture", "unit"}:
            continue
        if "key" not in columns and "also" in columns:
            columns["key"] = [columns["also"].pop(0)]
        if "key" not in columns:
            keyless = keyless or line
            continue
        if len(columns["text"]) > 1 or len(columns["key"]) > 1:
            raise FormatError("two columns name the question or the answer; rename one", line)
        columns.get("choice", []).sort(key=labels.__getitem__)
        key = names[columns["key"][0]]
        by_place = any(sign in key for sign in ("answer(s)", "number", "letter"))
        by_text = "text" in key
        by_place, by_text = by_place and not by_text, by_text and not by_place
        return TableHeader(cells, columns, by_place, by_text, words)
    if keyless:
        raise FormatError("no column gives the right answer; add one named 'Answer'", keyless)
    return None


def read(
    header: TableHeader, rows: Iterable[Row], pictures: Pictures, marks: str = ""
) -> list[Entry]:
    """The questions in the rows below `header`. `marks` is the likely decimal mark, if known."""
    table = _Table(header, pictures, marks)
    entries = []
    used = [column for role in _ROLES if role not in _OPTIONAL for column in table[role]]
    for count, (line, cells) in enumerate(rows):
        if count == MAX_ROWS:
            raise FormatError(f"more than the limit of {MAX_ROWS:,} rows")
        if len(cells) < len(header.names):
            cells = [*cells, *[""] * (min(len(header.names), MAX_COLUMNS) - len(cells))]
        if any(cells[column].strip() for column in used) and cells != header.names:
            entries.append(attempt(line, table.question, line, cells))
    if table.numbered and table.small:
        entries = [(line, _NO_CHOICES if line in table.small else each) for line, each in entries]
    if lines := [
        str(n) for n, each in entries if n in table.unmarked and not isinstance(each, str)
    ]:
        _LOG.warning(
            "no choices in row %s, so the answer must be said freely; a column 'Type' with"
            " 'short' or 'number' confirms that",
            ", ".join(lines[:10]) + ", ..." * (len(lines) > 10),
        )
    if table.has_zero and not table.has_last:
        doubt = "some answers are 0, so it is unclear where counting starts; use letters"
        return [(line, doubt if line in table.numbered else found) for line, found in entries]
    return entries if table.has_places else spread(entries)


def _headings(cells: Sequence[str]) -> tuple[SheetWords, list[str]]:
    """The language in which a row names the questions' column, and the row in English."""
    names = [tidy(cell[:200].replace("_", " ")).casefold() for cell in cells[:MAX_COLUMNS]]
    for words in ENGLISH, *other_languages():
        english = [words.in_english(name) for name in names]
        if any(_ROLES["text"].fullmatch(tidy(_REMARK.sub("", name))) for name in english):
            return words, english
    return ENGLISH, names


def _place(label: str) -> int:
    return int(label) - 1 if label.isdecimal() else ord(label) - ord("a")


def _folded(text: str) -> str:
    text = tidy(text).casefold()
    return _WHOLE.sub(r"\1", text) if text.endswith("0") else text


class _Table:
    """Turns rows into questions, and notes how the answer keys were written."""

    def __init__(self, header: TableHeader, pictures: Pictures, marks: str) -> None:
        self._header, self._pictures, self._marks = header, pictures, marks
        self._named = {column for columns in header.columns.values() for column in columns}
        self.unmarked: set[int] = set()  # open questions in a table that has room for choices
        self.small: set[int] = set()  # those of them whose answer could be a choice's number
        self.numbered: set[int] = set()
        self.has_zero = self.has_last = self.has_places = False

    def __getitem__(self, role: str) -> Sequence[int]:
        return self._header.columns.get(role, ())

    def question(self, line: int, cells: Sequence[str]) -> Question:
        why = cells[self["why"][0]] if self["why"] else ""
        text, names = split_picture(cells[self["text"][0]])
        for column in self["picture"]:
            names += split_picture(cells[column])[1] or filter(None, [cells[column].strip()])
        question = self._pictures.attach(self._question(line, text, cells), names, line)
        return explained(question, why, plain)

    def _question(self, line: int, text: str, cells: Sequence[str]) -> Question:
        if any(cell.strip() for cell in cells[len(self._header.names) :]):
            raise UnplayableError("more cells than the header; quote text that holds a separator")
        text, key = plain(text), tidy(plain(cells[self["key"][0]]))
        topic = cells[self["topic"][0]] if self["topic"] else ""
        words = self._header.words
        level = difficulty(words.in_english(cells[self["level"][0]]) if self["level"] else "")
        if not key:
            spills = any("\n" in cell for cell in cells)
            raise UnplayableError(f"no right answer is given{'; is a quote left open?' * spills}")
        if wrong := [plain(cells[column]) for column in self["wrong"] if cells[column].strip()]:
            wrong = _split(wrong[0]) if len(self["wrong"]) == 1 else wrong
            return shuffled(make_question(text, [key, *wrong], 0, topic, level))
        slots = [plain(cells[column]).strip() for column in self["choice"]]
        if not slots and self["list"]:
            slots = _split(plain(cells[self["list"][0]]).strip())
        if not any(slots) and not (slots := _TWO_WAYS.get(key.lower()) or words.two_ways(key)):
            return make_open(text, self._accepted(line, text, key, cells), topic, level)
        place = self._answer(line, key, slots)
        return make_question(
            text, filter(None, slots), place - slots[:place].count(""), topic, level
        )

    def _accepted(self, line: int, text: str, key: str, cells: Sequence[str]) -> list[Accepted]:
        """The answers of a row without choices, unless it looks as if they were left out."""
        named, tolerance, unit = [self._cell(cells, role) for role in ("kind", "tolerance", "unit")]
        named = self._header.words.in_english(named)
        kind = named and next((k for k, e in _KINDS.items() if e.fullmatch(named.lower())), "")
        if not (kind := kind or ("number" if (tolerance + unit).strip("0") else "")):
            self._check_open(line, text, key, cells)
        elif kind == "choice":
            raise UnplayableError(_NO_CHOICES)
        written = [plain(cells[column]) for column in (*self["key"], *self["also"])]
        return open_answers(text, written, kind, tolerance, unit, self._marks)

    def _cell(self, cells: Sequence[str], role: str) -> str:
        columns = self[role]
        return text if columns and not _BLANK.fullmatch(text := tidy(cells[columns[0]])) else ""

    def _check_open(self, line: int, text: str, key: str, cells: Sequence[str]) -> None:
        others = [_folded(c) for at, c in enumerate(cells) if at not in self._named and c.strip()]
        room = len(self["choice"]) or (MAX_CHOICES if self["list"] or self["wrong"] else 0)
        match = _PLACE.fullmatch(wanted := _folded(key))
        is_place = match and 0 <= _place(match[1]) < (room or len(others) * (len(others) > 1))
        is_bare_number = bool(room and wanted.isdecimal() and not self._header.by_place)
        if (is_place and not is_bare_number) or _NEEDS_CHOICES.search(text):
            raise UnplayableError(_NO_CHOICES)
        if others[1:] and wanted in others:
            raise UnplayableError("its choices seem to be in other columns; head them A, B, C, D")
        if room:
            self.unmarked.add(line)
        if is_place:
            self.small.add(line)

    def _answer(self, line: int, key: str, slots: list[str]) -> int:
        wanted, folded = _folded(key), [_folded(slot) for slot in slots]
        named = folded.index(wanted) if wanted in folded else None
        match = None if self._header.by_text else _PLACE.fullmatch(wanted)
        place = _place(match[1]) if match else -1
        if match and 0 <= place < len(slots) and slots[place] and match[2] in (None, folded[place]):
            if named not in (None, place) and not self._header.by_place:
                raise UnplayableError(
                    f"the answer {quoted(key)} is both one choice's text and another's place;"
                    " head the column 'Answer text', 'Answer number' or 'Answer letter'"
                )
            self.has_places = True
            if match[1].isdecimal():
                self.numbered.add(line)
                self.has_last |= place == len(slots) - 1
            return place
        if named is not None and not (match and self._header.by_place):
            return named
        self.has_zero |= wanted == "0"
        if _SEVERAL.fullmatch(wanted):
            raise UnplayableError(f"several answers are right ({quoted(key)}); keep one")
        raise UnplayableError(f"the answer {quoted(key)} is not one of the choices")


def _split(cell: str) -> list[str]:
    """The choices that share one cell."""
    separator = next((each for each in ("|", "\n", ";") if each in cell), ", ")
    return [part.strip() for part in cell.split(separator)]
