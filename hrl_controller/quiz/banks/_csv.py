"""Tables saved as text, with commas, semicolons, tabs or bars between the cells."""

import csv
import io
from collections.abc import Iterator

from hrl_controller.quiz.banks import _table
from hrl_controller.quiz.banks._entry import Entry, FormatError
from hrl_controller.quiz.banks._pictures import Pictures

_MARKS = {",": ".", ";": ","}  # spreadsheets save with semicolons where a comma marks decimals


def read(text: str, pictures: Pictures) -> list[Entry]:
    """The rows' questions, by the first separator that reveals a header."""
    for separator in ",;\t|":
        rows = _rows(text, separator)
        if header := _table.find_header(rows):
            return _table.read(header, rows, pictures, _MARKS.get(separator, ""))
    raise FormatError(_table.NO_HEADER)


def _rows(text: str, separator: str) -> Iterator[_table.Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:
                _check_quotes(cells, separator, line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise FormatError("a cell is far too long; is a quote left open?", line) from None


def _check_quotes(cells: list[str], separator: str, line: int) -> None:
    """Refuse a cell that has swallowed the rows below it."""
    for cell in cells:
        if sum(part.count(separator) > 2 for part in cell.split("\n")) > 1:
            raise FormatError("a cell holds whole rows; close the quote that opens here", line)
