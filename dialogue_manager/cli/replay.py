"""`nao-dialogue replay`: a recording against today's domain."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.events import WAIT
from dialogue_events.paths import default_data_dir
from dialogue_manager.cli import _options as options

if TYPE_CHECKING:
    from dialogue_manager.recording.details import Difference
    from dialogue_manager.recording.replay import Comparison


def command(
    recordings: Annotated[list[Path], typer.Argument(help="Recordings, or folders of them.")],
    domain: Annotated[
        str, typer.Option(help="A scenario or file; by default the recorded one.")
    ] = "",
    parameters: options.Parameters = "",
    questions: options.Questions = "",
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a turn.")] = False,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict", help="Compare slots and wording too; status 1 if anything differs."
        ),
    ] = False,
    save: options.Save = None,
    language: options.Language = "",
) -> None:
    """Run recordings against today's domain, and show where its decisions now differ."""
    from dialogue_manager.recording.replay import Replay
    from dialogue_manager.recording.store import read_recordings, recording_files
    from dialogue_manager.testing.saving import History, check_free

    read = read_recordings(recordings, _warn)
    is_whole = len(read) == len(recording_files(recordings))
    status = 0 if is_whole else 2
    if save:
        check_free(save := options.as_test(save))
        if len(read) > 1:
            raise InputError(f"--save takes one recording, and here are {len(read)}")
    for path, recording in read.items():
        header = recording.header
        try:
            settings = options.settings_from(
                domain=domain or header.domain_source or header.domain,
                parameters=parameters or header.files.get("parameters", ""),
                questions=questions or header.files.get("questions", ""),
                motions=header.files.get("motions", "") if save else "",
                seed=header.seed,
                data_dir=_data_dir(path),
                language=language or header.language,
            )
            replay = Replay(recording, settings, strict)
        except InputError as error:
            raise InputError(
                f"{path}: {error}\nName other files with --domain, --parameters or --questions."
            ) from None
        compared = list(replay.comparisons())
        for warning in replay.warnings:
            _warn(warning)
        differing = [each for each in compared if each.differs]
        details = replay.details.found if replay.details else []
        if differing or details or replay.warnings:
            status = status or 1
        if as_json:
            for facts in (*map(_facts, compared), *map(asdict, details)):
                print(json.dumps({"recording": str(path), **facts}))
        else:
            changed = "the same" if replay.domain.fingerprint == header.fingerprint else "changed"
            counts = f"{len(differing)} of {len(compared)} decisions differ"
            counts += f", other differences: {len(details)}" if strict else ""
            print(f"{path}: {counts} (domain {changed})")
            shown = [(each.turn.time, _plain(each)) for each in differing]
            shown += [(each.time, _plain_detail(each)) for each in details]
            for _, lines in sorted(shown, key=lambda each: each[0]):
                print(
                    *("".join(c if c.isprintable() else " " for c in line) for line in lines),
                    sep="\n",
                )
        if save:
            print(History.recorded(recording, settings).save(save, replay.domain), file=sys.stderr)
    if strict:
        raise typer.Exit(status)


def _data_dir(recording: Path) -> Path:
    """The folder that has the banks which a teacher loaded, if the recording is still in it."""
    from hrl_controller.quiz.shelf import FOLDER

    around = (each for each in recording.resolve().parents if (each / FOLDER).is_dir())
    return next(around, default_data_dir())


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


def _plain(comparison: "Comparison") -> list[str]:
    turn, facts = comparison.turn, _facts(comparison)
    heard, suggested = facts["heard"], facts["suggested"]
    where = f"turn {comparison.number}" if comparison.number else "between turns"
    return [
        f"  {where}" + (f', after "{heard}"' if heard else ""),
        f"    recorded  {turn.act}" + (f" ({turn.chosen_by})" if turn.chosen_by else ""),
        *([f"    suggested {suggested}"] if suggested != turn.act else []),
        f"    now       {comparison.now}",
    ]


def _plain_detail(detail: "Difference") -> list[str]:
    after = f', after "{detail.heard}"' if detail.heard else ""
    return [
        f"  {detail.what}{after}",
        f"    recorded  {detail.recorded}",
        f"    now       {detail.now}",
    ]
