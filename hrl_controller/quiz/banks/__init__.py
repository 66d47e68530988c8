"""Reading teachers' question banks. Each format has one reader here."""

import logging
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from dialogue_events.errors import InputError
from dialogue_events.paths import config_dir
from hrl_controller.quiz.banks import _aiken, _csv, _gift, _opentdb, _opentriviaqa
from hrl_controller.quiz.banks._entry import Entry, FormatError
from hrl_controller.quiz.banks._pictures import Pictures
from hrl_controller.quiz.questions import Bank, Question, Skipped

__all__ = ["load_bank"]

MAX_BYTES = 30_000_000
MAX_QUESTIONS = 100_000

_NOT_TEXT = "not a workbook or a text file; save it as .xlsx or as UTF-8 text"
_LOST = "holds a character that could not be decoded; type it again and save the file as UTF-8"
_NOT_IN_WINDOWS = dict.fromkeys(b"\x81\x8d\x8f\x90\x9d", "\ufffd")
_LOG = logging.getLogger(__name__)


def load_bank(path: Path | str | None = None) -> Bank:
    """The bank in a file, or the shipped one. `InputError` if nothing in it can be played."""
    path = Path(path).expanduser() if path else config_dir() / "questions.csv"
    questions: dict[str, Question] = {}
    lines: dict[str, int] = {}
    skipped = []
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        for count, (line, found) in enumerate(_entries(data, path)):
            if count == MAX_QUESTIONS:
                raise FormatError(f"more than the limit of {MAX_QUESTIONS:,} questions")
            if isinstance(found, str):
                skipped.append(Skipped(line, found))
            elif "\ufffd" in "".join((found.text, found.topic, found.answer_text, *found.choices)):
                skipped.append(Skipped(line, _LOST))
            elif found.id in questions:
                skipped.append(Skipped(line, f"repeats the question on line {lines[found.id]}"))
            else:
                questions[found.id], lines[found.id] = found, line
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"{path}: {_NOT_TEXT}") from None
    except FormatError as error:
        raise InputError(f"{path}{f':{error.line}' if error.line else ''}: {error}") from None
    if not questions:
        reasons = "".join(f"\n{path}:{each.line}: {each.reason}" for each in skipped[:10])
        raise InputError(f"{path}: holds no question that can be played{reasons}")
    return Bank(questions.values(), skipped)


def _decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
    from ftfy import fix_encoding, guess_bytes  # slow to import

    text, encoding = guess_bytes(data.removeprefix(BOM_UTF8))
    if encoding.startswith("utf") or "\0" in text:
        return text
    _LOG.warning(
        "%s:%d: not UTF-8, so it is read as Western European text;"
        " if letters look wrong, save the file as UTF-8",
        path,
        line,
    )
    return "\n".join(map(fix_encoding, text.split("\n"))).translate(_NOT_IN_WINDOWS)


def _entries(data: bytes, path: Path) -> Iterable[Entry]:
    if len(data) > MAX_BYTES:
        raise FormatError(f"larger than the limit of {MAX_BYTES:,} bytes")
    pictures = Pictures(path.parent)
    if data.startswith(b"PK\x03\x04"):
        from hrl_controller.quiz.banks import _xlsx  # slow to import

        return _xlsx.read(data, pictures)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise FormatError("an old or password-protected Office file; save it as plain .xlsx")
    text, suffix = _decoded(data, path), path.suffix.lower()
    if "\0" in text:
        raise FormatError(_NOT_TEXT)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise FormatError("the file is empty")
    if suffix in (".csv", ".tsv"):
        return _csv.read(text, pictures)
    if suffix == ".gift":
        return _gift.read(text, pictures)
    if suffix == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return _opentdb.read(text, pictures)
    return _best_reading(text, pictures)


def _best_reading(text: str, pictures: Pictures) -> list[Entry]:
    """One format's mark can be mere text in another, so the one that plays most is taken."""
    readers = [each for each in (_opentriviaqa, _aiken, _gift) if each.SIGNATURE.search(text)]
    if not readers:
        return _csv.read(text, pictures)
    if len(readers) > 1:  # if they play equally many, the one with most marks gives the reasons
        readers.sort(key=lambda reader: -len(reader.SIGNATURE.findall(text)))
    readings = [list(e.read(text, pictures) if e is _gift else e.read(text)) for e in readers]
    with suppress(FormatError):
        readings.append(_csv.read(text, pictures))
    return max(readings, key=lambda entries: sum(isinstance(e, Question) for _, e in entries))
