"""Goal tracking on the second Dialog State Tracking Challenge, by the rules in domains/.

dstc2.py --ontology FILE --score dev.jsonl.gz [--focus] [--top] [--parameters FILE]
dstc2.py --ontology FILE --learn train.jsonl.gz [--top] [--parameters FILE]
dstc2.py --ontology FILE --track FILE.jsonl.gz
"""

import argparse
import gzip
import json
import math
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from belief_state import BeliefState, Domain, Engine, Term, Value, load_domain
from belief_state.learning.batch import fit
from belief_state.learning.example_finder import sightings
from belief_state.learning.parameter_file import load_parameters, parameter_text
from belief_state.learning.tracing import Tracer
from dialogue_events.errors import InputError

DOMAINS = Path(__file__).resolve().parent / "domains"
SLOTS = ("area", "food", "pricerange", "name")

Json = dict[str, Any]


def read_calls(path: Path) -> Iterator[Json]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as lines:
        yield from (json.loads(line) for line in lines if line.strip())


def read_domain(rules: Path, ontology: Path) -> Domain:
    """The rules, with a phrase for each of the ontology's values."""
    values = json.loads(ontology.read_bytes())["informable"]
    mentions = {f'Inform("{slot}", "{v}")': v for slot in SLOTS[:3] for v in values[slot]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tracker.yaml")
        path.write_text(json.dumps({"import": str(rules), "phrases": {"mention": mentions}}))
        return load_domain(path)


def read_acts(acts: Iterable[Json]) -> Value:
    """`deny(food=thai)` is `Deny(food, thai)`, and `request(slot=food)` `Request(food)`."""
    found: list[Value] = []
    for act in acts:
        name = act["act"].title().replace("-", "").replace(".", "")
        pairs = [pair[1:] if pair[0] == "slot" else pair for pair in act["slots"]]
        found += [Term(name, *pair) for pair in pairs] or [name]
    return tuple(found)


def shares(weighted: Iterable[tuple[Value, float]]) -> dict[Value, float]:
    found: dict[Value, float] = {}
    for value, weight in weighted:
        found[value] = found.get(value, 0.0) + weight
    return {value: weight / sum(found.values()) for value, weight in found.items() if weight}


def track(engine: Engine, call: Json, top: bool) -> Iterator[BeliefState]:
    """The belief after each turn. With `top`, only the first hypothesis of each list is given."""
    state, count = engine.start().state, 1 if top else None
    for turn in call["log"]["turns"]:
        asr, slu = (turn["input"]["live"][key][:count] for key in ("asr-hyps", "slu-hyps"))
        best = max((each["score"] for each in asr), default=0.0)
        texts = shares((each["asr-hyp"], math.exp(each["score"] - best)) for each in asr)
        acts = shares((read_acts(each["slu-hyp"]), each["score"]) for each in slu)
        state = engine.commit(state, read_acts(turn["output"].get("dialog-acts", ())), {}).state
        state = engine.observe(engine.hear(state, texts).state, "a_u", acts).state
        yield state


def mentions_goal(turn: Json) -> bool:
    """Whether the challenge's scoring starts at this turn, if it has not yet."""
    system = turn["output"].get("dialog-acts", ())
    acts = [act for act in system if act["act"] in ("expl-conf", "impl-conf")]
    acts += [act for each in turn["input"]["live"]["slu-hyps"] for act in each["slu-hyp"]]
    named = {slot for act in acts for slot, _ in act["slots"]}
    if "this" in named:
        named |= {act["slots"][0][1] for act in system if act["act"] == "request"}
    return not named.isdisjoint(SLOTS)


def score(engine: Engine, calls: Iterable[Json], top: bool) -> tuple[int, float, float]:
    """The turns scored, and the joint goal's accuracy and L2."""
    turns, right, distance = 0, 0, 0.0
    for call in calls:
        started = False
        rows = zip(call["log"]["turns"], call["label"]["turns"], strict=True)
        for (turn, label), state in zip(rows, track(engine, call, top), strict=True):
            if started := started or mentions_goal(turn):
                goals = [(state.marginal(s), label["goal-labels"].get(s)) for s in SLOTS]
                true = math.prod(belief.get(value, 0.0) for belief, value in goals)
                squares = math.prod(sum(p * p for p in belief.values()) for belief, _ in goals)
                turns += 1
                right += all(next(iter(belief)) == value for belief, value in goals)
                distance += 1 - 2 * true + squares
    return turns, right / turns, distance / turns


def learn(domain: Domain, calls: Iterable[Json], top: bool) -> str:
    """A parameter file."""
    tracer = Tracer(domain)
    examples = [
        example
        for call in calls
        for label, state in zip(call["label"]["turns"], track(tracer, call, top), strict=True)
        for slot in SLOTS
        for example in sightings(state, slot, {label["goal-labels"].get(slot): 1.0})
    ]
    posterior = fit(tracer.space, examples, domain.learning)
    return parameter_text(posterior.estimates(), {"method": "batch", "examples": len(examples)})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--track", type=Path, help="print each turn's belief; reads no labels")
    task.add_argument("--score", type=Path, help="print joint accuracy and L2")
    task.add_argument("--learn", type=Path, help="write the parameters")
    parser.add_argument("--ontology", type=Path, required=True)
    parser.add_argument("--focus", action="store_true", help="use the challenge's focus tracker")
    parser.add_argument("--top", action="store_true", help="use only the top hypotheses")
    parser.add_argument("--parameters", type=Path, help="by default, those in domains/")
    given = parser.parse_args()
    parameters = given.parameters or DOMAINS / f"dstc2{'_top' * given.top}.parameters.yaml"
    domain = read_domain(DOMAINS / f"dstc2{'_focus' * given.focus}.yaml", given.ontology)
    calls = read_calls(given.track or given.score or given.learn)
    started, cpu = time.perf_counter(), time.process_time()
    if given.learn:
        parameters.write_text(learn(domain, calls, given.top))
    else:
        engine = Engine(domain if given.focus else load_parameters(domain, parameters))
        if given.score:
            turns, accuracy, l2 = score(engine, calls, given.top)
            print(f"{turns} turns, accuracy {accuracy:.7f}, L2 {l2:.7f}")
        else:
            for state in (each for call in calls for each in track(engine, call, given.top)):
                goals = {s: {v: p for v, p in state.marginal(s).items() if v} for s in SLOTS}
                print(json.dumps(goals))
    elapsed, cpu = time.perf_counter() - started, time.process_time() - cpu
    print(f"{elapsed:.1f} s, of which {cpu:.1f} s CPU", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except (InputError, OSError) as error:
        print(f"dstc2: {error}", file=sys.stderr)
        sys.exit(2)
