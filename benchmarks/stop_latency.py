"""The time from `stop`, or a touch on the head, until the robot is told to stop.

The real graph drives the stand-in for a NAO over `qi` on loopback, while another process floods it
with utterances, N-best lists, observations and behaviours. A trial ends when the calls that stop
both speech and motion have arrived. It also times the message for a robot that does not answer.
"""

import argparse
import socket
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

from graph.harness import Graph
from stand_in import VERSIONS, StandIn

from dialogue_events.events import (
    Behaviour,
    Floor,
    Hypothesis,
    NBest,
    Observation,
    Outcome,
    Roster,
    Step,
    Stop,
    Typed,
)
from dialogue_events.link import Link
from dialogue_events.settings import describe_arguments

TARGET_MS = 50
MODES = ("autonomous", "suggest", "wizard")
STOPPERS = {"speech": "ALTextToSpeech.stopAll", "angles": "ALMotion.killTasksUsingResources"}


def wave() -> Behaviour:
    return Behaviour("", time.time(), "I am waving.", (Step(("Wave",)),))


def flood(rate: float) -> None:
    kinds = (Typed, NBest, Observation, Behaviour)
    link = Link("flood", listens=(), sends=kinds, receive=lambda _: None)
    due = time.monotonic()
    while True:
        link.send(Typed("lift your left arm"))
        link.send(NBest((Hypothesis("look left", 0.5), Hypothesis("look right", 0.3))))
        link.send(Observation("posture", (Outcome("Stand", 1.0),)))
        link.send(wave())
        due += len(kinds) / rate
        time.sleep(max(due - time.monotonic(), 0))


def trial(graph: Graph, nao: StandIn, touch: bool) -> float:
    while not (busy := set(nao.state["work"])) >= set(STOPPERS):
        if busy:  # one of the dialogue's behaviours, which only speaks or only moves
            graph.link.send(Stop())
        time.sleep(0.05)
        graph.link.send(wave())
        time.sleep(0.1)
    time.sleep(np.random.default_rng().uniform(0.3 if touch else 0, 0.34 if touch else 0.04))
    if not set(nao.state["work"]) >= set(STOPPERS):
        return trial(graph, nao, touch)
    if touch:
        start = nao.touch()
    else:
        start = time.monotonic()
        graph.link.send(Stop())
    arrived: dict[str, float] = {}
    while len(arrived) < len(STOPPERS):
        time.sleep(0.06)
        if time.monotonic() - start > 5:
            return float("inf")
        arrived = {name: when for name, _, when in nao.calls(*STOPPERS.values(), since=start)[::-1]}
    return 1000 * float(max(arrived.values()) - start)


def measure(mode: str, trials: int, rate: float, naoqi: str) -> bool:
    known = describe_arguments()
    wanted = {"control": mode, "console_port": 0 if mode == "autonomous" else free_port()}
    words = [f"{name}:={value}" for name, value in wanted.items() if name in known]
    met = True
    with (
        tempfile.TemporaryDirectory() as folder,
        StandIn(naoqi, pace=10) as nao,
        Graph(folder, listens=(Roster, Floor)) as graph,
    ):
        graph.run("teach", f"robot:={nao.url}", *words)
        graph.wait(Roster, lambda roster: roster.incarnations)
        nao.set(stuck=list(STOPPERS))
        if rate:
            graph.start(sys.executable, __file__, "--only-flood", "--rate", rate)
            graph.until(lambda: "flood" in graph.link.node.get_node_names(), "the flood")
        for touch in (False, True):
            times = [trial(graph, nao, touch) for _ in range(trials)]
            median, p99 = np.percentile(times, (50, 99), method="higher")
            met &= bool(p99 <= TARGET_MS)
            source = "touch" if touch else "stop"
            print(f"{mode:<11}{source:<6} median {median:5.1f} ms, p99 {p99:5.1f} ms", flush=True)
        nao.set(stuck=[])
    return met


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def unreachable_seconds() -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as silent,
        Graph(folder, listens=()) as graph,
    ):
        start = time.monotonic()
        graph.run("teach", f"robot:=127.0.0.1:{silent.getsockname()[1]}")
        graph.wait_output("cannot reach")
        return time.monotonic() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200, help="for each mode and source")
    parser.add_argument("--rate", type=float, default=1000, help="messages a second in the flood")
    parser.add_argument("--mode", choices=MODES, action="append", help="by default, all")
    parser.add_argument("--naoqi", choices=VERSIONS, default="2.8", help="the stand-in's version")
    parser.add_argument("--only-flood", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.only_flood:
        flood(options.rate)
    modes = options.mode or (MODES if "control" in describe_arguments() else MODES[:1])
    met = [measure(mode, options.trials, options.rate, options.naoqi) for mode in modes]
    seconds = unreachable_seconds()
    print(f"a silent robot is reported after {seconds:.1f} s (target 10 s)")
    return int(not all(met) or seconds > 10)


if __name__ == "__main__":
    sys.exit(main())
