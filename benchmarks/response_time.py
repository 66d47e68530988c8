"""How soon the robot answers, at the audio devices and through the whole graph.

    response_time.py [--turns N] [--paused N] [--piper NAME] [name:=value ...]

A private PulseAudio carries the sound of a run of `companion`, with Whisper unless you say
otherwise. It times expected commands, quiz answers and requests that are not expected, N turns of
each. In the same run it counts the utterances of sentences/pauses.tsv that a pause of 0.8 to 1.5 s
cuts. The user's voice is eSpeak's, or one of Piper's.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[1] / "test"))
import pulse
from graph.harness import Graph
from pauses import Speaker, halting, speakers, texts, unfinished

from dialogue_events.events import Behaviour, Floor, NBest, OpenQuestion, Roster, Typed

COMMANDS = ["lift your left arm", "yes", "look right", "no", "lower both arms", "look up"]
ANSWERS = ["{1}", "number two", "{2}", "one"]
UNEXPECTED = ["could you look to the left", "yeah", "now raise the right hand", "thank you"]
FIRST_SOUND = "end of speech to first sound"
TIMES = [FIRST_SOUND, "end of speech to the behaviour, with its moves"]
SLOW = 1.0
LISTENS = (Roster, NBest, Behaviour, Floor, OpenQuestion)
EXERCISE, QUIZ = "let's do some exercise", "ask me questions"


class User:
    """Speaks into the room, and hears the robot."""

    def __init__(self, graph: Graph, room: pulse.Room, speak: Speaker) -> None:
        self._graph, self._room, self._speak = graph, room, speak
        self._microphone, self._speaker = room.record("room"), room.record("robot")

    def open(self, opening: str) -> None:
        self.type("goodbye")
        self.type(opening)

    def ask_for_question(self) -> None:
        if len(self._choices()) < 2:
            self.open(QUIZ)

    def type(self, text: str) -> float:
        """The time to the robot's first sound."""
        self._graph.mark()
        sent = time.monotonic()
        self._graph.send(Typed(text))
        self._answered()
        return self._first_sound(sent) - sent

    def say(self, text: str) -> list[float]:
        """Each of the `TIMES`."""
        self._graph.mark()
        self._room.play(self._speak(text.format("", *self._choices())))
        self._answered()
        ended = pulse.audible(self._microphone)[-1]
        times = [self._first_sound(ended) - ended, self._arrival(Behaviour) - ended]
        if times[0] > SLOW:
            print(
                f"  {text}: {times[0]:.2f} s, heard as {self._graph.all(NBest)[-1].hypotheses[:2]}"
            )
        return times

    def is_cut(self, utterance: str, seconds: float) -> bool:
        """Also if the robot answered the first half, and so was deaf to the second."""
        since = self._graph.mark()
        self._room.play(halting(self._speak, utterance, self._choices(), seconds))
        self._answered()
        heard = self._graph.all(NBest, since)
        if cut := len(heard) > 1 or self._arrival(NBest) < pulse.audible(self._microphone)[-1]:
            print(f"  {utterance} ({seconds:.2f} s): {texts(heard)}")
        return cut

    def _choices(self) -> list[str]:
        asked = self._graph.all(OpenQuestion)
        return asked[-1].lines.splitlines()[1:] if asked else []

    def _arrival(self, kind: type) -> float:
        """When the first such event came, on the clock of the recordings."""
        event = self._graph.wait(kind)
        place = next(n for n, each in enumerate(self._graph.events) if each is event)
        return self._graph.times[place] + time.monotonic() - time.perf_counter()

    def _answered(self) -> None:
        """Wait for the user's turn, and for the robot's ears to open."""
        graph = self._graph
        graph.wait(NBest)
        graph.wait(Floor, lambda f: (f.holder, f.heard) == ("user", graph.all(NBest)[-1].id))
        time.sleep(0.5)

    def _first_sound(self, after: float) -> float:
        return next(at for at in pulse.audible(self._speaker) if at > after)


def show(title: str, stages: list[str], turns: list[list[float]]) -> None:
    print(f"{title}, {len(turns)} turns")
    for stage, times in zip(stages, 1000 * np.array(turns).T, strict=True):
        median, p95 = np.median(times), np.percentile(times, 95)
        print(f"  {stage}: median {median:.0f} ms, p95 {p95:.0f} ms", flush=True)


def time_turns(user: User, count: int) -> None:
    def some(listed: list[str]) -> list[str]:
        return [listed[turn % len(listed)] for turn in range(count)]

    user.type(EXERCISE)
    commands = [user.say(text) for text in some(COMMANDS)]
    show("Expected commands", TIMES, commands)
    show("Not expected", [FIRST_SOUND], [user.say(text)[:1] for text in some(UNEXPECTED)])
    show("Typed", ["text to first sound"], [[user.type(text)] for text in COMMANDS[:count]])
    answers = []
    for text in some(ANSWERS):
        user.ask_for_question()
        answers.append(user.say(text))
    show("Quiz answers", TIMES, answers)
    show("All that was expected", TIMES, commands + answers)


def count_cuts(user: User, count: int) -> None:
    random, rows, cuts, opened = Random(0), unfinished("check"), 0, ""
    for opening, utterance in sorted(rows := random.sample(rows, min(count, len(rows)))):
        if opening == QUIZ:
            user.ask_for_question()
        elif opening != EXERCISE or opened != EXERCISE:
            user.open(opening)
        cuts, opened = cuts + user.is_cut(utterance, random.uniform(0.8, 1.5)), opening
    print(f"Cut by a pause of 0.8 to 1.5 s: {cuts} of {len(rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--paused", type=int, default=20)
    parser.add_argument("--piper", metavar="NAME")
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_args()
    (speak,) = speakers([], [options.piper]) if options.piper else speakers(["en-us"], [])
    with (
        tempfile.TemporaryDirectory() as folder,
        pulse.room() as room,
        Graph(folder, listens=LISTENS) as graph,
    ):
        graph.environment |= room.devices
        user = User(graph, room, speak)
        graph.run("companion", "input:=mic", *options.arguments)
        graph.wait_ready()
        if options.turns:
            time_turns(user, options.turns)
        count_cuts(user, options.paused)


if __name__ == "__main__":
    main()
