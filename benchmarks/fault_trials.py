"""One graph's share of `faults.py`: faults at random, with requests and Stops in flight."""

import asyncio
import json
import random
import socket
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import aiohttp
import psutil
from graph.harness import Graph

from belief_state import load_domain
from belief_state.formats.yaml.checks import shapes
from belief_state.model.messages import likeliest
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Choice,
    Decision,
    Floor,
    Health,
    Hypothesis,
    JointState,
    NBest,
    Observation,
    Odometry,
    Outcome,
    Roster,
    Said,
    Session,
    Stop,
    Typed,
)
from dialogue_events.recording import read_recording
from dialogue_events.records import to_record
from nao_bridge.interlock import SILENT_SECONDS
from nao_bridge.notices import load_notices

LISTENS = (
    Behaviour, BehaviourStatus, Belief, Decision, Floor, Health, JointState, Odometry, Roster, Said,
    Session, Stop,
)  # fmt: skip
REACTION = 0.25
"""Seconds after a Stop in which the last readings of a motion may still arrive."""

_MOVES = {
    "look left": "HeadLeft",
    "look right": "HeadRight",
    "step forward": "StepForward",
    "step back": "StepBackward",
}
_TALK = ["back to the quiz", "number one", "what is the score"]
_NOTICES = set(load_notices("en").values())
_FAULTS = {"kill": 4, "stall": 5, "freeze": 1}  # a freeze is a stall that never ends
_PATIENCE = 40.0


def write_brief(folder: Path, say: str) -> Path:
    """The companion with `say` for all its words, no gestures, and a variable to observe."""
    acts = {}
    for name, count in (s for w in load_domain("companion").wordings for s in shapes(w.act)):
        acts[f"{name}({', '.join('_' * count)})" if count else name] = {"say": say, "eyes": "blue"}
    acts["ExecuteMove(X)"] = {"move": "X"} if say else {"eyes": "green"}
    del acts["ExecuteMove(_)"]
    domain = {"import": "companion", "variables": {"gauge": 0}, "acts": acts}
    (folder / "brief.yaml").write_text(json.dumps(domain))
    return folder / "brief.yaml"


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    back: dict[str, list[float]] = field(default_factory=dict)  # seconds, by node
    after_word: float = 0.0  # the longest that a motion went on after a said "stop"
    wrongs: list[str] = field(default_factory=list)


class Trials:
    """Stands in for the child and the wizard, who always takes the best suggestion."""

    def __init__(self, graph: Graph, control: str, seed: int) -> None:
        self.graph, self.control, self.tally = graph, control, Tally()
        self._rng = random.Random(f"{control} {seed}")
        self._stopped = 0.0
        self._closed = False
        self._taken: list[str] = []

    def open(self, *arguments: str) -> None:
        graph = self.graph
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        graph.run(
            *(write_brief(graph.folder, "Oh."), f"control:={self.control}", "countdown:=0.5"),
            *(f"console_port:={port}", "record:=true", "input:=robot", *arguments),
        )
        graph.wait(Roster, lambda roster: roster.incarnations, since=0, timeout=180)
        graph.wait_output("http://")
        threading.Thread(target=lambda: asyncio.run(self._attend(port)), daemon=True).start()
        if self.control == "wizard":
            threading.Thread(target=self._choose, daemon=True).start()
        self._settle("opening")

    def run(self, number: int, faults: int) -> None:
        """Faults in one node or two, a request, an observation, and more often than not a Stop."""
        graph, rng, pids = self.graph, self._rng, self.graph.pids()
        kinds = rng.choices(list(_FAULTS), list(_FAULTS.values()), k=faults)
        struck = dict(zip(rng.sample(sorted(pids), faults), kinds, strict=True))
        text = rng.choice([*_MOVES, *_MOVES, *_TALK])
        stop = rng.choice(["", "", "button", "button", "word"])
        start = graph.mark()
        known = {each.incarnation for each in graph.all(Health, max(start - 400, 0))}
        at: dict[str, float] = {}

        def say(words: str) -> None:
            heard = NBest((Hypothesis(words, 1.0),), f"{words} {number}")
            graph.link.send(Typed(words) if number % 2 else heard)

        def halt() -> None:
            self._stopped = time.time()
            graph.link.send(Stop()) if stop == "button" else say("stop")

        first = rng.uniform(0, 0.7)
        asked = max(first + rng.choice([-0.6, -0.1, -0.01, -0.003, 0.01, 0.3, 1.0]), 0)
        seen = Observation("gauge", (Outcome(str(number + 1), 1.0),))
        plan = [
            (asked, "request", lambda: say(text)),
            (rng.uniform(0, 2), "observation", lambda: graph.link.send(seen)),
        ]
        for when, (node, fault) in zip((first, rng.uniform(0, 2)), struck.items(), strict=False):
            process = psutil.Process(pids[node])
            plan.append((when, node, process.kill if fault == "kill" else process.suspend))
            if fault == "stall":
                plan.append((when + rng.uniform(0.1, 2.5), f"{node} wakes", process.resume))
        if stop:
            plan.append((asked + rng.choice([0.003, 0.02, 0.2, 0.6, 1.2]), "stop", halt))
        began = time.perf_counter()
        for offset, name, do in sorted(plan, key=lambda each: each[0]):
            time.sleep(max(began + offset - time.perf_counter(), 0))
            at[name] = time.perf_counter()
            with suppress(psutil.NoSuchProcess):
                do()

        for node, fault in struck.items():
            woken = at.get(f"{node} wakes", at[node])
            old = set() if fault == "stall" else known
            back = graph.until(partial(self._return, node, old, woken, start), node, _PATIENCE)
            self.tally.back.setdefault(node, []).append(back - at[node])
        self._settle(f"settle {number}")
        with suppress(AssertionError):  # DDS takes up to 3 s to send again what a stall has lost
            graph.wait(
                Belief, lambda b: likeliest(b, "gauge") == number + 1, since=start, timeout=4
            )
        self.tally.counts.update([*kinds, f"stop by {stop}" if stop else "no stop"])
        for wrong in self._judge(start, text, stop, at, number):
            self.tally.counts[wrong] += 1
            offsets = {name: round(when - began, 3) for name, when in at.items()}
            self.tally.wrongs.append(
                f"{self.control} {number}: {wrong}; {struck}, {text!r}, {stop!r}, {offsets}"
                + "".join(self._trace(start, began))
            )

    def close(self) -> None:
        """Hold the recordings to what the graph did."""
        self._closed = True
        files = sorted((self.graph.data_dir / "recordings").glob("*.jsonl"))
        recordings = [read_recording(path) for path in files]
        lists = [each.nbest for r in recordings for each in r.heard]
        lists += [each.cause.nbest for r in recordings for each in r.revisions]
        self.tally.counts["utterances taken but not recorded"] += len(
            set(self._taken) - {each.id for each in lists}
        )
        self.tally.counts["nodes cut off and replaced"] += self.graph.output.count(
            "no longer hears"
        )
        self.tally.counts["recordings beyond the first"] += len(files) - 1

    def _return(self, node: str, old: set[str], since: float, start: int) -> float | None:
        """When a node was first ready again, if it has been."""
        for when, health in self._timed(Health, start):
            ready = health.level != "starting" and health.incarnation not in old
            if when > since and health.node == node and ready:
                return when
        return None

    def _judge(
        self, start: int, text: str, stop: str, at: dict[str, float], number: int
    ) -> list[str]:
        graph, wrongs = self.graph, []
        revisions = {(each.epoch, each.revision): each for each in graph.all(Belief, start)}
        causes = [each.cause for each in revisions.values()]
        taken = [c.nbest for c in causes if c.nbest.hypotheses]
        self._taken += [each.id for each in taken]
        heard = sum(each.hypotheses[0].text == text for each in taken)
        observed = sum(c.observation.values == (Outcome(str(number + 1), 1.0),) for c in causes)
        moving = {each.id for each in graph.all(Behaviour, start) if each.steps}
        ends = graph.all(BehaviourStatus, start)
        made = {each.id for each in ends if each.id in moving and each.outcome == "Done"}
        told = any(said.text in _NOTICES for said in graph.all(Said, start))
        motions = self._motions(start)

        if stop:
            halted = at["stop"]
            if stop == "word":
                late = max((t - halted for t in motions), default=0.0)
                self.tally.after_word = max(self.tally.after_word, late)
                halted += SILENT_SECONDS if "belief_tracker" in at else 0  # which alone reads it
            cut = any(each.id in moving and each.outcome == "Stopped" for each in ends)
            self.tally.counts["motions seen and then stopped"] += bool(cut and motions)
            if any(t > halted + REACTION for t in motions):
                wrongs.append("motion after a Stop")
        rewritten = any(revisions[b.epoch, b.revision] != b for b in graph.all(Belief, start))
        if heard > 1 or observed > 1 or len(moving) > 1 or rewritten or self._repeated(start):
            wrongs.append("doubled")
        answered = bool(made) if text in _MOVES else heard
        self.tally.counts["requests met" if answered else "requests dropped aloud"] += bool(
            answered or (told and not stop)
        )
        believed = any(likeliest(each, "gauge") == number + 1 for each in revisions.values())
        if not (answered or stop or told) or not (believed or told):
            wrongs.append("lost unreported")
        return wrongs

    def _trace(self, start: int, began: float) -> Iterator[str]:
        kinds = (Belief, Behaviour, BehaviourStatus, Floor, Said, Stop)
        for when, event in self._timed(kinds, start):
            shown = to_record(event.cause if isinstance(event, Belief) else event)
            yield f"\n  {when - began:.3f} {type(event).__name__} {str(shown)[:200]}"

    def _motions(self, start: int) -> list[float]:
        """When readings came that differ from the last. A new simulator starts at rest."""
        times, last, incarnation = [], {}, ""
        for when, event in self._timed((JointState, Odometry, Health), max(start - 60, 0)):
            if isinstance(event, Health):
                if event.node == "nao_bridge" and event.incarnation != incarnation:
                    times = [t for t in times if not incarnation or t < when - 1]
                    incarnation, last = event.incarnation, {}
            else:
                if last.get(type(event), event) != event and when >= self.graph.times[start]:
                    times.append(when)
                last[type(event)] = event
        return times

    def _repeated(self, start: int) -> bool:
        """Whether two incarnations of the bridge have both begun one behaviour."""
        begun = {
            (detail.value, health.incarnation)
            for health in self.graph.all(Health, start)
            for detail in health.details
            if detail.key == "behaviour" and detail.value
        }
        return len(begun) > len(dict(begun))

    def _timed(self, kinds: Any, start: int) -> list[tuple[float, Any]]:
        pairs = zip(self.graph.times[start:], self.graph.events[start:], strict=False)
        return [(when, event) for when, event in pairs if isinstance(event, kinds)]

    def _settle(self, identifier: str) -> None:
        """Wait until the request has had its turn, and then until another has."""
        graph, began = self.graph, time.perf_counter()

        def is_quiet() -> bool:
            turns = self._timed((Floor, Belief), max(len(graph.events) - 3000, 0))
            floor = next((each for _, each in reversed(turns) if isinstance(each, Floor)), Floor())
            latest = max(((each.epoch, each.revision) for _, each in turns), default=None)
            is_users = floor.holder == "user" and (floor.epoch, floor.revision) == latest
            return is_users and time.perf_counter() - max(turns[-1][0], began) > 0.6

        graph.until(is_quiet, "the user's turn", _PATIENCE)
        graph.mark()
        graph.link.send(NBest((Hypothesis("thank you", 1.0),), identifier))
        heard = graph.wait(Belief, lambda b: b.cause.nbest.id == identifier, timeout=_PATIENCE)
        graph.wait(
            Floor, lambda f: f.holder == "user" and f.revision >= heard.revision, timeout=_PATIENCE
        )

    async def _attend(self, port: int) -> None:
        """Keep a page open on the console, without which a countdown stands still."""
        async with aiohttp.ClientSession() as session:
            while not self._closed:
                with suppress(aiohttp.ClientError, OSError, asyncio.TimeoutError):
                    async with session.ws_connect(f"http://127.0.0.1:{port}/socket") as page:
                        async for _ in page:
                            await page.send_str("seen")
                await asyncio.sleep(0.3)

    def _choose(self) -> None:
        place, latest, decisions, last = 0, {}, {}, ((0, 0), 0.0)
        while not self._closed:
            time.sleep(0.02)
            arrived = self.graph.events[place:]
            place += len(arrived)
            for event in arrived:
                latest[type(event)] = event
                if isinstance(event, Decision):
                    decisions[event.controller] = event
            belief, floor = latest.get(Belief, Belief()), latest.get(Floor, Floor())
            turn = (belief.epoch, belief.revision)
            current = [d for _, d in sorted(decisions.items()) if (d.epoch, d.revision) == turn]
            best = next((d.candidates[0].act for d in current if d.active and d.candidates), "Wait")
            asks = floor.holder == "wizard" and (floor.epoch, floor.revision) == turn
            is_new = turn != last[0] or time.monotonic() - last[1] > 2  # a click may be lost
            cancelled = belief.asked < self._stopped and best.startswith(("Execute", "Switch"))
            if asks and len(current) == len(decisions) and is_new and not cancelled:
                last = (turn, time.monotonic())
                self.graph.link.send(Choice(*turn, "robot", best))
