"""`nao-dialogue rviz`."""

import typer

from dialogue_manager.cli._viewing import Namespace, namespace_in


def command(words: Namespace = None) -> None:
    """Show the running robot in RViz, with its path and its camera."""
    from dialogue_manager.views.opening import open_rviz

    raise typer.Exit(open_rviz(namespace_in(words)))
