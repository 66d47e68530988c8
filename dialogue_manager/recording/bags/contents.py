"""What a bag holds, for `forget` to tell whose it is and whom it names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass
from functools import cache
from pathlib import Path

from mcap import records
from mcap.stream_reader import StreamReader
from rosbags.serde import SerdeError

from belief_state.model import USER_ACT, Value
from belief_state.tracking import is_user_turn
from dialogue_events.errors import InputError
from dialogue_events.events import Belief
from dialogue_events.recording import Header, Recording, Revision, Turn
from dialogue_manager.recording.bags.cdr import decode, type_name, typestore
from dialogue_manager.recording.bags.file import METADATA, VERSION
from dialogue_manager.recording.child_facts import names_given, taught_in

_WORDLESS = re.compile(r"(sensor|nav|geometry|tf2)_msgs/.*|nao_dialogue/msg/(Audio|Utterance)")
_MAX_RECORD = 1 << 29  # bytes


@dataclass(frozen=True)
class BagContents:
    """Only a bag that we wrote of one conversation has a participant, names and what was taught."""

    text: str = ""  # each text in its messages, once
    is_whole: bool = False  # whether all of it could be read
    participant: str | None = None  # empty for a child with no code
    names: frozenset[str] = frozenset()
    taught: frozenset[Value] = frozenset()


def conversation_of(bag: Path) -> Path:
    """What `X.mcap` has in common with `X.2.mcap`, in which a restarted recorder went on."""
    return bag.with_name(re.sub(r"\.\d+$", "", bag.stem) + bag.suffix)


def read_bag(path: Path) -> BagContents:
    """As much as can be read, also of a bag that another program wrote."""
    try:
        status = path.stat()
    except OSError:
        return BagContents()
    return _read(path, (status.st_ino, status.st_size, status.st_ctime_ns))


@cache
def _read(path: Path, _edition: object) -> BagContents:
    reader, is_whole = _Reader(), True
    try:
        with path.open("rb") as file:
            for record in StreamReader(
                file, validate_crcs=True, record_size_limit=_MAX_RECORD
            ).records:
                reader.take(record)
    except Exception:  # the reader and each decompressor have errors of their own
        is_whole = False
    text = "\n     ".join(reader.texts)  # too far apart to make one name of two
    if len(reader.participants) != 1:
        return BagContents(text, is_whole)
    recording = _as_recording(reader.beliefs)
    try:
        names, taught = frozenset(names_given(recording)), frozenset(taught_in(recording))
    except (InputError, IndexError):  # a belief that no tracker sent
        names, taught = frozenset(), frozenset()
    return BagContents(text, is_whole, reader.participants[0], names, taught)


class _Reader:
    def __init__(self) -> None:
        self.texts: set[str] = set()
        self.participants: list[str] = []
        self.beliefs: list[Belief] = []
        self._schemas: dict[int, str] = {}
        self._types: dict[int, str] = {}  # by channel

    def take(self, record: records.McapRecord) -> None:
        match record:
            case records.Message():
                self._take_message(self._types.get(record.channel_id, ""), record.data)
            case records.Schema():
                self._schemas[record.id] = record.name
            case records.Channel():
                self._types[record.id] = self._schemas.get(record.schema_id, "")
                self.texts.add(record.topic)
            case records.Metadata(name=name, metadata=facts):
                self.texts.update(facts.values())
                if (name, facts.get("version")) == (METADATA, str(VERSION)):
                    self.participants.append(facts.get("participant", ""))
            case records.Attachment():
                self.texts.add(record.data.decode(errors="replace"))

    def _take_message(self, name: str, data: bytes) -> None:
        if _WORDLESS.fullmatch(name):
            return
        if name == type_name(Belief) and (belief := decode(Belief, data)):
            self.beliefs.append(belief)
        try:
            self.texts.update(_texts(typestore().deserialize_cdr(data, name)))
        except (KeyError, SerdeError):  # a type of someone else's, whose text is there to see
            self.texts.add(data.decode(errors="replace"))


def _as_recording(beliefs: list[Belief]) -> Recording:
    """The revisions and turns that a conversation's beliefs show."""
    revisions, turns = [], []
    for belief in beliefs:
        acts = (each.values for each in belief.marginals if each.variable == USER_ACT)
        understood = next(acts, ()) if is_user_turn(belief.cause) else ()
        revisions.append(Revision(belief=belief, understood=understood))
        if belief.cause.kind == "act":
            turns.append(Turn(belief=belief, act=belief.cause.act.act, committed=belief.cause.act))
    return Recording(Header(), tuple(turns), tuple(revisions))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each)
    elif is_dataclass(value):
        yield from _texts([each for name, each in vars(value).items() if name != "__msgtype__"])
