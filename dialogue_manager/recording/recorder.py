"""Follows a conversation, and writes it down when it is to be recorded."""

import logging
import wave
from collections import deque
from dataclasses import replace
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from belief_state.model import (
    FINISHED,
    SYSTEM_ACT,
    SYSTEM_UTTERANCE,
    USER_ACT,
    USER_UTTERANCE,
    Domain,
    hypotheses_of,
    likeliest,
    show,
)
from belief_state.tracking import codes_of, is_user_turn
from dialogue_events.data_folder import private
from dialogue_events.errors import InputError
from dialogue_events.events import (
    WAIT,
    Alert,
    Assignment,
    Behaviour,
    Belief,
    Candidate,
    Controls,
    Health,
    NBest,
    SystemAct,
    Utterance,
)
from dialogue_events.goals import GOAL
from dialogue_events.recording import Header, Heard, Notice, Pause, RecordingWriter, Revision, Turn
from dialogue_events.settings import Settings
from dialogue_manager.core.wizard_mode import WIZARD
from dialogue_manager.recording.store import file_stem, slug
from nao_bridge.notices import load_fillers, load_notices

FOLDER = "recordings"

_MAX_SOUNDS = 16
_SPOKEN = (USER_UTTERANCE, USER_ACT, SYSTEM_ACT, SYSTEM_UTTERANCE)

_log = logging.getLogger(__name__)


def audio_folder(recording: Path) -> Path:
    """Where the sounds that go with a recording are kept."""
    return recording.with_suffix(".audio")


def audio_path(recording: Path, utterance: str) -> Path:
    """Where the sound behind the N-best list with that id is kept."""
    return audio_folder(recording) / f"{slug(utterance)}.wav"


class Recorder:
    """Writes a conversation's revisions, turns and sounds to the data folder.

    A file's name follows from its conversation, so a restarted manager finds it again.

    `tag` tells it from others that began in the same second. `origin` is the real time at 0 on the
    manager's clock.
    """

    def __init__(
        self, settings: Settings, domain: Domain, tag: str = "", origin: float = 0.0
    ) -> None:
        self._wanted = settings.record
        self._folder = settings.data_dir / FOLDER
        self._tag, self._origin = tag, origin
        self._header = _header(settings, domain)
        self._writer: RecordingWriter | None = None
        self._path = Path()
        self._latest = Revision()
        self._belief = Belief()
        self._next = Turn()  # what is known of the turn that is still to be made
        self._sounds: deque[Utterance] = deque(maxlen=_MAX_SOUNDS)  # that came before their words
        self._heard: deque[str] = deque(maxlen=_MAX_SOUNDS)
        self._sound_trouble = ""
        self._pause: Pause | None = None
        self._early: deque[Heard] = deque(maxlen=_MAX_SOUNDS)  # before their conversation began
        self._notices = load_notices(domain.language.code).values()
        self._fillers = load_fillers(domain.language.code)

    @property
    def path(self) -> str:
        """The file that is being written, if any."""
        return str(self._writer.path) if self._writer else ""

    @property
    def trouble(self) -> str:
        """Why the recording or its sound cannot be written, if so."""
        return (self._writer.trouble if self._writer else "") or self._sound_trouble

    def note(self, health: Health) -> None:
        """Learn which recogniser is in use."""
        for detail in health.details:
            if detail.key == "recogniser":
                self._header.models["recogniser"] = detail.value

    def believe(
        self,
        belief: Belief,
        now: float,
        held: bool,
        candidates: tuple[Candidate, ...],
        controls: Controls,
    ) -> None:
        """Take a new revision. `held` and `candidates` tell of the one before it."""
        cause, before = belief.cause, self._belief
        if belief.epoch != before.epoch:
            self._begin(belief)
        elif cause.kind == "act" and cause.act.revision == before.revision:
            self._turn(cause.act.act, cause.act.chosen_by, cause.act, now, candidates, controls)
        read = (each.values for each in belief.marginals if each.variable == USER_ACT)
        understood = next(read, ()) if is_user_turn(cause) else ()
        if cause.observation.revision and cause.observation.variable == USER_ACT:
            asked = self._next.asked if held and self._next.heard.hypotheses else self._origin + now
            self._next = replace(
                self._next, asked=asked, user_act=cause.observation.values[0].value
            )
        elif is_user_turn(cause):
            self._next = Turn(asked=self._origin + now, heard=cause.nbest, understood=understood)
        elif not (held and self._next.asked) or cause.kind == "act":
            self._next = replace(self._next, asked=self._origin + now)
        self._belief = belief
        self._latest = Revision(
            self._origin + now, belief.revision, cause, held, belief, understood
        )
        if self._writer or (cause.kind != "start" and self._is_wanted(controls)):
            if before.revision == belief.revision - 1 > 0:
                self._latest = replace(self._latest, values=_changes(before, belief))
            self._open().write(self._latest)
            while self._early:
                self._open().write(self._early.popleft())
        self._early.clear()
        if cause.nbest.id:
            self._expect_sound(cause.nbest.id)

    def hear(self, nbest: NBest, now: float, controls: Controls) -> None:
        """Write an utterance down at once, whatever then becomes of it."""
        try:
            hypotheses_of(nbest)
        except InputError:
            return
        heard = Heard(self._origin + (nbest.asked or now), nbest)
        over = likeliest(self._belief, FINISHED) and not self._belief.performing.id
        over = over and not any(codes_of(self._belief))
        if over or not self._belief.epoch:  # it belongs to the next conversation
            self._early.append(heard)
        elif self._writer or self._is_wanted(controls):
            self._open().write(heard)
            if nbest.id:
                self._expect_sound(nbest.id)

    def said(self, text: str, now: float, performing: Behaviour) -> None:
        """Write down what the robot says by itself. The rest is in the turns."""
        is_filler = text in self._fillers and text != performing.text
        if self._writer and (is_filler or text in self._notices):
            self._writer.write(Notice(self._origin + now, text))

    def alert(self, alert: Alert) -> None:
        """Write down a call for help. It starts no recording by itself."""
        if self._writer:
            self._writer.write(replace(alert, time=self._origin + alert.time))

    def pause(self, paused: bool, now: float) -> None:
        """Write down that the run is paused or goes on, if that is news."""
        if not self._pause or self._pause.paused != paused:
            self._pause = Pause(self._origin + now, paused)
            if self._writer:
                self._writer.write(self._pause)

    def waited(
        self, chosen_by: str, now: float, candidates: tuple[Candidate, ...], controls: Controls
    ) -> None:
        """Doing nothing was chosen."""
        self._turn(WAIT, chosen_by, None, now, candidates, controls)

    def keep(self, utterance: Utterance) -> None:
        """Store an utterance's sound, if that was asked for, once a revision has its words."""
        if self._wanted != "audio":
            return
        if utterance.id not in self._heard:
            self._sounds.append(utterance)
        elif self._writer:
            self._store(utterance)

    def _expect_sound(self, identifier: str) -> None:
        self._heard.append(identifier)
        for sound in [each for each in self._sounds if each.id == identifier]:
            self._sounds.remove(sound)
            self.keep(sound)

    def _store(self, utterance: Utterance) -> None:
        path = audio_path(self._path, utterance.id)
        try:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            with open(path, "wb", opener=private) as file, wave.open(file, "wb") as sound:
                sound.setparams((1, 2, max(utterance.rate, 1), 0, "NONE", ""))
                sound.writeframes(utterance.samples)
            self._sound_trouble = ""
        except OSError as error:
            if not self._sound_trouble:
                self._sound_trouble = f"cannot write {path}: {error.strerror}"
                _log.warning("%s; the conversation goes on", self._sound_trouble)

    def _begin(self, belief: Belief) -> None:
        participant, condition = codes_of(belief)
        started = self._origin + belief.epoch
        self._header = replace(
            self._header, started=started, participant=participant, condition=condition
        )
        name = file_stem(started, participant, self._tag)
        self._path, self._writer = self._folder / f"{name}.jsonl", None
        self._next, self._latest = Turn(), Revision()
        if self._wanted is not False and self._path.is_file():
            self._open()

    def _turn(
        self,
        act: str,
        chosen_by: str,
        committed: SystemAct | None,
        now: float,
        candidates: tuple[Candidate, ...],
        controls: Controls,
    ) -> None:
        turn = replace(
            self._next, time=self._origin + now, belief=self._belief, candidates=candidates,
            act=act, chosen_by=chosen_by, committed=committed,
            control=controls.control, suggestions_hidden=controls.suggestions_hidden,
        )  # fmt: skip
        if self._writer or self._is_wanted(controls, chosen_by == WIZARD):
            self._open().write(turn)
        self._next = Turn(asked=turn.time)

    def _is_wanted(self, controls: Controls, by_wizard: bool = False) -> bool:
        if controls.state == "ended" or self._wanted is not None:
            return controls.state != "ended" and self._wanted is not False
        wizarded = by_wizard or bool(self._next.user_act) or controls.control != "autonomous"
        return wizarded or bool(self._header.participant)

    def _open(self) -> RecordingWriter:
        if not self._writer:
            resumed = self._path.is_file()  # it may have been left paused
            self._writer = RecordingWriter(self._path, self._header)
            if self._pause and (self._pause.paused or resumed):
                self._writer.write(self._pause)
            if self._latest.revision:
                self._writer.write(self._latest)
        return self._writer


def slots_of(belief: Belief) -> dict[str, str]:
    """Each variable's likeliest written value, without the words and acts of the turn itself."""
    slots = (each for each in belief.marginals if each.variable not in (*_SPOKEN, GOAL))
    return {each.variable: each.values[0].value for each in slots}


def _changes(before: Belief, after: Belief) -> tuple[Assignment, ...]:
    old, new = slots_of(before), slots_of(after)
    old.update((each.variable, each.value) for each in after.cause.act.assignments)
    values = ((name, new.get(name, "None")) for name in old | new)
    return tuple(Assignment(*each) for each in values if each[1] != old.get(each[0], "None"))


def _header(settings: Settings, domain: Domain) -> Header:
    try:
        software = version("nao_dialogue")
    except PackageNotFoundError:
        software = "unknown"
    files = {name: getattr(settings, name) for name in ("questions", "parameters", "motions")}
    return Header(
        software=software,
        domain=domain.name,
        domain_source=_absolute(settings.domain),
        fingerprint=domain.fingerprint,
        parameters={name: show(value) for name, value in domain.parameters.items()},
        files={name: _absolute(path) for name, path in files.items() if path},
        seed=settings.seed,
        language=settings.language,
    )


def _absolute(name: str) -> str:
    return str(Path(name).absolute()) if Path(name).is_file() else name
