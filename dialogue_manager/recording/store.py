"""Names recordings, and finds and reads those that a command is given."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from dialogue_events.errors import InputError
from dialogue_events.recording import Recording, read_recording


def file_stem(started: float, participant: str, tag: str) -> str:
    """The name of a conversation's files. `tag` tells it from others of the same second."""
    stamp = time.strftime("%Y-%m-%d_%H%M%S", time.gmtime(started))
    return "_".join(filter(None, [stamp, slug(participant), slug(tag)]))


def slug(text: str) -> str:
    """Text as a part of a file's name."""
    return re.sub(r"[^A-Za-z0-9]+", "-", text).strip("-")[:40]


def recording_files(given: Iterable[Path]) -> list[Path]:
    """The files named, and the recordings in the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in given:
        files = sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{path}: there is no recording in this folder")
        found.update((file.resolve(), file) for file in files)
    return list(found.values())


def read_recordings(given: Sequence[Path], warn: Callable[[str], None]) -> dict[Path, Recording]:
    """Those that can be read. Raises `InputError` only if none can."""
    read, faults = {}, []
    for path in recording_files(given):
        try:
            read[path] = read_recording(path)
        except InputError as error:
            faults.append(error)
    if not read:
        raise faults[0]
    for fault in faults:
        warn(f"{fault}; it is left out")
    return read
