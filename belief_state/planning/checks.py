"""Planning settings that are allowed, but are likely to be a slip."""

from collections.abc import Iterator

from belief_state.model.domain import Domain
from belief_state.model.variables import OUTCOME, SYSTEM_ACT
from belief_state.rules.rule import PREDICTED


def planning_slips(domain: Domain) -> Iterator[str]:
    """Warnings about a YAML domain's `planning`, each with its line."""
    if not (stating := [each for each in domain.files if each.data.get("planning")]):
        return
    file = next((each for each in stating if "horizon" in each.data["planning"]), None)
    if not file:
        yield f"{stating[0].where(('planning',))}: with no 'horizon' above 1, nothing is planned"
    elif domain.planning.horizon > 1:
        where = file.where(("planning", "horizon"))
        written = {name for rule in domain.rules() for name in rule.outputs}
        replies = {name.removesuffix(PREDICTED) for name in written if name.endswith(PREDICTED)}
        if not _lead_to_a_decision(domain, {*replies, SYSTEM_ACT, OUTCOME}):
            lack = (
                "no predicted variable triggers a utility rule" if replies else "no rule predicts"
            )
            yield f"{where}: there is nothing to look ahead to, because {lack}; see 'predict'"
        if not domain.planning.discount:
            source = next(each for each in stating if "discount" in each.data["planning"])
            yield (
                f"{source.where(('planning', 'discount'))}: at a discount of 0 no later choice"
                " counts, so nothing is planned; 1 counts them in full"
            )
        if domain.learning.discount:
            yield (
                f"{where}: utilities that are learnt from rewards would count the future twice;"
                " set 'discount' under 'learning' to 0"
            )


def _lead_to_a_decision(domain: Domain, names: set[str]) -> bool:
    rules = [rule for model in domain.models if model.triggers & names for rule in model.rules]
    if any(rule.decides for rule in rules):
        return True
    more = {name for rule in rules for name in rule.outputs} - names
    return bool(more) and _lead_to_a_decision(domain, names | more)
