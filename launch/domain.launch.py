"""Run a dialogue of your own: domain:=FILE."""

from dialogue_manager.bringup.launching import describe


def generate_launch_description():
    return describe(__file__)
