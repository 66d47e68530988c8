"""Excel workbooks, such as Kahoot's template. Every visible sheet with a header is read."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from xml.etree import ElementTree
from zipfile import ZipFile

from hrl_controller.quiz.banks import _table
from hrl_controller.quiz.banks._entry import Entry, FormatError
from hrl_controller.quiz.banks._pictures import Pictures, Placed
from hrl_controller.quiz.banks._xlsx_pictures import placed_pictures

MAX_EXPANDED = 100_000_000

_Sheets = dict[str, list[list[str]]]
_UNREADABLE = "\0"
_NAMESPACES = {  # of Excel's "Strict Open XML", and of the usual kind
    b"purl.oclc.org/ooxml/%s/%s" % pair: b"schemas.openxmlformats.org/%s/2006/%s" % pair
    for pair in ((b"spreadsheetml", b"main"), (b"officeDocument", b"relationships"))
}
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")  # such as _x000D_ in a line break
_SCRIPT_RUN = re.compile(
    rb'(vertAlign val="(su[bp])\w+"(?:[^<]*<(?!(?:\w+:)?t[ >])[^>]*>){1,20}\s*<[^>]*>)([^<]*)'
)


def read(data: bytes, pictures: Pictures) -> list[Entry]:
    """The questions of a workbook, or for each row that is none, why not."""
    sheets, placed = _sheets(data)
    entries: list[Entry] = []
    has_header = False
    for name, cells in sheets.items():
        rows: Iterator[_table.Row] = enumerate(cells, 1)
        if not (header := _table.find_header(rows)):
            continue
        has_header = True
        where = f" (sheet {name!r})" if len(sheets) > 1 else ""
        used = [column for columns in header.columns.values() for column in columns]
        here = placed.get(name, [])
        for row, column, _ in (each for each in here if each.row <= len(cells)):
            if cells[row - 1][column : column + 1] == [_UNREADABLE]:  # a picture in the cell
                cells[row - 1][column] = ""
        for line, found in _table.read(header, rows, pictures.with_rows(here, _answers(header))):
            if any(cells[line - 1][column] == _UNREADABLE for column in used):
                found = "a cell holds an error, or was turned into a date; format it as text"
            entries.append((line, found + where if isinstance(found, str) else found))
    if not has_header:
        raise FormatError(_table.NO_HEADER)
    return entries


def _answers(header: _table.TableHeader) -> set[int]:
    return {
        at for role in ("choice", "list", "wrong", "key") for at in header.columns.get(role, ())
    }


def _sheets(data: bytes) -> tuple[_Sheets, dict[str, list[Placed]]]:
    try:
        with ZipFile(io.BytesIO(data)) as archive, ZipFile(bare := io.BytesIO(), "w") as copy:
            if sum(part.file_size for part in archive.infolist()) > MAX_EXPANDED:
                raise FormatError(f"expands beyond the limit of {MAX_EXPANDED:,} bytes")
            for name in dict.fromkeys(archive.namelist()):
                if not name.startswith(("docProps/", "xl/media/")):
                    copy.writestr(name, _cells_only(name, archive.read(name)))
            placed = placed_pictures(archive)
        return _as_shown(bare), placed
    except FormatError:
        raise
    except Exception:  # a damaged archive fails in more ways than the library documents
        raise FormatError("not a readable workbook; save it again as .xlsx or CSV") from None


def _cells_only(name: str, part: bytes) -> bytes:
    """A part without its looks, over which openpyxl refuses what other programs write."""
    for strict, usual in _NAMESPACES.items():
        part = part.replace(strict, usual)
    if name == "xl/styles.xml":
        styles = ElementTree.fromstring(part)
        styles[:] = [each for each in styles if each.tag.endswith(("}numFmts", "}cellXfs"))]
        for style in styles.iterfind("{*}cellXfs/*"):
            style.attrib, style[:] = {"numFmtId": style.get("numFmtId", "0")}, []
        return bytes(ElementTree.tostring(styles))
    if name == "xl/workbook.xml":
        return re.sub(rb"(?s)<(bookViews|definedNames)>(?:.*?</\1>|.*)", b"", part)
    # openpyxl makes 102 of 10², so raised and lowered text gets tags
    part = _SCRIPT_RUN.sub(rb"\1&lt;\2&gt;\3&lt;/\2&gt;", part)
    before, found, rest = part.partition(b"<sheetData>")
    if found and (root := re.match(rb"(?s).*?<worksheet\b.*?(>|$)", before)):
        return b"".join([root[0], found, *rest.partition(b"</sheetData>")[:2], b"</worksheet>"])
    return part


def _as_shown(file: io.BytesIO) -> _Sheets:
    from openpyxl import load_workbook

    sheets: _Sheets = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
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
        return _ESCAPE.sub(
            lambda found: chr(int(found[1], 16)), "" if value is None else str(value)
        )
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
