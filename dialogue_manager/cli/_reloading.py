"""Tells `chat` when a domain's files have changed, and has it take them up."""

import re
from collections.abc import Iterator
from pathlib import Path

from belief_state.formats import find_domain
from dialogue_events.errors import InputError
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

_FILE_NAME = re.compile(r".{1,250}\.\w{2,5}")


class Reloader:
    """Watches the domain's files, those that they name, and those that the settings name."""

    def __init__(self, conversation: Conversation, settings: Settings) -> None:
        self._conversation, self._settings = conversation, settings
        self._stamps = {path: _stamp(path) for path in self._files()}
        self._fault = ""

    def refresh(self) -> list[str]:
        """Reload if there is cause to, and give what to tell the user."""
        stamps = {path: _stamp(path) for path in self._stamps}
        changed = [path.name for path, stamp in stamps.items() if stamp != self._stamps[path]]
        if not (changed or self._fault):  # the mend may be in a file that has never been read
            return []
        self._stamps, old = stamps, self._conversation.domain
        try:
            self._conversation.reload()
        except InputError as error:
            is_news, self._fault = changed or str(error) != self._fault, str(error)
            told = [f"nao-dialogue: {error}", "Going on with the domain as it was."]
            return told if is_news else []
        self._stamps = {path: stamps.get(path) or _stamp(path) for path in self._files()}
        self._fault = ""
        warnings = (each for each in self._conversation.domain.warnings if each not in old.warnings)
        reloaded = f"Reloaded {', '.join(changed) or 'the domain'}."
        return [reloaded, *(f"warning: {each}" for each in warnings)]

    def _files(self) -> Iterator[Path]:
        settings = self._settings
        yield find_domain(settings.domain)
        yield from map(
            Path, filter(None, [settings.questions, settings.parameters, settings.motions])
        )
        yield from self._conversation.domain.python
        yield from self._conversation.domain.xml
        for file in self._conversation.domain.files:
            yield file.path
            yield from (each.path for each in getattr(file, "layers", ()))  # of a language
            data = {**file.data, "plugins": None}  # which are run only once
            named = (file.path.parent / name for name in _file_names(data))
            yield from filter(_stamp, named)


def _file_names(data: object) -> Iterator[str]:
    if isinstance(data, str) and _FILE_NAME.fullmatch(data):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _file_names(each)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
