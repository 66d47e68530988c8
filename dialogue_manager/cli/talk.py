"""`nao-dialogue talk`."""

from typing import Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.logs import set_level
from dialogue_events.settings import parse_settings


def command(
    words: Annotated[list[str] | None, typer.Argument(metavar="[namespace:=NAME]")] = None,
    namespace: Annotated[str, typer.Option(help="The namespace of the running nodes.")] = "",
) -> None:
    """Type to a dialogue that is running, and see what is said. It ends at the end of input."""
    from dialogue_manager.cli._session import on_interrupt, open_terminal

    for word in words or []:
        if not word.startswith("namespace:="):
            raise InputError(f"talk takes only namespace:=NAME, not '{word}'; it reads stdin")
    settings = parse_settings([f"namespace:={namespace}", *(words or [])])
    set_level(settings.log_level)
    terminal, shell = open_terminal(settings, visitor=True)
    on_interrupt(shell.stop)
    shell.run()
    if terminal.gave_up:
        raise InputError(
            f"no dialogue is ready in the namespace /{settings.namespace}; start one with "
            "`nao-dialogue run`, and use the same namespace and ROS_DOMAIN_ID here"
        )
