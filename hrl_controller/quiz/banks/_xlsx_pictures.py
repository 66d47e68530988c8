"""The pictures that lie on a workbook's rows, or are placed in its cells.

openpyxl sees the first kind only when it loads every cell and style, and the second never.
"""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cache
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl.utils.cell import coordinate_to_tuple

from hrl_controller.quiz.banks._pictures import Placed

_RICH = "xl/richData/"
_IN_CELL = re.compile(rb'<c\b(?=[^<>]*\bvm="(\d+)")[^<>]*\br="([A-Z]+\d+)"')


def placed_pictures(archive: ZipFile) -> dict[str, list[Placed]]:
    """By the name of the sheet."""
    names = archive.namelist()
    if not any("/media/" in name for name in names):
        return {}
    read, found = cache(archive.read), {}
    sheets = _links(archive, "xl/workbook.xml")
    in_cells = list(_cell_pictures(archive)) if _RICH + "richValueRel.xml" in names else []
    for sheet in _root(archive, "xl/workbook.xml").iterfind(".//{*}sheet"):
        part = sheets.get(_link(sheet, "id"), "")
        drawings = (each for each in _links(archive, part).values() if "/drawing" in each)
        placed = [p for e in drawings if e.endswith(".xml") for p in _drawn(archive, e, read)]
        for number, cell in _IN_CELL.findall(archive.read(part)) if in_cells else ():
            if file := in_cells[int(number) - 1]:
                row, column = coordinate_to_tuple(cell.decode())
                placed.append(Placed(row, column - 1, read(file)))
        found[sheet.get("name", "")] = placed
    return found


def _drawn(archive: ZipFile, part: str, read: Callable[[str], bytes]) -> Iterator[Placed]:
    """Each belongs to the cell at its middle, since a corner often juts into the next."""
    files = _links(archive, part)
    for anchor in _root(archive, part):
        corners = [each for each in anchor if each.tag.endswith(("}from", "}to"))]
        for picture in anchor.iterfind(".//{*}pic//{*}blip") if corners else ():
            row, column = (
                sum(int(each.findtext(f"{{*}}{axis}", "0")) for each in corners) // len(corners)
                for axis in ("row", "col")
            )
            file = files.get(_link(picture, "embed"))  # none if it is only linked
            yield Placed(row + 1, column, read(file) if file else b"")


def _cell_pictures(archive: ZipFile) -> Iterator[str]:
    """The file for each number that a cell's `vm` can hold. Empty where that is no picture."""
    files = _links(archive, _RICH + "richValueRel.xml")
    listed = [files.get(_link(e, "id"), "") for e in _root(archive, _RICH + "richValueRel.xml")]
    structures = _root(archive, _RICH + "rdrichvaluestructure.xml")
    values, metadata = _root(archive, _RICH + "rdrichvalue.xml"), _root(archive, "xl/metadata.xml")
    places = [int(each.get("i", "0")) for each in metadata.iterfind(".//{*}rvb")]
    for record in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"):
        value = values[places[int(record.get("v", "0"))]]
        keys = (each.get("n") for each in structures[int(value.get("s", "0"))])
        fields = dict(zip(keys, value.iterfind("{*}v"), strict=False))
        field = fields.get("_rvRel:LocalImageIdentifier")
        yield "" if field is None else listed[int(field.text or 0)]


def _root(archive: ZipFile, part: str) -> ElementTree.Element:
    return ElementTree.fromstring(archive.read(part))


def _link(element: ElementTree.Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _links(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts of the archive to which one refers, by the id of the reference."""
    folder, name = posixpath.split(part)
    names = set(archive.namelist())
    if (listing := f"{folder}/_rels/{name}.rels") not in names:
        return {}
    targets = {
        each.get("Id", ""): posixpath.normpath(posixpath.join(folder, each.get("Target", "")))
        for each in _root(archive, listing)
    }
    return {key: each.lstrip("/") for key, each in targets.items() if each.lstrip("/") in names}
