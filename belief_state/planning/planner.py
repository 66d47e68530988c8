"""Ranks acts by looking ahead, one horizon after the other, for as long as the budget lasts."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace

from belief_state.inference.engine import Engine, Update
from belief_state.model.state import BeliefState
from belief_state.model.table import TooLargeError
from belief_state.model.variables import USER_ACT
from belief_state.planning.outlook import Outlook
from belief_state.planning.reasons import reach, reasons_for
from belief_state.planning.tree import ActNode, DecisionNode, plan_for
from dialogue_events.events import Candidate

_Frontier = list[tuple[Update, list[ActNode]]]

_log = logging.getLogger(__name__)


class _CutShortError(Exception):
    """Says why the next horizon was not finished."""


class Planner:
    """Decides as an engine does, but counts what follows within the domain's `planning` horizon.

    `larger` takes the maximum of two utilities, for learning, whose numbers are formulas.
    """

    def __init__(self, engine: Engine, larger: Callable[[float, float], float] = max) -> None:
        self._settings, self._larger = engine.domain.planning, larger
        self._outlook = _outlook_for(engine)
        self.work = 0  # the beliefs that the last decision imagined
        self._has_warned = False

    def decide(
        self, state: BeliefState, changed: Iterable[str], is_late: Callable[[], bool] = bool
    ) -> tuple[Candidate, ...]:
        """What to propose, best first. It stops looking further once `is_late` holds."""
        update = Update(state, tuple(changed))
        ranked, note = self._ranked(update, is_late)
        best, *rest = self._outlook.proposed(update, ranked)
        return (replace(best, reasons=(*best.reasons, reach(note))) if note else best, *rest)

    def utilities(self, update: Update) -> dict[str, float]:
        """Each act's planned utility."""
        return {each.act: each.utility for each in reversed(self._ranked(update, bool)[0])}

    def _ranked(self, update: Update, is_late: Callable[[], bool]) -> tuple[list[Candidate], str]:
        """Of equal acts, the one that earns more at once comes first: nothing is put off."""
        acts, self.work = self._acts(update), 0
        is_stop = USER_ACT in update.changed and update.state.best(USER_ACT) == "Stop"
        if len(acts) < 2 or is_stop:
            return [each.prospect.candidate for each in acts], ""
        horizon, note = self._search([(update, acts)], is_late)
        plans = [plan_for(each, horizon, self._settings.discount, self._larger) for each in acts]
        ranked = sorted(zip(plans, acts, strict=True), key=lambda e: -round(e[0].utility, 9))
        found: list[Candidate] = []
        for plan, node in ranked:
            now, later = node.prospect.candidate, reasons_for(plan, in_depth=not found)
            found.append(replace(now, utility=plan.utility, reasons=(*now.reasons, *later)))
        return found, note

    def _search(self, frontier: _Frontier, is_late: Callable[[], bool]) -> tuple[int, str]:
        """The deepest horizon that was finished, and that in words."""
        wanted, discount = self._settings.horizon, self._settings.discount
        discounted = f", discount {discount:g}" if discount < 1 else ""
        for horizon in range(1, wanted):
            try:
                frontier = self._deepened(frontier, is_late)
            except _CutShortError as cause:
                if horizon == 1 and self.work >= self._settings.budget and not self._has_warned:
                    self._has_warned = True
                    _log.warning("a choice was made with no plan, since %s; raise 'budget'", cause)
                return horizon, f"horizon {horizon} of {wanted}{discounted}: {cause}"
        return wanted, f"horizon {wanted}{discounted}: {self.work:,} beliefs imagined"

    def _deepened(self, frontier: _Frontier, is_late: Callable[[], bool]) -> _Frontier:
        """Give each act on the frontier its branches, which are the next frontier."""
        following: _Frontier = []
        for update, acts in frontier:
            for node in acts:
                self._spend(is_late)
                branches = []
                try:
                    for reply, p, after in self._outlook.sequels(update, node.prospect):
                        self._spend(is_late)
                        branches.append(DecisionNode(reply, p, self._acts(after)))
                        following.append((after, branches[-1].acts))
                except TooLargeError:
                    raise _CutShortError("too many replies are predicted") from None
                node.branches = tuple(branches)
        return following

    def _spend(self, is_late: Callable[[], bool]) -> None:
        if self.work >= self._settings.budget:
            raise _CutShortError(f"the budget of {self._settings.budget:,} beliefs ran out")
        if is_late():
            raise _CutShortError(f"the time limit of {self._settings.seconds:g} s was reached")
        self.work += 1

    def _acts(self, update: Update) -> list[ActNode]:
        return [*map(ActNode, self._outlook.prospects(update))]


def _outlook_for(engine: Engine) -> Outlook:
    if not engine.domain.xml:
        return Outlook(engine)
    from belief_state.formats.opendial.outlook import OpenDialOutlook

    return OpenDialOutlook(engine)
