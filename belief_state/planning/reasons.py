"""A plan as reasons, which `/why`, the console and a recording all show."""

from collections.abc import Iterator, Sequence

from belief_state.planning.tree import Plan, PlanStep
from dialogue_events.events import WAIT, Reason

_PLAN, _HORIZON = "plan", "horizon"  # in place of a rule's name, and with no case
_MOST_REPLIES = 5
_MOST_DEEPER = (3, 2)  # replies that are shown at each later step


def reasons_for(plan: Plan, in_depth: bool) -> list[Reason]:
    """One for each likely reply and one for the rest. They add up to all that the future adds."""
    found, steps = [], _told(plan)
    for step in steps[:_MOST_REPLIES]:
        lines = [_line(step), *_deeper(step.plan, _MOST_DEEPER if in_depth else ())]
        found.append(Reason(_PLAN, 0, "\n".join(lines), (), min(step.probability, 1.0), step.gain))
    if rest := steps[_MOST_REPLIES:]:
        chance, gain = sum(each.probability for each in rest), sum(each.gain for each in rest)
        found.append(Reason(_PLAN, 0, _others(rest), (), chance, gain))
    return found


def reach(note: str) -> Reason:
    """The reason that tells the horizon."""
    return Reason(_HORIZON, condition=note)


def is_plan(reason: Reason) -> bool:
    """Whether its `condition` is a reply and the best act after it. Later lines go deeper."""
    return (reason.rule, reason.case) == (_PLAN, 0)


def is_horizon(reason: Reason) -> bool:
    """Whether its `condition` says how far the planner looked. It adds no utility."""
    return (reason.rule, reason.case) == (_HORIZON, 0)


def _told(plan: Plan) -> list[PlanStep]:
    """All steps but a mere end, where no reply comes and the robot does nothing."""
    return [e for e in plan.steps if e.reply or e.gain or e.plan.act != WAIT or _told(e.plan)]


def _line(step: PlanStep) -> str:
    reply = " and ".join(f"{name} = {value}" for name, value in step.reply.items())
    condition = f"if {reply} ({step.probability:.2f}), " if reply else ""
    return f"{condition}then {step.plan.act}, worth {step.plan.utility:+.2f}"


def _deeper(plan: Plan, widths: Sequence[int]) -> Iterator[str]:
    if widths:
        steps = _told(plan)
        for step in steps[: widths[0]]:
            yield from (f"  {line}" for line in (_line(step), *_deeper(step.plan, widths[1:])))
        if rest := steps[widths[0] :]:
            yield f"  {_others(rest)}"


def _others(steps: Sequence[PlanStep]) -> str:
    replies = "1 other reply" if len(steps) == 1 else f"{len(steps)} other replies"
    return f"after {replies} ({sum(each.probability for each in steps):.2f})"
