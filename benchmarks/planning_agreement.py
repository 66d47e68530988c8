"""Compares planned utilities with those of Java OpenDial's forward planner.

First come the cases of its `PlanningTest`. Then seeded dialogues are held on its other domains, and
each input's first decision is compared. A dialogue ends at its first difference or tie.
"""

import logging
import random
import re
from collections import Counter
from dataclasses import replace
from math import nan
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

from java_opendial import JavaOpenDial, Reply, arguments, java_opendial
from opendial_agreement import inputs

from belief_state import BeliefState, Engine, Update, load_domain, parse_value
from belief_state.formats.opendial import outlook
from belief_state.formats.opendial.decisions import act_of
from belief_state.formats.opendial.values import value_of
from belief_state.formats.yaml.schema import MAX_BUDGET, PlanningEntry
from belief_state.planning import Planner
from dialogue_events.events import WAIT

TOLERANCE = 0.01
TURNS = 6
TESTS = {
    "testPlanning": ("domain3.xml", 1, {}),
    "testPlanning2": ("basicplanning.xml", 1, {}),
    "testPlanning3": ("basicplanning.xml", 2, {}),
    "testPlanning4": ("planning2.xml", 3, {"Ask(Coffee)": 0.95, "Ask(Tea)": 0.02}),
    "testPlanning5": ("planning2.xml", 3, {"Ask(Coffee)": 0.3, "Ask(Tea)": 0.3}),
}
DOMAINS = (
    "test/domains/planning2.xml",
    "test/domains/basicplanning.xml",
    "domains/examples/example-step-by-step_fixed.xml",
    "domains/examples/example-flightbooking.xml",
)

_log = logging.getLogger(__name__)


class Outcome(NamedTuple):
    state: BeliefState
    utilities: dict[str, float]  # of the first decision
    is_tied: bool
    ms: float


class Ours:
    def __init__(self, path: Path, horizon: int, discount: float) -> None:
        planning = PlanningEntry(horizon=horizon, discount=discount, budget=MAX_BUDGET)
        self.engine = Engine(replace(load_domain(path), planning=planning))
        self.planner = Planner(self.engine)

    def finish(self, update: Update) -> Outcome:
        """Commit the best act until none is left."""
        first, is_tied, ms = dict[str, float](), False, 0.0
        while self.engine.is_due(update.changed):
            began = perf_counter()
            best, *rest = self.planner.decide(*update)
            if rest and not first:
                ms, first = (perf_counter() - began) * 1000, self.planner.utilities(update)
            is_tied |= any(abs(each.utility - best.utility) < 1e-4 < best.utility for each in rest)
            if best.act == WAIT:
                break
            values = {each.variable: parse_value(each.value) for each in best.assignments}
            update = self.engine.commit(update.state, parse_value(best.act), values)
        return Outcome(update.state, first, is_tied, ms)


def utilities_of(reply: Reply) -> dict[str, float]:
    """Java's first decision, with the best option of each name."""
    found: dict[str, float] = {}
    for text, utility in sorted(reply.belief.get("0", {}).items(), key=lambda each: each[1]):
        pairs = (part.partition("=") for part in text.split(" ^ "))
        found[act_of({name: value_of(value) for name, _, value in pairs})] = utility
    return found


def apart(ours: dict[str, float], theirs: dict[str, float]) -> set[str]:
    """The acts that differ or that one lacks, except those made by emptying a slot."""
    ours, theirs = ({a.lower(): u for a, u in each.items()} for each in (ours, theirs))
    acts = {act for act in {*ours, *theirs} if not re.search(r"\(,|,\)|\(\)", act)}
    return {a for a in acts if not abs(ours.get(a, nan) - theirs.get(a, nan)) <= TOLERANCE}


def verdict(ours: Ours, update: Update, mine: dict[str, float], theirs: dict[str, float]) -> str:
    if not (acts := apart(mine, theirs)):
        return "agree"
    if acts.isdisjoint(map(str.lower, mine)):
        return "Java offers more acts"
    with patch.object(outlook, "_LEAST_LIKELY", 0.1 - 1e-9):
        if acts.isdisjoint(apart(ours.planner.utilities(update), theirs)):
            return "Java rounds a reply at 0.1 up"
    return "differ"


def planning_tests(java: JavaOpenDial, folder: Path) -> None:
    for name, (file, horizon, heard) in TESTS.items():
        ours = Ours(folder / file, horizon, 1.0)
        reply = java.ask("load", str(folder / file), str(horizon), "1")
        mine = ours.finish(ours.engine.start())
        if heard:
            reply = java.add("a_u", heard)
            mine = ours.finish(ours.engine.observe(mine.state, "a_u", dict(heard.items())))
        theirs = utilities_of(reply)
        print(f"{name}: a_m is {mine.state.best('a_m')}, in Java {next(iter(reply.said), None)}")
        for act, utility in mine.utilities.items():
            print(f"  {act:20} {utility:+.6f}  Java {theirs.get(act, nan):+.6f}")
        gaps = (abs(utility - theirs.get(act, nan)) for act, utility in mine.utilities.items())
        print(f"  largest gap {max(gaps, default=0):.1e}")


def compare(java: JavaOpenDial, path: Path, horizon: int, dialogues: int, seed: int) -> None:
    ours, counts, times = Ours(path, horizon, 0.9), Counter[str](), []
    source = inputs(ours.engine.domain, random.Random(seed))
    for _ in range(dialogues):
        reply, update = java.ask("load", str(path), str(horizon), "0.9"), ours.engine.start()
        told: list[object] = []
        for _ in range(TURNS):
            mine, theirs = ours.finish(update), utilities_of(reply)
            if mine.utilities:
                found = verdict(ours, update, mine.utilities, theirs)
                counts[found := "Java raises an exception" if reply.error else found] += 1
                times.append((mine.ms, reply.ms))
                if found == "differ":
                    _log.error("%s\nhere %s\nJava %s %s", told, mine.utilities, theirs, reply.error)
                if mine.is_tied or found != "agree":
                    break
            name, values = next(source)
            told += [mine.state.best("a_m"), values]
            reply = java.add(name, values)
            update = ours.engine.observe(mine.state, name, dict(values.items()))
    speed = [f"{median(each):.1f}" for each in zip(*times, strict=True)]
    print(f"{path.name}, horizon {horizon}: {dict(counts)}; median ms here and in Java: {speed}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--dialogues", type=int, default=10)
    parser.add_argument("--horizons", type=int, nargs="*", default=[2, 3])
    parser.add_argument("--only", default="", help="a pattern for the files' paths")
    parser.add_argument("--verbose", action="store_true", help="show each difference")
    given = parser.parse_args()
    logging.disable(logging.WARNING if given.verbose else logging.ERROR)
    with java_opendial(given, "", "PlannerDriver.java") as java:
        planning_tests(java, given.opendial / "test" / "domains")
        for name in (each for each in DOMAINS if re.search(given.only, each)):
            for horizon in given.horizons:
                compare(java, given.opendial / name, horizon, given.dialogues, given.seed)


if __name__ == "__main__":
    main()
