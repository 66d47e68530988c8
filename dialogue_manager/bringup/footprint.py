"""What keeps the processes of a run small, and quick to start."""

import ctypes
import gc
import logging
import multiprocessing
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, TypeVar

from dialogue_events.errors import InputError
from dialogue_events.logs import Secret
from dialogue_events.rosout import public_text

_T = TypeVar("_T")

_GENERATOR = "rosidl_generator_py.generate_py_impl"
_YOUNG_OBJECTS = 10_000  # more than a turn holds at once, so that only real garbage starts a search


class _Deferred(ModuleType):
    """Stands in for a module, and imports it when it is first used."""

    def __getattr__(self, name: str) -> Any:
        self.withdraw()
        return getattr(import_module(self.__name__), name)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


class _ToParent(logging.Handler):
    """Sends a child's log to its parent, whose handlers reach the terminal and `/rosout`."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe

    def emit(self, record: logging.LogRecord) -> None:
        text = Secret(self.format(record), public_text(record, words=False))
        plain = {"msg": "%s", "args": (text,), "exc_info": None, "exc_text": None}
        self._pipe.send(logging.makeLogRecord(vars(record) | plain))


def import_ros_lightly() -> None:
    """Import rclpy without numpy and without the generator of messages, which take 14 MB.

    It needs numpy only to make a goal's id, and is written to do without the generator.
    """
    numpy = _Deferred("numpy")
    sys.modules.setdefault("numpy", numpy)
    sys.modules.setdefault(_GENERATOR, None)  # type: ignore[arg-type]
    with suppress(ImportError):  # whoever needs ROS says how to get it
        import_module("rclpy.node")
    numpy.withdraw()


def settle() -> None:
    """Keep all that was loaded for good, and give back the memory that loading it took."""
    gc.freeze()  # searching a domain's many objects for garbage would hold up a Stop
    gc.set_threshold(_YOUNG_OBJECTS)
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def done_apart(work: Callable[[], _T]) -> _T:
    """Do work in a child, which takes all that it loaded with it. No thread may be running yet."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)

    def report() -> None:
        logging.root.handlers = [_ToParent(theirs)]
        with suppress(KeyboardInterrupt):  # the caller gets that too
            try:
                outcome: _T | InputError = work()
            except InputError as error:
                outcome = InputError(str(error), private=error.private)
            sys.stdout.flush()
            theirs.send(outcome)

    process = context.Process(target=report)
    with ours:
        with theirs:
            process.start()
        try:
            while isinstance(received := ours.recv(), logging.LogRecord):
                logging.root.handle(received)
            answer: _T | InputError = received
        except EOFError:
            raise InputError("the check of the run's files crashed") from None
        finally:
            process.kill()  # whatever threads a plug-in has left running
            process.join()
    if isinstance(answer, InputError):
        raise answer
    return answer
