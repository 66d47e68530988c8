"""What the robot remembers of its players, and the questions they taught it.

The store is a log of events in SQLite, from which skill is recomputed. Each write is one
transaction under the caller's key, so a kill leaves it whole or absent and a repeat does nothing.
"""

import json
import logging
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from dialogue_events.errors import InputError, hint
from dialogue_events.records import from_record
from hrl_controller.quiz._recall import Index, place_of
from hrl_controller.quiz.database import Database
from hrl_controller.quiz.profile_entries import (
    APPROVED,
    MAX_NAME,
    REJECTED,
    WAITING,
    Lesson,
    Player,
    Questioning,
    first_words,
    kept_of,
)
from hrl_controller.quiz.questions import DIFFICULTIES, Question, make_question, tidy
from hrl_controller.quiz.skill import Skill

__all__ = [
    "APPROVED", "FILE_NAME", "MAX_NAME", "REJECTED", "WAITING", "Lesson", "Player", "Profiles",
    "Questioning", "stored_profiles",
]  # fmt: skip

FILE_NAME = "profiles.sqlite"

_NAMES = ", ".join(f"substr(CAST({each} AS TEXT), 1, {MAX_NAME})" for each in ("name", "code"))
_IN_VISIT = "player = ? AND instr(key || '-', ? || '-') = 1"

_log = logging.getLogger(__name__)


class Profiles:
    """The store in `data_dir`, or with None one that lives in memory and leaves no trace.

    Of an anonymous player only taught questions are kept. Use it from one thread at a time.
    Once it is open, it waits `patience` seconds for another program's lock.
    """

    def __init__(self, data_dir: Path | None = None, patience: float = 5) -> None:
        self.damage = ""  # the last event that could not be read
        self._skills: dict[str, Skill] = {}
        self._taught: Index[Lesson] | None = None
        self._data_version = 0
        self._db = Database(data_dir / FILE_NAME if data_dir else None)
        try:
            self._db.prepare(self._find_sources)
            self._db.run(f"PRAGMA busy_timeout = {round(patience * 1000)}")
        except InputError:
            self.close()
            raise

    def close(self) -> None:
        """Release the database."""
        self._db.close()

    def check(self) -> None:
        """Raises `InputError` if any part of the file is damaged."""
        self._db.check()

    def meet(self, key: str, player: Player) -> bool:
        """Note a visit, and tell whether the player had come before it.

        What they taught before giving a name, under keys that start with `key-`, becomes theirs.
        """
        self._write(key, player, "visit")
        if player.id:
            self._reassign(key, Player(), player)
        query = "SELECT key FROM events WHERE player = ? AND kind = 'visit' ORDER BY number LIMIT 1"
        return any(first != key for (first,) in self._db.rows(query, player.id))

    def disown(self, key: str, player: Player) -> None:
        """The visit was not by anyone of that name. What was taught in it becomes anonymous."""
        if player.code:
            self._db.run("UPDATE players SET name = '' WHERE id = ?", player.id)
            return
        with self._db.transaction():
            self._reassign(key, player, Player())
            self._db.run(f"DELETE FROM events WHERE {_IN_VISIT}", player.id, key)
            self._db.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM events)")
        self._forget_cached()

    def record(
        self,
        key: str,
        player: Player,
        question: Question,
        correct: bool | None,
        tried: Sequence[object] = (),
        mended: bool = False,
    ) -> None:
        """The robot asked `question`. `correct` is of the first try, and None while there is none.

        Each of `tried` is a choice's place from 1, an open answer's words, or None if unknown.
        They `mended` a wrong answer if a later try was right.
        """
        more = {"given": first_words(question, tried), "mended": mended} if correct is False else {}
        kind = "asked" if correct is None else "answered"
        self._write(key, player, kind, question, correct, **more)

    def record_posed(self, key: str, player: Player, question: Question) -> None:
        """The player asked the robot a question that it knew."""
        self._write(key, player, "posed", question)

    def teach(
        self,
        key: str,
        player: Player,
        text: str,
        choices: Sequence[str],
        answer: int,
        approval: str = APPROVED,
        told: Lesson | None = None,
    ) -> Question:
        """Keep a player's question. One choice is enough; `UnplayableError` past the limits.

        If it only agrees with the lesson that the robot `told`, it teaches nothing, and is deleted
        with that lesson.
        """
        question = make_question(text, choices, answer, min_choices=1)
        source = told.number if told and _agree(told.question, question) else None
        is_new = self._write(key, player, "taught", question, approval=approval, source=source)
        if is_new and self._taught and not source:
            [(number,)] = self._db.rows("SELECT last_insert_rowid()")
            self._taught.add(question.text, Lesson(number, player, question, approval))
        return question

    def lesson_for(self, text: str, player: Player, unapproved: bool = False) -> Lesson | None:
        """The latest lesson on the spoken `text` that `player` may be told.

        That is an approved one or their own, or with `unapproved` any that was not rejected.
        """
        self._refresh()
        if self._taught is None:
            taught: Index[Lesson] = Index()
            for lesson in self.lessons():
                taught.add(lesson.question.text, lesson)
            self._taught = taught

        def is_allowed(lesson: Lesson) -> bool:
            is_own = bool(player.id) and lesson.player.id == player.id
            return lesson.approval == APPROVED or (
                lesson.approval == WAITING and (is_own or unapproved)
            )

        return next(reversed(self._taught.find(text, is_allowed)), None)

    def recall(self, text: str) -> Question | None:
        """The taught question that the spoken `text` means, and that anyone may be told."""
        lesson = self.lesson_for(text, Player())
        return lesson.question if lesson else None

    def lessons(self) -> list[Lesson]:
        """Oldest first."""
        rows = self._db.rows(
            f"SELECT number, question, CAST(approval AS TEXT), {_NAMES}"
            " FROM events JOIN players ON player = id"
            " WHERE kind = 'taught' AND source IS NULL ORDER BY number"
        )
        return [
            Lesson(number, Player(*names), question, approval or WAITING)
            for number, stored, approval, *names in rows
            if (question := self._question(number, stored))
        ]

    def review(self, identifiers: Collection[str], approved: bool) -> list[Lesson]:
        """Approve or reject the lessons with these ids: all of them or, if one is unknown, none."""
        with self._db.transaction():
            lessons = self.lessons()
            known = {lesson.id for lesson in lessons}
            for each in identifiers:
                if each not in known:
                    raise InputError(f"no taught question has the id '{each}'{hint(each, known)}")
            chosen = [lesson for lesson in lessons if lesson.id in identifiers]
            for lesson in chosen:
                change = "UPDATE events SET approval = ? WHERE number = ?"
                self._db.run(change, APPROVED if approved else REJECTED, lesson.number)
        self._forget_cached()
        return chosen

    def skill(self, player: Player) -> Skill:
        """The player's model as of now. Change it through this store only."""
        self._refresh()
        if player.id not in self._skills:
            skill = Skill()
            for kind, question, correct in self._history(player) if player.id else ():
                _apply(skill, kind, question, correct)
            self._skills[player.id] = skill
        return self._skills[player.id]

    def players(self) -> list[Player]:
        """Everyone who has a profile."""
        return [Player(*row) for row in self._db.rows(f"SELECT {_NAMES} FROM players ORDER BY id")]

    def find(self, player: Player) -> Player | None:
        """The player as stored, which gives the name that goes with a code."""
        rows = self._db.rows(f"SELECT {_NAMES} FROM players WHERE id = ?", player.id)
        return Player(*rows[0]) if rows else None

    def events(self, player: Player | None = None) -> Iterator[Questioning]:
        """The robot's questions to one player or to all, and their answers, oldest first."""
        rows = self._db.rows(
            "SELECT number, CAST(key AS TEXT), question, correct, CAST(given AS TEXT), mended,"
            f" CAST(time AS INTEGER), {_NAMES} FROM events JOIN players ON player = id"
            " WHERE kind IN ('asked', 'answered') AND player = coalesce(?, player) ORDER BY number",
            player and player.id,
        )
        read: dict[Any, Question | None] = {}
        for number, key, stored, right, given, mended, time, *names in rows:
            if stored not in read:
                read[stored] = self._question(number, stored)
            if question := read[stored]:
                correct = None if right is None else bool(right)
                yield Questioning(key, Player(*names), question, correct, given, bool(mended), time)

    def export(self, player: Player) -> dict[str, Any]:
        """All that is stored about a player, as plain data."""
        skill, history = self.skill(player), list(self._history(player))
        return {
            **asdict(self.find(player) or player),
            "visits": sum(kind == "visit" for kind, _, _ in history),
            "topics": {
                topic: {
                    "answered": count,
                    "right": skill.right[topic],
                    "skill": round(skill.estimate(topic)[0], 3),
                    "deviation": round(skill.estimate(topic)[1], 3),
                }
                for topic, count in sorted(skill.answered.items())
            },
            "questions": [
                {"event": kind, **kept_of(each), "answer": each.answer_text, "correct": correct}
                for kind, each, correct in history
                if each
            ],
            "answers": [
                {"id": e.question.id, "given": e.given, "mended": e.mended, "time": e.time}
                for e in self.events(player)
                if e.correct is not None
            ],
        }

    def delete(self, player: Player) -> bool:
        """Erase a player and what they taught from the file. False if there was no such player."""
        gone = self._db.run("DELETE FROM players WHERE id = ?", player.id)
        self._forget_cached()
        if not self._db.scrub():
            raise InputError(
                f"{self._db.path}: the profile is gone, but its bytes stay until another"
                " program that is reading the file is closed; then run `nao-dialogue profiles`"
            )
        return bool(gone)

    def _find_sources(self) -> None:
        """Version 1 stored a "yes" to a taught answer as a lesson like any other."""
        earlier: Index[Lesson] = Index()
        for lesson in self.lessons():
            told = next(reversed(earlier.find(lesson.question.text)), None)
            if told and _agree(told.question, lesson.question):
                change = "UPDATE events SET source = ? WHERE number = ?"
                self._db.run(change, told.number, lesson.number)
            else:
                earlier.add(lesson.question.text, lesson)

    def _reassign(self, visit: str, old: Player, new: Player) -> None:
        """Give the lessons of a visit to another player."""
        where = f"WHERE kind = 'taught' AND {_IN_VISIT}"
        if self._db.rows(f"SELECT 1 FROM events {where} LIMIT 1", old.id, visit):
            self._enrol(new)
            self._db.run(f"UPDATE OR REPLACE events SET player = ? {where}", new.id, old.id, visit)
            self._db.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM events)")
            self._forget_cached()

    def _enrol(self, player: Player) -> None:
        name, code = tidy(player.name), tidy(player.code)
        self._db.run("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", player.id, name, code)
        if name:  # a code is often known before the name
            self._db.run("UPDATE players SET name = ? WHERE id = ? AND name = ''", name, player.id)

    def _write(
        self,
        key: str,
        player: Player,
        kind: str,
        question: Question | None = None,
        correct: bool | None = None,
        **more: object,
    ) -> bool:
        """Whether the event was new. `more` has the values of other columns."""
        if not player.id and kind != "taught":
            return False
        stored = json.dumps(kept_of(question), ensure_ascii=False) if question else None
        row = dict(player=player.id, kind=kind, key=key, question=stored, correct=correct, **more)
        with self._db.transaction():
            self._enrol(player)
            is_new = self._db.run(
                f"INSERT OR IGNORE INTO events (time, {', '.join(row)})"
                f" VALUES (strftime('%s', 'now'){', ?' * len(row)})",
                *row.values(),
            )
        if is_new and player.id and player.id in self._skills:
            _apply(self._skills[player.id], kind, question, correct)
        return bool(is_new)

    def _history(self, player: Player) -> Iterator[tuple[str, Question | None, bool | None]]:
        query = "SELECT number, CAST(kind AS TEXT), question, correct FROM events WHERE player = ?"
        for number, kind, stored, right in self._db.rows(f"{query} ORDER BY number", player.id):
            question = None if kind == "visit" else self._question(number, stored)
            yield kind, question, None if right is None else bool(right)

    def _question(self, number: int, stored: Any) -> Question | None:
        """A cell that holds no question is reported, and the rest stay usable."""
        try:
            question = from_record(Question, json.loads(stored))
            if question.answer_text and question.difficulty in DIFFICULTIES:
                return question
        except (ValueError, TypeError, LookupError, RecursionError):
            pass
        damage = f"{self._db.path}: the question of event {number} is damaged, and is left out"
        if damage != self.damage:
            _log.warning("%s", damage)
        self.damage = damage
        return None

    def _refresh(self) -> None:
        """Forget what is cached if another process has written, or has deleted someone."""
        [(version,)] = self._db.rows("PRAGMA data_version")
        if version != self._data_version:
            self._forget_cached()
            self._data_version = version

    def _forget_cached(self) -> None:
        self._skills, self._taught = {}, None


def stored_profiles(data_dir: Path) -> Profiles:
    """The store in a folder. If there is none, an empty one that creates no file."""
    return Profiles(data_dir if (data_dir / FILE_NAME).exists() else None)


def _agree(first: Question, second: Question) -> bool:
    return place_of(first.answer_text, [second.answer_text]) is not None


def _apply(skill: Skill, kind: str, question: Question | None, correct: bool | None) -> None:
    if question and kind in ("posed", "taught"):
        skill.observe_posed(question)
    elif question:
        skill.observe(question, correct)
