"""What a copy of the first release's launch files imports."""

from dialogue_manager.bringup.launching import describe

__all__ = ["describe"]
