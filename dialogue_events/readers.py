"""Read the value of one argument as it was typed. Each raises `InputError` with a mend."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from dialogue_events.errors import InputError, hint

Reader = Callable[[str], object]

_OTHER_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


@dataclass(frozen=True)
class WordReader:
    """One of some words, each of which stands for a value."""

    choices: Mapping[str, object]

    def __call__(self, text: str) -> object:
        word = _OTHER_SPELLINGS.get(text.lower(), text.lower())
        if word not in self.choices:
            raise InputError(f"there is no such choice{hint(text, self.choices)}")
        return self.choices[word]


@dataclass(frozen=True)
class NumberReader:
    """A number within limits, with a point or a comma."""

    unit: str
    high: float
    low: float = 0.0

    def __call__(self, text: str) -> float:
        if re.fullmatch(r"[-+]?([0-9]*[.,]?[0-9]+|[0-9]+\.)([eE][-+]?[0-9]{1,3})?", text):
            number = float(text.replace(",", ".")) + 0.0  # which is never -0.0
            if self.low <= number <= self.high:
                return number
        what = f"a number of {self.unit}" if self.unit else "a number"
        raise InputError(f"use {what} from {self.low:g} to {self.high:g}")


@dataclass(frozen=True)
class CountReader:
    """A whole number within limits."""

    mend: str
    high: int
    low: int = 0

    def __call__(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,18}", text) or not self.low <= int(text) <= self.high:
            raise InputError(self.mend)
        return int(text)


def one_of(*words: str, **values: object) -> WordReader:
    """Each of `words` stands for itself, and each keyword for its value."""
    return WordReader({**values, **{word: word for word in words}})


def robot_address(text: str) -> str:
    """`sim`, a plug-in's name, or where a NAO is."""
    host = r"[\w.-]{1,253}|\[[0-9a-f:.]+\]"
    found = re.fullmatch(rf"(?:tcps?://)?(?:{host})(?::(\d{{1,5}}))?/?", text.lower(), re.ASCII)
    if not found or not 0 < int(found[1] or 1) < 65536:
        raise InputError("use sim, a NAO's host such as nao.local, or tcp://HOST:PORT")
    return text.lower()


def server_url(text: str) -> str:
    """The address of a chat server."""
    host = r"[\w-]{1,63}(?:\.[\w-]{1,63}){0,9}|\[[0-9a-f:.]+\]"
    url = rf"https?://(?:{host})(?::(\d{{1,5}}))?(?:/[\w.~%:/-]{{0,500}})?"
    found = re.fullmatch(url, text, re.ASCII | re.I)
    if not found or not 0 < int(found[1] or 1) < 65536:
        raise InputError("use a chat server's address, such as http://127.0.0.1:8080/v1")
    return text


def expanded(text: str) -> str:
    """A shell leaves the `~` in `name:=~/file` alone."""
    return str(Path.home() / text[2:]) if text == "~" or text.startswith("~/") else text


def existing_file(text: str) -> str:
    """A file that is there."""
    path = Path(expanded(text))
    if path.is_dir():
        raise InputError("this is a folder, and a file is needed")
    if not path.exists():
        beside = [str(other) for other in path.parent.glob(f"*{path.suffix}") if path.suffix]
        mend = hint(str(path), beside)
        raise InputError(f"there is no such file{mend}")
    return str(path)


def source(kind_of_file: str, *sources: str) -> Reader:
    """One of `sources`, or else a file."""

    def read(text: str) -> str:
        if text.lower() in sources:
            return text.lower()
        if text.isalpha() and not Path(text).exists():
            raise InputError(f"this is neither a source nor {kind_of_file}{hint(text, sources)}")
        return existing_file(text)

    return read


def folder(text: str) -> Path:
    """A folder, which need not be there yet."""
    path = Path(expanded(text))
    existing = next(each for each in (path, *path.absolute().parents) if each.exists())
    if not existing.is_dir():
        raise InputError(f"{existing} is a file, and a folder is needed")
    return path


def namespace(text: str) -> str:
    """A ROS namespace, without its outer slashes."""
    name = text.strip("/")
    if name and not re.fullmatch(r"[A-Za-z_]\w{0,63}(/[A-Za-z_]\w{0,63}){0,2}", name, re.ASCII):
        raise InputError("use a short name of letters, digits and '_' with no digit first: nao_1")
    return name
