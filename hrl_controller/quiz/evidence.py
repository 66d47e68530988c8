"""What recorded quizzes show of the players, of δ, and of the wizard's choices."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from belief_state.inference import Values
from belief_state.model import (
    FINISHED,
    STACK,
    USER_ACT,
    USER_UTTERANCE,
    Value,
    members,
    name_of,
    parse_value,
)
from dialogue_events.events import Belief
from dialogue_events.recording import Turn
from hrl_controller.control import ACT_ABOVE, Situation, arguments
from hrl_controller.controller import Controller, texts
from hrl_controller.quiz.line_up import ROBOT_ASKS, USER_ASKS
from hrl_controller.quiz.player import REASSURED
from hrl_controller.transitions import Transitions

_MIDDLING = 2  # the difficulty of a question that is not in the bank
_SWITCHES = ("Switch", "Shift")
_UNDECIDED = ("Confirm", "Apology", "Wait", "WizardSay", "WizardMove")


@dataclass(frozen=True)
class Vote:
    """A wizard's choice in a state with several legal actions."""

    subtask: str
    state: str
    legal: tuple[str, ...]
    chosen: tuple[str, ...]  # several, if they make the same act


@dataclass(frozen=True)
class Attempt:
    """A player's first answer to a question."""

    difficulty: int
    choices: int  # 0 if it is open
    right: bool


@dataclass
class Rate:
    """How often something happened, out of how many chances."""

    hits: int = 0
    chances: float = 0

    def count(self, hit: bool, weight: float = 1) -> None:
        """Add one chance, or `weight` of them."""
        self.hits += hit
        self.chances += weight


@dataclass
class Evidence:
    """What recorded games show of the wizard's choices and the players' ways.

    Turns are read from their recorded beliefs, in the hierarchy as it is now.
    """

    controller: Controller
    dialogues: int = 0
    votes: list[Vote] = field(default_factory=list)
    illegal: Counter[str] = field(default_factory=Counter)  # the wizard's other acts, by name
    attempts: list[Attempt] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # questions, in each game that had an end
    silences: Rate = field(default_factory=Rate)
    chatter: Rate = field(default_factory=Rate)
    leaving: dict[str, Rate] = field(
        default_factory=lambda: {ROBOT_ASKS: Rate(), USER_ASKS: Rate()}
    )

    def __post_init__(self) -> None:
        self.transitions = Transitions(self.controller.control.hierarchy)

    def add(self, turns: tuple[Turn, ...], difficulties: Mapping[str, int]) -> bool:
        """Take in one conversation; false if it holds no quiz. `difficulties` is by text."""
        read = [(each, self.controller.situation(each.belief)) for each in turns if _is_quiz(each)]
        played, ended = 0, False
        for turn, situation in read:
            if situation.subtask.delegated and not situation.legal:
                continue  # the rules decide there
            assigned = turn.committed.assignments if turn.committed else ()
            after = Values({each.variable: parse_value(each.value) for each in assigned})
            wanted = self._follow_wizard(turn, situation, after)
            self._watch_player(turn, situation, wanted)
            if (result := arguments(after["result"]))[5:] and result[5] is not None:
                choices = len(members(situation.world["choices"]))
                is_open = situation.world["choices"] == ()
                level = difficulties.get("".join(texts(result[2])), _MIDDLING)
                self.attempts.append(
                    Attempt(level, 0 if is_open else max(choices, 2), bool(result[5]))
                )
            played += bool(after["result"] or after["answered"])
            ended |= bool(after[FINISHED]) or after["stage"] in ("Rating", "Leaving")
        self.lengths += [played] if ended else []
        self.dialogues += bool(read)
        return bool(read)

    def _follow_wizard(self, turn: Turn, situation: Situation, after: Values) -> str:
        """Count the wizard's act. Returns the subtask that they took the player to want."""
        if turn.chosen_by != "wizard":
            return ""
        subtask, act = situation.subtask, parse_value(turn.act)
        perform = self.controller.control.perform
        chosen = [n for n in situation.legal if perform(situation, subtask.actions[n])[0] == act]
        if not chosen:
            self.illegal[name_of(act)] += bool(situation.legal) or turn.committed is not None
        elif len(chosen) < len(situation.legal):
            state = subtask.describe(situation.state)
            self.votes.append(Vote(subtask.name, state, situation.legal, tuple(chosen)))
        heard = name_of(_user_act(turn.belief))
        if heard in ("", "None", "Yes") or situation.world["doubt"] or name_of(act) in _UNDECIDED:
            return ""
        wanted = subtask.name
        if name_of(act) in _SWITCHES and (situation.state[0] == "Jump" or not chosen):
            wanted = str(next(reversed(members(after[STACK])), wanted))
        self.transitions.observe(subtask.name, heard, wanted)
        return wanted

    def _watch_player(self, turn: Turn, situation: Situation, wanted: str) -> None:
        belief, here, event = turn.belief, situation.subtask.name, situation.state[0]
        spoke = (
            not {USER_UTTERANCE, USER_ACT}.isdisjoint(belief.changed) and belief.cause.kind != "act"
        )
        if situation.world["doubt"] or not (spoke or event == "Silence"):
            return
        self.silences.count(not spoke, REASSURED if situation.world["explained"] else 1)
        clarity = max((each.probability for each in turn.heard.hypotheses), default=1.0)
        if spoke and (turn.user_act or clarity >= ACT_ABOVE):  # else the recogniser may be at fault
            self.chatter.count(event in ("Unclear", "RequestScore"))
            if not wanted and name_of(heard := situation.world["heard"]) == "Jump":
                wanted = str(arguments(heard)[0])
            if here in self.leaving:
                self.leaving[here].count(wanted != here and wanted in self.leaving)


def _is_quiz(turn: Turn) -> bool:
    return any(each.variable == "rounds_done" for each in turn.belief.marginals)


def _user_act(belief: Belief) -> Value:
    """The act that the player has just made, if it is likely enough to count."""
    for each in belief.marginals:
        is_new = each.variable == USER_ACT and USER_ACT in belief.changed
        if is_new and each.values[0].probability >= ACT_ABOVE:
            return parse_value(each.values[0].value)
    return None
