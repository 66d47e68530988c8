"""Play the quiz with the robot."""

from dialogue_manager.bringup.launching import describe


def generate_launch_description():
    return describe(__file__)
