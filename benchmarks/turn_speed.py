"""How long a 10-best turn takes in one process, and how soon `chat` is ready.

python benchmarks/turn_speed.py [SCENARIO]
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from belief_state import load_domain
from belief_state.formats.scenarios import find_domain
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

TURNS = 500
STARTS = 5

_LEADS = ["", "please", "now", "can you", "okay", "could you please", "and then", "i want you to"]
_COMMANDS = [
    "lift your left arm",
    "move your right arm forward",
    "lower both arms",
    "turn your head to the left",
    "take a step back",
    "turn right and then wave",
    "no the other one",
    "yes that was right",
]
_MISHEARD = ["left", "right", "lift", "the", "your", "arm", "um", "are", "up", "a", "love", "to"]


def nbest_lists(count: int, seed: int = 0) -> Iterator[dict[str, float]]:
    """Lists of ten hypotheses: a command, and nine with a word or two misheard.

    In every fifth list the first is misheard too, which gives the encoder the most work.
    """
    rng = random.Random(seed)
    for number in range(count):
        words = f"{rng.choice(_LEADS)} {rng.choice(_COMMANDS)}".split()
        hypotheses = {" ".join(words): 0.62} if number % 5 else {}
        while len(hypotheses) < 10:
            misheard = list(words)
            for _ in range(rng.randint(1, 2)):
                misheard[rng.randrange(len(words))] = rng.choice(_MISHEARD)
            hypotheses.setdefault(" ".join(misheard), 0.2 / (len(hypotheses) + 1))
        yield hypotheses


def seconds_to_open(scenario: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "dialogue_manager", "chat", scenario, "--data-dir", folder]
        started = time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as chat:
            assert chat.stdout and chat.stdout.readline()
            return time.perf_counter() - started


def measure(scenario: str) -> None:
    conversation = Conversation(Settings(scenario), remember=False)
    domain, times, work = conversation.domain, [], []
    for hypotheses in nbest_lists(TURNS):
        domain.language.words.cache_clear()  # so that no text was seen before
        domain.likeness.of.cache_clear()
        before = time.process_time()
        times.append(conversation.hear(hypotheses).ms)
        work.append(1000 * (time.process_time() - before))
    for name, each in ("elapsed", times), ("processor", work):
        median, p95 = statistics.median(each), statistics.quantiles(each, n=20)[-1]
        print(f"  10-best turn, {name}: median {median:.2f} ms, p95 {p95:.2f} ms")
    before = sum(os.times()[2:4])
    ready = statistics.median(seconds_to_open(scenario) for _ in range(STARTS))
    work_to_open = (sum(os.times()[2:4]) - before) / STARTS
    print(f"  chat ready: median {ready:.2f} s; processor {work_to_open:.2f} s with its exit")


def main(scenario: str = "teach") -> None:
    print("With the encoder")
    measure(scenario)
    print("Patterns alone")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "patterns.yaml")
        imported = json.dumps(str(find_domain(scenario).resolve()))
        name = load_domain(scenario).name
        path.write_text(f"{{name: {name}, import: {imported}, likeness: {{encoder: none}}}}")
        measure(str(path))


if __name__ == "__main__":
    main(*sys.argv[1:])
