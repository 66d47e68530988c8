"""`nao-dialogue chat`: the whole dialogue in one process."""

import io
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.settings import DEFAULT_SCENARIO
from dialogue_manager.cli import _options as options

if TYPE_CHECKING:
    from dialogue_manager.conversation import Exchange


def command(
    scenario: options.Scenario = DEFAULT_SCENARIO,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a turn.")] = False,
    seed: options.Seed = 0,
    data_dir: options.DataDir = "",
    questions: options.Questions = "",
    parameters: options.Parameters = "",
    motions: options.Motions = "",
    inference: Annotated[str, typer.Option(help="sparse or pgmpy.")] = "sparse",
    record: Annotated[bool, typer.Option("--record", help="Keep a recording.")] = False,
    llm: Annotated[str, typer.Option(metavar="URL", help="An OpenAI-compatible chat server.")] = "",
    llm_model: Annotated[str, typer.Option(metavar="NAME", help="Which of its models.")] = "",
    save: options.Save = None,
    language: options.Language = "",
) -> None:
    """Hold a dialogue by typing, with no ROS, audio or simulator.

    /why explains the last act, /reset starts again, and /save FILE writes the dialogue so far as a
    test. A file that you change is reloaded.
    """
    from dialogue_manager.cli import _chat_lines as chat_lines
    from dialogue_manager.cli._reloading import Reloader
    from dialogue_manager.conversation import Conversation
    from dialogue_manager.recording.recorder import FOLDER
    from dialogue_manager.testing.saving import History, check_free

    settings = options.settings_from(
        domain=scenario, seed=seed, data_dir=data_dir, questions=questions,
        parameters=parameters, motions=motions, inference=inference, record=record or "auto",
        llm=llm, llm_model=llm_model, language=language,
    )  # fmt: skip
    if save:
        check_free(save := options.as_test(save))
    conversation = Conversation(settings)
    reloader, history = Reloader(conversation, settings), History.of(conversation, settings)
    for warning in conversation.domain.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    if record:
        print(f"Recording in {settings.data_dir / FOLDER}", file=sys.stderr)
    interactive = sys.stdin.isatty() and not as_json
    if interactive:
        print(
            "Type to the robot. /why explains its last act, /save FILE makes a test, Ctrl-D ends."
        )
    last, malformed = conversation.opening, False
    if text := chat_lines.as_json(last) if as_json else _plain(last):
        print(text, flush=True)
    for number, line in enumerate(iter(lambda: _read(interactive), ""), start=1):
        more: dict[str, object] = {}
        for news in reloader.refresh():
            print(news, file=sys.stderr, flush=True)
        turn, why = conversation.send(), list[str]()
        try:
            if line.strip().lower() == "/why":
                more["why"] = why = list(chat_lines.explain(last))
            elif named := re.fullmatch(r"/save\s+(.+)", line.strip(), re.I):
                print(
                    history.save(_test_file(named[1]), conversation.domain),
                    file=sys.stderr,
                    flush=True,
                )
            else:
                turn = chat_lines.play(conversation, line, history)
        except InputError as error:
            malformed |= isinstance(error, chat_lines.MalformedLineError)
            more["error"] = str(error)
            print(f"nao-dialogue: line {number}: {error}", file=sys.stderr, flush=True)
        last = turn if turn.acts or turn.understood else last
        if text := chat_lines.as_json(turn, **more) if as_json else "\n".join(why) or _plain(turn):
            print(text, flush=True)
    conversation.close()
    if save:
        print(history.save(save, conversation.domain), file=sys.stderr)
    if malformed and not interactive:
        raise typer.Exit(2)


def _read(interactive: bool) -> str:
    if interactive:
        print("you: ", end="", flush=True)
    try:
        return sys.stdin.readline()
    except KeyboardInterrupt:
        if not interactive:
            raise
        return ""  # as Ctrl-D does, so that --save loses nothing


def _test_file(typed: str) -> Path:
    path = Path(os.path.expanduser(typed.strip("\"'")))  # noqa: PTH111, which fails for "~nobody"
    return options.as_test(path)


def _plain(turn: "Exchange") -> str:
    from dialogue_events.events import Alert
    from dialogue_manager.cli._terminal import alert_line

    moves = f"[{', '.join(turn.motions)}]" if turn.motions else ""
    said = f"nao: {' '.join(filter(None, [turn.say, moves]))}" if turn.say or moves else ""
    return "\n".join(filter(None, [*map(alert_line, turn.all(Alert)), said]))
