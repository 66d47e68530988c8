"""Turns and points among several players. With one, each move is just the move that it wraps."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from belief_state.inference import Values
from belief_state.model import FINISHED, STACK, Term, Value, members
from hrl_controller.control import arguments, count
from hrl_controller.quiz.line_up import (
    ROBOT_ASKS,
    USER_ASKS,
    LineUp,
    Seat,
    seat_of,
    seats_in,
    tie,
    written,
)
from hrl_controller.quiz.memory import ProfileReader
from hrl_controller.quiz.settings import QuizSettings

_MAX_PLAYED = 200

_Move = Callable[[Values], None]


class Teams:
    """Adds to the `moves` of a game for one. Whoever's turn it is, is that game's `player`."""

    def __init__(
        self, settings: QuizSettings, memory: ProfileReader, alone: Mapping[str, _Move]
    ) -> None:
        self._settings, self._memory, self._alone = settings, memory, alone
        shared = {
            "ask": self._ask,
            "ask_easy": self._ask,
            "ask_hard": self._ask,
            "judge": self._judge,
            "reveal": self._give_up,
            "note": self._note,
            "learn": self._learn,
            "wish": self._wish,
        }
        self.moves: dict[str, _Move] = {
            **{name: partial(self._move, name, move) for name, move in shared.items()},
            "meet": self._meet,
            "seat": self._seat,
            "regroup": self._regroup,
            "call": self._call,
            "pass_on": self._pass_on,
            "tie": lambda world: tie(world, arguments(world["heard"])[0]),
        }

    def settle(self, world: Values) -> None:
        """Work out what is said and shown of the players."""
        seats, top = seats_in(world["seats"]), members(world[STACK])[-1]
        names: tuple[Value, ...] = tuple(seat.name for seat in seats) or members(world["player"])
        is_new = world["seated"] is None and (self._settings.players or not names)
        if world["players"] == world["seated"] and not is_new:  # else a line-up may be waiting
            world["players"] = world["seated"] = names
        length = count(world["length"]) if count(world["length"]) > 0 else None
        if not seats:
            world.update(
                points=arguments(world["score"])[:1] if names else None,
                whose_turn=world["player"],
                round_size=length,
                user_round_size=None,
                standings=None,
                leaders=None,
            )
            return
        self._start_rounds(world, seats)
        if world["called"] != top:
            world["called"] = None
        if world["holder"] not in names:
            world["holder"] = None
        if top == ROBOT_ASKS and world["holder"] and world["item"]:
            world["player"] = world["holder"]
        elif top == ROBOT_ASKS and (world["item"] or world["holder"] != world["player"]):
            world["called"] = None
        elif top == USER_ASKS and world["entered"] and world["speaking"] and not world["step"]:
            world["player"] = world["speaking"]  # who wanted to ask goes first
        has_turn = world["called"] or (top == ROBOT_ASKS and world["item"] and world["holder"])
        ranked = sorted(seats, key=lambda seat: -seat.points)
        asking = length or self._settings.round_length
        world.update(
            points=tuple(seat.points for seat in seats),
            whose_turn=world["player"] if has_turn and not world[FINISHED] else None,
            round_size=_size(asking, world["asked"], [seat.chances for seat in seats]),
            user_round_size=_size(
                self._settings.user_round_length, world["answered"], [seat.posed for seat in seats]
            ),
            standings=tuple(Term("Points", seat.points, seat.name) for seat in ranked),
            leaders=tuple(seat.name for seat in ranked if seat.points == ranked[0].points),
        )

    def _start_rounds(self, world: Values, seats: list[Seat]) -> None:
        benched = seats_in(world["benched"])
        for seat in (*seats, *benched):
            seat.chances = seat.chances if world["asked"] else 0
            seat.posed = seat.posed if world["answered"] else 0
        world.update(seats=written(seats), benched=written(benched))

    def _move(
        self, name: str, move: Callable[[Values, _Move, Seat, list[Seat]], None], world: Values
    ) -> None:
        seats = seats_in(world["seats"])
        if seat := seat_of(world["player"], seats) if seats else None:
            move(world, self._alone[name], seat, seats)
            world["seats"] = written(seats)
        else:
            self._alone[name](world)
            world["missed_by"] = world["missed_by"] if world["item"] else None

    def _meet(self, world: Values) -> None:
        self._alone["meet"](world)
        if world["player"] and world["heard"] == Term("Name", world["player"]):
            tie(world, world["player"])

    def _seat(self, world: Values) -> None:
        """Take the line-up that was observed, or else the one in the settings."""
        is_observed = world["players"] != world["seated"]
        line_up = LineUp(world, self._memory)
        line_up.replace(world["players"] if is_observed else tuple(self._settings.players))
        line_up.save()
        world["players"] = world["seated"] = ()

    def _regroup(self, world: Values) -> None:
        line_up = LineUp(world, self._memory)
        line_up.hear(world["heard"])
        line_up.save()

    def _call(self, world: Values) -> None:
        """Give the turn to the first in line of those who have had the fewest."""
        seats, top = seats_in(world["seats"]), members(world[STACK])[-1]
        if top == USER_ASKS:
            line = _line(seats, world["player"])
            line = [*line[1:], line[0]] if world["answered"] else line
            seat = min(line, key=lambda each: each.posed)
        elif held := world["item"] and seat_of(world["holder"], seats):
            seat = held
        elif world["item"] and world["missed_by"]:  # the one to whom it was passed has left
            seat = next(each for each in seats if each.name != world["missed_by"])
        else:
            seat = min(seats, key=lambda each: each.chances)
            seat.chances += bool(world["item"])
        world.update(player=seat.name, called=top, seats=written(seats), wished_level=seat.level)
        if top == ROBOT_ASKS:
            world["holder"] = seat.name

    def _ask(self, world: Values, ask: _Move, seat: Seat, seats: list[Seat]) -> None:
        if not world["called"]:  # a wizard may ask straight away
            seat = min(seats, key=lambda each: each.chances)
        world.update(player=seat.name, holder=seat.name, called=ROBOT_ASKS, missed_by=None)
        world.update(wished_level=seat.level, own_played=seat.played)
        ask(world)
        world["own_played"] = None
        seat.chances += 1

    def _judge(self, world: Values, judge: _Move, seat: Seat, seats: list[Seat]) -> None:
        item, given = arguments(world["item"]), arguments(world["heard"])
        own = (*_tried_alone(world), *given[:1])
        judge(world)
        if item and given:
            self._after_go(world, seat, seats, item[0], own, world["verdict"] == "Right")

    def _give_up(self, world: Values, reveal: _Move, seat: Seat, seats: list[Seat]) -> None:
        if item := arguments(world["item"]):
            own = _tried_alone(world)
            reveal(world)
            is_miss = own or world["heard"] not in (None, "Skip")
            self._after_go(world, seat, seats, item[0], own, False if is_miss else None)

    def _pass_on(self, world: Values) -> None:
        """The player has no answer, or no question to ask."""
        seats = seats_in(world["seats"])
        if seat := seat_of(world["player"], seats):
            if members(world[STACK])[-1] == USER_ASKS:
                self._learn(world, lambda _: None, seat, seats)
            else:
                self._give_up(world, lambda _: world.update(verdict="Retry"), seat, seats)
            world["seats"] = written(seats)

    def _after_go(
        self,
        world: Values,
        seat: Seat,
        seats: list[Seat],
        place: Value,
        answers: Value,
        right: bool | None,
    ) -> None:
        """Credit the player, and pass the question on if it is still open."""
        seat.points += bool(right)
        seat.questions += 1
        entry = f"{place}{'?' if right is None else '+' if right else '-'}"
        seat.played = " ".join([*seat.played.split(), entry][-_MAX_PLAYED:])
        world["attempt"] = Term("Attempt", world["serial"], place, seat.name, answers, right)
        world.update(called=None, aside=True, losses=None, dull=None, holder=None, missed_by=None)
        if world["item"]:
            world.update(missed_by=seat.name, holder=_line(seats, seat.name)[1].name)

    def _note(self, world: Values, note: _Move, seat: Seat, seats: list[Seat]) -> None:
        world.update(player=world["speaking"] or seat.name, called=USER_ASKS)
        note(world)

    def _learn(self, world: Values, learn: _Move, seat: Seat, seats: list[Seat]) -> None:
        learn(world)
        seat.posed += 1
        world["called"] = None

    def _wish(self, world: Values, wish: _Move, seat: Seat, seats: list[Seat]) -> None:
        """Easier or harder questions are for the one who asks for them."""
        seat = seat_of(world["speaking"], seats) or seat
        world["wished_level"] = seat.level
        wish(world)
        seat.level = world["wished_level"]


def _tried_alone(world: Values) -> tuple[Value, ...]:
    """The first try of a player who was alone until now."""
    return () if world["missed_by"] else members(world["tried"])


def _line(seats: list[Seat], first: Value) -> list[Seat]:
    """All the seats in their order, starting with that player's."""
    start = next((place for place, seat in enumerate(seats) if seat.name == first), 0)
    return [*seats[start:], *seats[:start]]


def _size(least: int, done: Value, had: Sequence[int]) -> int:
    """The questions in a round: at least so many, and as many for each who is playing."""
    size = count(done) + sum(max(had) - each for each in had)
    return size + -(-max(least - size, 0) // len(had)) * len(had) if size or least else len(had)
