"""The companion on the real graph, while its nodes fail at random or over very many turns.

python benchmarks/faults.py [faults] [COUNT] [--seed N]
python benchmarks/faults.py memory [TURNS]

The faults come two at a time, and are shared among three graphs that run at once, one for each
control mode. It exits with 1 if anything went wrong.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

import psutil
from fault_trials import LISTENS, Tally, Trials, write_brief
from graph.harness import Graph

from dialogue_events.events import Floor, Hypothesis, NBest, Roster

MODES = ["autonomous", "suggest", "wizard"]
WRONGS = ["motion after a Stop", "doubled", "lost unreported", "hangs"]
BACK_WITHIN = 10.0
ROUND = ["back to the quiz", "number one", "number two", "look left", "look right", "what"]
OPENING = ["my name is Ada", "look up", "call that stargazing", "ask me questions"]


def strike(control: str, count: int, seed: int) -> Tally:
    """Only the autonomous graph has a camera, as drawing its pictures takes a third of a core."""
    with tempfile.TemporaryDirectory() as folder, Graph(folder, listens=LISTENS) as graph:
        trials = Trials(graph, control, seed)
        trials.open(*(["camera:=robot"] if control == "autonomous" else []))
        for number, struck in enumerate(range(0, count, 2)):
            told = len(trials.tally.wrongs)
            try:
                trials.run(number, min(count - struck, 2))
            except AssertionError as hang:
                trials.tally.counts["hangs"] += 1
                trials.tally.wrongs.append(
                    f"{control} {number}: hang: {str(hang)[:300]} {str(hang)[-700:]}"
                )
            for wrong in trials.tally.wrongs[told:]:
                print(wrong, flush=True)
        trials.close()
        return trials.tally


def faults(count: int, seed: int, modes: list[str]) -> bool:
    shares = [len(range(place, count, len(modes))) for place in range(len(modes))]
    with ProcessPoolExecutor(len(modes)) as pool:
        tallies = list(pool.map(strike, modes, shares, itertools.repeat(seed)))
    counts = sum((each.counts for each in tallies), Counter())
    for name in dict.fromkeys([*sorted(counts), *WRONGS, "utterances taken but not recorded"]):
        print(f"{name}: {counts[name]}")
    print(f'longest motion after a said "stop": {max(t.after_word for t in tallies):.2f} s')
    late = 0
    for node in sorted({node for each in tallies for node in each.back}):
        seconds = [s for each in tallies for s in each.back.get(node, ())]
        late += sum(each > BACK_WITHIN for each in seconds)
        print(
            f"{node}: {len(seconds)} faults, back in a median of "
            f"{statistics.median(seconds):.1f} s, at worst {max(seconds):.1f} s"
        )
    print(f"back later than {BACK_WITHIN:g} s: {late}")
    return not (late or any(counts[name] for name in WRONGS))


def answered(graph: Graph, text: str, identifier: str) -> None:
    graph.mark()
    graph.link.send(NBest((Hypothesis(text, 0.9),), identifier))
    graph.wait(Floor, lambda floor: (floor.holder, floor.heard) == ("user", identifier))


def memory(graph: Graph, turns: int) -> None:
    graph.run(write_brief(graph.folder, ""), "console_port:=8710")
    graph.wait_ready()

    def megabytes() -> dict[str, float]:
        return {n: psutil.Process(pid).memory_info().rss / 1e6 for n, pid in graph.pids().items()}

    before = {}
    script = itertools.cycle([*OPENING, *ROUND * 8, "let's stop playing", "yes", "goodbye"])
    for number, text in enumerate(itertools.islice(script, turns + 100)):
        answered(graph, text, str(number))
        if number == 100:
            before = megabytes()
    after = megabytes()
    for node in before:
        print(f"{node}: {before[node]:.0f} to {after[node]:.0f} MB")
    print(f"growth over {turns:,} turns: {sum(after.values()) / sum(before.values()) - 1:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", nargs="?", choices=["faults", "memory"], default="faults")
    parser.add_argument("count", nargs="?", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    options = parser.parse_args()
    if options.trial == "faults":
        sys.exit(not faults(options.count or 1000, options.seed, options.modes))
    with tempfile.TemporaryDirectory() as folder, Graph(folder, listens=(Floor, Roster)) as graph:
        memory(graph, options.count or 20_000)


if __name__ == "__main__":
    main()
