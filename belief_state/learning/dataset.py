"""The examples in recordings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from belief_state.learning.example_finder import ExampleFinder
from belief_state.learning.examples import Example, WizardChoice
from belief_state.learning.tracing import Tracer
from belief_state.model.values import name_of, parse_value, show
from belief_state.model.variables import SYSTEM_ACT, USER_ACT
from dialogue_events.errors import InputError
from dialogue_events.recording import Recording, read_recording

_WIZARD = "wizard"
_NAMED = 3


@dataclass
class Dataset:
    """What some recordings teach, and the warnings about them."""

    examples: list[Example] = field(default_factory=list)
    recordings: int = 0
    warnings: list[str] = field(default_factory=list)

    @property
    def choices(self) -> list[WizardChoice]:
        """The examples in which a wizard chose an act."""
        return [each for each in self.examples if isinstance(each, WizardChoice)]

    def unproposed(self) -> list[tuple[str, int, str]]:
        """The wizard's acts that no rule proposed: the name, the count, and a typical case."""
        cases: dict[str, Counter[str]] = {}
        for each in self.choices:
            if each.act not in each.acts:
                heard = next(filter(None, each.state.marginal(USER_ACT)), None)
                case = f"{each.act} when a_u was {show(heard)}"
                case += f" and a_m {show(each.state.best(SYSTEM_ACT))}"
                cases.setdefault(name_of(parse_value(each.act)), Counter())[case] += 1
        found = [(name, seen.total(), seen.most_common(1)[0][0]) for name, seen in cases.items()]
        return sorted(found, key=lambda each: -each[1])


def read_dataset(tracer: Tracer, paths: Iterable[Path]) -> Dataset:
    """From files and folders of them. Raises `InputError` only if no file can be read."""
    dataset, domain = Dataset(), tracer.domain
    changed: dict[str, list[str]] = {}
    for path in _files(paths, dataset.warnings):
        try:
            if path.suffix.lower() == ".xml":
                _add_interaction(dataset, tracer, path)
                continue
            recording = read_recording(path)
        except InputError as error:
            dataset.warnings.append(str(error))
            continue
        dataset.recordings += 1
        dataset.warnings += recording.warnings
        if not recording.turns:
            dataset.warnings.append(f"{path}: the recording has no turns")
        elif recording.header.fingerprint != domain.fingerprint:
            changed.setdefault(recording.header.domain, []).append(str(path))
        try:
            dataset.examples.extend(_examples(tracer, recording, str(path)))
        except InputError as error:
            dataset.warnings.append(f"{path}: {error}; the rest of the recording is left out")
    if not dataset.recordings:
        raise InputError(dataset.warnings[0] if dataset.warnings else "name a recording")
    for name, files in changed.items():
        more = f" and {len(files) - _NAMED} more" if len(files) > _NAMED else ""
        how = f"before {name} was changed" if name == domain.name else f"with the domain '{name}'"
        dataset.warnings.append(
            f"{', '.join(files[:_NAMED])}{more}: recorded {how};"
            f" what was heard is read again by the rules that {domain.name} has now"
        )
    return dataset


def _add_interaction(dataset: Dataset, tracer: Tracer, path: Path) -> None:
    from belief_state.formats.opendial.interactions import read_interaction

    examples, warnings = read_interaction(tracer, path)
    dataset.examples += examples
    dataset.warnings += warnings
    dataset.recordings += 1


def _files(paths: Iterable[Path], warnings: list[str]) -> Iterator[Path]:
    seen = set()
    for path in paths:
        files = [path]
        if path.is_dir():
            files = sorted(path.rglob("*.jsonl")) or sorted(path.rglob("*.xml"))
        if not files:
            warnings.append(f"{path}: the folder has no recordings (*.jsonl)")
        for file in files:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield file


def _examples(tracer: Tracer, recording: Recording, name: str) -> Iterator[Example]:
    replay = ExampleFinder(tracer, name)
    revisions = {each.revision: each for each in recording.revisions}
    turns = {each.belief.revision: each for each in recording.turns}  # the last choice stands
    for number in sorted(revisions.keys() | turns.keys()):
        if revision := revisions.get(number):
            yield from replay.revise(number, revision.cause, revision.belief, revision.held)
        if (turn := turns.get(number)) and tracer.decides_in(turn.belief.subtask):
            choice = replay.choose(turn.belief, turn.act)
            if turn.chosen_by == _WIZARD:
                yield choice
    yield from replay.returns()
