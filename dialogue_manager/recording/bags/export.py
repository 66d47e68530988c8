"""Recordings as a bag: the messages that their lines hold, on their topics and at their times."""

import struct
import wave
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dialogue_events.errors import InputError
from dialogue_events.events import Decision, Event, Said, Utterance
from dialogue_events.goals import GOAL
from dialogue_events.messages import sendable
from dialogue_events.recording import Recording
from dialogue_events.topics import TOPICS
from dialogue_manager.core.wizard_mode import WIZARD
from dialogue_manager.recording.bags.cdr import encode, type_name
from dialogue_manager.recording.bags.file import BagFile, Captured, Channel
from dialogue_manager.recording.export import Names, names_in, with_misheard
from dialogue_manager.recording.recorder import audio_path
from dialogue_manager.recording.timeline import Timeline

_Dated = tuple[float, Event]

_FLUSH_BYTES = 1 << 23
_FACTS = ("participant", "condition", "domain", "fingerprint", "software", "seed")


def write_bag(
    output: Path,
    recordings: Mapping[Path, Recording],
    more_names: Iterable[str],
    verbatim: bool,
    warn: Callable[[str], None],
) -> None:
    """Only `verbatim` keeps names and sound. A failure leaves the output as it was."""
    by_start = sorted(recordings, key=lambda each: recordings[each].header.started)
    timelines = {path: Timeline(recordings[path]) for path in by_start}
    names = {} if verbatim else names_in(timelines, more_names, warn)
    try:
        with TemporaryDirectory(dir=output.parent) as folder:
            bag = BagFile(Path(folder, output.name))
            bag.path.touch(0o600)
            for path, timeline in timelines.items():
                hidden = None if verbatim else with_misheard(names[path], timeline)
                _add(bag, path, timeline, hidden, warn)
            bag.close()
            bag.path.replace(output)
    except OSError as error:
        raise InputError(f"{output}: {error.strerror}") from None


def _add(
    bag: BagFile, path: Path, timeline: Timeline, names: Names | None, warn: Callable[[str], None]
) -> None:
    header = timeline.recording.header
    facts = {name: sendable(str(getattr(header, name))) for name in _FACTS}
    bag.describe(started=header.started, **facts)
    dated = [*([] if names else _sounds(path, timeline, warn)), *_messages(timeline)]
    for time, event in sorted(dated, key=lambda each: each[0]):
        kind, stamp = type(event), round(time * 1e6) * 1000
        channel = Channel(f"/{TOPICS[kind].name}", type_name(kind), TOPICS[kind].latched)
        try:
            data = encode(_hidden(event, names) if names else event)
        except struct.error:
            warn(f"{path}: a message on {channel.topic} has too large a number; it is left out")
            continue
        bag.add(Captured(channel, data, stamp, stamp))
        if bag.backlog > _FLUSH_BYTES:
            bag.flush()


def _messages(timeline: Timeline) -> Iterator[_Dated]:
    """Of two with one time, the cause comes first."""
    recording = timeline.recording
    for spoken in timeline.utterances:
        if not (spoken.revision and spoken.revision.cause.kind == "observation"):
            yield spoken.time, spoken.nbest
    beliefs = {turn.belief.revision: turn.belief for turn in recording.turns}
    for revision in recording.revisions:
        cause = revision.cause
        if cause.kind in ("observation", "status"):
            yield revision.time, getattr(cause, cause.kind)
        if belief := beliefs.pop(revision.revision, revision.belief):
            yield revision.time, belief
    for turn in recording.turns:
        if belief := beliefs.pop(turn.belief.revision, None):  # recorded without its revision
            yield turn.asked or turn.time, belief
        if turn.candidates:
            controller = "" if turn.chosen_by == WIZARD else turn.chosen_by
            at = turn.belief.epoch, turn.belief.revision
            yield turn.time, Decision(*at, controller, True, turn.candidates)
        if act := turn.committed:
            yield turn.time, act
            if act.behaviour.id:
                yield turn.time, act.behaviour
            if act.behaviour.text:
                yield turn.time, Said(act.behaviour.text)
    yield from ((notice.time, Said(notice.text)) for notice in recording.notices)
    yield from ((alert.time, alert) for alert in recording.alerts)


def _sounds(path: Path, timeline: Timeline, warn: Callable[[str], None]) -> Iterator[_Dated]:
    for spoken in timeline.utterances:
        if (file := audio_path(path, spoken.nbest.id)).is_file():
            try:
                with wave.open(str(file)) as sound:
                    if (sound.getnchannels(), sound.getsampwidth()) != (1, 2):
                        raise wave.Error
                    samples = sound.readframes(sound.getnframes())
                    yield spoken.time, Utterance(spoken.nbest.id, sound.getframerate(), samples)
            except (wave.Error, EOFError, OSError):
                warn(f"{file}: this cannot be read as a mono, 16-bit WAV; it is left out")


def _hidden(value: Any, names: Names) -> Any:
    if isinstance(value, str):
        return names.hide(value)
    if isinstance(value, tuple):
        # A name could escape notice in a goal's JSON.
        kept = (each for each in value if getattr(each, "variable", "") != GOAL)
        return tuple(_hidden(each, names) for each in kept)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: _hidden(getattr(value, each.name), names) for each in fields(value)}
        return replace(value, **parts)
    return value
