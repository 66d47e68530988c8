"""How often real voices saying "one" to "four" are taken as that answer to a quiz question.

    spoken_digits.py FOLDER [--asr NAME] [--asr-model NAME]

FOLDER holds files of the Free Spoken Digit Dataset, named as in `3_jackson_0.wav`. Each answers a
question of the shipped quiz that has four choices, with the phrases that the quiz then expects.
"""

import argparse
import csv
import tempfile
from collections import Counter
from pathlib import Path

from dialogue_events.events import Expectation, NBest
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from speech_io.hearing import hear_all
from speech_io.listener import Listener
from speech_io.models import ModelChoice


def quiz_of_four_choices(folder: str) -> Conversation:
    with (config_dir() / "questions.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if all(row)]
    with (bank := Path(folder, "bank.csv")).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return Conversation(Settings("quiz", questions=str(bank)), remember=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--asr", default="whisper")
    parser.add_argument("--asr-model", default="")
    options = parser.parse_args()
    files = sorted(options.folder.glob("[1-4]_*.wav"))
    if not files:
        parser.error(f"{options.folder} has no files such as 3_jackson_0.wav")
    recogniser = ModelChoice(options.asr, options.asr_model).fetch().load()
    endings: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        nao = quiz_of_four_choices(folder)
    for file in files:
        nao.reset()
        asked, listener = nao.say("ask me questions"), Listener(recogniser)
        assert asked.question and len(asked.question[1]) == 4
        listener.expectation = asked.all(Expectation)[-1]
        turns = [nao.send(each) for each in hear_all(listener, file) if isinstance(each, NBest)]
        if not turns:
            endings["not heard"] += 1
            continue
        understood, act = turns[0].understood, turns[0].acts[0]
        meant = f"Answer({file.name[0]})"
        reading = (
            "right" if max(understood, key=understood.__getitem__, default="") == meant else "amiss"
        )
        if act.startswith("Feedback"):
            endings[f"{reading}, and taken at once"] += 1
        elif act.startswith("Echo"):
            endings[f"{reading}, and confirmed in passing"] += 1
        else:
            endings[f"{reading}, and {'confirmed first' if 'Answer' in act else 'not taken'}"] += 1
    for ending, count in endings.most_common():
        print(f"{ending}: {count}/{len(files)} ({count / len(files):.1%})")


if __name__ == "__main__":
    main()
