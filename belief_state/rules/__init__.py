"""The rule language: its syntax, conditions, effects and functions, and ranking by utility."""
