"""The manager's ROS parameters, among them all that can be set while the dialogue runs."""

import logging
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from belief_state.learning import curved
from belief_state.model import Domain, Value, likeliest, show
from belief_state.tracking import (
    COUNTDOWN,
    SETTING,
    VOICE,
    adjustment,
    given_adjustments,
    parameter_limits,
    read_domain_parameter,
)
from dialogue_events.events import Adjustment, Belief, ControlMode, Event, Session
from dialogue_events.parameters import NodeParameter, ParameterServer, parameters_of
from dialogue_events.settings import DOMAIN_PARAMETER, Settings

_CLOCK_SECONDS = 5.0

_log = logging.getLogger(__name__)


class LiveParameters(ParameterServer):
    """Turns what a client sets into an event, and follows what anything else has changed."""

    listens = (Belief,)
    overhears = (Session,)

    def __init__(self, settings: Settings, domain: Domain) -> None:
        super().__init__(
            [*parameters_of(settings, "dialogue_manager"), *_of_domain(settings, domain)]
        )
        self._settings = settings
        self._last = {name: each.value for name, each in self._parameters.items()}
        self._sources: dict[str, tuple[str, Value]] = {  # in the belief, and the value without one
            COUNTDOWN: ("countdown", settings.countdown),
            **{VOICE[name]: (name.removeprefix(SETTING), 1.0) for name in VOICE},
            **{name: (DOMAIN_PARAMETER + name, value) for name, value in domain.parameters.items()},
        }
        self._believed: list[object] | None = None
        self._clock_check = threading.Timer(_CLOCK_SECONDS, self._miss_clock)
        self._clock_check.daemon = True

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        super().open(node, give)
        if self._settings.use_sim_time:
            self._clock_check.start()

    def handle(self, event: Event) -> None:
        if isinstance(event, Session):
            self._follow("control", event.controls.control)
        elif isinstance(event, Belief):
            believed: list[object] = [m for m in event.marginals if m.variable in self._sources]
            if believed != self._believed:
                self._believed = believed
                for variable, (name, usual) in self._sources.items():
                    self._follow(name, self._in_force(name, likeliest(event, variable), usual))

    def close(self) -> None:
        self._clock_check.cancel()

    def _in_force(self, name: str, value: Value, usual: Value) -> Any:
        """A domain may give its voice any value, of which the robot takes what it can."""
        if isinstance(usual, tuple):
            return _for_ros(value if isinstance(value, tuple) else usual)
        limits = self._parameters[name].limits
        if not isinstance(value, int | float) or (name in ("volume", "rate") and value <= 0):
            return _for_ros(usual)
        return float(min(max(value, limits[0]), limits[1]) if limits else value)

    def _follow(self, name: str, value: Any) -> None:
        """Only a change counts, since what was set may still wait for the robot to finish."""
        if value != self._last[name]:
            self._last[name] = value
            self.show(name, value)

    def _changed(self, name: str, value: Any, before: Any) -> None:
        if name == "control":
            self._give(Adjustment(ControlMode(value)))
            if value == "wizard" != before and not self._settings.console_port:
                _log.warning("With no console, the robot now waits for wizard/choice.")
        elif not name.startswith(DOMAIN_PARAMETER):
            self._give(Adjustment(adjustment(SETTING + name, value)))
        elif value != before:
            written = tuple(value) if isinstance(value, list) else value
            self._give(Adjustment(adjustment(name.removeprefix(DOMAIN_PARAMETER), written)))
        if value != before:
            _log.info("%s is set to %s.", name, value)

    def _miss_clock(self) -> None:
        if not self._node.get_clock().now().nanoseconds:
            _log.warning("use_sim_time is true and nothing is on /clock, so timers stand still.")


def _of_domain(settings: Settings, domain: Domain) -> Iterator[NodeParameter]:
    given, limits = given_adjustments(domain, settings), parameter_limits(domain)
    averaged = curved(domain) if settings.parameters else set()  # over draws, not one value
    for name, usual in domain.parameters.items():
        value, within = _for_ros(given.get(name, usual)), limits.get(name)
        yield NodeParameter(
            DOMAIN_PARAMETER + name,
            value,
            f"a parameter of the domain {domain.name}, which has it at {show(usual)}",
            "shares that add up to 1" if isinstance(usual, tuple) else "",
            within if within and _is_within(_for_ros(usual), within) else None,
            None if name in averaged else partial(_read, domain, name),
        )


def _is_within(value: Any, limits: tuple[float, float]) -> bool:
    return isinstance(value, float) and limits[0] <= value <= limits[1]


def _read(domain: Domain, name: str, text: str) -> Any:
    return _for_ros(read_domain_parameter(domain, name, text))


def _for_ros(value: Any) -> Any:
    return [*map(float, value)] if isinstance(value, tuple) else float(value)
