"""What the manager's services and the manager say to each other. None of it has a topic."""

from dataclasses import dataclass

from dialogue_events.events import Event


@dataclass(frozen=True, slots=True)
class Inquiry(Event):
    """Asks for the `Declarations`."""


@dataclass(frozen=True, slots=True)
class Declarations(Event):
    """The domain's variables. An OpenDial domain declares none, and may have any."""

    variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StartOver(Event):
    """Asks for a new conversation, with the same participant and condition."""
