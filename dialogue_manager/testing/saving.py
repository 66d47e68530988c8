"""Writes a conversation down as a dialogue test.

The inputs are played once more, as a test plays them, and what follows is written down. So the test
passes even if a wizard, a language model or the data folder had a part in the conversation. Where
the robot did something else at the time, a comment says so. No action is run again: its answer is
written down as an input.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from belief_state.formats import find_domain, scenario_names
from belief_state.inference import Engine
from belief_state.model import (
    BODY,
    PATIENCE,
    SILENT,
    USER_UTTERANCE,
    Domain,
    likeliest,
    show,
)
from belief_state.rules import number
from belief_state.tracking import is_user_turn, pursuit_in
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, NBest, Observation, Outcome
from dialogue_events.goals import CLIENT
from dialogue_events.recording import Recording
from dialogue_events.settings import Settings
from dialogue_manager.conversation import MAX_SILENCE, Conversation, Exchange
from dialogue_manager.testing.coverage import own_files
from dialogue_manager.testing.expectations import (
    NOTHING,
    SLOT,
    WORDS,
    describe,
    read_expectation,
)
from dialogue_manager.testing.inputs import Input, Silence, give, read_input, write_input
from dialogue_manager.testing.transcript import ARGUMENTS, FILES, MAX_LINE, SUFFIX, VERSION

_INTERNAL = (BODY, USER_UTTERANCE)  # the robot's report, and a later part of an utterance


@dataclass
class PastTurn:
    """An input, or the opening if there is none, and the acts that followed at the time."""

    given: Input | None = None
    acts: list[str] = field(default_factory=list)


def check_free(path: Path) -> None:
    """Raise `InputError` unless a test could be saved there."""
    if path.suffix.lower() != SUFFIX:
        raise InputError(f"{path}: a test's name ends {SUFFIX}")
    if os.path.lexists(path):
        raise InputError(f"{path} exists, and is left as it is; choose another name")


@dataclass
class History:
    """A conversation's inputs, and what it began with."""

    settings: Settings
    began: float  # the time since 1970
    first: Belief
    turns: list[PastTurn]

    @classmethod
    def of(cls, conversation: Conversation, settings: Settings) -> "History":
        """As far as its opening."""
        opening = conversation.opening
        history = cls(settings, conversation.began, opening.all(Belief)[0], [PastTurn()])
        history.add((), opening)
        return history

    @classmethod
    def recorded(cls, recording: Recording, settings: Settings) -> "History":
        """All of a recording."""
        if not (revisions := recording.revisions):
            raise InputError("the recording has no inputs to make a test of")
        turns = [PastTurn()]
        patience = {
            each.belief.revision: likeliest(each.belief, PATIENCE) for each in recording.turns
        }
        aside = _asides(recording)
        for before, revision in zip(revisions[:1] + revisions, revisions, strict=False):
            cause, variable = revision.cause, revision.cause.observation.variable
            if cause.act.chosen_by == CLIENT or revision.revision in aside:
                continue  # a test has no client
            if cause.kind == "act":
                turns[-1].acts.append(cause.act.act)
            elif cause.kind == "nbest":
                turns.append(PastTurn(cause.nbest))
            elif variable == SILENT:
                waited = number(patience.get(revision.revision)) or revision.time - before.time
                turns.append(PastTurn(Silence(min(max(waited, 0), MAX_SILENCE))))
            elif variable and variable not in _INTERNAL:
                turns.append(PastTurn(cause.observation))
        return cls(settings, revisions[0].time, revisions[0].belief or Belief(), turns)

    def add(self, given: Sequence[Input], turn: Exchange) -> None:
        """Note inputs that were given together, and what followed."""
        self.turns += map(PastTurn, given)
        for cause in (belief.cause for belief in turn.all(Belief)):
            if cause.kind == "act":
                self.turns[-1].acts.append(cause.act.act)
            elif cause.observation.variable in turn.actions and cause.observation not in given:
                self.turns.append(PastTurn(cause.observation))

    def save(self, path: Path, domain: Domain) -> str:
        """Write a new file, and give what to tell the user. The domain's files are not read."""
        check_free(path)
        lines = [*_settings(path, self.settings, self.began), "", _one_line(f"test: {path.stem}")]
        conversation = Conversation(
            self.settings, False, now=self.began, engine=Engine(domain), runs=lambda _: False
        )
        with closing(conversation):
            writer, (opening, *rest) = _Writer(conversation), self.turns
            for turn in (opening, *_remembered(conversation.domain, self.first), *rest):
                lines += writer.lines(turn)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", errors="replace") as file:
                file.writelines(f"{line}\n" for line in lines)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        marked = f" Comments mark the turns that went otherwise at the time: {writer.departures}."
        return f"Saved {path}.{marked if writer.departures else ''}"


def _asides(recording: Recording) -> set[int]:
    """The revisions in which the user replied to a client's question."""
    beliefs = (turn.belief for turn in recording.turns if is_user_turn(turn.belief.cause))
    return {each.revision for each in beliefs if (goal := pursuit_in(each)) and goal.aside}


class _Writer:
    def __init__(self, conversation: Conversation) -> None:
        self.departures = 0
        self._conversation = conversation
        self._speaker = ""
        self._slots = dict.fromkeys(_own_variables(conversation.domain), "")

    def lines(self, past: PastTurn) -> Iterator[str]:
        turn = self._conversation.opening
        if past.given:
            yield ""
            if isinstance(past.given, NBest) and _one_line(past.given.speaker) != self._speaker:
                self._speaker = _one_line(past.given.speaker)
                yield f"speaker: {self._speaker or NOTHING}"
            line = write_input(past.given)
            kind, _, text = line.partition(":")
            try:
                if len(line) > MAX_LINE:
                    raise InputError("it is too long")
                turn = give(self._conversation, read_input(kind, text.strip(), self._speaker))
            except InputError as error:
                self.departures += 1
                yield _one_line(f"# Left out, '{line[:80]}': {error}")
                return
            yield line
        if turn.acts != past.acts:
            self.departures += 1
            yield _one_line(f"# At the time, the acts were: {', '.join(past.acts) or NOTHING}")
        yield from _borne_out(turn, self._expected(turn))

    def _expected(self, turn: Exchange) -> Iterator[str]:
        for kind in ("understood", "acts", WORDS, "moves", "alert"):
            if not (line := describe(kind, turn)).endswith(f": {NOTHING}") or kind == "acts":
                yield line
        for name, before in self._slots.items():
            self._slots[name] = line = describe(SLOT, turn, name)
            if before and line != before:
                yield line


def _borne_out(turn: Exchange, lines: Iterable[str]) -> Iterator[str]:
    """Without what the format cannot say, such as an act in OpenDial's own notation."""
    for line in lines:
        kind, _, text = line.partition(": ")
        with suppress(InputError):
            if len(line) <= MAX_LINE and read_expectation(kind, text).holds(turn):
                yield line


def _own_variables(domain: Domain) -> list[str]:
    declared = (name for file in own_files(domain) for name in file.data.get("variables") or ())
    names = dict.fromkeys(name for name in declared if name != PATIENCE)
    evidence = {f"{name}_heard" for name in names}  # a form's working, beside each of its slots
    return [name for name in names if name not in evidence]


def _remembered(domain: Domain, first: Belief) -> Iterator[PastTurn]:
    """What the robot had stored, such as routines, since a test starts with none."""
    for name in domain.lasting("forever"):
        if (value := likeliest(first, name)) not in (None, domain.variables[name].initial):
            yield PastTurn(Observation(name, (Outcome(show(value), 1.0),)))


def _settings(path: Path, settings: Settings, now: float) -> Iterator[str]:
    def beside(file: str | Path) -> str:
        return Path(os.path.relpath(Path(file).resolve(), path.resolve().parent)).as_posix()

    is_shipped = settings.domain.lower() in scenario_names()
    yield f"version: {VERSION}"
    yield f"domain: {settings.domain if is_shipped else beside(find_domain(settings.domain))}"
    if now:
        yield f"now: {datetime.fromtimestamp(now):%Y-%m-%d %H:%M:%S}"
    for name in ARGUMENTS:
        if value := getattr(settings, name):
            yield f"{name}: {beside(value) if name in FILES else value}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
