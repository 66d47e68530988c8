"""`nao-dialogue replay`: a recording against today's domain."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.events import WAIT
from dialogue_manager.cli import _options as options

if TYPE_CHECKING:
    from dialogue_manager.recording.replay import Comparison


def command(
    recordings: Annotated[list[Path], typer.Argument(help="Recordings, or folders of them.")],
    domain: Annotated[
        str, typer.Option(help="A scenario or file; by default the recorded one.")
    ] = "",
    parameters: options.Parameters = "",
    questions: options.Questions = "",
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a turn.")] = False,
) -> None:
    """Run recordings against today's domain, and show where its decisions now differ."""
    from dialogue_manager.recording.replay import Replay
    from dialogue_manager.recording.store import read_recordings

    for path, recording in read_recordings(recordings, _warn).items():
        header = recording.header
        try:
            settings = options.settings_from(
                domain=domain or header.domain_source or header.domain,
                parameters=parameters or header.files.get("parameters", ""),
                questions=questions or header.files.get("questions", ""),
                seed=header.seed,
            )
            replay = Replay(recording, settings)
        except InputError as error:
            raise InputError(
                f"{path}: {error}\nName other files with --domain, --parameters or --questions."
            ) from None
        compared = list(replay.comparisons())
        for warning in replay.warnings:
            _warn(warning)
        if as_json:
            for each in compared:
                print(json.dumps({"recording": str(path), **_facts(each)}))
            continue
        differing = [each for each in compared if each.differs]
        changed = "the same" if replay.domain.fingerprint == header.fingerprint else "changed"
        print(f"{path}: {len(differing)} of {len(compared)} decisions differ (domain {changed})")
        for each in differing:
            print(_plain(each))


def _warn(warning: str) -> None:
    print(f"nao-dialogue: {warning}", file=sys.stderr)


def _facts(comparison: "Comparison") -> dict[str, object]:
    turn = comparison.turn
    hypotheses = turn.heard.hypotheses or turn.belief.cause.nbest.hypotheses
    heard = max(hypotheses, key=lambda each: each.probability, default=None)
    return {
        "turn": comparison.number,
        "heard": heard.text if heard else "",
        "recorded": turn.act,
        "chosen_by": turn.chosen_by,
        "suggested": turn.candidates[0].act if turn.candidates else WAIT,
        "now": comparison.now,
        "differs": comparison.differs,
    }


def _plain(comparison: "Comparison") -> str:
    turn, facts = comparison.turn, _facts(comparison)
    heard, suggested = facts["heard"], facts["suggested"]
    where = f"turn {comparison.number}" if comparison.number else "between turns"
    lines = [
        f"  {where}" + (f', after "{heard}"' if heard else ""),
        f"    recorded  {turn.act}" + (f" ({turn.chosen_by})" if turn.chosen_by else ""),
        *([f"    suggested {suggested}"] if suggested != turn.act else []),
        f"    now       {comparison.now}",
    ]
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)
