"""MCAP bags: their messages and files, the node that records them, export and search."""
