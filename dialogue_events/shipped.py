"""The stages that come with this project, registered as a lab's own would be."""

from dialogue_events.plugins import register

# Recognisers, voices and robots

# Understanders

# Policies and generators
