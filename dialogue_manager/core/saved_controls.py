"""The console's controls on disk, for when neither the console nor the manager remembers them."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from belief_state.tracking import CHECKPOINTS
from dialogue_events.data_folder import replace_file
from dialogue_events.events import Controls
from dialogue_events.records import from_record, to_record
from dialogue_events.settings import Settings

VERSION = 1

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SavedControls:
    """What the controls file holds."""

    version: int = 0
    roster: tuple[str, ...] = ()  # which tells the same stack from a later one
    controls: Controls = field(default_factory=Controls)


class ControlsFile:
    """The file, one for each namespace, in which the controls outlast a restart."""

    def __init__(self, settings: Settings) -> None:
        name = quote(settings.namespace.strip("/"), safe="") or "_"
        self._path = settings.data_dir / CHECKPOINTS / f"{name}.controls"
        self._written: SavedControls | None = None

    def read(self) -> SavedControls | None:
        """None if the file is missing, damaged or of another version."""
        try:
            saved = from_record(SavedControls, json.loads(self._path.read_bytes()))
        except (OSError, ValueError, RecursionError):
            return None
        return saved if saved.version == VERSION else None

    def write(self, controls: Controls, roster: Sequence[str]) -> None:
        """Save the controls if they have changed. A failure is only logged."""
        lasting = replace(controls, attended=False, held_open=False)
        if (saved := SavedControls(VERSION, tuple(roster), lasting)) == self._written:
            return
        self._written = saved
        try:
            replace_file(self._path, json.dumps(to_record(saved)))
        except OSError as error:
            why = error.strerror
            _log.warning("cannot write %s: %s; a restart may lose the controls", self._path, why)
