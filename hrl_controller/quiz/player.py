"""A simulated player."""

import logging
import math
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import Final, Literal

from pydantic import Field

from belief_state.inference import Values
from belief_state.model import STACK, Term, Value, members, name_of
from dialogue_events.errors import hint
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import Schema, YamlFile
from hrl_controller.control import arguments, count
from hrl_controller.controller import texts
from hrl_controller.quiz.answering import CARDS, MANNERS, NUMBER, SCREEN, Answering, answer_in
from hrl_controller.quiz.line_up import ROBOT_ASKS, USER_ASKS
from hrl_controller.quiz.questions import Bank, Question
from hrl_controller.quiz.recognition import OTHER, Mishearing

SILENCE: Final = "Silence"

GIVING_UP: Final = 0.15
"""The chance that a player who does not know says so, and does not guess."""
REASSURED: Final = 0.5
"""What is left of a player's shyness once the rules have been explained."""

_REQUESTS: Final = {ROBOT_ASKS: "RequestQuestions", USER_ASKS: "RequestTurn"}
_STRAYS: Final = ("Skip", "DontKnow", "RequestEnd", *_REQUESTS.values(), "No")
_CARD_UNSEEN = 0.15
_SLOTS: Final = ("{0}", "{words}")

_log = logging.getLogger(__name__)


class Temperament(Schema):
    """The numbers that make one kind of simulated player."""

    skill: float
    stamina: float = Field(gt=0)
    temper: float = Field(ge=0)
    fragility: float = Field(ge=0)
    boredom: float = Field(ge=0)
    jumps: float = Field(ge=0, le=1)
    shyness: float = Field(ge=0, le=1)
    chatter: float = Field(ge=0, le=1)
    asking: float = Field(ge=0, le=1)


class Players(Schema):
    """A file of simulated players: their temperaments, words and names."""

    version: Literal["1"]
    trained: dict[str, Temperament] = Field(min_length=1)
    held_out: dict[str, Temperament] = Field(min_length=1)
    says: dict[str, list[str]] = Field(default_factory=dict)
    names: list[str] = Field(min_length=1)
    screens: float = Field(0, ge=0, le=1)
    cards: float = Field(0, ge=0, le=1)


def load_players(path: Path | None = None) -> Players:
    """Read such a file, or else the shipped one."""
    file = YamlFile(path or config_dir() / "quiz" / "players.yaml")
    players = file.validate(Players)
    if path:
        _check_words(file, players)
    return players


@cache
def _shipped_words() -> dict[str, list[str]]:
    return load_players().says


def _check_words(file: YamlFile, players: Players) -> None:
    """An act's wordings may have the slots that its shipped ones have."""
    shipped = _shipped_words()
    for act, ways in players.says.items():
        if act not in shipped:
            where = file.where(("says", act))
            _log.warning("%s: no player has the act '%s'%s", where, act, hint(act, shipped))
            continue
        slots = [slot for slot in _SLOTS if any(slot in each for each in shipped[act])]
        given = ["1"] if "{0}" in slots else []
        for index, way in enumerate(ways):
            try:
                way.format(*given, **({"words": "1"} if "{words}" in slots else {}))
            except (LookupError, ValueError, AttributeError, TypeError):
                mend = f"takes only {' and '.join(slots)}" if slots else "takes nothing"
                message = f"'{way[:60]}' cannot be filled in; {act} {mend} in braces"
                raise file.error(("says", act, index), message) from None


def chance_of_knowing(skill: float, difficulty: int) -> float:
    """How likely a player of some skill is to know an answer."""
    return 1 / (1 + math.exp(min(1.2 * (difficulty - 2) - skill, 700)))  # or it overflows


class SimulatedPlayer:
    """A stand-in for a child, to train and compare policies on.

    Has a mood that the robot cannot see. The lower it falls, the likelier they walk off.
    """

    def __init__(self, temperament: Temperament, players: Players, bank: Bank, rng: Random) -> None:
        self.events: Counter[str] = Counter()  # what the hierarchy's rewards are given for
        self.wanted = ""  # the subtask that their last act was meant for
        self.gone = False
        self.risk = 0.0  # the hazard of walking off, added up over their turns
        self._self = temperament
        self._players = players
        self._bank = bank
        self._rng = rng
        self._name = Term("Name", rng.choice(players.names))
        self._stamina = temperament.stamina * rng.uniform(0.7, 1.3)
        self._tolerance = rng.expovariate(1.0)
        self._luck = rng.getrandbits(48)
        self._shyness = temperament.shyness
        self.mood, self._tedium, self._losses = 0.9, 0.0, 0
        self._meant: Value = None
        self._own: Question = bank.questions[0]
        self._activity = ""
        self._answering = Answering(rng)
        self._mishearing = Mishearing(rng)
        self._wording = Random(rng.random())
        self._spoken: tuple[Value, str] = (None, "")
        self.by_hand = False  # their last act was a tap or a card
        room = rng.random()
        self.aids: dict[str, Value] = {}  # the variables that tell of a screen or cards
        if room < players.screens:
            self.aids["screens"] = 1
        if 1 - room <= players.cards:
            self.aids["cards"] = True

    def notice(self, act: Value, world: Values) -> None:
        """React to a system act. `world` holds the variables after it."""
        kind, detail, me = name_of(act), next(iter(arguments(act)), None), self._self
        if self.gone:
            return
        self.events["Act"] += 1
        self.mood -= 0.004
        if self._is_misheard(kind, detail, world):
            self.events["Misheard"] += 1
            self.mood -= 0.2 * me.temper
        if (kind, detail) == ("Apology", "Misjudged") and self._answering.is_wronged:
            self.events["Mended"] += 1
            self.mood += 0.1 * me.temper
        elif kind == "Echo":
            self.mood -= 0.01 * me.temper
        elif kind == "Request" and name_of(detail) in (*MANNERS, "Either"):
            self.mood -= 0.035 * me.temper  # an apology, and more to attend to
        elif kind in ("Confirm", "Apology"):
            self.mood -= (0.1 if detail == "NotNow" else 0.025) * me.temper
        elif (kind == "Feedback" and detail != "Retry") or (kind, detail) == (
            "Provide",
            "Solution",
        ):
            self._losses = 0 if detail == "Right" else self._losses + 1
            level = self._question(world["result"], 1).difficulty
            self.mood += -0.05 * me.fragility * self._losses or 0.03 * level
            self._played(ROBOT_ASKS, kind == "Feedback")
        elif kind == "Acknowledge" and name_of(detail) == "Verdict":
            self.mood += 0.08 * me.asking
            self._losses = 0
            self._played(USER_ASKS, detail != Term("Verdict", "Unknown"))
        elif kind == "Express":
            self.mood += 0.04 * me.fragility * self._losses if self._losses else 0.01
        elif kind == "Shift":
            self.mood += 0.1 * self._tedium + 0.03 * self._losses - 0.05 * me.temper
        elif kind == "Provide" and name_of(detail) == "Rules":
            self._shyness = me.shyness * REASSURED
        self.mood = min(max(self.mood, 0.0), 1.0)
        self._answering.notice(kind, detail, world)

    def speak(self, world: Values) -> Value:
        """Their next act, `SILENCE` or `OTHER`."""
        chance, top = self._rng.random, str(members(world[STACK])[-1])
        self.by_hand = False
        if not self.gone:
            self.events["Turn"] += 1
            self.risk += 0.3 * (1 - self.mood) ** 3
            if world["stage"] != "Rating" and self.risk > self._tolerance:
                self.events["WalkedOff"] += 1
                self.gone = True
        if self.gone:
            return "Goodbye" if chance() < 0.5 else SILENCE
        if doubt := arguments(world["doubt"]):
            jump = arguments(doubt[0]) if name_of(doubt[0]) == "Jump" else ()
            meant = (
                jump[0] == self.wanted if jump else answer_in(doubt[0]) == answer_in(self._meant)
            )
            if self._meant in (OTHER, SILENCE) or chance() < 0.8:
                return "Yes" if meant else "No"
            return self._meant
        self.wanted = top
        if chance() < self._shyness * (1 + self._tedium):
            self._meant = SILENCE
        elif chance() < self._self.chatter:
            self._meant = OTHER if chance() < 0.6 else "RequestScore"
        elif top in _REQUESTS:
            self._meant = self._change(top) or self._play(top, world)
        else:
            self._meant = self._converse(world)
        return self._shown(world) if top == ROBOT_ASKS else self._meant

    def misheard(self, act: Value, world: Values, errors: float) -> dict[Value, float]:
        """What the robot makes of an act. Over all children, a share `errors` has a wrong top."""
        if errors <= 0 or self.by_hand:
            return {act: 1.0}
        self._spoken = act, self.words(act, world)
        kind, places = name_of(act), range(1, len(members(world["options"])) + 1)
        alike: list[Value] = []
        if kind == "Name":
            alike = [Term("Name", name) for name in self._players.names]
        elif kind in ("Yes", "No"):
            alike = ["Yes", "No"]
        elif kind in ("Answer", "Correction", OTHER):
            alike = [Term("Answer" if kind == OTHER else kind, place) for place in places]
        strays = [each for each in _STRAYS if each not in alike]
        return self._mishearing.heard(act, self._spoken[1], alike, strays, errors)

    def words(self, act: Value, world: Values) -> str:
        """One way to say an act. What they have just said, they repeat in the same words."""
        kind, given, options = name_of(act), arguments(act), texts(world["options"])
        place = count(given[0]) if given else 0
        kind = "Objection" if act == Term("Correction", None) else kind
        says = self._players.says.get(kind) or _shipped_words()[kind]
        named = options[place - 1] if 0 < place <= len(options) else f"number {place}"
        if kind == "Answer" and isinstance(given[0], str):
            says, named = [each for each in says if "{0}" not in each] or ["{words}"], given[0]
        elif kind == "Answer" and self._answering.manner == NUMBER:
            says = [each for each in says if "{0}" in each] or says
        elif kind == "Choices":
            given = (" ".join(f"{n}, {each}." for n, each in enumerate(texts(given[0]), 1)),)
        ways = [each.format(*given, words=named) for each in says]
        before, words = self._spoken
        return words if before == act and words in ways else self._wording.choice(ways)

    def _shown(self, world: Values) -> Value:
        """Their act, by a tap or a card if they have taken to that. A card may go unseen."""
        manner = self._answering.manner
        if (
            manner not in (SCREEN, CARDS)
            or name_of(self._meant) != "Answer"
            or not world["choices"]
        ):
            return self._meant
        self.by_hand = True
        self.events["Reached"] += 1
        self.mood = max(self.mood - 0.01, 0.0)
        return SILENCE if manner == CARDS and self._rng.random() < _CARD_UNSEEN else self._meant

    def _is_misheard(self, kind: str, detail: Value, world: Values) -> bool:
        meant = self._meant
        if kind == "Feedback":
            tried = members(world["tried"] or arguments(world["result"])[4])
            return answer_in(meant) != Term("Answer", tried[-1])
        if (kind, detail) == ("Apology", "Misjudged"):
            return name_of(meant) != "Correction"
        if kind == "Switch":
            return detail != self.wanted
        if kind == "Provide" and detail == "Solution":
            return meant not in ("Skip", "DontKnow")
        if kind == "Acknowledge" and detail == "Name":
            return world["player"] not in (None, *self._name.arguments)
        if kind == "Acknowledge" and name_of(detail) == "Verdict":
            return (
                arguments(world["lesson"])[1:2] != (self._own.answer_text,) and meant != "DontKnow"
            )
        return kind == "Acknowledge" and detail == "End" and meant not in ("No", "RequestEnd")

    def _played(self, activity: str, answered: bool) -> None:
        self.events["Played"] += answered
        self._stamina -= 1
        self._luck += 1
        self._rng.seed(self._luck)  # so that two policies meet the same luck at each question
        same, self._activity = activity == self._activity, activity
        self._tedium = self._tedium + 0.15 * self._self.boredom if same else 0.0
        self.mood -= 0.05 * self._tedium

    def _question(self, term: Value, place: int) -> Question:
        return self._bank.questions[count(arguments(term)[place])]

    def _change(self, top: str) -> Value:
        """A wish to be somewhere else, which is repeated for a while if it goes unheard."""
        chance = self._rng.random
        if self._stamina <= 0 and chance() < 0.3:
            self.wanted = "root"
            return "RequestEnd"
        liking = self._self.asking if top == ROBOT_ASKS else 1 - self._self.asking
        other = USER_ASKS if top == ROBOT_ASKS else ROBOT_ASKS
        urge = 2 * liking * self._self.jumps * (1 + 2 * self._tedium)
        if chance() < (0.4 if self._meant == _REQUESTS[other] else urge):
            self.wanted = other
            return "RequestSwap" if chance() < 0.25 else _REQUESTS[other]
        return None

    def _play(self, top: str, world: Values) -> Value:
        rng, step = self._rng, world["step"]
        if top == USER_ASKS:
            if step in ("Posed", "Listing"):
                return Term("Choices", self._own.choices) if self._own.choices else "No"
            if step == "Answered" and arguments(world["reply"])[1] == self._own.answer_text:
                return "Yes"
            if step == "Wrong" and world["offered"]:
                return Term("Answer", self._own.answer + 1)
            if step:
                return "No" if step == "Answered" else "DontKnow"
            own = self._own = rng.choice(self._bank.questions)
            text = own.text if rng.random() < 0.3 else f"riddle {rng.randrange(10**6)} {own.text}"
            return Term("Question", text, None)
        if again := self._answering.again(world):
            return again
        act = self._attempt(world)
        return self._answering.give(act, world) if name_of(act) == "Answer" else act

    def _attempt(self, world: Values) -> Value:
        rng = self._rng
        if rng.random() < 0.2 * self._tedium:
            return rng.choice(["Skip", "Skip", "DontKnow", "Bored"])
        if rng.random() < 0.03:
            return "RequestRepeat"
        question = self._question(world["item"], 0)
        knows = chance_of_knowing(self._self.skill, question.difficulty)
        if rng.random() < knows * (0.3 if world["tried"] else 1):
            return Term("Answer", question.answer + 1 if question.choices else question.answer_text)
        if rng.random() < GIVING_UP:
            return "DontKnow"
        if not question.choices:  # what they remember of another question
            other = rng.choice(self._bank.questions).answer_text
            return "DontKnow" if other == question.answer_text else Term("Answer", other)
        tried, hinted = members(world["tried"]), arguments(world["aside"])
        left = [n for n, c in enumerate(question.choices, 1) if n not in tried and c not in hinted]
        return Term("Answer", rng.choice(left))

    def _converse(self, world: Values) -> Value:
        chance, me = self._rng.random, self._self
        if world["stage"] == "Naming":
            return self._name
        if world["stage"] == "Rating":
            return "Yes" if chance() < self.mood else "No"
        if chance() < 3 * me.jumps and self._stamina > 0:
            self.wanted = USER_ASKS if chance() < me.asking else ROBOT_ASKS
            return "RequestSwap" if chance() < 0.25 else _REQUESTS[self.wanted]
        offered = USER_ASKS if world["proposal"] == "UserAsks" else ROBOT_ASKS
        liking = me.asking if offered == USER_ASKS else 1 - me.asking
        weary = 0.4 * self._tedium if offered == self._activity else 0.0
        keen = 0.5 + 0.4 * self.mood + 0.3 * liking - weary
        if self._activity and (self._stamina <= 0 or chance() > keen):
            return "No"
        self.wanted = offered
        return "Yes"
