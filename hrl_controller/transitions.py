"""δ: the chance that a user who makes an act in one subtask wants to be in another."""

from collections import Counter
from typing import TypeAlias

from hrl_controller.hierarchy import Hierarchy

Counts: TypeAlias = dict[str, dict[str, dict[str, int]]]
"""By subtask and user act, how often each subtask was wanted next."""


class Transitions:
    """The chance that a user's act is meant for another subtask.

    A Dirichlet estimate. Each subtask's `requested_by` is the prior, worth one observation.
    """

    def __init__(self, hierarchy: Hierarchy, counts: Counts | None = None) -> None:
        self._subtasks = hierarchy.subtasks
        self.counts: Counts = {
            subtask: {act: dict(row) for act, row in acts.items()}
            for subtask, acts in (counts or {}).items()
        }
        self._known: dict[tuple[str, str], dict[str, float]] = {}

    def observe(self, subtask: str, user_act: str, wanted: str) -> None:
        """Count one turn of a simulated or recorded dialogue. `user_act` has no arguments."""
        row = self.counts.setdefault(subtask, {}).setdefault(user_act, {})
        row[wanted] = row.get(wanted, 0) + 1
        self._known.pop((subtask, user_act), None)

    def after(self, subtask: str, user_act: str) -> dict[str, float]:
        """The next subtask's distribution, over this one and those that it may jump to."""
        if (subtask, user_act) not in self._known:
            here = self._subtasks[subtask]
            others = [*here.jumps, *sorted(here.children.difference(here.jumps))]
            asked = [name for name in others if user_act in self._subtasks[name].requested_by]
            weights = Counter(dict.fromkeys(asked or [subtask], 1))
            seen = self.counts.get(subtask, {}).get(user_act, {})
            weights.update({name: n for name, n in seen.items() if name in (subtask, *others)})
            total = weights.total()
            self._known[subtask, user_act] = {name: n / total for name, n in weights.items()}
        return self._known[subtask, user_act]
