"""Writing CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from dialogue_events.data_folder import private, restrict
from dialogue_events.errors import InputError

# A spreadsheet set to another separator starts a new cell at a semicolon, tab or line break.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[ "]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table as CSV. Text that could run as a formula gets a leading apostrophe.

    Numbers stay numbers, and None is an empty cell.
    """
    output = io.StringIO()
    csv.writer(output).writerows(map(_cell, row) for row in chain([header], rows))
    return output.getvalue()


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Save `csv_text` for its owner alone, as UTF-8 with the mark by which Excel knows it."""
    content = csv_text(header, rows).encode("utf-8-sig", errors="replace")
    try:
        with open(path, "wb", opener=private) as file:
            restrict(path)  # one that was there keeps its mode
            file.write(content)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    return _FORMULA.sub(r"\1'", str(value).replace("\0", ""))
