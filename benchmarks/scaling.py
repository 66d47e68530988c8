"""What ten times the rules, independent variables or hypotheses cost, in YAML and in XML.

Every rule is triggered in every turn, and every variable is uncertain and rewritten. Under `rules`
every utility rule fires. Under `rules, ten can fire`, the others test for what is never said.
With `storage`: what ten times the turns do to a recording, and ten times the routines to a save.
"""

import gc
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from pathlib import Path

from intervals import ratio_of_medians

from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

TURNS = 41
LIVE = 10
SIZES = {
    "rules": (10, 100, 1000),
    "rules, ten can fire": (10, 100, 1000),
    "variables": (10, 100, 1000),
    "hypotheses": (2, 20, 200),
}

STORED = (20, 200, 2000)  # turns
ROUTINES = (10, 100, 1000)

_SERIAL = count()


def as_yaml(rules: int, variables: int, live: int) -> str:
    understand = {
        f"r{n}": [{"if": f'u_u has "word{n}"', "set": {"a_u": f"Ask({n})"}}] for n in range(rules)
    }
    track = {
        f"t{n}": [
            {"if": f"v{n} == Hot", "probability": 0.6, "set": {f"v{n}": "Cold"}},
            {"probability": 0.6, "set": {f"v{n}": "Hot"}},
        ]
        for n in range(variables)
    }
    policy = {
        f"p{n}": [
            {"if": f"a_u == Ask({n})", "utility": {f"Tell({n})": 2}},
            {"utility": {f"Tell({n})": 0}, "cost": {f"Tell({n})": 0.5}},
        ][: 2 if n < live else 1]
        for n in range(rules)
    }
    domain = {
        "version": 1,
        "variables": {f"v{n}": "Cold" for n in range(variables)},
        "models": {
            "understand": {"trigger": "u_u", "rules": understand | track},
            "policy": {"trigger": "a_u", "rules": policy},
        },
        "acts": {"Tell(N)": "Number {N}."},
    }
    return json.dumps(domain, indent=1)


def as_xml(rules: int, variables: int, live: int) -> str:
    def case(test: str, amount: str, variable: str, value: str) -> str:
        condition = f"<condition><if {test}/></condition>" if test else ""
        effect = f'<effect {amount}><set var="{variable}" value="{value}"/></effect>'
        return f"<case>{condition}{effect}</case>"

    def model(trigger: str, rules: list[str]) -> str:
        return f'<model trigger="{trigger}"><rule>{"</rule><rule>".join(rules)}</rule></model>'

    understand = [
        case(f'var="u_u" relation="contains" value="word{n}"', "", "a_u", f"Ask({n})")
        for n in range(rules)
    ]
    track = [
        case(f'var="v{n}" value="Hot"', 'prob="0.6"', f"v{n}", "Cold")
        + case("", 'prob="0.6"', f"v{n}", "Hot")
        for n in range(variables)
    ]
    policy = [
        case(f'var="a_u" value="Ask({n})"', 'util="2"', "a_m", f"Tell({n})")
        + (case("", 'util="-0.5"', "a_m", f"Tell({n})") if n < live else "")
        for n in range(rules)
    ]
    say = [case('var="a_m" value="Tell({N})"', 'util="1"', "u_m", "Number {N}.")]
    models = model("u_u", understand + track) + model("a_u", policy) + model("a_m", say)
    return f"<domain>{models}</domain>"


def timer(path: Path, hypotheses: int) -> Callable[[], float]:
    """Gives the processor time of one more turn, in milliseconds."""
    conversation = Conversation(Settings(str(path)), remember=False)

    def turn() -> float:
        heard = {
            f"word{1 + n % 9} x{next(_SERIAL)}": 0.4 / hypotheses for n in range(1, hypotheses)
        }
        started = time.thread_time()
        acts = conversation.hear({f"word0 x{next(_SERIAL)}": 0.6, **heard}).acts
        assert acts == ["Tell(0)"], acts
        return (time.thread_time() - started) * 1000

    return turn


def teaching(again: int | None = None) -> Iterator[str]:
    """A routine every other turn. After so many, their names are used `again`."""
    for number, move in enumerate(cycle(["wave", "bow", "look left"])):
        yield move
        yield f"call that dance {number * 7 % again if again else number}"


def playing() -> Iterator[str]:
    yield "my name is Ada"
    yield from cycle(["ask me questions", "number one", "number two", "number three", "yes"])


def recording_sizes(scenario: str, lines: Iterator[str]) -> list[float]:
    """Kilobytes, after each of `STORED` turns."""
    with tempfile.TemporaryDirectory() as folder:
        conversation = Conversation(Settings(scenario, data_dir=Path(folder), record=True))
        sizes = []
        for done, wanted in zip((0, *STORED), STORED, strict=False):
            for line in islice(lines, wanted - done):
                conversation.say(line)
            (recording,) = Path(folder).rglob("*.jsonl")
            sizes.append(recording.stat().st_size / 1000)
        return sizes


def saving_times() -> list[float]:
    """The processor time of the turn that saves a routine, with each of `ROUTINES` stored."""
    with tempfile.TemporaryDirectory() as folder:
        conversation, lines = Conversation(Settings("teach", data_dir=Path(folder))), teaching()
        times = []
        for _ in range(ROUTINES[-1] + 5):
            conversation.say(next(lines))
            started = time.thread_time()
            (act,) = conversation.say(next(lines)).acts
            times.append((time.thread_time() - started) * 1000)
            assert act.startswith("SaveRoutine"), act
        return [statistics.median(times[size - 4 : size + 5]) for size in ROUTINES]


def storage() -> None:
    def row(what: str, sizes: tuple[int, ...], figures: list[float], unit: str) -> None:
        small, medium, large = figures
        print(
            f"| {what} | {', '.join(map(str, sizes))} | {small:.1f}, {medium:.1f}, {large:.1f}"
            f" {unit} | {medium / small:.1f}, {large / medium:.1f} |",
            flush=True,
        )

    print("| What | Turns or routines | Cost | Growth |\n|---|---|---|---|")
    for what, scenario, lines in (
        ("new routines", "teach", teaching()),
        ("300 routines, taught over and over", "teach", teaching(again=300)),
        ("one long quiz", "quiz", playing()),
    ):
        row(f"A recording of {what}", STORED, recording_sizes(scenario, lines), "kB")
    row("The turn that saves a routine", ROUTINES, saving_times(), "ms")


def main() -> None:
    print("| Format | What grows | Sizes | Milliseconds a turn | Largest to smallest |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for suffix, write in ("yaml", as_yaml), ("xml", as_xml):
            for what, sizes in SIZES.items():
                turns = []
                for size in sizes:
                    given = {"rules": 10, "variables": 0, "hypotheses": 3, what.split(",")[0]: size}
                    live = size if what == "rules" else LIVE
                    path = Path(folder, f"{next(_SERIAL)}.{suffix}")
                    path.write_text(
                        write(given["rules"], given["variables"], live), encoding="utf-8"
                    )
                    turns.append(timer(path, given["hypotheses"]))
                gc.collect()
                rounds = [[turn() for turn in turns] for _ in range(TURNS)]
                medians = (f"{statistics.median(each):.1f}" for each in zip(*rounds, strict=True))
                growth = ratio_of_medians([[(large, small)] for small, _, large in rounds])
                print(
                    f"| {suffix.upper()} | {what} | {', '.join(map(str, sizes))}"
                    f" | {', '.join(medians)} | {growth} |",
                    flush=True,
                )


if __name__ == "__main__":
    storage() if sys.argv[1:] == ["storage"] else main()
