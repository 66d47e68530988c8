"""Learns domains/cambridge_restaurants.yaml from rewards in PyDial's benchmark, and scores it.

PyDial is not part of this project: docs/figures.md says what the checkout must hold.
"""

import argparse
import json
import os
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from pydial_adapter import Result, Simulation, View
from scipy import stats

from belief_state import Engine, load_domain
from belief_state.inference.engine import Update
from belief_state.learning import (
    PolicyIteration,
    Posterior,
    RewardedChoice,
    Tracer,
    best_acts,
    with_estimates,
)
from belief_state.learning.example_finder import choice
from belief_state.model import parse_value
from dialogue_events.events import WAIT
from dialogue_manager.cli._learning import tune_process
from dialogue_manager.training.evaluation import table

RULES = Path(__file__).resolve().parent / "domains" / "cambridge_restaurants.yaml"
ERRORS = {1: "no", 3: "15%", 6: "30%"}
STOPS = (50, 100, 200, 500, 1000)  # training dialogues after which the rules are tested
TESTS = 500
CURVE_TESTS = 150  # the first of them

Scores = dict[str, list[tuple[float, bool]]]
"""Each test dialogue's reward and success, for `hand-written` and each number of dialogues."""


def converse(
    simulation: Simulation, seed: int, engine: Engine, pick: Callable[[Update], str]
) -> Result:
    state = engine.start().state

    def choose(view: View) -> str:
        nonlocal state
        update = engine.assign(engine.observe(state, "method", view.method).state, view.values)
        act = pick(update)
        state = engine.commit(update.state, parse_value(act), {}).state
        return act

    return simulation.converse(seed, choose)


def explore(
    simulation: Simulation, seed: int, tracer: Tracer, posterior: Posterior
) -> tuple[Result, list[RewardedChoice]]:
    """A dialogue in which each act is the best under one draw of the parameters."""
    made, rng = [], random.Random(seed)

    def pick(update: Update) -> str:
        options = choice(tracer, update, WAIT)
        (act,) = best_acts([options], posterior.draw(rng.getrandbits(32)))
        made.append((options.utilities, options.acts.index(act)))
        return act

    result = converse(simulation, seed, tracer, pick)
    return result, [
        RewardedChoice(*each, reward) for each, reward in zip(made, result.rewards, strict=True)
    ]


def exploit(simulation: Simulation, seed: int, engine: Engine) -> Result:
    return converse(simulation, seed, engine, lambda update: engine.decide(*update)[0].act)


def run(checkout: Path, environment: int, seed: int) -> Scores:
    """Train once from the priors. No dialogue's seed serves twice, for training and testing."""
    tune_process()
    simulation, domain = Simulation(checkout, environment), load_domain(RULES)
    tracer = Tracer(domain)
    learner = PolicyIteration(Posterior.prior(tracer.space), domain.learning)
    first = seed * 100_000
    tests = range(first + 50_000, first + 50_000 + TESTS)
    results = {
        "hand-written": [simulation.converse(each) for each in tests],
        "0": [explore(simulation, each, tracer, learner.prior)[0] for each in tests],
    }
    for count in range(1, STOPS[-1] + 1):
        learner.add(explore(simulation, first + count, tracer, learner.posterior)[1])
        if count in STOPS:
            learner.fit()
            engine = Engine(with_estimates(domain, learner.posterior.estimates()))
            some = tests if count == STOPS[-1] else tests[:CURVE_TESTS]
            results[str(count)] = [exploit(simulation, each, engine) for each in some]
    return {name: [(r.reward, r.success) for r in each] for name, each in results.items()}


def scores(checkout: Path, environment: int, seed: int, kept: Path | None) -> Scores:
    """`run` in a process of its own, unless its scores were kept."""
    file = kept / f"env{environment}-seed{seed}.json" if kept else None
    if file and file.exists():
        return dict(json.loads(file.read_text()))
    os.environ["PYTHONHASHSEED"] = "0"  # PyDial draws from sets of words
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = pool.submit(run, checkout.resolve(), environment, seed).result()
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(found))
    return found


def means(runs: list[Scores], policy: str, tests: int = TESTS) -> Any:
    """A row for each run, with its mean reward and its share of successes."""
    return np.array([np.mean(each[policy][:tests], axis=0) for each in runs])


def interval(values: Any, digits: int = 2) -> str:
    """The mean over runs, with Student's 95% interval."""
    half = stats.sem(values) * stats.t.ppf(0.975, len(values) - 1) if len(values) > 1 else np.nan
    return f"{values.mean():.{digits}f} ± {half:.{digits}f}"


def report(results: dict[int, list[Scores]]) -> str:
    rows = [("Environment", "Policy", "Success, %", "Reward", "Lead", "Seeds ahead")]
    for environment, runs in results.items():
        for policy in "hand-written", "0", *map(str, STOPS):
            tests = len(runs[0][policy])
            reward, success = means(runs, policy).T
            lead = reward - means(runs, "hand-written", tests)[:, 0]
            name = f"rules after {policy}" if policy.isdigit() else policy
            cells = interval(100 * success, 1), interval(reward), interval(lead)
            rows.append((str(environment), f"{name} ({tests} tests)", *cells, str(sum(lead > 0))))
    return table(rows)


def draw(results: dict[int, list[Scores]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure, counts = Figure(figsize=(10, 3.4), layout="constrained"), (0, *STOPS)
    for place, (environment, runs) in enumerate(results.items(), 1):
        title = f"Environment {environment}: {ERRORS[environment]} errors"
        axes = figure.add_subplot(1, len(results), place, title=title, ylim=(5, 15))
        curves = np.array([means(runs, str(count), CURVE_TESTS)[:, 0] for count in counts])
        axes.plot(counts, curves, color="C0", alpha=0.3, linewidth=1)[0].set_label("One seed")
        axes.plot(counts, curves.mean(axis=1), "o-", markersize=4, label="Learnt rules, mean")
        rival = means(runs, "hand-written", CURVE_TESTS)[:, 0].mean()
        axes.axhline(rival, color="C1", linestyle="--", label="PyDial's hand-written policy")
        axes.set(xlabel="Training dialogues", ylabel="Reward in a test dialogue")
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3)
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="PyDial's folder")
    parser.add_argument("--environments", type=int, nargs="+", choices=ERRORS, default=ERRORS)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 6))
    parser.add_argument("--keep", type=Path, help="a folder that keeps each finished run's scores")
    parser.add_argument("--plot", type=Path)
    given = parser.parse_args()
    for needed in "Simulate.py", "ontology/ontologies/CamRestaurants-rules.json":
        if not (given.checkout / needed).exists():
            parser.error(f"{given.checkout} has no {needed}; see docs/figures.md")
    results = {
        environment: [scores(given.checkout, environment, seed, given.keep) for seed in given.seeds]
        for environment in given.environments
    }
    print(report(results))
    if given.plot:
        draw(results, given.plot)


if __name__ == "__main__":
    main()
