"""Recording conversations, and replaying, exporting and erasing them."""
