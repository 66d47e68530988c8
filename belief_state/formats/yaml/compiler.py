"""Turns the entries of one domain file into rules, checking every name on the way."""

from collections.abc import Collection, Iterator, Mapping, Set
from dataclasses import replace
from typing import TypeVar

from belief_state.formats.yaml.schema import (
    CaseEntry,
    EffectEntry,
    UnderstandingEntry,
    WordingEntry,
)
from belief_state.formats.yaml.sources import Source
from belief_state.formats.yaml.stance import Stances
from belief_state.inference.case_splitting import Values
from belief_state.model.domain import Hint, Wording
from belief_state.model.templates import Template
from belief_state.model.values import Value
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import And, Or
from belief_state.rules.expressions import Compound, Constant, Expression
from belief_state.rules.rule import CHANCES, PREDICTED, Case, Effect, Rule, RuleModel
from belief_state.rules.syntax import Syntax
from belief_state.understanding.cases import LIKELY, Exemplified
from belief_state.understanding.mentions import PLACE, SECOND, ChanceOf, Mentioned, Things
from belief_state.understanding.own_words import FIT, WORDS, OpenAnswer
from belief_state.understanding.patterns import Alternatives, Matches, Pattern
from dialogue_events.errors import InputError, hint
from dialogue_events.yaml_file import Place

_Spoken = TypeVar("_Spoken", Wording, Hint)


class Compiler:
    """Reads one file, knowing the variables and parameters of the whole domain."""

    def __init__(
        self,
        source: Source,
        syntax: Syntax,
        variables: Collection[str],
        parameters: Mapping[str, Value],
    ) -> None:
        self._source = source
        self._entry = source.entry
        self._syntax = syntax
        self._variables = variables
        self._parameters = parameters

    def fill_phrases(self) -> None:
        """Add this file's patterns to the domain's phrases."""
        for name, meanings in self._entry.phrases.items():
            for written, texts in meanings.items():
                for index, text in enumerate(texts):
                    with self._source.at("phrases", name, written, index):
                        pattern = self._syntax.pattern(text)
                        meaning = self._syntax.expression(written) if written else None
                        whole = self._text_test(pattern, whole=True)
                        read = whole.names() - {USER_UTTERANCE}
                        if meaning:
                            meaning.check(pattern.binds())
                            read |= meaning.names()
                        if read:
                            raise InputError(
                                f"a phrase cannot read the variable '{min(read)}';"
                                " a constant starts with a capital"
                            )
                        self._syntax.phrases[name].add(pattern, meaning)

    def check_phrases(self) -> None:
        """Refuse a phrase that starts with itself, once all files have added theirs."""
        for name in self._entry.phrases:
            with self._source.at("phrases", name):
                self._syntax.phrases[name].opening()

    def understanding(self, stances: Stances) -> Iterator[Case]:
        """A case for each entry with a pattern or condition, marked with its understander."""
        for index, entry in enumerate(self._entry.understanding):
            place, stage = ("understanding", index), "fallbacks" if entry.fallback else "patterns"
            is_sought = entry.mentions or entry.among or entry.own_words
            if entry.has or entry.matches or not (entry.examples or is_sought):
                yield replace(self._understand(entry, place), understander=stage)
            if is_sought:
                stage = stage if entry.fallback or entry.early else "mentions"
                yield replace(self._mentioned(entry, place, stances), understander=stage)
            elif idle := entry.model_fields_set & {"about", "said_as", "otherwise", "early"}:
                message = f"'{min(idle)}' does nothing here; it needs 'mentions' or 'among'"
                raise self._source.file.error((*place, min(idle)), message)

    def examples(self) -> Iterator[tuple[UnderstandingEntry, Exemplified]]:
        """Each entry that has example sentences, with its act."""
        for index, entry in enumerate(self._entry.understanding):
            if entry.examples:
                with self._source.at("understanding", index):
                    texts = entry.act, entry.condition, entry.probability
                    parts = [self._known(self._syntax.expression(text)) for text in texts]
                    if not all(map(_stands_alone, parts)):
                        raise InputError(
                            "examples fill no slots; give them an entry of their own, whose act"
                            " has no free variable"
                        )
                    self._number(parts[2], "a probability")
                is_fallback = entry.fallback and not (entry.has or entry.matches)
                yield entry, Exemplified(parts[0], parts[1], parts[2], is_fallback)

    def decisive(self) -> Iterator[Expression]:
        """The tests that a text and an example must agree on, such as for a negation."""
        for index, text in enumerate(self._entry.likeness.decisive):
            with self._source.at("likeness", "decisive", index):
                test = self._text_test(self._syntax.pattern(text), whole=False)
                if read := test.names() - {USER_UTTERANCE}:
                    raise InputError(f"a decisive pattern cannot read the variable '{min(read)}'")
            yield test

    def unsure(self) -> Iterator[tuple[Expression, Expression]]:
        """Each act for which likeness is not enough, with the condition for that."""
        for index, entry in enumerate(self._entry.likeness.unsure):
            place = ("likeness", "unsure", index)
            with self._source.at(*place, "act"):
                act = self._act(self._syntax.expression(entry.act), entry.act)
                bound = self._known(act).check_match(set())
            yield act, self._expression(entry.condition, bound, (*place, "if"))[0]

    def models(self) -> Iterator[RuleModel]:
        """This file's own, before they are merged with imported ones."""
        for name, entry in self._entry.models.items():
            with self._source.at("models", name, "trigger"):
                triggers = [
                    each for text in entry.trigger for each in text.replace(",", " ").split()
                ]
                for trigger in triggers:
                    self._variable(trigger)
            rules = tuple(
                self._rule(rule, cases, ("models", name, "rules", rule))
                for rule, cases in entry.rules.items()
            )
            yield RuleModel(name, frozenset(triggers), rules, self._source.where("models", name))

    def wordings(self) -> Iterator[Wording]:
        """One for each way of saying each of `acts`."""
        for written, entries in self._entry.acts.items():
            with self._source.at("acts", written):
                act = self._act(self._syntax.expression(written), written)
                bound = self._known(act).check_match(set())
            for index, entry in enumerate(entries):
                yield _sure(self._wording(act, bound, entry, ("acts", written, index)))

    def hints(self) -> Iterator[Hint]:
        """One for each entry under `expect`."""
        for index, entry in enumerate(self._entry.expect):
            place = ("expect", index)
            condition, bound = self._expression(entry.condition, set(), (*place, "if"))
            phrases = self._templates(entry.phrases, bound, (*place, "phrases"))
            yield _sure(Hint(condition, phrases, entry.pause, self._source.where(*place)))

    def _understand(self, entry: UnderstandingEntry, place: Place) -> Case:
        tests: list[Expression] = [
            test
            for key, texts in (("matches", entry.matches), ("has", entry.has))
            if (test := self._any_of(texts, (*place, key), whole=key == "matches"))
        ]
        if not tests and "condition" not in entry.model_fields_set:
            raise self._source.file.error(
                place, "give the act 'has', 'matches', 'examples' or 'if'"
            )
        parts: list[Expression] = [Or(*tests)] if len(tests) > 1 else tests
        with self._source.at(*place, "if"):
            if "condition" in entry.model_fields_set:
                context = self._known(self._syntax.expression(entry.condition))
                parts.insert(0 if _stands_alone(context) else len(parts), context)
            condition = parts[0] if len(parts) == 1 else And(*parts)
            bound = condition.check(set())
        act, _ = self._expression(entry.act, bound, (*place, "act"))
        probability, _ = self._expression(entry.probability, bound, (*place, "probability"))
        effects = (Effect(probability, ((USER_ACT, act),)),)
        self._check_probabilities(effects, (*place, "probability"))
        text = " | ".join([*entry.matches, *entry.has]) or entry.condition
        return Case(condition, effects, text=text, where=self._source.where(*place))

    def _mentioned(self, entry: UnderstandingEntry, place: Place, stances: Stances) -> Case:
        with self._source.at(*place, "said_as"):
            stances.check(entry.said_as)
        pattern = self._any_of(entry.mentions, (*place, "mentions"), whole=False)
        bound = pattern.check(set()) if pattern else {PLACE}
        if entry.among:
            if PLACE not in bound:
                message = f"beside 'among', each pattern gives a place, as in {{{PLACE}:number}}"
                raise self._source.file.error((*place, "mentions"), message)
            bound = {PLACE}
        listed = "among", entry.among
        if entry.own_words:
            if pattern or entry.among:
                message = "'own_words' finds its own things; leave out 'mentions' and 'among'"
                raise self._source.file.error((*place, "own_words"), message)
            bound, listed = {WORDS, FIT}, ("own_words", entry.own_words)
        among, about = (
            self._expression(text, set(), (*place, key))[0] if text else None
            for key, text in (listed, ("about", entry.about))
        )
        context, _ = self._expression(entry.condition, bound, (*place, "if"))
        act, _ = self._expression(entry.act, bound, (*place, "act"))
        chance, _ = self._expression(entry.probability, bound, (*place, "probability"))
        self._check_probabilities((Effect(chance, ()),), (*place, "probability"))
        doubts = "unclear" not in entry.otherwise
        effects = [Effect(ChanceOf("picked", chance, doubts), ((USER_ACT, act),))]
        worded = {outcome: text for outcome, text in entry.otherwise.items() if text}
        for outcome, text in worded.items():
            known = {*bound, SECOND} if outcome == "wavering" else bound
            other, _ = self._expression(text, known, (*place, "otherwise", outcome))
            effects.append(Effect(ChanceOf(outcome, Constant(1.0)), ((USER_ACT, other),)))
        test = context if context.free & bound else None
        things, reader = Things(pattern, among, test, about, act), stances.reader(entry.said_as)
        outcomes = {"picked", *worded, *(["unclear"] if doubts else [])}
        finder = OpenAnswer if entry.own_words else Mentioned
        found = finder(LIKELY, things, outcomes, reader, self._syntax.language)
        text = " | ".join(filter(None, [listed[1], *entry.mentions]))
        condition = found if test else And(context, found)
        return Case(condition, tuple(effects), text=text, where=self._source.where(*place))

    def _any_of(self, texts: list[str], place: Place, whole: bool) -> Matches | None:
        patterns = []
        for index, text in enumerate(texts):
            with self._source.at(*place, index):
                patterns.append(self._syntax.pattern(text))
                self._known(self._text_test(patterns[-1], whole=True))
        if not patterns:
            return None
        return self._text_test(patterns[0] if len(patterns) == 1 else Alternatives(patterns), whole)

    def _text_test(self, pattern: Pattern, whole: bool) -> Matches:
        return Matches(
            self._syntax.expression(USER_UTTERANCE), pattern, self._syntax.language, whole
        )

    def _rule(self, name: str, entries: list[CaseEntry], place: Place) -> Rule:
        cases = tuple(self._case(entry, (*place, index)) for index, entry in enumerate(entries))
        for index, entry in enumerate(entries[:-1]):
            if "condition" not in entry.model_fields_set:
                raise self._source.file.error(
                    (*place, index), "a case with no 'if' always holds, so it must come last"
                )
        if any(case.effects for case in cases) and any(c.utilities or c.costs for c in cases):
            raise self._source.file.error(
                place, f"the rule '{name}' has both effects and utilities; make it two rules"
            )
        return Rule(name, cases)

    def _case(self, entry: CaseEntry, place: Place) -> Case:
        condition, bound = self._expression(entry.condition, set(), (*place, "if"))
        own = entry.model_fields_set & {"set", "predict", "probability", "priority"}
        if own and (entry.effects or not (entry.set or entry.predict)):
            key = min(own)
            mend = "move it into 'effects'" if entry.effects else "it needs 'set' or 'predict'"
            raise self._source.file.error((*place, key), f"'{key}' does nothing here; {mend}")
        effects = tuple(
            self._effect(each, bound, place if own else (*place, "effects", index))
            for index, each in enumerate([entry] if own else entry.effects)
        )
        self._check_probabilities(effects, (*place, "probability" if own else "effects"))
        utilities = tuple(self._amounts(entry.utility, bound, set(), (*place, "utility")))
        costs = tuple(self._amounts(entry.cost, bound, {"_"}, (*place, "cost")))
        text = entry.condition if "condition" in entry.model_fields_set else "always"
        return Case(condition, effects, utilities, costs, text, self._source.where(*place))

    def _amounts(
        self, entries: Mapping[str, str], bound: Set[str], also: Set[str], place: Place
    ) -> Iterator[tuple[Expression, Expression]]:
        for written, text in entries.items():
            act, _ = self._expression(written, {*bound, *also}, (*place, written))
            amount, _ = self._expression(text, bound, (*place, written))
            with self._source.at(*place, written):
                self._number(amount, f"a {place[-1]}")
            yield act, amount

    def _effect(self, entry: EffectEntry, bound: Set[str], place: Place) -> Effect:
        assignments = []
        for key, suffix, values in ("set", "", entry.set), ("predict", PREDICTED, entry.predict):
            for variable, written in values.items():
                with self._source.at(*place, key, variable):
                    self._variable(variable)
                value, _ = self._expression(written, bound, (*place, key, variable))
                assignments.append((variable + suffix, value))
        probability, _ = self._expression(entry.probability, bound, (*place, "probability"))
        return Effect(probability, tuple(assignments), entry.priority)

    def _check_probabilities(self, effects: tuple[Effect, ...], place: Place) -> None:
        with self._source.at(*place):
            known = [self._number(effect.probability, "a probability") for effect in effects]
            if min(known, default=0) < 0:
                raise InputError("a probability cannot be below 0")
            if sum(known) > 1 + 1e-9:
                raise InputError(f"the probabilities add up to {sum(known):g}, which is over 1")

    def _number(self, expression: Expression, what: str) -> float:
        """Its value if parameters alone fix that, and otherwise 0."""
        if expression.free or not expression.names() <= self._parameters.keys():
            return 0.0
        value = expression.evaluate(Values(self._parameters), {})
        if not isinstance(value, int | float):
            raise InputError(f"{what} is a number, a parameter or a sum of them, not '{value}'")
        return value

    def _wording(
        self, act: Expression, bound: Set[str], entry: WordingEntry, place: Place
    ) -> Wording:
        condition, bound = self._expression(entry.condition, bound, (*place, "if"))
        say = self._templates(entry.say, bound, (*place, "say"), is_said=True)
        move = self._expression(entry.move, bound, (*place, "move"))[0] if entry.move else None
        where, needs = self._source.where(*place), " ".join(entry.condition.split())
        with self._source.at(*place, "call"):
            call = self._known(self._syntax.expression(entry.call)) if entry.call else None
            for argument in call.parts if call else ():
                argument.check(bound)
        return Wording(act, condition, say, move, entry.gesture, entry.eyes, where, needs, call)

    def _templates(
        self, texts: list[str], bound: Set[str], place: Place, is_said: bool = False
    ) -> tuple[Template, ...]:
        templates = []
        for index, text in enumerate(texts):
            with self._source.at(*place, index):
                templates.append(self._syntax.template(text, is_said))
                for slot in templates[-1].slots():
                    self._known(slot).check(bound)
            if any(templates[-1].marks()):
                templates[-1] = Template(templates[-1].pieces, self._source.where(*place, index))
        return tuple(templates)

    def _expression(self, text: str, bound: Set[str], place: Place) -> tuple[Expression, Set[str]]:
        with self._source.at(*place):
            expression = self._known(self._syntax.expression(text))
            return expression, expression.check(bound)

    def _known(self, expression: Expression) -> Expression:
        for name in sorted(expression.names()):
            if name.removesuffix(CHANCES) not in self._variables and name not in self._parameters:
                close = hint(name, [*self._variables, *self._parameters])
                mend = close or "; declare it, or start it with a capital if it is a constant"
                raise InputError(f"unknown variable or parameter '{name}'{mend}")
        return expression

    def _variable(self, name: str) -> None:
        if name not in self._variables:
            mend = hint(name, self._variables) or "; declare it under 'variables'"
            raise InputError(f"unknown variable '{name}'{mend}")

    @staticmethod
    def _act(act: Expression, written: str) -> Expression:
        if not isinstance(act, Constant | Compound):
            raise InputError(f"'{written}' is not an act; write it like Greet or Ask(X)")
        return act


def _sure(part: _Spoken) -> _Spoken:
    """Wordings and hints see only the likeliest values."""
    for name in sorted(name for each in part.expressions() for name in each.names()):
        if name.endswith(CHANCES):
            raise InputError(f"{part.where}: only rules can read '{name}'; let one set a variable")
    return part


def _stands_alone(condition: Expression) -> bool:
    """Whether it needs nothing that a pattern binds."""
    try:
        condition.check(set())
    except InputError:
        return False
    return True
