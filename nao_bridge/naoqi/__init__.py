"""A real NAO, driven through NAOqi 2.1 or later."""
