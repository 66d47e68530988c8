"""The moves by which the robot answers a player's questions, and learns from them."""

from random import Random

from belief_state.inference import Values
from belief_state.model import Term, members
from hrl_controller.control import arguments, count
from hrl_controller.controller import texts
from hrl_controller.quiz._recall import Index, place_of, words
from hrl_controller.quiz.memory import ProfileReader, player_of
from hrl_controller.quiz.questions import Bank
from hrl_controller.quiz.settings import QuizSettings

_MAX_TAUGHT = 20


class UserAsks:
    """The player's questions, as `moves` by name."""

    def __init__(
        self, settings: QuizSettings, bank: Bank, memory: ProfileReader, seed: int
    ) -> None:
        self._settings = settings
        self._bank = bank
        self._memory = memory
        self._seed = seed
        self.moves = {"note": self._note, "answer": self._answer, "learn": self._learn}

    def _note(self, world: Values) -> None:
        """Take in a player's question or some of its choices, and see if it can be answered."""
        heard = world["heard"]
        if isinstance(heard, Term) and heard.name == "Question":
            world["posed"], world["offered"] = (*heard.arguments, None)[:2]
        elif isinstance(heard, Term) and heard.name == "Choices":
            world["offered"] = heard.arguments[0]
        elif isinstance(heard, Term) and len(heard.arguments) == 2:
            earlier = members(world["offered"])[: max(count(heard.arguments[0]) - 1, 0)]
            world["offered"] = (*earlier, *members(heard.arguments[1]))
            world["step"] = "Listing"
            return
        world["step"] = "Ready" if world["offered"] or self._recall(world) else "Posed"

    def _recall(self, world: Values) -> tuple[str, int | None] | None:
        """The answer that the robot knows, and its place among the choices if there are any."""
        text, choices = " ".join(texts(world["posed"])), texts(world["offered"])
        known = self._bank.recall(text, choices)
        banked = [known.answer_text] if known else []
        for answer in banked if self._bank.holds(text) else self._taught(text, world):
            if not choices:
                return answer, None
            if place := place_of(answer, choices):
                return answer, place
        return None

    def _taught(self, text: str, world: Values) -> list[str]:
        """The answers that were taught in this conversation, and before it."""
        lessons: Index[str] = Index()
        for lesson in members(world["taught"]):
            question, answer = texts(arguments(lesson))[:2]
            lessons.add(question, answer)
        player, unapproved = player_of(world), not self._settings.approval
        stored = self._memory.read(lambda profiles: profiles.lesson_for(text, player, unapproved))
        return [*lessons.find(text)[-1:], *([stored.question.answer_text] if stored else [])]

    def _answer(self, world: Values) -> None:
        choices, known = texts(world["offered"]), self._recall(world)
        if known:
            answer, place = known
            world["reply"] = Term("Know", place, choices[place - 1] if place else answer)
        elif choices:
            guess = Random(f"{self._seed} {world['posed']}").randrange(len(choices))
            world["reply"] = Term("Guess", guess + 1, choices[guess])
        else:
            world["reply"] = None
        world["step"] = "Answered" if world["reply"] else "Wrong"

    def _learn(self, world: Values) -> None:
        """Close the player's question with their verdict or their answer."""
        heard, choices = world["heard"], texts(world["offered"])
        own = next(iter(texts(arguments(world["reply"])[1:])), None)
        given = next(iter(arguments(heard)), None)
        answer = own if heard == "Yes" else given if isinstance(given, str) else None
        if isinstance(given, int) and 1 <= given <= len(choices):
            answer = choices[given - 1]
        right = bool(answer and own and words(answer) == words(own))
        player, robot, asked = map(count, arguments(world["score"]))
        text = " ".join(texts(world["posed"]))
        reply = "Right" if right else Term("Learnt", answer) if answer else "Unknown"
        if answer and text:
            world["lesson"] = Term("Lesson", world["posed"], answer, choices, world["turn"])
            if not self._bank.holds(text):
                lesson = Term("Lesson", world["posed"], answer)
                world["taught"] = (*members(world["taught"]), lesson)[-_MAX_TAUGHT:]
            elif not right:
                known = self._bank.recall(text, choices)
                differs = known and not place_of(known.answer_text, [answer])
                reply = Term("Disputed", known.answer_text) if known and differs else "Unknown"
        world.update(
            score=Term("Score", player, robot + right, asked),
            answered=count(world["answered"]) + 1,
            reply=reply,
            posed=None,
            offered=None,
            step=None,
        )
