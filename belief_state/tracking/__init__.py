"""The tracker, which owns the dialogue's state, with its node and what it stores."""
