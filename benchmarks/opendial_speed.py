"""A turn in Java OpenDial and in `chat`'s whole loop, on OpenDial's examples.

Java's turn is its update loop alone, so ours is also timed without the manager and the robot.
All take turns on the same dialogues. No utterance comes twice, and all are warmed up first.
The intervals come from resampling the dialogues.
"""

import random
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from intervals import ratio_of_medians
from java_opendial import JavaOpenDial, arguments, java_opendial
from opendial_agreement import finish

from belief_state import Engine, load_domain
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

_FLIGHT = [
    "to {city}", "from {city}", "what was that", "on {month} {day}", "yes", "yes please",
    "on {month} {day}", "yes", "sure", "two tickets",
]  # fmt: skip
_STEPS = ["move {way}", "now go {way}", "turn to the {way}", "what is that", "stop"] * 2
SCRIPTS = {
    "example-flightbooking.xml": _FLIGHT,
    "example-step-by-step_fixed.xml": _STEPS,
    "example-step-by-step_params.xml": _STEPS,
}
_SLOTS = {
    "city": ["Oslo", "Bergen", "Trondheim", "Stavanger", "Moss", "Sandefjord", "Kristiansand"],
    "month": ["January", "March", "May", "June", "August", "October", "December"],
    "day": [str(day) for day in range(1, 29)],
    "way": ["left", "right", "forward", "backward"],
}
_LEADS = ["well", "um", "okay", "please", "so", "i think"]
_SERIAL = count()
_OFFER = "MakeOffer(179)"  # observed in place of flight booking's Java module

Dialogue = list[dict[str, float]]
Clock = Callable[[], float]
Turns = list[tuple[float, float, float]]
"""Milliseconds in Java, in `chat`'s loop and in the engine alone."""


def nbest_lists(script: list[str], size: int, rng: random.Random) -> Iterator[dict[str, float]]:
    """Each hypothesis has a word that none had before. The lesser ones may have other slots."""
    for line in script:
        hypotheses = {}
        for rank in range(size):
            text = line.format(**{name: rng.choice(values) for name, values in _SLOTS.items()})
            text = text if rank < 2 or rng.random() < 0.7 else "never mind"
            top = rng.uniform(0.85, 1) if size == 1 else rng.uniform(0.76, 0.82)
            word = "".join(chr(97 + int(digit)) for digit in str(next(_SERIAL)))
            hypotheses[f"{rng.choice(_LEADS)} x{word} {text}"] = 0.18 / (size - 1) if rank else top
        yield hypotheses


def java_times(java: JavaOpenDial, lists: Dialogue, by_clock: bool) -> Iterator[float]:
    java.ask("reset")
    for hypotheses in lists:
        reply = java.add("u_u", hypotheses)
        yield reply.ms if by_clock else reply.cpu_ms
        if "FindOffer" in reply.belief.get("a_m", ()):
            java.add("a_m", {_OFFER: 1.0})


def chat_times(conversation: Conversation, lists: Dialogue, clock: Clock) -> Iterator[float]:
    conversation.reset()
    for hypotheses in lists:
        started = clock()
        turn = conversation.hear(hypotheses)
        yield (clock() - started) * 1000
        if "FindOffer" in turn.belief.get("a_m", ()):
            conversation.observe("a_m", {_OFFER: 1.0})


def engine_times(engine: Engine, lists: Dialogue, clock: Clock) -> Iterator[float]:
    state, _ = finish(engine, engine.start())
    for hypotheses in lists:
        started = clock()
        state, _ = finish(engine, engine.hear(state, dict(hypotheses.items())))
        yield (clock() - started) * 1000
        if state.best("a_m") == "FindOffer":
            state, _ = finish(engine, engine.observe(state, "a_m", {_OFFER: 1.0}))


def timings(java: JavaOpenDial, path: Path, size: int, given: Namespace) -> list[Turns]:
    """Those of each dialogue after the warm-up."""
    rng, clock = random.Random(given.seed), time.thread_time if given.cpu else time.perf_counter
    conversation, engine = (
        Conversation(Settings(str(path)), remember=False),
        Engine(load_domain(path)),
    )
    java.ask("load", str(path))
    dialogues: list[Turns] = []
    for _ in range(2 * given.dialogues):
        lists = list(nbest_lists(SCRIPTS[path.name], size, rng))
        theirs = list(java_times(java, lists, not given.cpu))
        whole = list(chat_times(conversation, lists, clock))
        # Other texts, since the two share some of what they remember.
        again = [{f"ah {text}": p for text, p in each.items()} for each in lists]
        dialogues.append([*zip(theirs, whole, engine_times(engine, again, clock), strict=True)])
    return dialogues[given.dialogues :]


def cells(dialogues: list[Turns]) -> Iterator[str]:
    for column in range(3):
        yield f"{statistics.median(turn[column] for each in dialogues for turn in each):.2f}"
        if column:
            yield ratio_of_medians([[(t[0], t[column]) for t in each] for each in dialogues])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--dialogues", type=int, default=20, help="of 10 turns, after as many")
    parser.add_argument("--only", default="", help="a part of a file's name")
    parser.add_argument(
        "--cpu",
        action="store_true",
        help="time the main threads, for a busy machine; this leaves out Java's parallel sampling",
    )
    given = parser.parse_args()
    print("| Domain | Hypotheses | Java | `chat` | Times faster | Engine alone | Times faster |")
    print("|---|---|---|---|---|---|---|")
    with java_opendial(given, "a_m") as java:
        for name in (name for name in SCRIPTS if given.only in name):
            for size in 1, 5, 10:
                path = given.opendial / "domains" / "examples" / name
                row = " | ".join(cells(timings(java, path, size, given)))
                print(f"| `{name}` | {size} | {row} |", flush=True)


if __name__ == "__main__":
    main()
