"""Which of a domain's rules and understanding entries the tests never set off."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from belief_state.inference import Branching, Inference
from belief_state.model import BeliefState, Domain, TooLargeError
from belief_state.rules import Rule, World
from belief_state.understanding import BY_LIKENESS
from dialogue_events.events import Decision, Interpretation
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import YamlFile
from dialogue_manager.conversation import Exchange


class Coverage(Inference):
    """Works out beliefs as usual, and notes each case that holds in some possible world."""

    def __init__(self, domain: Domain) -> None:
        super().__init__()
        self.domain = domain
        domain.semantics.watcher = self._watch
        self._held: set[str] = set()  # the places of cases with effects
        self._weighed: set[tuple[str, int, str]] = set()  # rule, case and condition
        self._understood: set[Interpretation] = set()

    def apply(
        self, state: BeliefState, rules: Sequence[Rule], parameters: World
    ) -> tuple[BeliefState, list[str]]:
        for rule in rules:
            self._watch(state, rule, parameters)
        return super().apply(state, rules, parameters)

    def _watch(self, state: BeliefState, rule: Rule, parameters: World) -> None:
        if rule.name != "understanding" and {case.where for case in rule.cases} - self._held:
            with suppress(TooLargeError):
                found = Branching(state, parameters).partition(partial(_holding, rule))
                self._held.update(where for where, _ in found.results)

    def note(self, turn: Exchange) -> None:
        """Take in what the understanders and the policies gave as their reasons."""
        self._understood.update(each for each in turn.interpretations if each.act)
        candidates = (each for decision in turn.all(Decision) for each in decision.candidates)
        self._weighed.update((r.rule, r.case, r.condition) for c in candidates for r in c.reasons)

    def places(self, shipped: bool) -> dict[str, tuple[str, bool]]:
        """By file and line, what stands there and whether it fired. `shipped` files count too."""
        found: dict[str, tuple[str, bool]] = {}
        own = {file.path.resolve() for file in own_files(self.domain)}
        for where, what, fired in (*self._entries(), *self._cases()):
            file, _, line = where.rpartition(":")
            path = Path(file).resolve()
            if line.isdigit() and (shipped or path in own or not _is_shipped(path)):
                key = f"{path}:{line}"
                found[key] = what, fired or found.get(key, ("", False))[1]
        return found

    def _entries(self) -> Iterator[tuple[str, str, bool]]:
        reasons = "\n".join(each.reason for each in self._understood)
        alike = {_bare(e.act) for e in self._understood if e.understander in BY_LIKENESS}
        for file in self.domain.files:
            for index, entry in enumerate(file.data.get("understanding") or ()):
                where, act = file.where(("understanding", index)), _bare(entry["act"])
                is_named = f"{'/'.join(Path(where).parts[-2:])}:" in reasons
                is_alike = "examples" in entry and not alike.isdisjoint([act, f"Unsure({act})"])
                yield where, f"understanding {entry['act']}", is_named or is_alike

    def _cases(self) -> Iterator[tuple[str, str, bool]]:
        for rule in self.domain.rules():
            for number, case in enumerate(() if rule is self.domain.understanding else rule.cases):
                if case.effects or case.utilities or case.costs:
                    fired = (rule.name, number + 1, case.text) in self._weighed
                    what = f"rule {rule.name} ({' '.join(case.text.split())})"
                    yield case.where, what, fired or case.where in self._held


def own_files(domain: Domain) -> list[YamlFile]:
    """Those that the author wrote, without the shipped ones that they import."""
    examples = config_dir() / "examples"
    is_example = any(file.path.resolve().is_relative_to(examples) for file in domain.files[:1])
    return [
        file
        for file in domain.files
        if not _is_shipped(file.path)
        or (is_example and file.path.resolve().is_relative_to(examples))
    ]


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(config_dir())


def _holding(rule: Rule, world: World) -> str:
    index, _ = rule.fire(world)
    return rule.cases[index].where if index < len(rule.cases) else ""


def _bare(act: str) -> str:
    return "".join(act.replace('"', "").split())
