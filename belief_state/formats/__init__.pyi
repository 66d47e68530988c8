from .loading import language_gaps, load_domain
from .opendial.effects import Setting
from .question import QUESTION, QUESTION_WORDS, REPLY, forms_of, question_domain
from .scenarios import find_domain, scenario_names
from .yaml.alerts import ALERTED, COMFORT, OVER, WAITING, read_alerts
from .yaml.checks import needs_wordings, shapes, suspicions
from .yaml.display import Display, as_text, read_display
from .yaml.json_schema import json_schema
from .yaml.schema import Many, Written

__all__ = [
    "ALERTED",
    "COMFORT",
    "OVER",
    "QUESTION",
    "QUESTION_WORDS",
    "REPLY",
    "WAITING",
    "Display",
    "Many",
    "Setting",
    "Written",
    "as_text",
    "find_domain",
    "forms_of",
    "json_schema",
    "language_gaps",
    "load_domain",
    "needs_wordings",
    "question_domain",
    "read_alerts",
    "read_display",
    "scenario_names",
    "shapes",
    "suspicions",
]
