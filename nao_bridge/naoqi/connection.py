"""One session with a robot."""

import os
import re
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final
from urllib.parse import urlsplit

from dialogue_events.errors import InputError
from dialogue_events.settings import PASSWORD_VARIABLE
from nao_bridge.naoqi.calls import Call, CallError, Lane, Script, attempt, finish

ANSWER_SECONDS: Final = 2.5
"""The time that a call which does no work has to answer in."""

_PLAIN, _SECURE = "tcp", "tcps"
_PORTS = {_PLAIN: 9559, _SECURE: 9503}
_USER = "nao"
_REACH_SECONDS = 3.5
_TRIES = 3  # NAOqi 2.1 drops a few first attempts
_NEEDED = ("ALMemory", "ALMotion", "ALRobotPosture", "ALTextToSpeech")
_OTHERS = (
    "ALAudioDevice", "ALAutonomousLife", "ALBattery", "ALLeds", "ALSensors", "ALSystem",
    "ALVideoDevice",
)  # fmt: skip


def import_qi() -> Any:
    """The maker's library, with its own log silenced."""
    try:
        import qi
    except ImportError:
        raise InputError(
            "a real robot needs the package 'qi': install nao_dialogue[robot], "
            "on x86-64 Linux with Python 3.12 or older"
        ) from None
    qi.logging.setLevel(qi.logging.SILENT)
    return qi


class _Login:
    """What qi asks for the password. It is given to TLS connections only."""

    def newAuthenticator(self) -> "_Login":  # noqa: N802
        return _Login()

    def initialAuthData(self) -> dict[str, str]:  # noqa: N802
        return {"user": _USER, "token": _password()}


def robot_url(robot: str) -> str:
    """The argument `robot` with its scheme and port. By default, having a password means TLS."""
    with suppress(ValueError):
        parts = urlsplit(robot if "://" in robot else f"//{robot}")
        usual = {port: scheme for scheme, port in _PORTS.items()}.get(parts.port or 0)
        scheme = parts.scheme or usual or (_SECURE if _password() else _PLAIN)
        if scheme in _PORTS and (host := parts.hostname):
            if scheme == _SECURE and not _password():
                raise InputError(f"over TLS a NAO needs its password; set {PASSWORD_VARIABLE}")
            host = f"[{host}]" if ":" in host else host
            return f"{scheme}://{host}:{parts.port or _PORTS[scheme]}"
    raise InputError("robot:= takes sim, a NAO's host such as nao.local, or tcp://HOST:PORT")


def _login_advice(url: str) -> str:
    """What to try if `url` does not answer. qi reports a wrong password as a lost connection."""
    if url.startswith(_SECURE):
        return f"Check the password in {PASSWORD_VARIABLE}, or unset it for a robot that takes none"
    if _password():
        return "The password is not sent over tcp://; if the robot wants it, use tcps://"
    return f"NAOqi 2.9 and later want the robot's password in {PASSWORD_VARIABLE}"


def _password() -> str:
    return os.environ.get(PASSWORD_VARIABLE, "")


def reach(url: str) -> "Connection":
    """Connect, blocking for a few seconds at most. Raises `InputError` if that fails."""
    deadline, why = time.monotonic() + _REACH_SECONDS, ""
    for _ in range(_TRIES):
        connection = Connection(url)
        try:
            finish(connection.open(deadline - time.monotonic()))
        except CallError as error:
            connection.close()
            why = str(error)
        else:
            return connection
        if time.monotonic() >= deadline:
            break
    raise InputError(
        f"cannot reach a NAO at {url} ({why}). Check that it is on and on this network; "
        f"a press on its chest button makes it say its address. {_login_advice(url)}. "
        "For the simulator, use robot:=sim"
    )


class Connection:
    """It is opened once: after a loss, proxies and subscriptions have to be made anew."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.version = ""
        self._session = import_qi().Session()
        self._services: dict[str, Any] = {}
        self._subscribers: list[Any] = []  # events stop when their subscriber is dropped
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        if url.startswith(_SECURE):
            self._session.setClientAuthenticatorFactory(_Login())

    @property
    def release(self) -> tuple[int, ...]:
        """Such as `(2, 8)`. One that is not known is empty, and so older than any."""
        return tuple(int(number) for number in re.findall(r"[0-9]+", self.version)[:2])

    def open(self, seconds: float = _REACH_SECONDS) -> Script[None]:
        """Connect and find the services, of which only some must exist."""
        yield self._ask("the connection", "connect", self.url, seconds=seconds)
        asked = {name: self._ask(name, "service", name) for name in (*_NEEDED, *_OTHERS)}
        for name, call in asked.items():
            self._services[name] = (yield call) if name in _NEEDED else (yield from attempt(call))
        self.version = (yield from attempt(self.call("ALSystem.systemVersion"))) or "unknown"

    def close(self) -> None:
        """End the connection and the threads that use it."""
        self._closed.set()
        for thread in self._threads:
            thread.join()
        self._session.close()

    def call(
        self,
        name: str,
        *arguments: object,
        seconds: float = ANSWER_SECONDS,
        stop: tuple[Any, ...] = (),
    ) -> Call:
        """Start `Service.method`. `stop` is the name and arguments of the call that ends it."""
        service, method = name.split(".")

        def start() -> Any:
            if self._services.get(service) is None:
                raise RuntimeError(f"this robot has no {service}")
            return getattr(self._services[service], method)(*arguments, _async=True)

        return Call(name, start, seconds, (lambda: self.call(*stop)) if stop else None)

    def subscribe(self, event: str, callback: Callable[[Any], None]) -> Script[None]:
        """Have one of qi's threads call `callback` with each value of `event`."""
        subscriber = yield self.call("ALMemory.subscriber", event)
        self._subscribers.append(subscriber)
        yield Call(event, lambda: subscriber.signal.connect(callback, _async=True), ANSWER_SECONDS)

    def repeat(self, script: Callable[[], Script[None]], pause: float) -> None:
        """Run `script` again and again, on a thread of its own, until the connection is closed."""

        def run() -> None:
            lane = Lane()
            while not self._closed.wait(0.002 if lane.busy else pause):
                if not lane.busy:
                    lane.add(script())
                lane.poll()

        self._threads.append(threading.Thread(target=run, daemon=True))
        self._threads[-1].start()

    def offer(self, name: str, service: object) -> Script[None]:
        """Let the robot call `service`, on the one address of this host that faces it."""
        yield self._ask("listening", "listen", f"tcp://{self.own_address()}:0")
        yield self._ask(name, "registerService", name, service)

    def own_address(self) -> str:
        """This host's address on the network that leads to the robot."""
        parts = urlsplit(self.url)
        family = socket.AF_INET6 if ":" in (parts.hostname or "") else socket.AF_INET
        try:
            with socket.socket(family, socket.SOCK_DGRAM) as probe:
                probe.connect((parts.hostname, parts.port))  # picks a route, and sends nothing
                address = str(probe.getsockname()[0])
        except OSError as error:
            raise CallError(f"there is no route to the robot: {error}") from None
        return f"[{address}]" if ":" in address else address

    def _ask(
        self, name: str, method: str, *arguments: object, seconds: float = ANSWER_SECONDS
    ) -> Call:
        return Call(name, lambda: getattr(self._session, method)(*arguments, _async=True), seconds)
