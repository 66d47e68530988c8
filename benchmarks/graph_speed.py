"""The real graph's time from an N-best list to `behaviour`, its idle cost, and its time to end.

python benchmarks/graph_speed.py [--encoder]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "test"))

from graph.harness import Graph
from pulse import room
from scipy.stats import quantile_test
from turn_speed import nbest_lists

from dialogue_events.events import Behaviour, Event, Floor, Hypothesis, NBest, Roster, Stop

TURNS = 200
IDLE_SECONDS = 20


def latencies(graph: Graph) -> list[float]:
    """Milliseconds from sending a 10-best list to hearing the behaviour that answers it."""
    found = []
    for turn, hypotheses in enumerate(nbest_lists(TURNS)):
        nbest = NBest(tuple(Hypothesis(*each) for each in hypotheses.items()), f"turn-{turn}")
        place, sent = graph.mark(), time.perf_counter()
        graph.link.send(nbest)
        unanswered = ("user", nbest.id)  # a list that is taken for a stop gets no behaviour here
        answer = graph.wait(
            Event,
            lambda e, floor=unanswered: (
                (e.holder, e.heard) == floor if isinstance(e, Floor) else isinstance(e, Behaviour)
            ),
        )
        if isinstance(answer, Behaviour):
            found.append(1000 * (graph.times[graph.events.index(answer, place)] - sent))
        graph.send(Stop())
        graph.wait(Floor, lambda floor: floor.holder == "user")
        time.sleep(0.05)
    return found


def idle_cost(graph: Graph) -> tuple[float, float, float]:
    """The share of one core, and the resident and proportional gigabytes, of all processes."""
    processes = graph.processes()

    def busy() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    before = busy()
    time.sleep(IDLE_SECONDS)
    share = (busy() - before) / IDLE_SECONDS
    sizes = [process.memory_full_info() for process in processes]
    return share, sum(each.rss for each in sizes) / 1e9, sum(each.pss for each in sizes) / 1e9


def with_interval(times: list[float], share: float) -> str:
    """A quantile, with its 95% interval from the order of the turns' times."""
    low, high = quantile_test(times, p=share).confidence_interval()
    value = statistics.quantiles(times, n=100)[round(100 * share) - 1]
    return f"{value:.1f} ms ({low:.1f} to {high:.1f})"


def main() -> None:
    listens = (Behaviour, Floor, Roster)
    with (
        tempfile.TemporaryDirectory() as folder,
        room() as audio,
        Graph(folder, listens=listens) as graph,
    ):
        graph.environment = audio.environment | graph.environment
        quiet = Path(folder) / "quiet.yaml"
        patterns = "" if "--encoder" in sys.argv else "likeness: {encoder: none}"
        quiet.write_text(f"import: teach\nacts: {{ConfirmStop: {{}}}}\n{patterns}")
        graph.run(str(quiet), "input:=mic", "console_port:=8710")
        graph.wait_ready()
        share, resident, proportional = idle_cost(graph)
        print(f"idle, listening with Whisper: {share:.0%} of a core, {resident:.2f} GB")
        print(f"the same memory, with shared pages shared out: {proportional:.2f} GB")
        times = latencies(graph)
        median, p95 = with_interval(times, 0.5), with_interval(times, 0.95)
        print(f"N-best to behaviour: median {median}, p95 {p95}")
        started = time.perf_counter()
        graph.interrupt()
        print(f"Ctrl-C to the end of every process: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main()
