"""Building the nodes of a run, starting them, and keeping them running."""
