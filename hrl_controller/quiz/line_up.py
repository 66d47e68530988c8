"""Who is playing, when there are several: their seats, and how they come and go.

With one player there are no seats, and `player` and `score` say all there is.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any

from belief_state.inference import Values
from belief_state.model import USER_ACT, Term, Value, members
from hrl_controller.control import arguments, count
from hrl_controller.controller import texts
from hrl_controller.quiz.memory import ProfileReader, player_of
from hrl_controller.quiz.profiles import MAX_NAME, Player
from hrl_controller.quiz.questions import tidy
from hrl_controller.quiz.settings import MAX_PLAYERS

ROBOT_ASKS, USER_ASKS = "robot_asks", "user_asks"

_MAX_BENCHED = 30
_NAMELESS = ("Player", "Team")


@dataclass
class Seat:
    """What is kept apart for each player."""

    name: Value  # text, or a term such as `Player(2)` until they have given one
    points: int = 0
    questions: int = 0  # that they have had a go at
    chances: int = 0  # questions that came to them first, in this round
    posed: int = 0  # questions that they asked, in this round
    played: str = ""  # their part of the variable of that name
    level: Value = None  # their `wished_level`


def seats_in(value: Value) -> list[Seat]:
    """Those that a variable holds."""
    rows: Iterable[Any] = map(arguments, members(value))
    return [Seat(*row) for row in rows if len(row) == len(fields(Seat))]


def written(seats: Iterable[Seat]) -> Value:
    """As a variable holds them."""
    return tuple(Term("Seat", *vars(seat).values()) for seat in seats) or None


def seat_of(name: Value, seats: Iterable[Seat]) -> Seat | None:
    """Names are told apart as profiles tell them."""
    return next((seat for seat in seats if _key(seat.name) == _key(name)), None)


class LineUp:
    """One change to who is playing. `save` writes it, with the `news` that tell of it."""

    def __init__(self, world: Values, memory: ProfileReader) -> None:
        self._world, self._memory = world, memory
        self._seats, self._benched = seats_in(world["seats"]), seats_in(world["benched"])
        self._news: dict[str, list[Value]] = {}
        self._was_alone = not self._seats
        self._had_name = bool(world["player"])
        if self._was_alone and (world["player"] or world["serial"]):
            points, _, questions = map(count, arguments(world["score"]))
            own = count(world["asked"]), count(world["answered"]), str(world["played"] or "")
            name = world["player"] or Term("Player", 1)
            self._seats = [Seat(name, points, questions, *own, world["wished_level"])]
        self._before = [seat.name for seat in self._seats]

    def hear(self, act: Value) -> None:
        """Carry out one of the user acts that `config/quiz/teams.yaml` lists."""
        world, (first, second) = self._world, (*arguments(act), None, None)[:2]
        waiting = next(iter(members(world["unnamed"])), None)
        match act.name if isinstance(act, Term) else act:
            case "Name" if not waiting and (seat := seat_of(first, self._seats)):
                self._note("Known", seat.name)
                self._tie(first)
            case "Name" | "JoinAs" if first and waiting:
                self._rename(waiting, _tidied(first))
                self._tie(first)
            case "Name" if nameless := next(self._nameless(), None):
                self._rename(nameless, _tidied(first))
                self._tie(first)
            case "Newcomer" if first:
                self._join(_tidied(first))
            case "Name" | "JoinAs" if first:
                self._join(_tidied(first))
                self._tie(first)
            case "JoinAs":
                self._add_unnamed(max(len(self._seats), 1) + 1, "Player")
            case "Join":
                self._add_unnamed(1, "Player")
                for name in _names(first):
                    self._join(name)
            case "Players":
                self._introduce(_names(first))
                self._tie(second)
            case "Count":
                self._add_unnamed(count(first), "Team" if second == "Team" else "Player")
            case "Part" | "Goodbye":
                for each in members(first or world["speaking"]):
                    self._leave(each)
            case "RetractName":
                self.hear(Term("Rename", world["speaking"], next(iter(arguments(first)), None)))
            case "Rename":
                self._rename(first, _tidied(second) if second else None)

    def replace(self, given: Value) -> None:
        """Seat just these, in this order. They may also be one text, with commas between them."""
        names = _names(tuple(given.split(",")) if isinstance(given, str) else given)
        if len(self._seats) == 1 and not isinstance(self._seats[0].name, str) and names:
            self._rename(self._seats[0].name, names[0])
        for seat in [*self._seats]:
            if not seat_of(seat.name, map(Seat, names)):
                self._leave(seat.name)
        if not self._world["serial"]:  # they had not begun
            self._news.pop("Left", None)
        for place, name in enumerate(names):
            if not seat_of(name, self._seats) or seat_of(name, map(Seat, names[:place])):
                self._join(name)
        order = [*map(_key, names)]
        self._seats.sort(key=lambda seat: order.index(_key(seat.name)))

    def save(self) -> None:
        """With one player left, the game is theirs as if they had played alone."""
        world, seats = self._world, self._seats
        names = [seat.name for seat in seats]
        if world["code_holder"] is None and (len(seats) > 1 or self._benched):
            world["code_holder"] = self._had_name and self._before[0]
        is_new: list[Value] = [
            name for name in names if name not in self._before and not isinstance(name, str)
        ]
        is_new += self._before[:1] if self._was_alone and not self._had_name else []
        unnamed = (name for name in names if name in (*members(world["unnamed"]), *is_new))
        world.update(
            seats=written(seats) if len(seats) > 1 else None,
            benched=written(self._benched[-_MAX_BENCHED:]),
            unnamed=(tuple(unnamed) or None) if len(seats) > 1 else None,
            news=tuple(Term(kind, tuple(who)) for kind, who in self._news.items()) or ("Same",),
        )
        if len(seats) > 1:
            if world["player"] not in names:
                world.update(player=names[0], called=None)
            if self._was_alone:
                world.update(explained=None, returning=None, losses=None, dull=None, aside=True)
                if world["item"] and world["player"] in self._before:
                    world.update(holder=world["player"], called=ROBOT_ASKS)
            return
        seat = seats[0] if seats else Seat(None)
        robot = arguments(world["score"])[1]
        world.update(
            player=seat.name if isinstance(seat.name, str) else None,
            score=Term("Score", seat.points, robot, seat.questions),
            wished_level=seat.level,
            entered=world["entered"] or (world["holder"] not in (None, seat.name)) or None,
            holder=None,
            called=None,
        )

    def _note(self, kind: str, name: Value) -> None:
        self._news.setdefault(kind, []).append(name)

    def _nameless(self) -> Iterator[Value]:
        """The speaker first, or else the one whose turn it is."""
        names = [seat.name for seat in self._seats]
        likely = (self._world["speaking"], self._world["whose_turn"], *names)
        return (name for name in likely if name in names and not isinstance(name, str))

    def _introduce(self, names: Sequence[Value]) -> None:
        """They may list those who are playing already, and name those who have no name."""
        for place, name in enumerate(names):
            if seat_of(name, map(Seat, names[:place])):
                self._note("Twice", name)
            elif not seat_of(name, self._seats):
                if old := next(self._nameless(), None):
                    self._rename(old, name)
                else:
                    self._join(name)

    def _join(self, name: Value) -> None:
        if seat := seat_of(name, self._seats):
            self._note("Twice", seat.name)
        elif len(self._seats) >= MAX_PLAYERS:
            self._note("Full", name)
        elif seat := seat_of(name, self._benched):
            self._benched.remove(seat)
            self._seats.append(seat)
            self._note("Back", seat.name)
        else:
            self._seats.append(Seat(name))
            self._welcome(name)

    def _welcome(self, name: Value) -> None:
        player = player_of(Values(player=name))
        is_known = self._memory.read(lambda profiles: profiles.find(player)) if player.id else None
        self._note("Back" if is_known else "Met", name)

    def _add_unnamed(self, wanted: int, kind: str) -> None:
        """Until there are so many seats."""
        taken = {arguments(seat.name) for seat in (*self._seats, *self._benched)}
        while len(self._seats) < min(wanted, MAX_PLAYERS):
            number = len(self._seats) + 1
            while (number,) in taken:
                number += 1
            taken.add((number,))
            self._seats.append(Seat(Term(kind, number)))
        if wanted > MAX_PLAYERS:
            self._note("Full", None)
        elif wanted > 1:
            self._note("Counted", len(self._seats))

    def _leave(self, name: Value) -> None:
        if seat := seat_of(name, self._seats):
            self._seats.remove(seat)
            self._benched.append(seat)
            self._note("Left", seat.name)

    def _rename(self, old: Value, new: Value) -> None:
        """With no `new` name they keep their seat, and are asked for it."""
        world, seat = self._world, seat_of(old, self._seats)
        if not seat:
            return
        if new and (other := seat_of(new, self._seats)):
            self._note("Twice", other.name)
            return
        old, taken = seat.name, [each.name for each in (*self._seats, *self._benched)]
        spare = (Term("Player", n) for n in range(self._seats.index(seat) + 1, len(taken) + 8))
        seat.name = new or next(name for name in spare if name not in taken)
        if isinstance(old, str):
            world["disowned"] = old
            self._note("Misnamed", old)
        if new and (earlier := seat_of(new, self._benched)):
            self._benched.remove(earlier)
            seat.points += earlier.points
            seat.questions += earlier.questions
            seat.chances += earlier.chances
            self._note("Back", new)
        elif new:
            self._welcome(new)
        if new:
            self._before = [new if name == old else name for name in self._before]
        for variable in ("player", "holder", "missed_by", "code_holder"):
            world[variable] = seat.name if world[variable] == old else world[variable]
        voices = map(arguments, members(world["voices"]))
        renamed = (Term("Voice", who, seat.name if name == old else name) for who, name in voices)
        world["voices"] = tuple(renamed) or None

    def _tie(self, name: Value) -> None:
        if name and (seat := seat_of(_tidied(name), self._seats)) and "Twice" not in self._news:
            tie(self._world, seat.name)


def tie(world: Values, name: Value) -> None:
    """The speaker has given that name. An id under which two names were given is nobody's."""
    if (speaker := world["speaker"]) and world[USER_ACT] != "Yes":  # anyone may say yes
        known = dict(map(_pair, members(world["voices"])))
        is_shared = known.get(speaker, name) not in (name, world["disowned"] or name)
        known[speaker] = None if is_shared else name
        world["voices"] = tuple(Term("Voice", *each) for each in known.items())[-_MAX_BENCHED:]


def _pair(voice: Value) -> tuple[Value, Value]:
    speaker, name = arguments(voice)
    return speaker, name


def _key(name: Value) -> Value:
    return Player(name[:MAX_NAME]).id if isinstance(name, str) else name


def _tidied(name: Value) -> Value:
    if isinstance(name, Term) and name.name in _NAMELESS and len(name.arguments) == 1:
        return name
    text = tidy(" ".join(texts(name)))[:MAX_NAME]
    return text.title() if text.islower() else text


def _names(given: Value) -> list[Value]:
    return [name for each in members(given) if each is not None and (name := _tidied(each))]
