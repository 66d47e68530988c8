"""What a restarted tracker needs to go on where it was."""

import json
import logging
import os
from dataclasses import dataclass
from pathlib import Path

from belief_state.tracking.persistence import Change
from dialogue_events.data_folder import replace_file
from dialogue_events.events import Belief, Cause
from dialogue_events.records import from_record, to_record

VERSION = 1
CHECKPOINTS = "checkpoints"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Checkpoint:
    """The last revision, with the inputs and changes that were still waiting."""

    version: int
    fingerprint: str  # of the domain
    roster: tuple[str, ...]
    belief: Belief
    held: tuple[Cause, ...]
    taken: tuple[str, ...]
    unsaved: tuple[Change, ...] = ()


def read_checkpoint(path: Path) -> Checkpoint | None:
    """None if the file is missing, damaged or of another version."""
    try:
        checkpoint = from_record(Checkpoint, json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError):
        return None
    return checkpoint if checkpoint.version == VERSION else None


class CheckpointFile:
    """Replaced whole each time, so a kill leaves the old checkpoint or the new one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.trouble = ""

    def read(self) -> Checkpoint | None:
        """None if there is none, with a warning if there is a file that cannot be read."""
        checkpoint = read_checkpoint(self._path)
        if not checkpoint and os.path.lexists(self._path):
            _log.warning("%s cannot be read, so the conversation starts afresh", self._path)
        return checkpoint

    def write(self, checkpoint: Checkpoint) -> None:
        """A failure is reported once, and the dialogue goes on."""
        try:
            text = json.dumps(to_record(checkpoint))
            replace_file(self._path, text, draft=self._path.with_suffix(".new"))
            self.trouble = ""
        except OSError as error:
            if not self.trouble:
                self.trouble = f"cannot write {self._path}: {error.strerror}"
                _log.warning("%s; a restart would lose the conversation", self.trouble)
