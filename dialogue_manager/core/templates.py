"""The shipped generator: words and movement from the domain's `acts`."""

import random
from collections.abc import Iterator
from itertools import chain, zip_longest

from belief_state.inference import Values
from belief_state.model import (
    SYSTEM_UTTERANCE,
    BeliefView,
    Domain,
    Template,
    Term,
    Value,
    Wording,
    members,
    parse_value,
    show,
    state_of,
)
from belief_state.rules import Bindings, Conditional, World
from dialogue_events.errors import InputError
from dialogue_events.events import Behaviour, Belief, Expectation, SpeechMarks, Step, SystemAct
from dialogue_events.settings import Settings
from dialogue_events.speech_marks import SpeechMark, write_marks

MAX_PHRASES = 100
_TRIES = 8
_BLANK = "_"


class TemplateGenerator:
    """Fills in the first wording that holds. Where it can, it avoids the words said last."""

    def __init__(self, domain: Domain, settings: Settings | None = None) -> None:
        self._domain = domain
        self._seed = settings.seed if settings else 0
        self._read: tuple[Belief | None, dict[str, Value]] = None, {}
        self._slots = [[slot for t in h.phrases for slot in t.slots()] for h in domain.hints]
        self._expected: tuple[object, Expectation] = [], Expectation()
        self._marked = [w.act for w in domain.wordings if any(any(t.marks()) for t in w.say)]

    def generate(self, act: Value, belief: BeliefView) -> Behaviour | None:
        """The behaviour for an act, or `None` if no wording holds for it."""
        if behaviour := self._domain.own_behaviour(belief.event, act, belief.assigned):
            return behaviour
        return self._worded(act, belief)[0]

    def marks(self, belief: Belief, committed: SystemAct) -> SpeechMarks | None:
        """The timing marks of a committed act, if it has any and its words are a template's."""
        if not (self._marked and committed.behaviour.text):
            return None
        act = parse_value(committed.act)
        if all(shape.match(act, Values(), {}) is None for shape in self._marked):
            return None
        assigned = {each.variable: parse_value(each.value) for each in committed.assignments}
        view = BeliefView(belief, assigned)
        behaviour, marks = self._worded(act, view)
        if behaviour and marks and behaviour.text == committed.behaviour.text:
            return write_marks(committed.behaviour.id, marks)
        return None

    def check(self, act: Value, belief: BeliefView) -> None:
        """Raise `InputError` unless a wording holds for the act, with something in every slot."""
        if self._domain.own_behaviour(belief.event, act, belief.assigned) not in (
            None,
            Behaviour(),
        ):
            return
        world = self._world(belief)
        for wording, bindings in self._holding(act, world):
            slots = [slot for template in wording.say for slot in template.slots()]
            for slot in (*slots, *filter(None, [wording.move])):
                value = slot.evaluate(world, bindings)
                if value is None or not (self.speak(value) or isinstance(slot, Conditional)):
                    lacking = " and ".join(sorted(slot.names())) or "its argument"
                    raise InputError(f"there is nothing in {lacking} for it now")
            return
        fitting = (w for w in self._domain.wordings if w.act.match(act, world, {}) is not None)
        if needs := next((each.needs for each in fitting), ""):
            raise InputError(f"it is only for when this holds: {needs}")
        raise InputError("the domain has no wording for it")

    def expect(self, belief: Belief) -> Expectation:
        """What the recogniser should listen for after a revision."""
        if not self._domain.hints:
            return self._expected[1]
        world = self._world(BeliefView(belief))
        held, filling = [], []
        for place, hint in enumerate(self._domain.hints):
            for bound in hint.condition.solve(world, {}):
                held.append((hint, bound))
                filling.append(
                    (place, *[each.evaluate(world, bound) for each in self._slots[place]])
                )
        if filling != self._expected[0]:  # most revisions change none of it
            rng = random.Random(0)
            phrases = {self._fill(t, world, b, rng)[0]: None for h, b in held for t in h.phrases}
            pause = max((h.pause for h, _ in held), default=0.0)
            self._expected = filling, Expectation(tuple(phrases)[:MAX_PHRASES], pause)
        return self._expected[1]

    def speak(self, value: Value) -> str:
        """A value in words."""
        if value in self._domain.names:
            return self._domain.names[value]
        if isinstance(value, Term) and (spoken := self._speak_term(value)):
            return spoken
        if isinstance(value, tuple | frozenset):
            words = [self.speak(member) for member in members(value)]
            if len(words) > 1 and (conjunction := self._domain.language.conjunction):
                words[-2:] = [f"{words[-2]} {conjunction} {words[-1]}"]
            return ", ".join(words)
        return value if isinstance(value, str) else "" if value is None else show(value)

    def _speak_term(self, term: Term) -> str:
        """By a name such as `Degrees(_): by _ degrees`, or else its own and its arguments'."""
        names = self._domain.names
        said = [self.speak(round(a, 3) if isinstance(a, float) else a) for a in term.arguments]
        if words := names.get(Term(term.name, *[_BLANK] * len(said))):
            pieces = words.split(_BLANK, len(said))
            return "".join(chain(*zip_longest(pieces, said[: len(pieces) - 1], fillvalue="")))
        if term.name in names:
            return " ".join([names[term.name], *said])
        return self._domain.language.spoken(term) or ""

    def _world(self, belief: BeliefView) -> World:
        if self._read[0] is not belief.event:  # the console words many acts on one belief
            self._read = belief.event, state_of(belief.event).likeliest()
        return Values({**self._domain.parameters, **self._read[1], **belief.assigned})

    def _holding(self, act: Value, world: World) -> Iterator[tuple[Wording, Bindings]]:
        for wording in self._domain.wordings_for(act):
            if (matched := wording.act.match(act, world, {})) is not None:
                yield from ((wording, each) for each in wording.condition.solve(world, matched))

    def _worded(self, act: Value, belief: BeliefView) -> tuple[Behaviour | None, list[SpeechMark]]:
        world = self._world(belief)
        if not (held := next(self._holding(act, world), None)):
            return None, []
        wording, bindings = held
        rng = random.Random(f"{self._seed} {belief.event.turn} {show(act)}")
        text, marks = "", list[SpeechMark]()
        for _ in range(_TRIES if wording.say else 0):
            text, marks = self._fill(rng.choice(wording.say), world, bindings, rng)
            if text != world[SYSTEM_UTTERANCE]:
                break
        steps = steps_of(wording.move.evaluate(world, bindings)) if wording.move else ()
        return Behaviour(text=text, steps=steps, gesture=wording.gesture, eyes=wording.eyes), marks

    def _fill(
        self, template: Template, world: World, bound: Bindings, rng: random.Random
    ) -> tuple[str, list[SpeechMark]]:
        text, marks = template.fill_marked(
            lambda slot: self.speak(slot.evaluate(world, bound)), rng
        )
        return " ".join(text.split()), marks


def steps_of(moves: Value) -> tuple[Step, ...]:
    """A move, or a list of steps that are each a move or several."""
    return tuple(Step(tuple(map(show, members(step)))) for step in members(moves))
