"""Runs a domain's understanders in order, each on the hypotheses that the earlier ones left.

Whatever they give becomes the cases of one rule, so that the belief ties each act to its words.
A language model, if there is one, comes last and may overrule what they were unsure of.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from inspect import signature
from typing import TYPE_CHECKING

from belief_state.formats.yaml.display import read_display
from belief_state.formats.yaml.llm import KEY as LLM
from belief_state.formats.yaml.llm import Brief, read_brief
from belief_state.inference.case_splitting import Values
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.values import parse_value
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import Equals
from belief_state.rules.expressions import Constant, Variable
from belief_state.rules.rule import Case, Effect, Rule
from belief_state.understanding.applied import AppliedRule
from belief_state.understanding.cases import worth_more
from belief_state.understanding.entities.answers import dictionary
from belief_state.understanding.indexed import IndexedRule
from belief_state.understanding.llm.referral import referred
from belief_state.understanding.plugin_stage import DEADLINE, PluginStage, StageCall
from belief_state.understanding.taps import is_tap, only_answers, pressed
from belief_state.understanding.understanders import EntryUnderstander
from dialogue_events.events import Hypothesis, Interpretation, NBest
from dialogue_events.plugins import find
from dialogue_events.settings import Settings

if TYPE_CHECKING:
    from belief_state.understanding.llm.understander import LanguageModel

_GRACE = 0.25  # seconds, so that the model's client is the first to notice its own deadline


class WouldWaitError(Exception):
    """A hearing that may not block needs the results of this `call` first."""

    def __init__(self, call: StageCall) -> None:
        super().__init__(call.stage.name)
        self.call = call


@dataclass
class Hearing:
    """One utterance on its way through the understanders, and what they made of it.

    With `recorded`, no plug-in is run: what it gave at the time stands in for it. With `fetched`,
    the same holds for the slow ones, those with a deadline. One whose results are not there raises
    `WouldWaitError`, or passes if the hearing is `hurried`.
    """

    heard: NBest = field(default_factory=NBest)  # for its id, time and speaker
    recorded: Sequence[Interpretation] | None = None
    fetched: Sequence[Interpretation] | None = None
    hurried: bool = False
    given: list[Interpretation] = field(default_factory=list)  # by plug-ins, passes too
    unrecorded: list[str] = field(default_factory=list)  # plug-ins for which `recorded` had a gap
    skipped: bool = False  # whether the hurry left a slow one out
    rule: AppliedRule | None = None

    def button(self) -> list[Interpretation]:
        """The act that came with the words, if they are those of a button on a screen."""
        return pressed(self.recorded or self.fetched or ())

    def interpretations(self) -> tuple[Interpretation, ...]:
        """What every stage gave, and why."""
        plugins = _names(self.given)
        entries = self.rule.interpretations() if self.rule else ()
        return (*(each for each in entries if each.understander not in plugins), *self.given)


class Pipeline:
    """A domain's understanders. A plug-in that fails or is late is taken to have passed."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._plugins: dict[str, PluginStage] = {}
        self.works_ahead = False
        """Whether to spend another core on encoding hypotheses before it is known to be needed."""

    @property
    def trouble(self) -> str:
        """Why a plug-in failed on the last utterance that reached it."""
        return next((each.trouble for each in self._plugins.values() if each.trouble), "")

    @cached_property
    def _entries(self) -> dict[str, EntryUnderstander]:
        """The stages that only read the domain's entries, which costs nothing to do again."""
        factories = {name: find("understander", name) for name in self._domain.understanders}
        return {
            name: factory(self._domain)
            for name, factory in factories.items()
            if getattr(factory, "understand", None) is EntryUnderstander.understand
        }

    @cached_property
    def _brief(self) -> Brief:
        return read_brief(self._domain)

    @cached_property
    def _typed(self) -> tuple[str, ...]:
        return read_display(self._domain).typed

    def use_language_model(self, settings: Settings) -> "LanguageModel":
        """Ask the server that `settings` name from now on. Raises `InputError` if it cannot."""
        from belief_state.understanding.llm.understander import LanguageModel

        model = LanguageModel(self._domain, self._brief, settings)
        self._plugins[LLM] = PluginStage(LLM, lambda: model, self._brief.deadline + _GRACE)
        return model

    def check(self) -> None:
        """Make every plug-in now, and read `llm`. Raises `InputError` if either has a fault."""
        _ = self._brief
        for name in self._domain.understanders:
            if name not in self._entries:
                self._plugin(name)

    def prepare(self, plugins: bool = True) -> None:
        """Make every plug-in, and load what the first utterance would otherwise wait for."""
        if self._domain.understanders and (language := self._domain.language.base) != "en":
            dictionary(language)
        for name in self._domain.understanders:
            if name in self._entries:
                self._entries[name].prepare()
            elif plugins:
                self._plugin(name)
        cases = (case for stage in self._entries.values() for case in stage.cases)
        IndexedRule("", cases, self._domain.language).prepare()

    def read(self, state: BeliefState, hearing: Hearing) -> Rule:
        """The rule that gives the user's act, for a belief that has just been given the words."""
        if not is_tap(hearing.heard):
            return self._read_words(state, hearing)
        if not (found := hearing.button()):
            self._read_words(state, hearing)
            found = [*only_answers(hearing.interpretations(), self._typed)]
        hearing.given, hearing.rule = found, AppliedRule(tuple(_cases(found)), state, self._domain)
        return hearing.rule

    def _read_words(self, state: BeliefState, hearing: Hearing) -> Rule:
        if self.works_ahead:  # the likeliest hypothesis is the one that a pattern usually takes
            self._domain.likeness.expect(worth_more(state.chances(USER_UTTERANCE))[1:])
        cases: tuple[Case, ...] = ()
        rule = None
        for name in self._domain.understanders:
            if name in self._entries:
                added = self._entries[name].cases
            elif left := (rule := rule or AppliedRule(cases, state, self._domain)).left():
                given = self._results(name, left, state, hearing)
                hearing.given += given
                added = tuple(_cases(given))
            else:
                break
            if added:
                cases, rule = cases + added, None
        hearing.rule = rule or AppliedRule(cases, state, self._domain)
        if advice := tuple(_cases(self._ask_model(state, hearing))):
            hearing.rule = AppliedRule(advice + cases, state, self._domain)
        return hearing.rule

    def _ask_model(self, state: BeliefState, hearing: Hearing) -> list[Interpretation]:
        asked = self._plugins if hearing.recorded is None else _names(hearing.recorded)
        if LLM not in asked or LLM in self._domain.understanders:
            return []
        world = Values({**self._domain.parameters, **state.likeliest()})
        left = referred(self._brief, hearing.interpretations(), state, world)
        given = self._results(LLM, left, state, hearing) if left else []
        hearing.given += given
        return given

    def _results(
        self, name: str, left: dict[str, float], state: BeliefState, hearing: Hearing
    ) -> list[Interpretation]:
        known = (hearing.fetched or ()) if hearing.recorded is None else hearing.recorded
        found = [each for each in known if each.understander == name and each.text in left]
        if hearing.recorded is not None:
            if left.keys() - {each.text for each in found}:
                hearing.unrecorded.append(name)
            return found
        heard = replace(hearing.heard, hypotheses=tuple(Hypothesis(*e) for e in left.items()))
        call = StageCall(self._plugin(name), heard, BeliefState(state.certain, state.tables()))
        if hearing.fetched is None or not call.stage.deadline:
            return call.make()
        if name in _names(known):
            return found
        if not hearing.hurried:
            raise WouldWaitError(call)
        hearing.skipped = True
        return call.passes()

    def _plugin(self, name: str) -> PluginStage:
        if name not in self._plugins:
            factory = find("understander", name)
            make = partial(factory, self._domain) if signature(factory).parameters else factory
            self._plugins[name] = PluginStage(name, make, getattr(factory, "deadline", DEADLINE))
        return self._plugins[name]


def _names(given: Iterable[Interpretation]) -> set[str]:
    return {each.understander for each in given}


def _cases(given: Iterable[Interpretation]) -> Iterator[Case]:
    """One for each hypothesis that got an act."""
    effects: dict[tuple[str, str], list[Effect]] = {}
    for each in given:
        if each.act:
            act = (USER_ACT, Constant(parse_value(each.act)))
            effect = Effect(Constant(each.probability), (act,))
            effects.setdefault((each.text, each.understander), []).append(effect)
    for (text, name), made in effects.items():
        yield Case(Equals(Variable(USER_UTTERANCE), Constant(text)), tuple(made), understander=name)
