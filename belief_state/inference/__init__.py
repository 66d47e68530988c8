"""Applying rules to a belief: the engine, sparse inference, and pgmpy as its reference."""
