"""Reading domain files, in YAML or in OpenDial's XML."""
