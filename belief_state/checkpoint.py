"""What a restarted tracker needs to go on where it was."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path

from belief_state.memory import Change
from dialogue_events.data_folder import replace_file
from dialogue_events.events import Belief, Cause
from dialogue_events.records import from_record, to_record

VERSION = 1
FOLDER = "checkpoints"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Checkpoint:
    version: int
    fingerprint: str  # of the domain
    roster: tuple[str, ...]
    belief: Belief
    held: tuple[Cause, ...]
    taken: tuple[str, ...]
    unsaved: tuple[Change, ...] = ()


class CheckpointFile:
    """Replaced whole each time, so a kill leaves the old checkpoint or the new one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.trouble = ""

    def read(self) -> Checkpoint | None:
        try:
            checkpoint = from_record(Checkpoint, json.loads(self._path.read_bytes()))
        except FileNotFoundError:
            return None
        except (OSError, ValueError):
            _log.warning("%s cannot be read, so the conversation starts afresh", self._path)
            return None
        return checkpoint if checkpoint.version == VERSION else None

    def write(self, checkpoint: Checkpoint) -> None:
        """A failure is reported once, and the dialogue goes on."""
        try:
            replace_file(self._path, json.dumps(to_record(checkpoint)))
            self.trouble = ""
        except OSError as error:
            if not self.trouble:
                self.trouble = f"cannot write {self._path}: {error.strerror}"
                _log.warning("%s; a restart would lose the conversation", self.trouble)
