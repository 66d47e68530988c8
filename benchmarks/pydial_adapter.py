"""PyDial's own simulation and scoring, with a function of ours as the policy."""

import os
import sys
from collections.abc import Callable
from copy import copy
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from belief_state.model import Term, Value, show

DOMAIN = "CamRestaurants"

_SLOTS = {"area": "Area", "food": "Food", "pricerange": "Price"}
_METHODS = {
    "byconstraints": "ByConstraints",
    "byname": "ByName",
    "byalternatives": "ByAlternatives",
    "finished": "Finished",
}
_ACTS: dict[str, Value] = {
    **{
        f"{kind}_{slot}": Term(kind.title(), name)
        for kind in ("request", "confirm", "select")
        for slot, name in _SLOTS.items()
    },
    "inform": "Inform",
    "inform_byname": "InformByName",
    "inform_alternatives": "InformAlternatives",
    "bye": "Bye",
    "reqmore": "ReqMore",
}
_SUMMARY_ACTS = {show(act): name for name, act in _ACTS.items()}


class View(NamedTuple):
    """What a policy is shown in a turn. It all comes from PyDial's belief and its masks."""

    method: dict[Value, float]
    values: dict[str, Value]


class Result(NamedTuple):
    """A dialogue as PyDial scored it. `rewards` has one for each act of the policy."""

    reward: float
    success: bool
    rewards: list[float]


class Simulation:
    """One of the benchmark's environments. A process can hold only one."""

    def __init__(self, checkout: Path, environment: int) -> None:
        os.chdir(checkout)
        sys.path.insert(0, str(checkout))
        # PyDial's scorer imports its curiosity rewards, which are off and need TensorFlow 1.
        unused: Any = SimpleNamespace(Curious=None, model_prediction_curiosity=None)
        sys.modules["curiosity"] = sys.modules["curiosity.curiosity_module"] = unused
        from ontology import Ontology
        from Simulate import SimulationSystem
        from utils import Settings

        Settings.init(f"config/pydial_benchmarks/env{environment}-hdc-CR.cfg")
        Ontology.init_global_ontology()
        _hasten(Ontology.global_ontology.ontologyManagers[DOMAIN].db)
        self._seed = Settings.set_seed
        self._system = SimulationSystem(
            Settings.config.getint("exec_config", "testerrorrate") / 100
        )
        self._agent = self._system.agent_factory.agents["Smith"]
        self._policy = self._agent.policy_manager.domainPolicies[DOMAIN]
        self._hand_written = self._policy.nextAction

    def converse(self, seed: int, choose: Callable[[View], str] | None = None) -> Result:
        """Hold a dialogue, by default with PyDial's hand-written policy."""
        policy, rewards, final = self._policy, list[float](), list[float]()

        def act(belief: dict[str, Any]) -> Any:
            assert choose
            masked = policy.actions.getNonExecutable(belief, policy.lastSystemAction)
            chosen = _SUMMARY_ACTS[choose(_view(belief, masked))]
            return policy.actions.Convert(belief, chosen, policy.lastSystemAction)

        policy.nextAction = act if choose else self._hand_written
        policy.record = lambda reward, *_, **__: rewards.append(reward)
        policy.finalizeRecord = lambda reward, *_, **__: final.append(reward)
        self._seed(seed)
        self._system.run(str(seed))
        scorer = self._agent.evaluation_manager.domainEvaluators[DOMAIN]
        rewards[-1] += sum(final)
        assert sum(rewards) == scorer.total_reward
        return Result(scorer.total_reward, scorer.outcome, rewards)


def _view(belief: dict[str, Any], masked: list[str]) -> View:
    beliefs, features = belief["beliefs"], belief["features"]
    slots = []
    for slot, name in _SLOTS.items():
        chances = sorted(p for value, p in beliefs[slot].items() if value != "**NONE**")
        numbers = chances[-1], chances[-2], beliefs[slot]["**NONE**"]
        slots.append(Term("Slot", name, *map(float, numbers)))
    values: dict[str, Value] = {
        "slots": tuple(slots),
        "requested": float(max(beliefs["requested"].values())),
        "thanks": float(beliefs["discourseAct"]["thankyou"] + beliefs["discourseAct"]["ack"]),
        "offered": bool(features["lastInformedVenue"]),
        "no_match": bool(features["inform_info"][-5]),
        "allowed": tuple(act for name, act in _ACTS.items() if name not in masked),
    }
    # PyDial's share for "no method" only counts the turns: a half after one, a third after two.
    known = max(sum(beliefs["method"][key] for key in _METHODS), 0.5)
    return View({name: float(beliefs["method"][k] / known) for k, name in _METHODS.items()}, values)


def _hasten(database: Any) -> None:
    """Spare PyDial work that changes no result: logging, unread entropies, repeated queries."""
    from belieftracking import BeliefTracker
    from ontology import FlatOntologyManager
    from policy import SummaryUtils
    from utils.ContextLogger import ContextLogger

    for level in "debug", "info", "warning", "dial":
        setattr(ContextLogger, level, lambda *_: None)
    BeliefTracker.pprint = SimpleNamespace(pformat=lambda _: "")
    FlatOntologyManager.copy = SimpleNamespace(deepcopy=copy, copy=copy)  # of lists of words
    SummaryUtils.entropy = lambda _: None
    SummaryUtils.getTopBeliefsExcludingNone = _ranked
    database.cursor = _CachedCursor(database.cursor)


def _ranked(chances: dict[str, float]) -> tuple[list[tuple[str, float]], bool]:
    ranked = sorted(chances.items(), key=lambda each: -each[1])
    return [each for each in ranked if each[0] != "**NONE**"], ranked[0][0] == "**NONE**"


class _CachedCursor:
    def __init__(self, cursor: Any) -> None:
        self._query = cache(lambda *query: cursor.execute(*query).fetchall())

    def execute(self, *query: Any) -> None:
        self._rows = self._query(*query)

    def fetchall(self) -> list[Any]:
        return list(self._rows)
