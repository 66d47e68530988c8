"""The folder that holds children's data. What we put there is its owner's alone."""

import fcntl
import logging
import os
import stat
import weakref
from contextlib import suppress
from pathlib import Path

from dialogue_events.paths import default_data_dir

_OURS = (
    "bags", "banks", "checkpoints", "recordings", "learnt", "console_token", "memory.sqlite",
    "profiles.sqlite", "screen_token",
)  # fmt: skip

_log = logging.getLogger(__name__)


def make_folder(folder: Path) -> None:
    """Create what is missing of a path. A folder that is there stays as it is."""
    for each in reversed([folder, *folder.parents]):
        if not each.is_dir():
            each.mkdir(mode=0o700, exist_ok=True)


def private(path: str, flags: int) -> int:
    """An `opener` for `open`."""
    return os.open(path, flags, 0o600)


def replace_file(path: Path, text: str, draft: Path | None = None) -> None:
    """A kill leaves the old content or the new."""
    make_folder(path.parent)
    draft = draft or path.with_name(f"{path.name}.new")
    with open(draft, "w", encoding="utf-8", opener=private) as file:
        file.write(text)
    draft.replace(path)


def shut_others_out(data_dir: Path) -> None:
    """Take other users' rights away from what an earlier release or a copy left open.

    The user's own files keep theirs, and so does a folder that they named and keep files in.
    """
    with suppress(OSError):  # whatever then uses the folder says what is wrong with it
        entries = list(data_dir.iterdir())
        ours = [each for each in entries if each.name.partition("-")[0] in _OURS]
        inside = [each for top in ours for each in top.rglob("*") if not each.is_symlink()]
        is_ours = data_dir == default_data_dir() or 0 < len(ours) == len(entries)
        refused = [each for each in [data_dir] * is_ours + ours + inside if not restrict(each)]
        if refused:
            _log.warning("other users can read %s, and only its owner can change that", refused[0])


def restrict(path: Path) -> bool:
    """Leave a file or folder to its owner. False if that is not in our power."""
    try:
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def occupy(data_dir: Path, holder: object) -> None:
    """Let `is_occupied` be true for as long as `holder` and its process live."""
    with suppress(OSError):
        make_folder(data_dir)
        descriptor = os.open(data_dir, os.O_RDONLY)
        weakref.finalize(holder, os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)


def is_occupied(data_dir: Path) -> bool:
    """Whether a dialogue that stores its data here is running."""
    with suppress(OSError):
        descriptor = os.open(data_dir, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        finally:
            os.close(descriptor)
    return False
