"""Runs a domain's understanders in order, each on the hypotheses that the earlier ones left.

Whatever they give becomes the cases of one rule, so that the belief ties each act to its words.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import signature
from itertools import islice
from numbers import Real

from belief_state.model.domain import Domain
from belief_state.model.messages import MAX_CHARACTERS
from belief_state.model.state import BeliefState
from belief_state.model.values import parse_value, show
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import Equals
from belief_state.rules.expressions import Constant, Variable
from belief_state.rules.rule import Case, Effect, Rule
from belief_state.understanding.applied import AppliedRule
from belief_state.understanding.understanders import EntryUnderstander, Understander
from dialogue_events.errors import InputError
from dialogue_events.events import Hypothesis, Interpretation, NBest
from dialogue_events.plugins import describe_fault, find, starting

MAX_RESULTS = 1000
"""The most interpretations that an understander may give for one utterance."""

_log = logging.getLogger(__name__)


@dataclass
class Hearing:
    """One utterance on its way through the understanders, and what they made of it.

    With `recorded`, no plug-in is run: what it gave at the time stands in for it.
    """

    heard: NBest = field(default_factory=NBest)  # for its id, time and speaker
    recorded: Sequence[Interpretation] | None = None
    given: list[Interpretation] = field(default_factory=list)  # by plug-ins, passes too
    unrecorded: list[str] = field(default_factory=list)  # plug-ins for which `recorded` had a gap
    rule: AppliedRule | None = None

    def interpretations(self) -> tuple[Interpretation, ...]:
        """What every stage gave, and why."""
        plugins = {each.understander for each in self.given}
        entries = self.rule.interpretations() if self.rule else ()
        return (*(each for each in entries if each.understander not in plugins), *self.given)


class Pipeline:
    """A domain's understanders. A plug-in that fails is taken to have passed."""

    def __init__(self, domain: Domain) -> None:
        self.trouble = ""  # why a plug-in failed on the last utterance that reached one
        self._domain = domain
        self._plugins: dict[str, Understander] = {}

    @cached_property
    def _entries(self) -> dict[str, EntryUnderstander]:
        """The stages that only read the domain's entries, which costs nothing to do again."""
        factories = {name: find("understander", name) for name in self._domain.understanders}
        return {
            name: factory(self._domain)
            for name, factory in factories.items()
            if getattr(factory, "understand", None) is EntryUnderstander.understand
        }

    def check(self) -> None:
        """Make every plug-in now. Raises `InputError` if one cannot be made."""
        for name in self._domain.understanders:
            if name not in self._entries:
                self._plugin(name)

    def prepare(self) -> None:
        """Check, and load what the first utterance would otherwise wait for."""
        self.check()
        for name in self._domain.understanders:
            if name in self._entries:
                self._entries[name].prepare()

    def read(self, state: BeliefState, hearing: Hearing) -> Rule:
        """The rule that gives the user's act, for a belief that has just been given the words."""
        cases: tuple[Case, ...] = ()
        rule, trouble = None, self.trouble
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
        if hearing.given and hearing.recorded is None:
            self.trouble = next((e.reason for e in hearing.given if e.reason and not e.act), "")
            if self.trouble not in ("", trouble):
                _log.warning("%s; the next one is tried", self.trouble)
        hearing.rule = rule or AppliedRule(cases, state, self._domain)
        return hearing.rule

    def _results(
        self, name: str, left: dict[str, float], state: BeliefState, hearing: Hearing
    ) -> list[Interpretation]:
        """At least one for each hypothesis, so that a recording shows what was passed over."""
        if hearing.recorded is not None:
            found = [e for e in hearing.recorded if e.understander == name and e.text in left]
            if left.keys() - {each.text for each in found}:
                hearing.unrecorded.append(name)
            return found
        heard = replace(hearing.heard, hypotheses=tuple(Hypothesis(*e) for e in left.items()))
        understander, fault = self._plugin(name), ""
        try:
            found = [_checked(each, left, name) for each in _listed(understander, heard, state)]
        except Exception as error:
            found, fault = [], f"the understander '{name}' failed: {_describe(error, understander)}"
        found = [each for each in found if each.probability]
        taken = {each.text for each in found}
        passed = (Interpretation(t, "", 0.0, _plain(fault), name) for t in left if t not in taken)
        return [*found, *passed]

    def _plugin(self, name: str) -> Understander:
        if name not in self._plugins:
            factory = find("understander", name)
            with starting("understander", name):
                made = factory(self._domain) if signature(factory).parameters else factory()
            if not callable(getattr(made, "understand", None)):
                raise InputError(f"the understander '{name}' needs understand(self, heard, belief)")
            self._plugins[name] = made
        return self._plugins[name]


class _ResultError(Exception):
    """An understander returned what cannot be used."""


def _listed(understander: Understander, heard: NBest, state: BeliefState) -> list[object]:
    given: object = understander.understand(heard, BeliefState(state.certain, state.tables()))
    if given is None:
        return []
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise _ResultError(f"it returned {given!r:.60}; return a list of Interpretation, or None")
    if len(found := list(islice(given, MAX_RESULTS + 1))) > MAX_RESULTS:
        raise _ResultError(f"it gave more than {MAX_RESULTS:,} interpretations")
    return found


def _checked(given: object, left: dict[str, float], name: str) -> Interpretation:
    if not isinstance(given, Interpretation):
        raise _ResultError(f"it gave {given!r:.60}, which is not an Interpretation")
    text, act, chance = given.text, given.act, given.probability
    if not (isinstance(text, str) and text in left):
        raise _ResultError(f"the text {text!r:.60} is none of the hypotheses that it was given")
    if not (isinstance(act, str) and len(act) <= MAX_CHARACTERS):
        raise _ResultError(f"the act {act!r:.60} is not a short text, such as 'Order(Tea)'")
    if not (isinstance(chance, Real) and 0 <= float(chance) <= 1 + 1e-6):
        raise _ResultError(f"the probability {chance!r:.60} is not a number from 0 to 1")
    try:
        act = show(parse_value(_plain(act)))
    except InputError as error:
        raise _ResultError(error) from None
    return Interpretation(text, act, min(float(chance), 1.0), _plain(given.reason or ""), name)


def _plain(text: object) -> str:
    """As text that a message and a recording can hold."""
    return str(text)[:MAX_CHARACTERS].encode(errors="replace").decode()


def _describe(error: Exception, understander: Understander) -> str:
    """The fault, with the line of the plug-in that raised it or else the line of its method."""
    if not isinstance(error, _ResultError):
        return describe_fault(error)
    code = getattr(understander.understand, "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}: {error}" if code else str(error)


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
