"""Excel workbooks, such as Kahoot's template. Every visible sheet with a header is read."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from hrl_controller.quiz.banks import _table
from hrl_controller.quiz.banks._entry import Entry, FormatError

MAX_EXPANDED = 100_000_000

_Sheets = dict[str, list[list[str]]]
_UNREADABLE = "\0"
_NUMBER_FORMAT = re.compile(rb'<xf [^>]*numFmtId="(?!0"|49")')
_FAR_CELL_OR_ERROR = re.compile(rb' r="[A-Z](?:[A-Z]|\d{6})| t="e"')
_SCRIPT_RUN = re.compile(
    rb'(vertAlign val="(su[bp])\w+"(?:[^<]*<(?!(?:\w+:)?t[ >])[^>]*>){1,20}\s*<[^>]*>)([^<]*)'
)


def read(data: bytes) -> list[Entry]:
    sheets = _sheets(data)
    entries: list[Entry] = []
    has_header = False
    for name, cells in sheets.items():
        rows: Iterator[_table.Row] = enumerate(cells, 1)
        if not (header := _table.find_header(rows)):
            continue
        has_header = True
        where = f" (sheet {name!r})" if len(sheets) > 1 else ""
        used = [column for columns in header.columns.values() for column in columns]
        for line, found in _table.read(header, rows):
            if any(cells[line - 1][column] == _UNREADABLE for column in used):
                found = "a cell holds an error, or was turned into a date; format it as text"
            entries.append((line, found + where if isinstance(found, str) else found))
    if not has_header:
        raise FormatError(_table.NO_HEADER)
    return entries


def _sheets(data: bytes) -> _Sheets:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_EXPANDED:
                raise FormatError(f"expands beyond the limit of {MAX_EXPANDED:,} bytes")
            parts = {name: archive.read(name) for name in archive.namelist()}
        plain = "xl/styles.xml" in parts and not (
            _NUMBER_FORMAT.search(parts["xl/styles.xml"].partition(b"<cellXfs")[2])
            or any(_FAR_CELL_OR_ERROR.search(parts[name]) for name in parts if "sheets/" in name)
        )
        data = _with_scripts_as_tags(parts) or data
        return _values(data) if plain else _as_shown(data)
    except FormatError:
        raise
    except Exception:  # a damaged archive fails in more ways than the libraries document
        raise FormatError("not a readable workbook; save it again as .xlsx or CSV") from None


def _with_scripts_as_tags(parts: dict[str, bytes]) -> bytes | None:
    """The workbook with <sup> or <sub> around such text, if any: the readers make 102 of 10²."""
    changed = {
        name: _SCRIPT_RUN.sub(rb"\1&lt;\2&gt;\3&lt;/\2&gt;", part)
        for name, part in parts.items()
        if ("sheets/" in name or "sharedStrings" in name) and b"vertAlign" in part
    }
    if not changed:
        return None
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, part in (parts | changed).items():
            archive.writestr(name, part)
    return packed.getvalue()


def _values(data: bytes) -> _Sheets:
    """The fast way. It cannot see number formats, and fills in every cell up to the farthest."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        sheet.name: [
            [value if isinstance(value, str) else _shown(value, "") for value in row]
            for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        ]
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible
    }


def _as_shown(data: bytes) -> _Sheets:
    from openpyxl import load_workbook

    sheets: _Sheets = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some writers state them wrongly
            rows = [
                [
                    _UNREADABLE if cell.data_type == "e" else _shown(cell.value, cell.number_format)
                    for cell in row[: _table.MAX_COLUMNS]
                ]
                for row in islice(sheet.iter_rows(), _table.HEADER_ROWS + _table.MAX_ROWS + 1)
            ]
            width = max(map(len, rows), default=0)
            sheets[sheet.title] = [row + [""] * (width - len(row)) if row else [] for row in rows]
    return sheets


def _shown(value: object, style: str | None) -> str:
    """A cell as its author sees it: 50%, not 0.5."""
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime.date | datetime.timedelta):
        return _UNREADABLE  # Excel makes 2 January of "1/2", and what was typed is lost
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    if not style:
        return f"{value:.15g}"
    if "%" in style:
        return f"{value * 100:.12g}%"
    if "?/" in style:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(999), 1)
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")
    if currency := re.search("[$£€¥]", style.replace("[$", "[")):
        return f"{currency[0]}{value:.2f}".removesuffix(".00")
    return f"{value:.15g}"
