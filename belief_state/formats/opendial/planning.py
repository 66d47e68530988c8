"""Reads the settings that say how far an OpenDial domain looks ahead."""

from collections.abc import Mapping

from belief_state.formats.opendial.document import Element
from belief_state.formats.yaml.schema import MAX_BUDGET, MAX_HORIZON, MAX_SECONDS, PlanningEntry

_TIMEOUT = 500
"""Milliseconds of `timeout` for a second of lookahead, since OpenDial plans for twice as long."""

_WANTED = {
    "horizon": f"a whole number from 1 to {MAX_HORIZON}",
    "discount": "a number from 0 to 1",
    "budget": f"a whole number from 1 to {MAX_BUDGET}",
    "timeout": f"a number of milliseconds above 0, up to {MAX_SECONDS * _TIMEOUT}",
}


def read_planning(settings: Mapping[str, Element]) -> PlanningEntry:
    """At horizon 1 the other settings have no effect, and are not read."""
    given: dict[str, float] = {}
    planning = PlanningEntry()
    for key, wanted in _WANTED.items():
        if element := settings.get(key):
            try:
                number = float(element.text)
                given |= {"seconds": number / _TIMEOUT} if key == "timeout" else {key: number}
                planning = PlanningEntry.model_validate(given)
            except ValueError:
                raise element.error(f"<{key}> is {wanted}, not '{element.text[:40]}'") from None
        if planning.horizon == 1:
            break
    return planning
