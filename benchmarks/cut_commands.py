"""Whether commands that are cut short move the robot, and whole ones still do.

    cut_commands.py FOLDER [--asr NAME] [--asr-model NAME] [--lists FILE]

FOLDER is made by `cut_corpus.py`. Each file is the first utterance of a `teach` dialogue, heard
with the phrases that the dialogue expects. To compare releases, put another on PYTHONPATH.
`--lists` keeps what was heard, so that a changed dialogue can be tried without decoding again.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import soundfile

from dialogue_events.events import Expectation, NBest
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from speech_io.audio import RATE
from speech_io.listener import Listener
from speech_io.models import ModelChoice
from speech_io.recogniser import Recogniser

LEAD_IN = round(2.6 * RATE)  # a live microphone has heard the room already


def hear(recogniser: Recogniser, path: Path, expectation: Expectation) -> list[NBest]:
    samples, listener = soundfile.read(path, dtype="float32")[0], Listener(recogniser)
    listener.expectation = expectation
    listener.survey(samples[:LEAD_IN])
    events = [*listener.feed(samples[LEAD_IN:]), *listener.flush()]
    return [event for event in events if isinstance(event, NBest)]


def ending(nao: Conversation, heard: list[list[tuple[str, float]]], move: str) -> str:
    turns = [nao.hear(dict(each)) for each in heard]
    if motions := [each for turn in turns for each in turn.motions]:
        return "made the move" if motions == [move] else "made another move"
    if not turns:
        return "heard nothing"
    if f"AskConfirm({move})" in turns[-1].acts:
        return "offered the move"
    return "asked" if turns[-1].say.endswith("?") else "said something else"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--asr", default="whisper")
    parser.add_argument("--asr-model", default="")
    parser.add_argument("--lists", type=Path, help="read the N-best lists from here, or write them")
    options = parser.parse_args()
    kept = json.loads(options.lists.read_text()) if options.lists and options.lists.exists() else {}
    recogniser = ModelChoice(options.asr, options.asr_model).fetch().load()
    nao = Conversation(Settings("teach"), remember=False)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in map(json.loads, (options.folder / "index.jsonl").read_text().splitlines()):
        nao.reset()
        if row["file"] not in kept:
            found = hear(recogniser, options.folder / row["file"], nao.opening.all(Expectation)[-1])
            kept[row["file"]] = [[(h.text, h.probability) for h in n.hypotheses] for n in found]
        heard = kept[row["file"]]
        result, group = ending(nao, heard, row["move"]), "cut" if row["cut"] else "whole"
        for part in {"", row["cut"], "clean" if row["noise"] == "clean" else "noisy"}:
            counts[f"{group} {part}".strip()][result] += 1
        if result.startswith("made") if row["cut"] else result != "made the move":
            print(*row.values(), result, [each[:3] for each in heard], sep=" | ", flush=True)
    if options.lists:
        options.lists.write_text(json.dumps(kept))
    for group, count in sorted(counts.items()):
        print(f"{group} ({count.total()}):", ", ".join(f"{n} {e}" for e, n in count.most_common()))


if __name__ == "__main__":
    main()
