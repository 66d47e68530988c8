"""`nao-dialogue rqt`."""

import typer

from dialogue_manager.cli._viewing import Namespace, namespace_in


def command(words: Namespace = None) -> None:
    """Show a running dialogue in rqt: its pipeline, last turn, numbers and warnings."""
    from dialogue_manager.views.opening import open_rqt

    raise typer.Exit(open_rqt(namespace_in(words)))
