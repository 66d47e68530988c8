"""The quiz and the teaching of moves, in one conversation."""

from dialogue_manager.bringup.launching import describe


def generate_launch_description():
    return describe(__file__)
