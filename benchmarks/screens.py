"""Whether thirty players' screens slow a turn.

A real graph runs the quiz, with its words cut short. Blocks of turns with no screen and with thirty
take turns, so that a change in the machine's load falls on both. The screens are sockets in another
process, which read all that they are sent; tablets would draw it with processors of their own.
"""

import argparse
import asyncio
import multiprocessing
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from pathlib import Path

import aiohttp
import numpy as np
import psutil

from dialogue_events.events import Behaviour, Floor, Hypothesis, NBest, OpenQuestion, Roster

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

from graph.browser import run_with_console
from graph.harness import Graph

BLOCK = 10  # turns
BRIEF = """
import: quiz
quiz: {round_length: 1000, second_try: false, adaptation: false}
acts: {Feedback(_): Ok, Ask(_): So, Salutation(_): Hi, Acknowledge(_): Ok, "Switch(_, _)": Ok}
"""


def _watch(address: str, count: int, joined: Event) -> None:
    async def read(socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _ in socket:
            pass

    async def watch() -> None:
        async with aiohttp.ClientSession() as client:
            sockets = [await client.ws_connect(f"{address}socket") for _ in range(count)]
            joined.set()
            await asyncio.gather(*map(read, sockets))

    asyncio.run(watch())


@contextmanager
def screens(address: str, count: int) -> Iterator[None]:
    """With so many open."""
    context = multiprocessing.get_context("spawn")
    joined = context.Event()
    process = context.Process(target=_watch, args=(address, count, joined))
    process.start()
    try:
        assert joined.wait(120), "the screens could not join"
        time.sleep(1.5)  # in which the dialogue is told how many there are
        yield
    finally:
        process.terminate()
        process.join()


def turn(graph: Graph, words: str) -> float:
    """Milliseconds from the N-best list to the behaviour. It returns once the robot listens."""
    since, started = graph.mark(), time.perf_counter()
    graph.send(NBest((Hypothesis(words, 1.0),)))
    behaviour = graph.wait(Behaviour, since=since)
    arrived = graph.times[graph.events.index(behaviour)]
    graph.wait(Floor, lambda floor: floor.holder == "user")
    return float(arrived - started) * 1000


def cpu(process: psutil.Process) -> float:
    """Milliseconds so far."""
    return float(sum(process.cpu_times()[:2])) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=50, help="for each number of screens")
    parser.add_argument("--screens", type=int, default=30)
    options = parser.parse_args()
    times: dict[int, list[float]] = {0: [], options.screens: []}
    used = dict.fromkeys(times, 0.0)
    listens = (Roster, Behaviour, Floor, OpenQuestion)
    with tempfile.TemporaryDirectory() as folder, Graph(folder, listens=listens) as graph:
        (domain := Path(folder) / "brief.yaml").write_text(BRIEF)
        run_with_console(graph, str(domain))
        address = graph.until(lambda: re.search(r"screen is at (\S+)\n", graph.output))[1]
        console = psutil.Process(graph.pids()["wizard_console"])
        graph.wait(Floor, lambda floor: floor.holder == "user", since=0)
        turn(graph, "ask me questions")
        for _ in range(0, options.turns, BLOCK):
            for count in times:
                with screens(address, count):
                    before = cpu(console)
                    for _ in range(BLOCK):
                        times[count].append(turn(graph, "the first one"))
                    used[count] += cpu(console) - before
        assert len(graph.all(OpenQuestion)) > options.turns, "the quiz did not go on"
    print("| Screens | Turns | Median | p95 | The console's processor time a turn |")
    print("|---|---|---|---|---|")
    for count, each in times.items():
        median, p95 = np.percentile(each, [50, 95])
        share = used[count] / len(each)
        print(f"| {count} | {len(each)} | {median:.1f} ms | {p95:.1f} ms | {share:.0f} ms |")


if __name__ == "__main__":
    main()
