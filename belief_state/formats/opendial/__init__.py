"""OpenDial's XML domains, read into the same engine. Only an XML file imports this."""
