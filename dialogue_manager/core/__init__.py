"""The manager: committing acts, taking turns, the wizard's part, and generation."""
