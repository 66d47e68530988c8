"""`nao-dialogue forget`: erase a participant."""

import sys
from typing import Annotated

import typer

from dialogue_events.errors import InputError, hint
from dialogue_manager.cli import _options as options

_WHO = "The participant's code, or the name of a child who had none; code:X or name:X to say which."


def command(
    participant: Annotated[str, typer.Argument(help=_WHO)],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list what would go.")] = False,
    data_dir: options.DataDir = "",
) -> None:
    """Delete a child's recordings, audio, bags and profile, and name what else mentions them."""
    from dialogue_manager.recording.erasure import listing, traces_of

    folder = options.settings_from(data_dir=data_dir).data_dir
    traces = traces_of(folder, participant)
    for each in traces.erase(dry_run):
        print("Would delete" if dry_run else "Deleted", each)
    if places := traces.remains():
        print(listing(places, dry_run))
    for warning in traces.warnings:
        print(f"nao-dialogue: {warning}", file=sys.stderr)
    if traces.has_failed:
        raise InputError("not everything could be checked and deleted; mend that, and repeat this")
    if not (traces.is_known or traces.files):
        verdict = "is filed under" if places or traces.warnings else "is stored about"
        mend = "" if places else hint(participant, traces.others)
        raise InputError(f"nothing {verdict} '{participant}' in {folder}{mend}")
