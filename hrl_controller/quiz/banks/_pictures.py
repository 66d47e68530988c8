"""A question's picture: a file in the bank's folder, or one that the bank itself holds."""

import base64
import html
import io
import re
import tempfile
import warnings
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from dialogue_events.paths import cache_dir
from hrl_controller.quiz.banks._entry import quoted
from hrl_controller.quiz.questions import Question, UnplayableError, identifier

MAX_BYTES = 10_000_000
MAX_PIXELS = 50_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_IMG = re.compile(
    r"""(?i)<img\s[^<>]*?(?<![\w-])src\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))[^<>]*>"""
)
_IN_MARKDOWN = re.compile(r"!\[[^\[\]]*\]\(([^()\s]+)[^()]*\)")
_ADDRESS = re.compile(r"(?i)(?:https?|ftp):|//|www\.")


class Placed(NamedTuple):
    """A picture on a worksheet."""

    row: int  # from 1
    column: int  # from 0
    data: bytes


def split_picture(text: str, is_markdown: bool = False) -> tuple[str, list[str]]:
    """`text` without its pictures, and their sources."""
    names: list[str] = []

    def taken(found: re.Match[str]) -> str:
        names.append(html.unescape(found[found.lastindex or 0]))
        return " "

    if "<" in text:
        text = _IMG.sub(taken, text)
    return _IN_MARKDOWN.sub(taken, text) if is_markdown else text, names


class Pictures:
    """Finds and checks those of one bank. One that the bank holds gets a file in the cache."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._files: dict[str | bytes, tuple[str, str]] = {}  # a path and a digest
        self._rows: dict[int, list[Placed]] = {}
        self._answers: Collection[int] = ()

    def with_rows(self, placed: Sequence[Placed], answers: Collection[int]) -> "Pictures":
        """For a worksheet, whose choices and right answers are in the columns `answers`."""
        sheet = copy(self)
        sheet._rows, sheet._answers = {}, answers
        for each in placed:
            sheet._rows.setdefault(each.row, []).append(each)
        return sheet

    def attach(self, question: Question, names: Sequence[str], row: int = 0) -> Question:
        """`question` with the picture that is named or placed in its row, if there is one."""
        if not (names or row in self._rows):
            return question
        placed = self._rows.get(row, [])
        if any(each.column in self._answers for each in placed):
            raise UnplayableError("a picture lies on an answer; only the question may have one")
        source, *others = [each.data for each in placed] or dict.fromkeys(names)
        if others:
            raise UnplayableError("has more than one picture; keep one")
        if source not in self._files:
            self._files[source] = self._file(source)
        path, digest = self._files[source]
        return replace(question, id=identifier(question.id, digest), picture=path)

    def _file(self, source: str | bytes) -> tuple[str, str]:
        path, name = None, "its picture"
        try:
            if isinstance(source, bytes):
                data = source
            elif source[:5].lower() == "data:":
                data = base64.b64decode(unquote(source.partition(",")[2]))
            else:
                name = f"the picture {quoted(source)}"
                path = self._found(source, name)
                with path.open("rb") as file:
                    data = file.read(MAX_BYTES + 1)
            kind, digest = _checked(data, name), blake2b(data, digest_size=16).hexdigest()
            return str(path or _cached(data, f"{digest}.{kind}")), digest
        except OSError as error:
            raise UnplayableError(f"{name}: {error.strerror}") from None
        except (ValueError, RuntimeError):  # also a name with a null, or a loop of links
            raise UnplayableError(f"{name} cannot be read") from None

    def _found(self, source: str, name: str) -> Path:
        if _ADDRESS.match(source):
            raise UnplayableError(
                f"{name} is on the web; save it beside the bank and name the file"
            )
        written = source.removeprefix("@@PLUGINFILE@@/").replace("\\", "/")
        for each in written, unquote(written.partition("?")[0]):
            path = (self._folder / each).resolve()
            if not path.is_relative_to(self._folder) or re.match(r"\w+:/", each):
                raise UnplayableError(f"{name} is outside the bank's folder; copy it there")
            if path.is_file():
                return path
            for other in path.parent.glob("*"):  # Windows ignores case, and hides endings
                is_named = path.name.casefold() in (other.name.casefold(), other.stem.casefold())
                if is_named and other.is_file() and not other.is_symlink():
                    return other
        raise UnplayableError(
            f"needs a picture, and {quoted(source)} is not in the bank's folder;"
            " to load it in a browser, put the picture itself on its row of an .xlsx file"
        )


def _checked(data: bytes, name: str) -> str:
    """The ending for its format."""
    from PIL import Image  # slow to import

    if len(data) > MAX_BYTES:
        raise UnplayableError(f"{name} is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                pixels, kind = image.width * image.height, str(image.format).lower()
                image.verify()
    except Image.DecompressionBombError:
        pixels, kind = MAX_PIXELS + 1, ""
    except Exception:  # a damaged file fails in more ways than the library documents
        raise UnplayableError(f"{name} is not a PNG, JPEG, GIF or WebP picture") from None
    if pixels > MAX_PIXELS:
        raise UnplayableError(f"{name} has more than the limit of {MAX_PIXELS:,} pixels")
    return "jpeg" if kind == "mpo" else kind  # as some cameras write


def _cached(data: bytes, name: str) -> Path:
    path = cache_dir() / "pictures" / name
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(data)
        Path(file.name).replace(path)
    return path
