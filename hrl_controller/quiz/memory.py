"""What the quiz's moves know of a player from before. They read the profiles and write none."""

from collections.abc import Callable
from typing import TypeVar

from belief_state.inference import Values
from belief_state.model import Term
from dialogue_events.errors import InputError
from hrl_controller.controller import texts
from hrl_controller.quiz.profiles import MAX_NAME, Player, Profiles

_T = TypeVar("_T")


def player_of(world: Values) -> Player:
    """Who is playing, by the name and participant code in the dialogue.

    Among several players the code is at most one's, and a seat with no name is anonymous.
    """
    if isinstance(world["player"], Term):
        return Player()
    name, code = (" ".join(texts(world[key]))[:MAX_NAME] for key in ("player", "participant"))
    return Player(name, code if world["code_holder"] in (None, name) else "")


class ProfileReader:
    """The profiles, if there are any. While they cannot be read, `trouble` says why."""

    def __init__(self, profiles: Profiles | None) -> None:
        self.trouble = ""
        self._profiles = profiles

    def read(self, query: Callable[[Profiles], _T]) -> _T | None:
        """The answer to `query`, or None if there is none to be had."""
        try:
            found = query(self._profiles) if self._profiles else None
        except InputError as error:
            self.trouble = str(error)
            return None
        self.trouble = ""
        return found

    def meet(self, world: Values) -> None:
        """Find out if the player has come before, and the name that goes with their code."""
        player = player_of(world)
        if player.code and world["returning"] is not None:
            return  # this visit is already on record
        stored = self.read(lambda profiles: profiles.find(player)) if player.id else None
        world["returning"] = stored is not None
        if stored and stored.name and not player.name:
            world["player"] = stored.name
