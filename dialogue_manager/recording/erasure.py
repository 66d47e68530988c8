"""Erases a child from a data folder, and names each place that still holds something of theirs.

Only what is filed under the child is deleted. What merely mentions them may be another child's.
"""

import os
import shlex
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from belief_state.model import Value, likeliest, members, show
from belief_state.tracking import (
    CHECKPOINTS,
    MEMORY_FILE,
    read_checkpoint,
    read_memory,
    scrub_memory,
)
from dialogue_events.data_folder import is_occupied
from dialogue_events.errors import InputError
from dialogue_events.recording import read_header, read_recording
from dialogue_manager.recording.bags import file as bags
from dialogue_manager.recording.bags.contents import BagContents, conversation_of, read_bag
from dialogue_manager.recording.child_facts import (
    names_given,
    names_held,
    taught_in,
    topic,
    written,
)
from dialogue_manager.recording.name_search import NameSearch, is_text
from dialogue_manager.recording.recorder import FOLDER, audio_folder
from hrl_controller.quiz import shelf
from hrl_controller.quiz.profiles import FILE_NAME, MAX_NAME, Player, stored_profiles


class Traces:
    """What a data folder holds of one child.

    As in the profiles, a child is known by their code or, where there is none, by their name.
    """

    def __init__(self, data_dir: Path, child: Player) -> None:
        self._data_dir, self._child = data_dir, child
        self._names = {child.label, child.name}  # all by which another file may mention them
        self._taught: set[Value] = set()
        self._gone: set[Path] = set()
        self._faults: dict[Path, str] = {}
        self.files: list[Path] = []
        self.is_known = False  # whether anything is filed under them
        self._has_profile = False
        self.others: set[str] = set()
        self.warnings: list[str] = []
        self._bag_owners: dict[Path, set[Player]] = {}
        self._all = list(self._walk())
        self._find_profile()
        for path in self._inside(FOLDER):
            if path.suffix == ".jsonl":
                self._find_recording(path)
        self._find_lone_sound()
        self._find_bags()
        for path in self._inside(CHECKPOINTS):
            self._find_checkpoint(path)

    def erase(self, dry_run: bool = False) -> Iterator[str]:
        """Gives each thing as it goes. What cannot be deleted is left to `remains`."""
        for path in self.files:
            try:
                if not dry_run:
                    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
            except OSError as error:
                self._faults[path] = f"{path}: it could not be deleted: {error.strerror or error}"
            else:
                self._gone.add(path)
                yield str(path)
        store = self._data_dir / FILE_NAME
        try:
            if not dry_run and store not in self._faults:
                with closing(stored_profiles(self._data_dir)) as profiles:
                    profiles.delete(self._child)  # also clears the file of earlier deletions
        except InputError as error:
            self._faults[store] = str(error)
        else:
            yield from ["the quiz profile"] * self._has_profile
        if not dry_run:
            self.scrub()

    def scrub(self) -> None:
        """Clear the free pages of the routines' file, in which forgotten ones may linger."""
        if (path := self._data_dir / MEMORY_FILE).is_file():
            try:
                scrub_memory(path)
            except InputError as error:
                self._faults[path] = f"{error}, so forgotten values may linger in it"

    @property
    def has_failed(self) -> bool:
        """Whether any file could not be searched or erased."""
        return bool(self._faults)

    def remains(self) -> list[str]:
        """A line for each place that holds something of the child, or may."""
        search = NameSearch(sorted(self._names, key=lambda name: (name.istitle(), name)))
        found = [*self._faults.values(), *self._in_profiles(search), *self._in_memory(search)]
        found += (
            f"{path}: it is theirs; `forget {_argument(self._child)}` deletes it"
            for path in self.files
            if path not in self._gone and path not in self._faults
        )
        dealt_with = {*self.files, *self._faults}
        for path in self._all:
            if dealt_with.isdisjoint([path, path.parent]) and path.exists():
                found += self._in_file(path, search)
        if is_occupied(self._data_dir):
            found.append(
                "a run that is using this folder: it may know of them and write that down again,"
                " so end it and repeat this command"
            )
        if self.is_known:
            self.warnings += (
                f"{path} holds no words, but its numbers may be learnt in part from them"
                for path in self._all
                if path.suffix == ".posterior"
            )
        return found

    def _walk(self) -> Iterator[Path]:
        def refused(error: OSError) -> None:
            if not isinstance(error, FileNotFoundError):
                self._faults[Path(error.filename)] = f"{error.filename}: {error.strerror}"

        tops = [self._data_dir / name for name in (FOLDER, bags.FOLDER, CHECKPOINTS)]
        for top in self._data_dir, *filter(Path.is_symlink, tops):
            for folder, _, names in sorted(os.walk(top, onerror=refused)):
                yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names)))

    def _inside(self, folder: str) -> Iterator[Path]:
        return (path for path in self._all if self._data_dir / folder in path.parents)

    def _is_theirs(self, owners: Iterable[Player]) -> bool:
        return {each.id for each in owners} == {self._child.id}

    def _mentions(self, path: Path) -> bool:
        try:
            return bool(NameSearch([self._child.label]).in_file(path))
        except OSError:
            return False  # `remains` tells of it

    def _find_profile(self) -> None:
        try:
            with closing(stored_profiles(self._data_dir)) as profiles:
                self.others.update(each.label for each in profiles.players() if each.id)
                stored = profiles.find(self._child)
        except InputError as error:
            self._faults[self._data_dir / FILE_NAME] = str(error)
        else:
            self.is_known = self._has_profile = stored is not None
            self._names.add(stored.name if stored else "")

    def _find_recording(self, path: Path) -> None:
        try:
            code = read_header(path).participant
        except InputError as error:
            code = _code_in(path)
            if not self._is_theirs(_players(code)):
                self.warnings.append(f"{error}; see for yourself whose it is")
                return
        self.others.update(filter(None, [code]))
        if not (self._is_theirs(_players(code)) if code else self._mentions(path)):
            return
        names: set[str] = set()
        taught: set[Value] = set()
        with suppress(InputError):
            recording = read_recording(path)
            names, taught = names_given(recording), taught_in(recording)
        if self._is_theirs(_players(code, names)):
            self._claim(*filter(Path.exists, [audio_folder(path), path]))
            self._names.update(names, [] if code else [path.stem])  # an export gives the stem
            self._taught |= taught

    def _claim(self, *paths: Path) -> None:
        self.files += paths
        self.is_known = True

    def _find_lone_sound(self) -> None:
        """That whose recording was deleted by hand."""
        for folder in dict.fromkeys(path.parent for path in self._inside(FOLDER)):
            if folder.suffix == ".audio" and not folder.with_suffix(".jsonl").exists():
                if self._is_theirs(_players(_code_in(folder))):
                    self._claim(folder)
                elif not _code_in(folder):
                    self.warnings.append(f"{folder}: listen for yourself whose sound it is")

    def _find_bags(self) -> None:
        """A conversation's bags go together, since the name may be in only one of them."""
        conversations: defaultdict[Path, dict[Path, BagContents]] = defaultdict(dict)
        for path in self._inside(bags.FOLDER):
            if path.suffix == bags.SUFFIX:
                conversations[conversation_of(path)][path] = read_bag(path)
        for first, parts in conversations.items():
            codes = (each.participant for each in parts.values() if each.participant is not None)
            is_damaged = not any(each.is_whole for each in parts.values())
            code = next(codes, _code_in(first) if is_damaged else "")
            names = {name for each in parts.values() for name in each.names}
            self.others.update(filter(None, [code]))
            self._bag_owners |= dict.fromkeys(parts, _players(code, names))
            if self._is_theirs(_players(code, names)):
                self._claim(*parts)
                self._names |= names
                self._taught.update(*(each.taught for each in parts.values()))

    def _find_checkpoint(self, path: Path) -> None:
        """One that is nobody's goes if it mentions the child and serves no purpose any more."""
        saved = read_checkpoint(path)
        if self._is_theirs(owners := self._owners(path)):
            self._claim(path)
            self._names |= names_held(saved.belief) if saved else set()
        elif not (owners or (saved and saved.unsaved) or is_occupied(self._data_dir)):
            self.files += [path] * self._mentions(path)

    def _owners(self, path: Path) -> set[Player]:
        """Under whom a checkpoint, a recording or a bag is filed."""
        if path.parent.name == CHECKPOINTS and (saved := read_checkpoint(path)):
            code = written(likeliest(saved.belief, "participant"))
            return _players(code, names_held(saved.belief))
        if path.suffix == ".jsonl" and self._data_dir / FOLDER in path.parents:
            with suppress(InputError):
                code = read_header(path).participant
                return _players(code, () if code else names_given(read_recording(path)))
        return self._bag_owners.get(path, set())

    def _in_profiles(self, search: NameSearch) -> Iterator[str]:
        path = self._data_dir / FILE_NAME
        if path in self._faults:
            return
        try:
            with closing(stored_profiles(self._data_dir)) as profiles:
                for player in profiles.players():
                    text = "\n".join(_texts(profiles.export(player)))
                    if player.id != self._child.id and (names := search.in_text(text)):
                        yield f"{path}: {_quoted(names)} in the profile of {_whose({player})}"
        except InputError as error:
            yield str(error)

    def _in_memory(self, search: NameSearch) -> Iterator[str]:
        path = self._data_dir / MEMORY_FILE
        if path in self._faults or not path.is_file():
            return
        try:
            for variable, value in read_memory(path):
                for each in members(value):
                    if topic(each) in self._taught or search.in_text(show(each)):
                        yield f"{path}: {show(each)[:100]} in '{variable}', which is the robot's"
        except InputError as error:
            yield str(error)

    def _in_file(self, path: Path, search: NameSearch) -> Iterator[str]:
        store = Path(str(path).removesuffix("-wal").removesuffix("-shm"))
        is_store = store in (self._data_dir / FILE_NAME, self._data_dir / MEMORY_FILE)
        if is_store and store.exists() and store not in self._faults:
            return  # searched by what they hold, since a database has no spaces between its words
        if path.parent.suffix == ".audio" and path.suffix == ".wav":
            return  # named with its recording
        try:
            names = search.in_text(str(path.relative_to(self._data_dir)))
            bag = read_bag(path) if path.suffix.lower() == bags.SUFFIX else None
            names = (bag and search.in_text(bag.text)) or names
            if not (bag and bag.is_whole):
                names = search.in_file(path, as_words=is_text(path)) or names
            if not (names or (bag and bag.is_whole) or is_text(path)):
                banks = self._data_dir / shelf.FOLDER  # one line for all its pictures
                what = f"a picture in {banks}" if banks in path.parents else path
                warning = f"{what} cannot be searched; see for yourself what it holds"
                self.warnings += [warning] * (warning not in self.warnings)
        except OSError as error:
            yield f"{path}: it cannot be searched: {error.strerror}"
            return
        if names:
            whose = f", filed under {_whose(owners)}" if (owners := self._owners(path)) else ""
            yield f"{path}: {_quoted(names)}{whose}"
            if path.suffix == ".jsonl" and audio_folder(path).is_dir():
                yield f"{audio_folder(path)}: the sound of that recording"


def traces_of(data_dir: Path, who: str) -> Traces:
    """`who` is a code or else a name, unless it starts with `code:` or `name:`."""
    kind, _, rest = who.partition(":")
    readings = [Player(code=who), Player(name=who)]
    if kind in ("code", "name") and rest:
        readings = [Player(**{kind: rest})]
    if not readings[0].id:
        raise InputError("name a participant code, or a child's name")
    for child in readings:
        traces = Traces(data_dir, child)
        if traces.is_known:
            break
    return traces


def listing(places: Iterable[str], dry_run: bool = False) -> str:
    """What `remains` gave, for the user to read."""
    heading = f"These {'would ' * dry_run}still hold something of theirs, or of a namesake's:"
    lines = ("".join(c if c.isprintable() else " " for c in each) for each in places)
    return "\n  ".join([heading, *dict.fromkeys(lines)])


def _code_in(path: Path) -> str:
    """A recording's name is its day, its time and its participant."""
    return "".join(path.stem.split("_", 2)[2:])


def _players(code: str, names: Iterable[str] = ()) -> set[Player]:
    return {Player(code=code[:MAX_NAME])} if code else {Player(n[:MAX_NAME]) for n in names}


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)


def _argument(player: Player) -> str:
    return shlex.quote(f"code:{player.code}" if player.code else f"name:{player.name}")


def _whose(owners: set[Player]) -> str:
    labels = " and ".join(sorted(each.label for each in owners))
    first = next(iter(owners))
    return f"{labels} (`forget {_argument(first)}`)" if len(owners) == 1 and first.id else labels
