"""Reading a domain's YAML files into rules."""
