"""Builds the policies and generators that a domain names, and contains their faults."""

import inspect
import logging
from collections.abc import Callable
from dataclasses import asdict, is_dataclass
from types import GeneratorType
from typing import Any, NoReturn, TypeVar

from pydantic import ValidationError

from belief_state.model import Domain
from dialogue_events import plugins
from dialogue_events.errors import InputError
from dialogue_events.logs import Private
from dialogue_events.records import from_record

_T = TypeVar("_T")

_log = logging.getLogger(__name__)


def named(domain: Domain, key: str, check: Callable[[str], object]) -> list[str]:
    """The names under `key` in the first file that has any. `check` raises for a bad one."""
    file = next((each for each in domain.files if each.data.get(key)), None)
    if not file:
        return []
    names = file.data[key] if isinstance(file.data[key], list) else [file.data[key]]
    for index, name in enumerate(names):
        try:
            check(name)
        except InputError as error:
            raise file.error((key, index), str(error)) from None
    return list(dict.fromkeys(names))


def build(stage: str, name: str, method: str, **offered: object) -> Any:
    """Make a stage with the `offered` arguments that it names. Raises `InputError` if it fails."""
    factory = plugins.find(stage, name)
    with plugins.starting(stage, name):
        wanted = inspect.signature(factory).parameters
        made = factory(**{key: value for key, value in offered.items() if key in wanted})
    if not callable(getattr(made, method, None)):
        raise InputError(f"{_place(factory)}the {stage} '{name}' has no method '{method}'")
    return made


def conformed(kind: type[_T], given: object) -> _T:
    """A record that a stage returned, with lists as tuples. Raises `TypeError` if it is unsound."""
    if not (isinstance(given, kind) and is_dataclass(given) and not isinstance(given, type)):
        raise TypeError(f"expected a {kind.__name__}, not {given!r:.60}")
    try:
        return from_record(kind, asdict(given))
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, (kind.__name__, *fault["loc"])))
        raise TypeError(f"{field} is {fault['input']!r:.60}: {fault['msg']}") from None


class Guard:
    """Calls a stage's methods. A fault counts as a pass, and is logged and kept in `trouble`."""

    def __init__(self, stage: str, name: str) -> None:
        self.trouble = ""
        self._who = f"the {stage} '{name}'"

    def call(
        self, method: Callable[..., Any] | None, check: Callable[[Any], _T], *arguments: object
    ) -> _T | None:
        """What `check` makes of the method's result; `None` if it is missing, passes or fails."""
        try:
            return self._run(method, check, arguments, ()) if method else None
        except InputError:
            return None

    def insist(
        self, method: Callable[..., Any], check: Callable[[Any], _T], *arguments: object
    ) -> _T | None:
        """Likewise for a method that may refuse with `InputError`. A fault then refuses too."""
        return self._run(method, check, arguments, (InputError,))

    def _run(
        self,
        method: Callable[..., Any],
        check: Callable[[Any], _T],
        arguments: tuple[object, ...],
        refusals: tuple[type[Exception], ...],
    ) -> _T | None:
        try:
            result = method(*arguments)
            result = list(result) if isinstance(result, GeneratorType) else result
        except refusals:
            raise
        except (Exception, SystemExit) as error:
            fault = plugins.describe_fault(error)
            is_in_call = error.__traceback__ and not error.__traceback__.tb_next
            self._fail(f"{_place(method)}{error}" if is_in_call else fault)
        try:
            return None if result is None else check(result)
        except Exception as error:
            self._fail(f"{_place(method)}what it returns cannot be used: {error}")

    def _fail(self, fault: str) -> NoReturn:
        if (trouble := f"{self._who} failed: {fault}") != self.trouble:
            self.trouble = trouble
            _log.warning("%s", Private.fault(trouble))
        raise InputError(trouble)


def _place(code: Any) -> str:
    try:
        return f"{inspect.getfile(code)}:{inspect.getsourcelines(code)[1]}: "
    except (OSError, TypeError):
        return ""
