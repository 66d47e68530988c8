"""The quiz's controller, which also keeps the profiles up to date."""

import logging
import os
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from belief_state.inference import Values
from belief_state.model import (
    BeliefView,
    Domain,
    Template,
    Term,
    Value,
    likeliest,
    members,
    name_of,
)
from belief_state.rules import Expression
from dialogue_events.errors import InputError, hint
from dialogue_events.events import Belief, Candidate, Health
from dialogue_events.languages import language_file
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_events.yaml_file import YamlFile
from hrl_controller.control import Control, Situation, arguments, count
from hrl_controller.controller import Controller, texts, values_of
from hrl_controller.loading import has_hierarchy, load_hierarchy
from hrl_controller.policy import LearntPolicy, load_policy, policy_in
from hrl_controller.quiz.approvals import TaughtQuestions
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.game import Quiz
from hrl_controller.quiz.judging import is_right, right_answer
from hrl_controller.quiz.memory import player_of
from hrl_controller.quiz.profiles import WAITING, Player, Profiles
from hrl_controller.quiz.questions import Bank, UnplayableError
from hrl_controller.quiz.settings import KEY, QuizSettings, quiz_settings
from hrl_controller.quiz.shelf import Shelf
from hrl_controller.transitions import Transitions

if TYPE_CHECKING:
    from hrl_controller.quiz.classroom import Classroom

_OF_SEVERAL = ("seated", "unnamed", "disowned", "attempt")
_STORED = frozenset(["returning", "player", "item", "result", "lesson", *_OF_SEVERAL])
_PATIENCE = 0.01  # seconds that a turn waits for another program's lock on the profiles
_MAX_UNSTORED = 500

_log = logging.getLogger(__name__)
_SKIPS_SHOWN = 3


class QuizController(Controller):
    """The hierarchy as a policy. Unless `remember` is true, it leaves the data folder alone.

    Profiles are written under a key made of `run`, the epoch and the revision. A caller whose
    epochs start again in each process gives a `run` that does not. `memory` and `strict` can
    narrow what the domain's settings allow.
    """

    def __init__(
        self,
        domain: Domain,
        settings: Settings,
        remember: bool = True,
        run: str = "",
        *,
        memory: bool = True,
        strict: bool = False,
    ) -> None:
        quiz = quiz_settings(domain)
        if quiz.questions and not settings.questions:
            _check_found(domain, KEY, "questions")
        shipped = language_file(settings.language, "questions.csv")
        bank = load_bank(path := settings.questions or quiz.questions or shipped)
        for skipped in bank.skipped[:_SKIPS_SHOWN]:
            _log.warning("%s:%d: skipped: %s", path, skipped.line, skipped.reason)
        if more := len(bank.skipped[_SKIPS_SHOWN:]):
            _log.warning("%d more are skipped; `nao-dialogue questions %s` lists them", more, path)
        _check_order(domain, quiz.order, bank)
        folder = settings.data_dir if remember else None
        self._profiles = Profiles(folder, _PATIENCE) if memory and quiz.memory else None
        self._language = domain.language.base
        self.game = Quiz(quiz, bank, self._profiles, settings.seed, self._language)
        hierarchy = load_hierarchy(domain, self.game.constants, self.game.moves)
        hierarchy = replace(hierarchy, strict=strict or hierarchy.strict or not quiz.jumps)
        given = policy_in(Path(settings.parameters)) if settings.parameters else None
        if hierarchy.policy and not given:
            _check_found(domain, "hierarchy", "policy")
        policy = given or (load_policy(hierarchy.policy) if hierarchy.policy else LearntPolicy())
        transitions = Transitions(hierarchy, policy.transitions)
        self._control_of = partial(Control, hierarchy, transitions, parameters=domain.parameters)
        super().__init__(domain, self._control_of(self.game), policy)
        self._own_game, self._bank_id = self.game, ""
        self._shelved = lru_cache(2)(partial(self._shelved_game, quiz, settings))
        self._run = run
        self._unapproved = not quiz.approval
        self._unstored: deque[Belief] = deque(maxlen=_MAX_UNSTORED)
        self._damage = self._unwritten = self._unshelved = self._reported = ""
        try:
            if self._profiles:
                self._profiles.check()
        except InputError as error:
            self._damage = str(error)

    @staticmethod
    def acts(domain: Domain) -> list[Expression]:
        """The acts that the hierarchy's actions make, for the console's buttons."""
        subtasks = load_hierarchy(domain).subtasks.values() if has_hierarchy(domain) else ()
        return [action.act for subtask in subtasks for action in subtask.actions.values()]

    @staticmethod
    def approvals(domain: Domain, settings: Settings) -> TaughtQuestions | None:
        """The questions that players have taught, if the quiz keeps them."""
        is_kept = has_hierarchy(domain) and quiz_settings(domain).memory
        return TaughtQuestions(settings.data_dir) if is_kept else None

    @staticmethod
    def lessons(domain: Domain, settings: Settings) -> "Classroom | None":
        """What a teacher can load, choose and read in the console, if the domain has the game."""
        from hrl_controller.quiz.classroom import Classroom

        is_offered = has_hierarchy(domain) and {"bank", "starting"} <= domain.variables.keys()
        return Classroom(quiz_settings(domain), settings) if is_offered else None

    @staticmethod
    def adapt(domain: Domain) -> Domain:
        """With the quiz's `display`, and worded as a study's `gestures` and `vary_wording` say."""
        quiz, wordings, files = quiz_settings(domain), domain.wordings, domain.files
        if not quiz.gestures:
            wordings = tuple(replace(each, gesture="") for each in wordings)
        if not quiz.vary_wording:
            wordings = tuple(replace(w, say=tuple(map(_first, w.say[:1]))) for w in wordings)
        if {"item", "score"} <= domain.variables.keys():
            files = (*files, YamlFile(config_dir() / "quiz" / "display.yaml"))
        return replace(domain, wordings=wordings, files=files)

    def notice(self, belief: BeliefView) -> None:
        """Store what an act has just changed about the player."""
        self._follow_bank(belief.event)
        if belief.event.cause.kind == "act":
            if self._profiles and _written(belief.event):
                self._unstored.append(belief.event)
            self._catch_up()
        self._report()

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        ranked = super().propose(belief)
        self._report()
        return ranked

    def imaginable(self, actual: Situation, wanted: Value) -> Iterable[Value]:
        if item := arguments(actual.world["item"]):
            said = (actual.world["heard"], *arguments(actual.world["doubt"])[:1])
            heard = arguments(said[0])[:1] if actual.state[0] == "Answer" else ()
            if not (heard or item[2]):  # words in doubt are worth keeping, unlike a place
                heard = tuple(arguments(e)[0] for e in said if name_of(e) == "Answer")
            wrong = next((e for e in heard if not is_right(e, item[3], self._language)), None)
            yield Term("Answer", right_answer(item[3]), "Right")
            yield from (Term("Answer", wrong, verdict) for verdict in ("Retry", "Wrong"))
        for verdict in arguments(wanted):
            for learnt in arguments(verdict):  # the answer that a wizard has typed
                yield from (Term("Solution", x) for x in arguments(learnt) if isinstance(x, str))
        yield from ("Skip", Term("RetractName", None))

    def health(self) -> Health:
        trouble = self._trouble()
        return Health(level="warning" if trouble else "ok", message=trouble)

    def close(self) -> None:
        if self._profiles:
            self._catch_up()
            self._profiles.close()

    def _follow_bank(self, belief: Belief) -> None:
        """The variable `bank` names one that a teacher has loaded, or else the run's is played."""
        if (wanted := _bank_id(belief)) != self._bank_id:
            self._bank_id, self._unshelved, self.game = wanted, "", self._game(wanted)
            self.use(self._control_of(self.game))

    def _game(self, bank_id: str) -> Quiz:
        try:
            return self._shelved(bank_id) if bank_id else self._own_game
        except InputError as error:
            self._unshelved = f"{error}. The run's own questions are played"
            return self._own_game

    def _shelved_game(self, quiz: QuizSettings, settings: Settings, bank_id: str) -> Quiz:
        bank = Shelf(settings.data_dir).bank(bank_id)
        unordered = quiz.model_copy(update={"order": []})  # its places are those of another bank
        return Quiz(unordered, bank, self._profiles, settings.seed, self._language)

    def _report(self) -> None:
        if (trouble := self._trouble()) not in ("", self._reported):
            self._reported = trouble
            _log.warning("%s", trouble)

    def _trouble(self) -> str:
        unread = self.game.memory.trouble or (self._profiles.damage if self._profiles else "")
        return self._damage or self._unwritten or self._unshelved or unread

    def _catch_up(self) -> None:
        """A lock or a full disk does not end the game. What it holds up is written later."""
        try:
            while self._unstored and self._profiles:
                self._store(self._unstored[0], self._profiles)
                self._unstored.popleft()
            self._unwritten = ""
        except InputError as error:
            self._unwritten = str(error)

    def _store(self, belief: Belief, profiles: Profiles) -> None:
        written = _written(belief)
        world, bank = values_of(belief), self._game(_bank_id(belief)).bank
        player, visit = player_of(world), f"{self._run}{belief.epoch}"
        key = f"{visit}-{belief.revision}"
        if written & {"player", "disowned"} and world["disowned"]:
            profiles.disown(visit, _disowned(world, profiles))
        if not world["seats"]:
            profiles.meet(visit, player)
        elif written & {"seated", "unnamed"} and not world["unnamed"]:
            for name in members(world["seated"]):
                profiles.meet(visit, player_of(Values(world, player=name)))
        if world["seats"] and not player.id:
            key = f"seat-{key}"  # outside the visit, so that what they teach goes to nobody else
        if "item" in written and (item := arguments(world["item"])):
            profiles.record(key, player, bank.at(count(item[0])), None)
        if "attempt" in written and (attempt := arguments(world["attempt"])):
            by, right = player_of(Values(world, player=attempt[2])), attempt[4]
            first = None if right is None else bool(right) and len(members(attempt[3])) == 1
            question = bank.at(count(attempt[1]))
            profiles.record(key, by, question, first, members(attempt[3]), bool(right))
        elif "result" in written and (result := arguments(world["result"])) and not _had_go(world):
            first = None if result[5] is None else bool(result[5])
            question = bank.at(count(result[1]))
            profiles.record(key, player, question, first, members(result[4]), result[3] == "Right")
        if "lesson" in written and (lesson := arguments(world["lesson"])):
            self._store_lesson(key, player, lesson, profiles)

    def _store_lesson(
        self, key: str, player: Player, lesson: tuple[Value, ...], profiles: Profiles
    ) -> None:
        (text, answer), choices = texts(lesson[:2]), texts(lesson[2])
        if self.game.bank.holds(text):
            if known := self.game.bank.recall(text, choices):
                profiles.record_posed(key, player, known)
            return
        told = profiles.lesson_for(text, player, self._unapproved)
        for kept in (choices, (answer,)) if answer in choices else ((answer,),):
            with suppress(UnplayableError):
                profiles.teach(key, player, text, kept, kept.index(answer), WAITING, told)
                return


def _bank_id(belief: Belief) -> str:
    return str(likeliest(belief, "bank") or "")


def _had_go(world: Values) -> bool:
    """Whether the one player who is left missed this question before the others went."""
    attempt = arguments(world["attempt"])
    return bool(attempt) and (attempt[0], attempt[2]) == (world["serial"], world["player"])


def _disowned(world: Values, profiles: Profiles) -> Player:
    """Under whom the name that was taken back is filed. It may be the name that a code has."""
    named = player_of(Values(world, player=world["disowned"]))
    coded = player_of(Values(world, player=world["disowned"], code_holder=None))
    stored = profiles.find(coded) if world["code_holder"] and coded.code else None
    return coded if stored and stored.name == coded.name else named


def _first(template: Template) -> Template:
    pieces = template.pieces
    return Template(tuple((_first(p[0]),) if isinstance(p, tuple) else p for p in pieces))


def _written(belief: Belief) -> frozenset[str]:
    return _STORED.intersection(each.variable for each in belief.cause.act.assignments)


def _check_found(domain: Domain, key: str, setting: str) -> None:
    file = next(file for file in domain.files if setting in (file.data.get(key) or ()))
    path = file.path.parent / (name := file.data[key][setting])
    if not os.path.exists(path):  # noqa: PTH110, which fails for a name that is too long
        beside = (each.name for each in file.path.parent.glob("*") if each.suffix == path.suffix)
        mend = hint(name, beside)
        raise file.error((key, setting), f"there is no file {path}{mend}")


def _check_order(domain: Domain, order: list[int], bank: Bank) -> None:
    for index, place in enumerate(order):
        if not 1 <= place <= len(bank):
            file = next(file for file in domain.files if "order" in (file.data.get(KEY) or ()))
            raise file.error(
                (KEY, "order", index), f"the bank has questions 1 to {len(bank)}, and no {place}"
            )
