"""`nao-dialogue questions`: show a bank as the robot will play it."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[
        Path | None, typer.Argument(help="A bank; without it, the shipped one.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """Show a question bank as the robot will play it, and what it must skip."""
    from hrl_controller.quiz.banks import load_bank
    from hrl_controller.quiz.questions import DIFFICULTIES

    bank = load_bank(file)
    if as_json:
        listed = [
            {"text": each.text, "choices": each.choices, "answer": each.answer_text}
            | ({"accepted": list(map(asdict, each.accepted))} if each.accepted else {})
            | ({"picture": each.picture} if each.picture else {})
            for each in bank.questions
        ]
        print(json.dumps(listed, indent=1))
    else:
        for each in bank.questions:
            print(f"{each.text}  [{each.topic}, {DIFFICULTIES[each.difficulty]}]")
            if each.picture:
                print(f"    picture: {each.picture}")
            for answer in each.accepted:
                print(f"  {'*' if answer.right else ' '} {answer.described}")
            for index, choice in enumerate(each.choices):
                print(f"  {'*' if index == each.answer else ' '} {index + 1}. {choice}")
        print(f"\n{len(bank)} to play, {len(bank.skipped)} skipped. * marks the right answer.")
    sys.stdout.flush()
    for skipped in bank.skipped:
        print(f"{file}:{skipped.line}: skipped: {skipped.reason}", file=sys.stderr)
