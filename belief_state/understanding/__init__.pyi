from .pipeline import Hearing

__all__ = ["Hearing"]
