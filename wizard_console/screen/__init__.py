"""A player's screen: a second, much smaller page that is served beside the console."""
