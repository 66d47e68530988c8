"""How the beliefs of an OpenDial domain travel in events."""

from functools import lru_cache
from typing import Any

from belief_state.formats.opendial.effects import PARENTS, PROGRESS
from belief_state.formats.opendial.values import printed_value, text_of
from belief_state.model.messages import Notation, state_of, unwritten
from belief_state.model.state import IDLE, BeliefState, Progress
from belief_state.model.values import parse_value, show
from dialogue_events.events import Belief, Factor, Marginal

_written = lru_cache(4096)(show)


class OpenDialNotation(Notation):
    """Values as OpenDial prints them, and a paused loop's progress under the name `_progress`.

    In one process, a belief is not read back. Lookahead needs it `with_parents`, to go on
    from it in another process just as the tracker would.
    """

    text = staticmethod(text_of)

    def __init__(self, with_parents: bool = False) -> None:
        self._with_parents = with_parents

    def write(self, state: BeliefState) -> tuple[tuple[Marginal, ...], tuple[Factor, ...]]:
        progress = state.progress if state.progress.moves else state.progress[:-1]
        sent = state.assign({PROGRESS: _written(progress)}) if state.progress != IDLE else state
        if self._with_parents and state.progress.models and state.parents:
            sent = sent.assign({PARENTS: _written(tuple(state.parents.items()))})
        return super().write(sent)

    def read(self, belief: Belief) -> BeliefState:
        if source := unwritten(belief):
            return source.state
        state = state_of(belief, printed_value).without([PROGRESS, PARENTS])
        return state.at(Progress(*_sent(belief, PROGRESS)), dict(_sent(belief, PARENTS)))


def _sent(belief: Belief, name: str) -> Any:
    found = (each.values[0].value for each in belief.marginals if each.variable == name)
    return parse_value(next(found, "[]"))
