"""Picks the edges of the graph that lead from one stage of the pipeline to the next.

Whole topics cannot do that: the recogniser reads `belief`, and the manager sends `speech/nbest`.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final, Protocol, TypeVar

CARRIERS: Final = ("speech/text", "speech/nbest", "observation", "belief", "decision", "behaviour")
"""The topics on which a turn goes forward."""

STAGES: Final = ("belief", "decision", "system_act", "behaviour_status")
"""What each stage publishes, in order."""


class _Edge(Protocol):
    start: str
    end: str
    label: str  # the topic


_E = TypeVar("_E", bound=_Edge)


def forward(edges: Iterable[_E]) -> list[_E]:
    """A node is at the last stage whose topic it publishes, or else a source of input."""
    edges = list(edges)
    stage: defaultdict[str, int] = defaultdict(int)
    for place, topic in enumerate(STAGES, 1):
        stage.update({each.start: place for each in edges if _is_on(each, topic)})
    return [
        each
        for each in edges
        if stage[each.end] == stage[each.start] + 1 and _is_on(each, *CARRIERS)
    ]


def _is_on(edge: _Edge, *topics: str) -> bool:
    namespace = edge.start.rpartition("/")[0]
    return edge.label in [f"{namespace}/{topic}" for topic in topics]
