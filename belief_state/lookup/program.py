"""The Python file that a domain names: its functions, each called with a deadline."""

import hashlib
import importlib
import inspect
import logging
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from belief_state.lookup.conversion import BadResultError, from_python, to_python
from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings, Expression, World
from dialogue_events.background import LateError, WorkDone, Worker
from dialogue_events.errors import InputError
from dialogue_events.logs import Private
from dialogue_events.plugins import describe_fault, run_file

FUNCTION_SECONDS = 1.0
"""The longest that a rule waits for a function."""

_log = logging.getLogger(__name__)
_imported: list[str] = []  # the neighbours of the last file, by their names as modules
_folders: set[str] = set()  # that were put on the path for such files


class PythonFunction:
    """It has a thread of its own, so that one that hangs spoils no other."""

    def __init__(self, name: str, function: Callable[..., Any], path: Path, seconds: float) -> None:
        self.name, self.function, self.seconds = name, function, seconds
        code = getattr(inspect.unwrap(function), "__code__", None)
        self.is_own = code is not None and Path(code.co_filename) == path  # and not imported
        self.where = f"{path}:{code.co_firstlineno}" if code and self.is_own else str(path)
        self._told: set[str] = set()

    def check(self, *parts: object, **named: object) -> None:
        """Raise `InputError` unless it takes such arguments."""
        try:
            inspect.signature(self.function).bind(*parts, **named)
        except ValueError:
            pass  # some of Python's own do not say
        except TypeError as error:
            raise InputError(f"{self.name}(): {error}; it is defined at {self.where}") from None

    def value(self, *parts: Any, **named: Any) -> Value:
        """What it gives a rule. If it fails that is `None`, with a warning the first time."""
        seconds = min(self.seconds, FUNCTION_SECONDS)
        done = self.attempt(lambda: from_python(self.apply(*parts, **named)), seconds)
        is_late = isinstance(done.error, LateError)
        if done.error and (is_late or None not in (*parts, *named.values())):
            kind = "" if is_late else self.fault(done.error).partition(": ")[0]  # its line
            if kind not in self._told:
                self._told.add(kind)
                _log.warning(
                    "%s; %s() gives None", Private.fault(self.fault(done.error)), self.name
                )
        result: Value = done.result
        return result

    def apply(self, *parts: Any, **named: Any) -> Any:
        """Call it here and now, with values of the rules."""
        given = self.function(*map(to_python, parts), **{n: to_python(v) for n, v in named.items()})
        if inspect.iscoroutine(given):
            import asyncio

            return asyncio.run(given)
        return given

    def attempt(self, work: Callable[[], Any], seconds: float) -> WorkDone:
        """Wait so long for work on its thread."""
        return self._worker.start(work, seconds).wait()

    def fault(self, error: BaseException) -> str:
        """With the line that raised it, or else the function's first."""
        if isinstance(error, LateError | BadResultError):
            return f"{self.where}: {error}"
        return " ".join(describe_fault(error).split())

    @cached_property
    def _worker(self) -> Worker:
        return Worker(self.name)


class PythonFile:
    """Runs a file anew, with its neighbours. Its functions are those not named with `_` first."""

    def __init__(self, path: Path, seconds: float) -> None:
        with _neighbours(path.resolve().parent) as imported:
            module = run_file(path)
        self.path, self.paths = path, (path, *imported)
        self.fingerprint = hashlib.sha256(b"".join(map(Path.read_bytes, self.paths))).hexdigest()
        self.functions = {
            name: PythonFunction(name, each, path.absolute(), seconds)
            for name, each in vars(module).items()
            if callable(each) and not isinstance(each, type) and not name.startswith("_")
        }


@contextmanager
def _neighbours(folder: Path) -> Iterator[list[Path]]:
    """Lists the files imported from a folder meanwhile. Those of earlier loads are forgotten.

    So an edit is seen, and two domains may each have a neighbour of the same name.
    """
    while _imported:
        sys.modules.pop(_imported.pop(), None)
    if str(folder) not in sys.path:
        _folders.add(str(folder))
        sys.path.append(str(folder))
    sys.path.sort(key=lambda each: each in _folders and each != str(folder))
    importlib.invalidate_caches()
    before, files = set(sys.modules), list[Path]()
    try:
        yield files
    finally:
        for name in sorted(sys.modules.keys() - before):
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            top = folder / name.partition(".")[0]
            if file.suffix == ".py" and (file == Path(f"{top}.py") or top in file.parents):
                files.append(file)
                _imported.append(name)


@dataclass(frozen=True)
class ActionCall:
    """Work that is to be done once. Its value is then observed in `variable`."""

    variable: str
    function: PythonFunction
    work: Callable[[], Value]


class PythonCall(Expression):
    """`price(D, size=S)`."""

    def __init__(
        self, function: PythonFunction, parts: Sequence[Expression], named: Mapping[str, Expression]
    ) -> None:
        function.check(*parts, **named)
        super().__init__(*parts, *named.values())
        self.function, self._plain, self._named = function, parts, named

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        parts, named = self._arguments(world, bindings)
        return self.function.value(*parts, **named)

    def _arguments(self, world: World, bindings: Bindings) -> tuple[list[Value], dict[str, Value]]:
        named = {name: each.evaluate(world, bindings) for name, each in self._named.items()}
        return [each.evaluate(world, bindings) for each in self._plain], named


class PythonAction(PythonCall):
    """What stands under `call`. It is never evaluated, so no rule can set it off."""

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return None

    def check(self, bound: Set[str]) -> Set[str]:
        name = self.function.name
        raise InputError(
            f"{name}() is an action, so it can stand only after 'call:';"
            f" its answer is in the variable '{name}'"
        )

    def prepared(self, world: World, bindings: Bindings) -> ActionCall:
        """With the values that its arguments have now."""
        (parts, named), own = self._arguments(world, bindings), self.function
        return ActionCall(own.name, own, lambda: from_python(own.apply(*parts, **named)))
