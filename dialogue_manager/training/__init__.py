"""Learning from recordings, rewards and simulation, and evaluating the result."""
