"""The policies that a domain names, and what they declare for the rest of the stack."""

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from belief_state.model import Domain
from belief_state.rules import Expression
from dialogue_events import plugins
from dialogue_events.errors import InputError
from dialogue_events.goals import CLIENT
from dialogue_events.settings import Settings
from dialogue_manager.bringup.graph import NODES
from dialogue_manager.core.stages import build, named
from dialogue_manager.core.wizard_mode import WIZARD
from dialogue_manager.policies.runner import PolicyRunner

if TYPE_CHECKING:
    from wizard_console.approvals import Approvals
    from wizard_console.lesson import Lessons

RULES, HIERARCHY = "rule_policy", "quiz_controller"


def policy_names(domain: Domain) -> list[str]:
    """The domain's policies in order of precedence. Each is also the name of a node."""
    default = [HIERARCHY, RULES] if _has(domain, "hierarchy") else [RULES]
    return named(domain, "policies", _check_name) or default


def make_policy(
    name: str, domain: Domain, settings: Settings, remember: bool = True, run: str = ""
) -> PolicyRunner:
    """One policy's component. Unless `remember` is true, it leaves the data folder alone."""
    offered = {"domain": domain, "settings": settings, "remember": remember, "run": run}
    return PolicyRunner(name, build("policy", name, "propose", **offered))


def make_policies(domain: Domain, settings: Settings, remember: bool) -> list[PolicyRunner]:
    """All of them, for one process."""
    run = f"{os.urandom(8).hex()}-"  # without a clock, every process starts at the same epoch
    return [make_policy(name, domain, settings, remember, run) for name in policy_names(domain)]


def completers(domain: Domain) -> list[str]:
    """The policies that can complete an act which a wizard chose."""
    return [n for n in policy_names(domain) if hasattr(plugins.find("policy", n), "complete")]


def approvals(domain: Domain, settings: Settings) -> "Approvals | None":
    """What a policy wants an adult to approve, for the console."""
    return next(filter(None, _declared("approvals", domain, settings)), None)


def lessons(domain: Domain, settings: Settings) -> "Lessons | None":
    """What a policy puts on the console's page for teachers."""
    return next(filter(None, _declared("lessons", domain, settings)), None)


def declared_acts(domain: Domain) -> list[Expression]:
    """The acts that the policies make, beyond those that the wordings spell out."""
    return [act for acts in _declared("acts", domain) for act in acts]


def presented(domain: Domain) -> Domain:
    """The domain as its policies want it spoken and shown."""
    for name in _declaring(domain):
        with plugins.starting("policy", name):
            domain = getattr(plugins.find("policy", name), "adapt", lambda same: same)(domain)
            if not isinstance(domain, Domain):
                raise InputError(f"the policy '{name}' must return a domain from 'adapt'")
    return domain


def _declared(part: str, domain: Domain, *more: object) -> Iterator[Any]:
    for name in _declaring(domain):
        if method := getattr(plugins.find("policy", name), part, None):
            with plugins.starting("policy", name):
                yield method(domain, *more)


def _declaring(domain: Domain) -> list[str]:
    """A study's `quiz` settings hold even if that policy does not run."""
    return list(dict.fromkeys(policy_names(domain) + [HIERARCHY] * _has(domain, "quiz")))


def _has(domain: Domain, key: str) -> bool:
    return any(file.data.get(key) for file in domain.files)


def _check_name(name: str) -> None:
    plugins.find("policy", name)
    if name in (*NODES, WIZARD, CLIENT, "all") or not re.fullmatch("[a-z][a-z0-9_]{0,63}", name):
        raise InputError(
            f"a policy's name is also its node's, so '{name}' will not do; "
            "use small letters, digits and _, and a name that no other node has"
        )
