from .loading import load_domain
from .yaml.checks import needs_wordings, shapes, suspicions
from .yaml.display import Display, as_text, read_display
from .yaml.schema import Many, Written

__all__ = [
    "Display",
    "Many",
    "Written",
    "as_text",
    "load_domain",
    "needs_wordings",
    "read_display",
    "shapes",
    "suspicions",
]
