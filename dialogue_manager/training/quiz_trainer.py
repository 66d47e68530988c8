"""`nao-dialogue learn` for a domain with a quiz, whose policy goes into the same file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from rich.console import Console
from rich.progress import track

from belief_state.formats import load_domain
from belief_state.learning import parameter_text, priors_of
from dialogue_events.errors import InputError
from dialogue_events.recording import Recording, read_recording
from dialogue_manager.training.trainer import RuleTrainer, check_output
from hrl_controller.controller import Controller
from hrl_controller.policy import LearntPolicy, load_policy
from hrl_controller.quiz import adaptation
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.evidence import Evidence
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.settings import quiz_settings
from hrl_controller.quiz.training import Arena, DeadEndError, Training
from hrl_controller.transitions import Transitions

DIALOGUES = 2000

_LISTED = 10


class QuizTrainer:
    """Fits the quiz's simulated player, jumps and values to recordings.

    It has the steps of a `RuleTrainer`, and takes one for the rules if they have parameters.
    """

    def __init__(
        self,
        scenario: str,
        output: Path,
        uniform: bool,
        seed: int,
        dialogues: int,
        language: str = "",
    ) -> None:
        check_output(output)
        self._domain = domain = load_domain(scenario)
        rules = scenario, output, uniform, seed, language
        self._rules = RuleTrainer(*rules) if priors_of(domain) else None
        self._output, self._seed, self._dialogues = output, seed, dialogues
        self._players = load_players()
        shipped = Arena(domain, self._players).hierarchy.policy
        self._start = load_policy(shipped) if shipped else LearntPolicy()
        control = Arena(domain, self._players, self._start.transitions).control
        self._evidence = Evidence(Controller(domain, control, self._start))
        self._policy: LearntPolicy | None = None

    def read(self, recordings: Iterable[Path]) -> list[str]:
        """Returns warnings about what could not be used."""
        paths, warnings = list(recordings), []
        if self._rules:
            warnings += self._rules.read(paths)
        files: dict[Path, Path] = {}
        for path in paths:
            found = sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]
            files.update((file.resolve(), file) for file in found)
            warnings += [] if found else [f"{path}: the folder has no recordings (*.jsonl)"]
        for path in files.values():
            try:
                warnings += self._take(path, read_recording(path))
            except InputError as error:
                warnings.append(str(error))
        return list(dict.fromkeys(warnings))

    def study(self, method: str) -> Iterator[str]:
        """Learn from what was read."""
        if self._rules:
            yield "For the rules:"
            yield from (f"  {line}" for line in self._rules.study(method))
        evidence = self._evidence
        if not evidence.dialogues:
            return
        yield (
            f"Quiz dialogues: {evidence.dialogues}, first answers: {len(evidence.attempts)},"
            f" wizard's choices among legal acts: {len(evidence.votes)}."
        )
        players = adaptation.fitted_players(self._players, evidence)
        old, new = adaptation.average(self._players), adaptation.average(players)
        yield "The simulated player, fitted to them:"
        yield from (f"  {name:8} {new[name]:.2g}, was {old[name]:.2g}" for name in new)
        counts = adaptation.fitted_transitions(self._start.transitions, evidence.transitions.counts)
        arena = Arena(self._domain, players, counts, self._start.version)
        yield from self._new_jumps(arena.transitions)
        training = Training(arena, self._seed, self._dialogues, self._start)
        try:
            shown = Console(stderr=True)
            for _ in track(
                training.run(), "Practising", self._dialogues, console=shown, transient=True,
                disable=not shown.is_terminal,
            ):  # fmt: skip
                pass
        except DeadEndError as error:
            raise InputError(f"{self._domain.name}: {error}") from None
        practised = training.policy()
        trained = {
            **practised.trained,
            "recordings": evidence.dialogues,
            "wizard's choices": len(evidence.votes),
            "player": {name: round(value, 3) for name, value in new.items()},
        }
        met = (
            (name, arena.hierarchy.subtasks[name].describe(state), tuple(legal))
            for (name, state), legal in training.learner.visited.items()
        )
        values = adaptation.guided(practised.values, evidence.votes, met)
        self._policy = replace(practised, values=values, trained=trained)
        yield f"The quiz's values were learnt further in {self._dialogues} simulated dialogues."
        yield from self._guidance(self._policy)

    def practise(self, user: str, dialogues: int) -> str:
        """Go on learning the rules' parameters from a simulated user."""
        if not self._rules:
            raise InputError(
                f"--user trains rules, and those of {self._domain.name} have nothing to learn;"
                " `nao-dialogue train` practises the quiz"
            )
        return self._rules.practise(user, dialogues)

    def conclude(self) -> Iterator[str]:
        """Write the file."""
        lines, why = [], ""
        try:
            lines = list(self._rules.conclude()) if self._rules else []
        except InputError as error:
            why = f", and {error}"
        if not (self._policy or lines):
            raise InputError(
                f"no recording holds a turn of the quiz{why or ', so nothing is learnt'}"
            )
        if self._policy:
            about = {"domain": self._domain.name, "seed": self._seed}
            try:
                rules = self._output.read_text("utf-8") if lines else parameter_text({}, about)
                self._output.write_text(rules + self._policy.as_yaml(), encoding="utf-8")
            except OSError as error:
                raise InputError(f"{self._output}: {error.strerror}") from None
        yield from lines or [f"Wrote {self._output}. Load it with parameters:={self._output}"]

    def _take(self, path: Path, recording: Recording) -> Iterator[str]:
        yield from recording.warnings
        if not recording.turns:
            yield f"{path}: the recording has no turns"
            return
        bank = recording.header.files.get("questions", quiz_settings(self._domain).questions)
        try:
            levels = _difficulties(bank)
        except InputError as error:
            levels = {}
            yield f"{error}; its questions count as of middling difficulty"
        try:
            is_quiz = self._evidence.add(recording.turns, levels)
        except InputError as error:
            raise InputError(f"{path}: {error}; the rest of the recording is left out") from None
        if not is_quiz:
            name = recording.header.domain
            yield f"{path}: recorded with the domain '{name}', so it teaches the quiz nothing"

    def _new_jumps(self, fitted: Transitions) -> Iterator[str]:
        before = self._evidence.controller.control.transitions
        for subtask, acts in self._evidence.transitions.counts.items():
            for act in acts:
                old = before.after(subtask, act)
                for wanted, chance in fitted.after(subtask, act).items():
                    if wanted != subtask and abs(chance - (was := old.get(wanted, 0))) >= 0.1:
                        yield f"{act} in {subtask} leads to {wanted}: {chance:.0%}, was {was:.0%}."

    def _guidance(self, policy: LearntPolicy) -> Iterator[str]:
        votes, illegal = self._evidence.votes, +self._evidence.illegal
        if votes:
            old, new = (adaptation.agreement(each, votes) for each in (self._start, policy))
            yield f"Agreement on these same quiz choices: {old:.1%} before, {new:.1%} after."
        else:
            yield "No wizard chose among legal acts, so none guides them; see control:=wizard."
        if illegal:
            listed = ", ".join(f"{name} ({times})" for name, times in illegal.most_common(_LISTED))
            yield f"The wizard chose acts that the hierarchy did not allow there: {listed}."


@cache
def _difficulties(bank: str) -> dict[str, int]:
    return {each.text: each.difficulty for each in load_bank(bank or None).questions}
