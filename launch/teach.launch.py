"""Teach the robot moves by voice."""

from dialogue_manager.bringup.launching import describe


def generate_launch_description():
    return describe(__file__)
