"""Lays the words of a language over the files of a domain."""
