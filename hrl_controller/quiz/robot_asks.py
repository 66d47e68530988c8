"""The moves by which the robot picks, asks and judges its questions."""

from collections.abc import Iterator
from random import Random

from belief_state.inference import Values
from belief_state.model import Term, members
from hrl_controller.control import arguments, count
from hrl_controller.quiz.judging import hint, is_right, key_of, solution
from hrl_controller.quiz.memory import ProfileReader, player_of
from hrl_controller.quiz.questions import Bank, Question
from hrl_controller.quiz.settings import QuizSettings
from hrl_controller.quiz.skill import Skill
from hrl_controller.quiz.wishes import grant, wished

_MAX_PLAYED = 1000
_OTHERS_TRIED = 10
_MARKS = {"+": True, "-": False, "?": None}


class RobotAsks:
    """The robot's questions, as `moves` by name."""

    def __init__(
        self, settings: QuizSettings, bank: Bank, memory: ProfileReader, seed: int, language: str
    ) -> None:
        self._language = language
        self._settings = settings
        self._bank = bank
        self._memory = memory
        self._seed = seed
        self._places = {question.id: place for place, question in enumerate(bank.questions)}
        self._order = [each - 1 for each in settings.order] or range(len(bank))
        self._blind_order = [each for each in self._order if not bank.questions[each].picture]
        self.only_pictures = not self._blind_order
        self._replayed: tuple[list[str], Skill] = [], Skill()
        self.moves = {
            "ask": lambda world: self._ask(world, 0),
            "ask_easy": lambda world: self._ask(world, -1),
            "ask_hard": lambda world: self._ask(world, 1),
            "judge": self._judge,
            "reveal": lambda world: self._close(world, None),
            "hint": self._hint,
            "wish": self._wish,
        }

    def _pick(self, world: Values, harder: int) -> int:
        """The place in the bank of the next question, so many levels `harder` than would fit."""
        played = str(world["played"] or "").split()
        unseen = self._unseen(world)
        if self._settings.order or not self._settings.adaptation:
            order = self._blind_order if unseen else self._order
            return order[count(world["serial"]) % len(order)]
        player, own = player_of(world), world["own_played"]  # among several players
        stored = self._memory.read(lambda profiles: profiles.skill(player)) if player.id else None
        skill = stored or self._skill(played if own is None else str(own).split())
        world["ability"] = round(skill.estimate("")[0], 1)
        rng = Random(f"{self._seed} {player.id} {world['serial']}")
        met = {question.id for question, _ in self._entries(played)} | unseen
        if fitting := wished(world, self._bank, met, rng):
            new = [each for each in fitting if each.id not in skill.seen]
            return self._places[skill.choose(new or fitting, rng).id]
        question = skill.pick(self._bank, rng, met) or skill.pick(self._bank, rng, unseen)
        question = question or self._bank.questions[0]
        level = question.difficulty + harder
        others = self._bank.pools[question.topic].get(level, []) if harder else []
        drawn = rng.sample(others, min(len(others), _OTHERS_TRIED))
        fresh = (each for each in drawn if each.id not in met and each.id not in skill.seen)
        return self._places[next(fresh, question).id]

    def _unseen(self, world: Values) -> frozenset[str]:
        """The questions that wait for a screen, unless that would leave none."""
        return frozenset() if world["screens"] or self.only_pictures else self._bank.pictured

    def _entries(self, played: list[str]) -> Iterator[tuple[Question, bool | None]]:
        for entry in played:
            if entry[:-1].isdecimal() and int(entry[:-1]) < len(self._bank):
                yield self._bank.questions[int(entry[:-1])], _MARKS.get(entry[-1])

    def _skill(self, played: list[str]) -> Skill:
        """Of a player with no profile, from this conversation."""
        before, skill = self._replayed
        if played[: len(before)] != before:
            before, skill = [], Skill()
        for question, correct in self._entries(played[len(before) :]):
            skill.observe(question, correct)
        self._replayed = played, skill
        return skill

    def _ask(self, world: Values, harder: int) -> None:
        place = self._pick(world, harder)
        question = self._bank.questions[place]
        world["item"] = Term(
            "Item", place, question.text, question.choices, key_of(question, self._language)
        )
        world.update(serial=count(world["serial"]) + 1, asked=count(world["asked"]) + 1)
        world.update(tried=None, verdict=None, aside=None)

    def _wish(self, world: Values) -> None:
        met = {question.id for question, _ in self._entries(str(world["played"] or "").split())}
        if self._settings.order or not self._settings.adaptation:
            world["wish_outcome"] = "Fixed"
        elif wish := arguments(world["heard"]):
            world["wish_outcome"] = grant(wish[0], world, self._bank, met | self._unseen(world))

    def _judge(self, world: Values) -> None:
        """A wizard's `Answer(place, verdict)` settles it. The place is `None` if it is unknown."""
        item, given = arguments(world["item"]), arguments(world["heard"])
        if not (item and given):
            return
        is_first = not (world["tried"] or world["missed_by"])
        again = self._settings.second_try and is_first and len(members(item[2])) != 2
        world["tried"] = (*members(world["tried"]), given[0])
        due = (
            "Right"
            if is_right(given[0], item[3], self._language)
            else "Retry"
            if again
            else "Wrong"
        )
        verdict = given[1] if given[1:] else due
        if verdict == "Retry":
            world.update(verdict=verdict, aside=None)
        else:
            self._close(world, verdict == "Right")

    def _close(self, world: Values, correct: bool | None) -> None:
        if not (item := arguments(world["item"])):
            return
        place, text, choices, key = item
        tried = members(world["tried"])
        is_skipped = world["heard"] == "Skip" and not tried
        first = None if is_skipped else any(is_right(e, key, self._language) for e in tried[:1])
        mark = next(mark for mark, meaning in _MARKS.items() if meaning is first)
        played = [*str(world["played"] or "").split(), f"{place}{mark}"][-_MAX_PLAYED:]
        player, robot, asked = map(count, arguments(world["score"]))
        verdict = "Right" if correct else "Wrong" if correct is False else "Passed"
        world.update(
            score=Term("Score", player + bool(correct), robot, asked + 1),
            result=Term("Result", world["serial"], place, text, verdict, tried, first),
            solution=solution(choices, key),
            answer_reason=self._bank.at(count(place)).explanation or None,
            losses=None if correct else count(world["losses"]) + 1,
            played=" ".join(played),
            verdict=verdict,
            item=None,
            tried=None,
            aside=None,
        )

    def _hint(self, world: Values) -> None:
        if item := arguments(world["item"]):
            question = self._bank.at(count(item[0]))
            world["aside"] = hint(question, members(world["tried"]), self._language)
