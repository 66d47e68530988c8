"""What `bag:=true` costs: the recorder's processor time and memory, disk, and a restart's gap.

python benchmarks/bag_cost.py [SECONDS]
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

from bag_reading import read
from graph.harness import Graph

from dialogue_events.events import Floor, Health, Roster, Typed

LINES = ("lift your left arm", "put it down", "wave", "nod")


def main(seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Graph(folder, listens=[Floor, Health, Roster]) as graph:
            graph.run("teach", "bag:=true")
            graph.wait_ready()
            (bag,) = graph.data_dir.glob("bags/*")
            recorder = psutil.Process(graph.pids()["bag_recorder"])
            used, size, start = sum(recorder.cpu_times()[:2]), bag.stat().st_size, time.monotonic()
            for turn in range(round(seconds / 5)):
                graph.send(Typed(LINES[turn % len(LINES)]))
                time.sleep(5)
            passed = time.monotonic() - start
            print(f"processor: {(sum(recorder.cpu_times()[:2]) - used) / passed:.1%} of a core")
            print(f"memory: {recorder.memory_info().rss / 1e6:.0f} MB")
            print(f"disk: {(bag.stat().st_size - size) / passed * 3600 / 1e6:.0f} MB an hour")
            graph.kill("bag_recorder")
            graph.wait(Health, lambda each: (each.node, each.level) == ("bag_recorder", "ok"))
        before, after = (read(each)["/health"] for each in (bag, bag.with_suffix(".2.mcap")))
        print(f"lost to a kill: {after[0].time - before[-1].time:.1f} s")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 30.0)
