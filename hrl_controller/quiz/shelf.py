"""The banks that teachers have loaded in the console, in `banks/` in the data folder.

Each is a folder named by its content, and never changes, so a recording that names it replays. It
holds the questions as they were read, with their pictures, and not the teacher's file. That is read
by this module as a program of its own, which cannot hold up the console.
"""

import json
import logging
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from dialogue_events.data_folder import make_folder, replace_file, restrict
from dialogue_events.errors import InputError
from dialogue_events.records import from_record, to_record
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.questions import Bank, Question, Skipped, tidy

FOLDER: Final = "banks"
ENDINGS: Final = (".xlsx", ".csv", ".tsv", ".gift", ".txt", ".json")
MAX_BYTES: Final = 20_000_000
MAX_QUESTIONS: Final = 5000
MAX_SECONDS: Final = 60

_VERSION = 1
_FILE = "bank.jsonl"
_ID = re.compile("b[0-9a-f]{16}")
_MAX_NAME = 100
_MAX_WARNINGS = 20
_REFUSED = 3  # the reader's exit status


@dataclass(frozen=True)
class Label:
    """The first line of a stored bank. Each further line is a question."""

    version: int
    name: str  # of the teacher's file
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()


class Shelf:
    """Any thread or process may use it. Every fault is an `InputError`."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / FOLDER

    def add(self, name: str, data: bytes) -> str:
        """Read a teacher's file, and give its bank's id. `name` is only shown."""
        name, ending = admitted(name, len(data))
        try:
            with TemporaryDirectory() as folder:
                source, read = Path(folder, "given", f"questions{ending}"), Path(folder, "read")
                source.parent.mkdir()
                source.write_bytes(data)
                _read_apart(source, name, read)
                identifier = "b" + blake2b((read / _FILE).read_bytes(), digest_size=8).hexdigest()
                self._keep(read, self._folder / identifier)
        except OSError as error:
            raise InputError(f"{name} cannot be kept in {self._folder}: {error.strerror}") from None
        return identifier

    def names(self) -> dict[str, str]:
        """The file's name for each id, the last to be loaded first. Damaged ones are left out."""
        found = []
        for each in self._folder.glob(f"b*/{_FILE}"):
            with suppress(InputError, OSError):
                label = self.label(each.parent.name)
                found.append((each.stat().st_mtime_ns, each.parent.name, label.name))
        return {identifier: name for _, identifier, name in sorted(found, reverse=True)}

    def label(self, identifier: str) -> Label:
        """What is known of a bank beside its questions."""
        with self._opened(identifier) as (label, _):
            return label

    def bank(self, identifier: str) -> Bank:
        """The bank with that id."""
        folder = self._folder.absolute() / identifier
        with self._opened(identifier) as (label, lines):
            questions = [from_record(Question, json.loads(line)) for line in lines]
            if not (questions and all(each.answer_text for each in questions)):
                raise ValueError
        for place, each in enumerate(questions):
            if each.picture:
                questions[place] = replace(each, picture=str(folder / Path(each.picture).name))
        return Bank(questions, label.skipped)

    def _keep(self, read: Path, place: Path) -> None:
        """The questions come last, so a kill leaves the bank whole or absent."""
        make_folder(place)
        for each in read.iterdir():
            if each.name != _FILE:
                restrict(Path(shutil.copyfile(each, place / each.name)))
        replace_file(place / _FILE, (read / _FILE).read_text("utf-8"))

    @contextmanager
    def _opened(self, identifier: str) -> Iterator[tuple[Label, Iterator[str]]]:
        path = self._folder / identifier / _FILE
        if not (_ID.fullmatch(identifier) and path.is_file()):
            raise InputError(f"{self._folder}: has no bank {identifier!r:.40}; load the file again")
        try:
            with path.open(encoding="utf-8") as file:
                first = json.loads(file.readline())
                if first["version"] > _VERSION:
                    raise InputError(f"{path}: a bank of a later version; upgrade nao_dialogue")
                yield from_record(Label, first), file
        except InputError:
            raise
        except (OSError, ValueError, TypeError, LookupError, RecursionError):
            raise InputError(f"{path}: the bank is damaged; load its file again") from None


def admitted(name: str, size: int) -> tuple[str, str]:
    """A file's name as it is shown, and its ending. Refuses the wrong kind or size."""
    name = tidy(re.split(r"[/\\]", name)[-1])[-_MAX_NAME:] or "questions"
    ending = f".{name.rpartition('.')[2].lower()}" if "." in name else ""
    if ending and ending not in ENDINGS:
        raise InputError(
            f"{name} is not a kind of file that the quiz reads."
            f" Save the questions as {', '.join(ENDINGS[:-1])} or {ENDINGS[-1]}."
        )
    if size > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    return name, ending


def _read_apart(source: Path, name: str, output: Path) -> None:
    command = [sys.executable, "-m", __name__, str(source), str(output)]
    try:
        done = subprocess.run(
            command, input=name.encode(), capture_output=True, timeout=MAX_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{name} takes more than {MAX_SECONDS} seconds to read.") from None
    if done.returncode == _REFUSED:
        raise InputError(done.stdout.decode())
    if done.returncode:
        logging.getLogger(__name__).warning("%s", done.stderr.decode(errors="replace"))
        raise InputError(f"{name} could not be read. Save it again as .xlsx or .csv.")


def _read(source: Path, output: Path, name: str) -> None:
    logging.getLogger().addHandler(logged := BufferingHandler(sys.maxsize))
    bank = load_bank(source)
    if len(bank) + len(bank.skipped) > MAX_QUESTIONS:
        raise InputError(f"{name} has more than the limit of {MAX_QUESTIONS:,} questions.")
    said = (_worded(each.getMessage(), source, name) for each in logged.buffer[:_MAX_WARNINGS])
    lines = [to_record(Label(_VERSION, name, tuple(bank.skipped), tuple(said)))]
    output.mkdir()
    for picture in {Path(each.picture) for each in bank.questions if each.picture}:
        shutil.copyfile(picture, output / picture.name)
    lines += [to_record(replace(each, picture=Path(each.picture).name)) for each in bank.questions]
    (output / _FILE).write_text("".join(f"{json.dumps(each)}\n" for each in lines))


def _worded(message: str, source: Path, name: str) -> str:
    """With the teacher's name for the file, and "line 3" for ":3"."""
    place = re.compile(rf"{re.escape(str(source))}(?::(\d+))?")
    return place.sub(lambda found: f"{name}, line {found[1]}" if found[1] else name, message)


def _main() -> None:
    os.nice(5)
    source, output = map(Path, sys.argv[1:])
    name = sys.stdin.buffer.read().decode()
    try:
        _read(source, output, name)
    except InputError as error:
        sys.stdout.buffer.write(_worded(str(error), source, name).encode(errors="replace"))
        sys.exit(_REFUSED)


if __name__ == "__main__":
    _main()
