"""The generator stage: from the act that was chosen to what the robot says and does."""

import logging
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Protocol

from belief_state.model import BeliefView, Domain, Value, parse_value
from dialogue_events import plugins
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Behaviour, Belief, Candidate, Step
from dialogue_events.logs import Private
from dialogue_events.settings import Settings
from dialogue_manager.core.stages import Guard, build, conformed, named

_DEFAULT = ["templates"]

_log = logging.getLogger(__name__)


class Generator(Protocol):
    """Turns an act into words and movement. A domain names its generators under `generators`.

    `__init__` is given `domain` and `settings` if it names them. A generator may also have
    `check(act, belief)`, which raises `InputError` to refuse an act that a wizard chose.
    """

    def generate(self, act: Value, belief: BeliefView) -> Behaviour | None:
        """What the robot says and does; or `None`, to leave the act to the next generator.

        The belief is as the act will leave it. The console calls this too, to show what each
        suggestion would say, so the same input should give the same behaviour.
        """


class Generators:
    """A domain's generators in order. The first that neither passes nor fails has the say."""

    def __init__(self, domain: Domain, settings: Settings) -> None:
        names = named(domain, "generators", partial(plugins.find, "generator")) or _DEFAULT
        offered = {"domain": domain, "settings": settings}
        self._stages: list[tuple[Generator, Guard]] = [
            (build("generator", name, "generate", **offered), Guard("generator", name))
            for name in names
        ]

    @property
    def trouble(self) -> str:
        """The last fault of the first generator that has had one."""
        return next((guard.trouble for _, guard in self._stages if guard.trouble), "")

    def respond(self, belief: Belief, candidate: Candidate) -> Behaviour:
        """The behaviour, with no id yet, that goes with choosing a candidate on a belief."""
        act, view = _posed(belief, candidate)
        for generator, guard in self._stages:
            if behaviour := guard.call(generator.generate, _sound, act, view):
                return behaviour
        _log.warning(
            "no wording fits %s here, so the robot stays silent", Private.act(candidate.act)
        )
        return Behaviour()

    def words(self, belief: Belief, candidates: Sequence[Candidate]) -> list[str]:
        """What each would say if it were chosen."""
        return ["" if each.act == WAIT else self.respond(belief, each).text for each in candidates]

    def check(self, belief: Belief, candidate: Candidate) -> None:
        """Raise `InputError` unless some generator would do justice to a wizard's act."""
        act, view = _posed(belief, candidate)
        refusals: list[InputError] = []
        for generator, guard in self._stages:
            method = getattr(generator, "check", generator.generate)
            try:
                if guard.insist(method, _sound, act, view) or hasattr(generator, "check"):
                    return
            except InputError as error:
                refusals.append(error)
        raise next(iter(refusals), InputError("no generator has words for it"))


def _posed(belief: Belief, candidate: Candidate) -> tuple[Value, BeliefView]:
    assigned = {each.variable: parse_value(each.value) for each in candidate.assignments}
    return parse_value(candidate.act), BeliefView(belief, assigned)


def _sound(given: object) -> Behaviour:
    """A behaviour that a message and a recording can take."""
    if isinstance(given, Behaviour) and given.id:
        raise TypeError("a behaviour's id is the manager's to give; write Behaviour(text=...)")
    if type(given) is Behaviour and type(given.steps) is tuple:  # `conformed` would slow a turn
        moves = [
            s.moves if type(s) is Step and type(s.moves) is tuple else [0] for s in given.steps
        ]
        if {*map(type, chain([given.text, given.gesture, given.eyes], *moves))} == {str}:
            return given
    return conformed(Behaviour, given)
