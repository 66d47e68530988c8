"""Where the console or the players' screens are served, and who may use them."""

import errno
import ipaddress
import os
import secrets
import socket
from pathlib import Path
from urllib.parse import urlsplit

from dialogue_events.data_folder import make_folder
from dialogue_events.errors import InputError
from dialogue_events.settings import DEFAULT_CONSOLE_PORT, DEFAULT_SCREEN_PORT

_SPARE_PORTS = 50
_SHORTEST_TOKEN = 16


class Access:
    """A listening socket. It needs the token in `token_file`, which is made on first use.

    `name` is console or screen, as in the arguments. Only a console on loopback has no token.
    """

    def __init__(self, host: str, port: int, token_file: Path, name: str = "console") -> None:
        host = host.strip("[]").lower()
        self.socket = _listen(host, port, name)
        bound, self.port = self.socket.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        self.token = "" if address.is_loopback and name == "console" else _token(token_file)
        own = socket.gethostname().lower()
        self._names = {"localhost", host, *([own, f"{own}.local"] if self.token else [])}
        shown = own if address.is_unspecified else f"[{host}]" if ":" in host else host
        self.address = f"http://{shown}:{self.port}/" + (f"?token={self.token}" * bool(self.token))

    def is_own(self, host: str, origin: str | None) -> bool:
        """Whether a request names this machine, and comes from no other site's page."""
        if origin is not None and origin.lower().partition("://")[2] != host.lower():
            return False
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or bool(self.token)
        except ValueError:  # someone else's name, which may have been pointed at this machine
            return False

    def admits(self, token: str) -> bool:
        """Whether a request with this token may use the console."""
        given = token.encode(errors="replace")
        return not self.token or secrets.compare_digest(given, self.token.encode())


def _listen(host: str, port: int, name: str) -> socket.socket:
    """The default port gives way to the next free one. A port that the user chose does not."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    default = DEFAULT_CONSOLE_PORT if name == "console" else DEFAULT_SCREEN_PORT
    spare = [*range(port + 1, port + _SPARE_PORTS), 0] if port == default else []
    for each in (port, *spare):
        try:
            return socket.create_server((host, each), family=family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", 0) != errno.EADDRINUSE:
                raise InputError(
                    f"{name}_host:={host} {name}_port:={port}: cannot listen there: "
                    f"{getattr(error, 'strerror', None) or error}"
                ) from None
    raise InputError(f"{name}_port:={port}: the port is taken; name another, or 0 for no {name}")


def _token(path: Path) -> str:
    """It is kept, so that a tablet's bookmark outlasts a restart."""
    try:
        if not path.exists():
            make_folder(path.parent)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                file.write(secrets.token_urlsafe(18))
        token = path.read_text(errors="replace").strip()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(token) < _SHORTEST_TOKEN:
        raise InputError(f"{path}: the token is too short; delete the file to get a new one")
    return token
