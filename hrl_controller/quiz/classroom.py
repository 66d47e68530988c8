"""What the quiz puts on the console's page for teachers: its banks, its choices and its report."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from belief_state.model import Term, Value
from dialogue_events.errors import InputError
from dialogue_events.languages import language_file
from dialogue_events.settings import Settings
from hrl_controller.quiz import report, shelf
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.profiles import Player
from hrl_controller.quiz.questions import DIFFICULTIES, Bank, Question, tidy
from hrl_controller.quiz.settings import MAX_PLAYERS, QuizSettings

MAX_LENGTH = 100
MAX_NAME = 40

_OWN = "own"  # stands for the bank that the run was started with
_MAX_TOPICS = 100


class Classroom:
    """The quiz as the console's `Lessons`, which says what each method is for."""

    def __init__(self, quiz: QuizSettings, settings: Settings) -> None:
        self._quiz, self._data_dir = quiz, settings.data_dir
        self._own = settings.questions or quiz.questions
        self._shelf = shelf.Shelf(settings.data_dir)
        shipped = language_file(settings.language, "questions.csv")
        self._own_bank = lru_cache(lambda: load_bank(self._own or shipped))

    def form(self, file: str) -> dict[str, Any]:
        own = {_OWN: Path(self._own).name or "The robot's own questions"}
        loaded = self._shelf.names()
        files = {**own, **loaded} if self._own else {**loaded, **own}
        file = file if file in files else next(iter(files))
        bank = self._bank(file)
        shown, skipped = bank.questions[: shelf.MAX_QUESTIONS], bank.skipped[: shelf.MAX_QUESTIONS]
        summary = f"{len(bank):,} {'question' if len(bank) == 1 else 'questions'} ready"
        summary += f", {len(bank.skipped):,} skipped" if skipped else ""
        summary += f". The first {len(shown):,} are shown" if len(shown) < len(bank) else ""
        return {
            "heading": "Questions",
            "files": list(files.items()),
            "file": file,
            "endings": shelf.ENDINGS,
            "hint": "A spreadsheet with the columns Question, A, B, C and Answer, or a Moodle file."
            f" Up to {shelf.MAX_BYTES // 10**6} MB and {shelf.MAX_QUESTIONS:,} questions.",
            "summary": summary,
            "problems": [
                *(() if file == _OWN else self._shelf.label(file).warnings),
                *(f"Line {each.line} is skipped: {each.reason}" for each in skipped),
            ],
            "entries": [*map(_entry, shown)],
            "fields": self._fields(file, bank),
        }

    def admit(self, name: str, size: int) -> None:
        shelf.admitted(name, size)

    def load(self, name: str, data: bytes) -> str:
        return self._shelf.add(name, data)

    def opening(self, file: str, chosen: Mapping[str, Any]) -> dict[str, Value]:
        topics, length = _texts(chosen.get("topics")), chosen.get("length")
        if unknown := set(topics) - set(self._bank(file).topics):
            raise InputError(f"These questions have no topic {min(unknown)!r:.60}.")
        if type(length) is not int or not 1 <= length <= MAX_LENGTH:
            raise InputError(f"A round has from 1 to {MAX_LENGTH} questions.")
        names = _names(chosen.get("players"))
        values: dict[str, Value] = {
            "bank": None if file == _OWN else file,
            "length": length,
            "wished_topics": Term("Only", topics) if topics else None,
            "players": names or None,
            "starting": True,
        }
        return {name: value for name, value in values.items() if value is not None}

    def reports(self) -> dict[str, Any]:
        lessons = report.Results.read(self._data_dir).lessons
        listed = [(str(each.number), each.described) for each in reversed(lessons)]
        return {
            "reports": [*listed, (report.ALL, "All lessons")] if listed else [],
            "tables": [(name, title) for name, (title, _) in report.TABLES.items()],
            "none": "Once a player with a name has been asked a question, the report is here."
            if self._quiz.memory
            else "This quiz keeps no profiles, so it has no report.",
        }

    def report(self, which: str, table: str) -> str:
        results = report.Results.read(self._data_dir).of(which)
        return report.csv(results, table) if table else report.page(results)

    def _bank(self, file: str) -> Bank:
        return self._own_bank() if file == _OWN else self._shelf.bank(file)

    def _fields(self, file: str, bank: Bank) -> list[dict[str, Any]]:
        counts = Counter(each.topic for each in bank.questions).most_common(_MAX_TOPICS)
        is_free = self._quiz.adaptation and not (self._quiz.order and file == _OWN)
        topics = {
            "name": "topics",
            "kind": "options",
            "label": "Topics",
            "hint": "Tick none to have them all.",
            "options": sorted(counts),
        }
        length = {
            "name": "length",
            "kind": "number",
            "label": "Questions in a round",
            "hint": "Rounded up, so that all players get as many.",
            "value": min(self._quiz.round_length, len(bank), MAX_LENGTH),
            "most": MAX_LENGTH,
        }
        players = {
            "name": "players",
            "kind": "texts",
            "label": "Players or teams",
            "hint": "Use the same names each time, to see progress.",
            "each": "Name",
            "most": MAX_PLAYERS,
            "longest": MAX_NAME,
        }
        return [*([topics] if is_free and len(counts) > 1 else []), length, players]


def _entry(question: Question) -> dict[str, Any]:
    answers = [(text, place == question.answer) for place, text in enumerate(question.choices)]
    answers += [(each.described, True) for each in question.accepted if each.right]
    tags = [question.topic, DIFFICULTIES[question.difficulty]]
    tags += ["with a picture"] if question.picture else []
    return {"text": question.text, "answers": answers, "tags": tags}


def _texts(given: object) -> tuple[str, ...]:
    if given is None:
        return ()
    if not (isinstance(given, list) and all(isinstance(each, str) for each in given)):
        raise InputError("Topics and players are lists of texts.")
    return tuple(filter(None, map(tidy, given)))


def _names(given: object) -> tuple[str, ...]:
    names = _texts(given)
    if len(names) > MAX_PLAYERS:
        raise InputError(f"Up to {MAX_PLAYERS} can play. Put the children in teams.")
    if any(len(name) > MAX_NAME for name in names):
        raise InputError(f"A name has up to {MAX_NAME} characters.")
    ids = [Player(name).id for name in names]
    if twice := next((names[n] for n, each in enumerate(ids) if each in ids[:n]), None):
        raise InputError(f"Two players are called {twice}. Add an initial to one.")
    return names
