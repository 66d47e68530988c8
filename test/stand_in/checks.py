"""A call that the documentation does not allow, or that would endanger the robot, is a fault."""

import functools
import inspect
import time

import qi


class FaultError(Exception):
    pass


def require(holds, what):
    if not holds:
        raise FaultError(what)


def service(cls):
    """Checks each argument's type, logs calls, and lets them overtake one another as NAOqi does.

    Methods whose names differ only after a `_` are overloads.
    """

    def checked(name, method):
        kinds = [each.annotation for each in inspect.signature(method).parameters.values()][1:]

        @functools.wraps(method)
        def call(self, *arguments):
            world, now = self._world, time.monotonic()
            if name in world.broken:
                raise RuntimeError(f"{name} is out of order")
            if name in world.late:
                time.sleep(world.late[name])
            with world.lock:
                if not name.startswith(("get", "robotIs", "system")):
                    world.calls.append((f"{cls.__name__}.{name}", arguments, now))
                try:
                    require(all(map(_is_a, arguments, kinds)), "wrong types")
                    return method(self, *arguments)
                except FaultError as fault:
                    world.faults.append(f"{cls.__name__}.{name}{arguments}: {fault}")
                    raise

        returns = method.__annotations__.get("return", qi.Dynamic)
        return qi.bind(returns, [qi.Dynamic] * len(kinds), name)(call)

    for name, method in list(vars(cls).items()):
        if not name.startswith("_"):
            setattr(cls, name, checked(name.partition("_")[0], method))
    cls.__init__ = lambda self, world: setattr(self, "_world", world)
    return qi.multiThreaded()(cls)


def _is_a(value, kind):
    return kind is object or type(value) in getattr(kind, "__args__", [kind])
