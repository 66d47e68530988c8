"""What a decision costs at each horizon, with no budget, where two utterances may have been said.

python benchmarks/planning_cost.py DOMAIN UTTERANCE UTTERANCE
"""

import argparse
import random
from dataclasses import replace
from statistics import median
from time import process_time

from scipy.stats import quantile_test

from belief_state import Engine, load_domain, parse_value
from belief_state.formats.yaml.schema import MAX_BUDGET
from belief_state.planning import Planner
from dialogue_events.events import WAIT

DECISIONS = 30


def measure(engine: Engine, utterances: list[str]) -> str:
    planner, rng = Planner(engine), random.Random(0)
    decide = planner.decide if engine.domain.planning.horizon > 1 else engine.decide
    opening = engine.start()
    if engine.is_due(opening.changed) and (first := engine.decide(*opening)[0]).act != WAIT:
        values = {each.variable: parse_value(each.value) for each in first.assignments}
        opening = engine.commit(opening.state, parse_value(first.act), values)
    times, work = [], []
    for _ in range(1 + DECISIONS):
        chances = rng.uniform(0.4, 0.6), rng.uniform(0.2, 0.4)
        update = engine.hear(opening.state, dict(zip(utterances, chances, strict=True)))
        began = process_time()
        decide(*update)
        times.append((process_time() - began) * 1000)
        work.append(planner.work)
    low, high = quantile_test(times[1:]).confidence_interval()
    return f"{median(work):.0f} beliefs, {median(times[1:]):.2f} ms ({low:.2f} to {high:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain")
    parser.add_argument("utterances", nargs=2)
    parser.add_argument("--horizon", type=int, default=4, help="the largest")
    given = parser.parse_args()
    domain = load_domain(given.domain)
    for horizon in range(1, given.horizon + 1):
        planning = domain.planning.model_copy(update={"horizon": horizon, "budget": MAX_BUDGET})
        engine = Engine(replace(domain, planning=planning))
        print(f"horizon {horizon}: {measure(engine, given.utterances)}", flush=True)


if __name__ == "__main__":
    main()
