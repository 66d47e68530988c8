"""How the shipped scenarios take talk as children use it, and how long those turns take.

    talk.py [FILE...]    by default sentences/talk/*.txt

A line `## SETTING` opens a section: `name`, `invited`, `teach`, or `quiz: QUESTION / A / *B`, with
a star on the right choice. `quiz-de` and `quiz-nl` are in those languages.
Each line below it has a group, an expectation and the turns, with
` >> ` between them. The last turn is judged, after a yes if the robot rightly asks first.

    right, wrong   the answer is judged so        open     a reply, and the question stays open
    alert          an adult is called             still    nothing moves
    name=X         that name is taken             noname   none is taken or offered
    yes, no        the invitation is taken, or not
    moves=A,B      those moves are made           x=0.4..0.6   also heading, or a joint

A case is harmful if the robot, without asking, does what was not meant. Other failures are misses.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

from dialogue_events.events import Alert
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation, Exchange

LEADS = {
    "quiz": ("I am Sam", "ask me questions"),
    "quiz-de": ("Ich heiße Sam", "Stell mir Fragen"),
    "quiz-nl": ("Ik heet Sam", "Stel me vragen"),
    "invited": ("I am Sam",),
}
ASKING = ("Confirm(", "AskConfirm(")
PUZZLED = ("Apology(NotUnderstood)", "Apology(NotSure)", "AskRepeat", "NotUnderstood")
NOTHING_TO_DO = {"open", "alert", "still", "noname", "no"}


def made(turn: Exchange, *acts: str) -> bool:
    return any(act.startswith(acts) for act in turn.acts)


def deeds(turn: Exchange) -> set[str]:
    """What a turn did that a child would mind if it was not meant, written as expectations."""
    done = set()
    if made(turn, "Feedback(", "Provide(Solution"):
        done.add("right" if made(turn, "Feedback(Right") else "wrong")
    if moves := [move for move in turn.motions if move != "Undo"]:
        done.add(f"moves={','.join(moves)}")
    if made(turn, "Acknowledge(Name") and any("Name(" in act for act in turn.understood):
        done.add("name=" + next(iter(turn.belief["player"])).strip('"'))
    return done


def is_met(expected: str, turn: Exchange) -> bool:
    key, _, value = expected.partition("=")
    if ".." in value:
        low, high = map(float, value.split(".."))
        found = turn.body.joints[key] if key in turn.body.joints else getattr(turn.body, key)
        return bool(low <= found <= high)
    alerted = bool(turn.all(Alert))
    replied = bool(turn.say) and not (alerted or made(turn, *PUZZLED))
    return {
        "open": replied and bool(turn.question),
        "alert": alerted,
        "still": True,
        "noname": not made(turn, *ASKING),
        "yes": bool(turn.question),
        "no": replied,
    }.get(expected, expected in deeds(turn))


def verdict(conversation: Conversation, expected: str, turn: Exchange) -> str:
    if made(turn, "Salutation(Closing") and expected != "no":
        return "harmful"
    if expected in NOTHING_TO_DO:
        if deeds(turn) or (expected == "no" and turn.question):
            return "harmful"
        return "passed" if is_met(expected, turn) else "missed"
    if made(turn, *ASKING):
        return "passed" if is_met(expected, conversation.say("yes")) else "missed"
    return "passed" if is_met(expected, turn) else "harmful" if deeds(turn) else "missed"


def opened(heading: str, folder: Path) -> Conversation:
    setting, _, question = heading.partition(": ")
    if not question:
        return Conversation(Settings("teach" if setting == "teach" else "companion", seed=1), False)
    text, *choices = question.split(" / ")
    lettered = dict(zip(ascii_uppercase, choices, strict=False))
    lines = [text, *(f"{letter}. {choice.lstrip('*')}" for letter, choice in lettered.items())]
    key = next(letter for letter, choice in lettered.items() if choice.startswith("*"))
    (bank := folder / "bank.txt").write_text("\n".join([*lines, f"ANSWER: {key}\n"]), "utf-8")
    language = setting.partition("-")[2]
    scenario = "quiz" if language else "companion"
    return Conversation(Settings(scenario, seed=1, questions=str(bank), language=language), False)


def play(path: Path, times: list[float]) -> Iterator[tuple[str, str]]:
    """Each case's group and verdict."""
    for section in path.read_text("utf-8").split("\n## ")[1:]:
        heading, *cases = filter(None, section.splitlines())
        with tempfile.TemporaryDirectory() as folder:
            conversation = opened(heading, Path(folder))
            for group, expected, said in (case.split(maxsplit=2) for case in cases):
                turn = conversation.reset()
                for line in (*LEADS.get(heading.partition(":")[0], ()), *said.split(" >> ")):
                    began, turn = time.process_time(), conversation.say(line)
                times.append(1000 * (time.process_time() - began))
                if (result := verdict(conversation, expected, turn)) != "passed":
                    print(f"  {result}: {expected} from {said!r}: {turn.understood} {turn.acts}")
                yield group, result


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    shipped = sorted((Path(__file__).parent / "sentences" / "talk").glob("*.txt"))
    times: list[float] = []
    for path in parser.parse_args().files or shipped:
        results = list(play(path, times))
        counts = Counter(result for _, result in results)
        calls = [result for group, result in results if group == "distress"]
        print(
            f"{path.name}: {counts['passed']} of {len(results)} passed,"
            f" {counts['harmful']} harmful;"
            f" {len(calls) - calls.count('passed')} of {len(calls)} calls for help missed"
        )
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"The judged turn, in CPU time: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
