"""The part of the quiz that needs its bank or its profiles."""

from collections.abc import Mapping

from belief_state.inference import Values
from belief_state.model import FINISHED, STACK, Value, members
from hrl_controller.control import Game, Situation, arguments, count
from hrl_controller.quiz import estimates, repeats
from hrl_controller.quiz.line_up import ROBOT_ASKS, USER_ASKS
from hrl_controller.quiz.memory import ProfileReader
from hrl_controller.quiz.profiles import Profiles
from hrl_controller.quiz.questions import Bank
from hrl_controller.quiz.robot_asks import RobotAsks
from hrl_controller.quiz.settings import QuizSettings
from hrl_controller.quiz.teams import Teams
from hrl_controller.quiz.user_asks import UserAsks


class Quiz(Game):
    """Asks, judges, answers and learns questions, as the hierarchy's moves.

    With no `profiles`, nothing is known beyond the conversation.
    """

    def __init__(
        self,
        settings: QuizSettings,
        bank: Bank,
        profiles: Profiles | None,
        seed: int = 0,
        language: str = "en",
    ) -> None:
        self.bank = bank
        self.memory = ProfileReader(profiles)
        names = ("round_length", "user_round_length", "rounds", "second_try", "adaptation")
        self.constants: dict[str, Value] = {name: getattr(settings, name) for name in names}
        self.constants |= repeats.OF_A_TURN | estimates.LIMITS
        self.constants["line_up"] = tuple(settings.players)
        asking = RobotAsks(settings, bank, self.memory, seed, language)
        self.constants["only_pictures"] = asking.only_pictures
        alone = {
            "meet": self.memory.meet,
            **asking.moves,
            **UserAsks(settings, bank, self.memory, seed).moves,
        }
        self._teams = Teams(settings, self.memory, alone)
        self.moves = alone | self._teams.moves

    def settle(self, world: Values) -> None:
        self._teams.settle(world)
        top, item = members(world[STACK])[-1], arguments(world["item"])
        is_open = top == ROBOT_ASKS and item and not world[FINISHED]
        world["question"], world["choices"] = item[1:3] if is_open else (None, None)
        shown = self.bank.at(count(item[0])).picture if is_open else ""
        world["picture"] = shown or None
        world["options"] = world["offered"] if top == USER_ASKS else world["choices"]

    def weigh(self, world: Values, user_acts: Mapping[Value, float]) -> Mapping[Value, float]:
        return repeats.weighed(world, user_acts) if _minds_noise(world) else user_acts

    def review(self, situation: Situation, act: Value, world: Values) -> None:
        if _minds_noise(world):
            repeats.remember(situation, act, world)
            estimates.update(situation, act, world)


def _minds_noise(world: Values) -> bool:
    """Whether `noise.yaml` is in play."""
    return count(world["policy_version"]) > 1
