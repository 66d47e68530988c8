"""Which nodes a run has, and their arguments. The service `load_domain` changes both.

Launch files import this with ROS's own Python, so it needs only the standard library.
"""

import json
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from dialogue_events.settings import DOMAIN_PARAMETER

LOADING_SECONDS: Final = 120.0
"""How long the nodes may take to start with a loaded domain."""

_ORDER = "load_domain: "


@dataclass(frozen=True)
class DomainOrder:
    """A domain that has been checked, and the nodes that it needs."""

    domain: str
    nodes: tuple[str, ...]
    is_original: bool = False  # whether it is the one that the run was started with
    kept: tuple[str, ...] = ()  # as arguments, what has been set during the run

    def added_to(self, words: Sequence[str]) -> list[str]:
        """A run's arguments for it. Parameters belong to the domain that they came with."""
        words = [
            each for each in words if self.is_original or not each.startswith(DOMAIN_PARAMETER)
        ]
        added = [] if self.is_original else [f"domain:={self.domain}", "parameters:="]
        end = words.index("--ros-args") if "--ros-args" in words else len(words)
        return [*words[:end], *added, *self.kept, *words[end:]]

    def written(self) -> str:
        """The line in which a server that is a process of its own tells the launcher."""
        return _ORDER + json.dumps([self.domain, self.nodes, self.is_original, self.kept])

    @staticmethod
    def read(line: str) -> "DomainOrder | None":
        """The inverse of `written`; `None` for any other line."""
        if not line.startswith(_ORDER):
            return None
        domain, nodes, is_original, kept = json.loads(line.removeprefix(_ORDER))
        return DomainOrder(domain, tuple(nodes), is_original, tuple(kept))


class Lineup:
    """What to start. A node that is started again gets the same as the others."""

    def __init__(self, nodes: Sequence[str], arguments: Sequence[str]) -> None:
        self.nodes, self.arguments = [*nodes], [*arguments]
        self._given = [*arguments]
        self._before = self.nodes, self.arguments
        self._loaded = -math.inf

    def load(self, order: DomainOrder) -> None:
        """Change to another domain."""
        before = replace(order, is_original=True).added_to(self.arguments)
        self._before, self._loaded = (self.nodes, before), time.monotonic()
        self.nodes, self.arguments = [*order.nodes], order.added_to(self._given)

    def falls_back(self, status: int | None) -> bool:
        """Go back to the domain before, if one that was just loaded would end the run so."""
        if not status or time.monotonic() - self._loaded > LOADING_SECONDS:
            return False
        (self.nodes, self.arguments), self._loaded = self._before, -math.inf
        return True
