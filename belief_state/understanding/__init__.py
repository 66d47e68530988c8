"""The understanding stage: from what was heard to the user's acts."""
