"""A domain as a Gymnasium environment."""

from pathlib import Path
from random import Random
from typing import Any

import gymnasium
import numpy as np

from belief_state.formats import load_domain
from dialogue_events.errors import InputError
from dialogue_manager.gym.episodes import Account, Episode, QuizEpisodes, RuleEpisodes
from dialogue_manager.gym.menus import Features, Mask, Menu
from hrl_controller.loading import has_hierarchy

_MAX_STEPS = 1000


class DialogueEnv(gymnasium.Env[Features, np.int64]):
    """One simulated dialogue an episode, and one step for each choice that the robot has.

    `user` is a rule domain's simulated user, or for the quiz a file of other players. The quiz
    also takes a share of recognition `errors`, and can play the `held_out` temperaments.
    """

    def __init__(
        self,
        domain: str | Path,
        user: str | Path | None = None,
        *,
        errors: float | None = None,
        held_out: bool = False,
        render_mode: None = None,
    ) -> None:
        if (
            render_mode is not None
        ):  # libraries take a `TypeError` to mean that they must go without
            raise TypeError(f"a dialogue is not drawn, so 'render_mode' cannot be {render_mode!r}")
        self._episodes = _episodes(str(domain), user, errors, held_out)
        self._encoding = self._episodes.encoding
        self.features = self._encoding.features
        """The name of each number in an observation."""

        self.actions = self._encoding.actions
        """The name of each action."""

        self.observation_space = gymnasium.spaces.Box(0, 1, (len(self.features),), np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self._episode: Episode | None = None
        self._idle = self._menu = Menu({}, self.actions)
        self._account, self._paid, self._steps = Account(), 0.0, 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        """Begin a dialogue, and go on to its first choice."""
        super().reset(seed=seed)
        self._account, self._paid, self._steps = Account(), 0.0, 0
        rng = Random(int(self.np_random.integers(2**63)))
        self._episode = self._episodes.play(rng, self._account)
        self._menu = next(self._episode, self._idle)  # with no choice, any step ends it
        return self._encoding.observation(self._menu), {"action_mask": self.action_masks()}

    def step(self, action: np.int64 | int) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        """Act, and go on to the next choice. An illegal action stands for the hand-written one."""
        if not self._episode:
            raise gymnasium.error.ResetNeeded("no dialogue is under way; call reset()")
        try:
            self._menu = self._episode.send(self._menu.option(self._encoding.name(action)))
        except StopIteration:
            self._menu = self._idle
        self._steps += 1
        reward, self._paid = self._account.reward - self._paid, self._account.reward
        is_over = self._menu is self._idle
        truncated = self._account.is_cut_short if is_over else self._steps >= _MAX_STEPS
        info: dict[str, Any] = {"action_mask": self.action_masks()}
        if is_over or truncated:
            self._episode, info["events"] = None, self._account.events
        observation = self._encoding.observation(self._menu)
        return observation, float(reward), is_over and not truncated, truncated, info

    def action_masks(self) -> Mask:
        """1 for each action that is legal now, as in `info["action_mask"]`."""
        return self._encoding.mask(self._menu)


def _episodes(
    name: str, user: str | Path | None, errors: float | None, held_out: bool
) -> QuizEpisodes | RuleEpisodes:
    domain = load_domain(name)
    if any(file.data.get("quiz") for file in domain.files):
        if errors is not None and not 0 <= errors <= 1:
            raise InputError(f"'errors' is a share from 0 to 1, such as 0.15, and not {errors}")
        return QuizEpisodes(domain, Path(user) if user else None, errors, held_out)
    if has_hierarchy(domain):
        raise InputError(f"{name}: only a hierarchy that imports the quiz has simulated players")
    if not user:
        raise InputError(f"{name} needs a simulated user: give its file as 'user'")
    if errors is not None or held_out:
        raise InputError(f"'errors' and 'held_out' are for the quiz; {user} decides what is heard")
    return RuleEpisodes(domain, str(user))


gymnasium.register("NaoDialogue-v0", f"{__name__}:DialogueEnv")
