"""The address by which a screen joins, and its QR code."""

import ipaddress
import socket
from typing import NamedTuple

from wizard_console.access import Access


class Invitation(NamedTuple):
    """Where the screens are. With no `is_shared`, only this computer can open the address."""

    address: str
    is_shared: bool

    def code(self) -> list[str]:
        """The QR code's rows, with 1 for dark. There are none if no other device could use it."""
        if not self.is_shared:
            return []
        import segno

        code = segno.make_qr(self.address, error="m")
        return ["".join(map(str, row)) for row in code.matrix_iter()]


def invitation(access: Access) -> Invitation:
    """It names this host by number, since tablets seldom know its name."""
    bound = ipaddress.ip_address(access.socket.getsockname()[0])
    if bound.is_unspecified:
        bound = _in_the_room(access.socket.family)
    host = f"[{bound}]" if bound.version == 6 else bound
    return Invitation(f"http://{host}:{access.port}/{access.token}/", not bound.is_loopback)


def _in_the_room(family: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    """Wireless goes before wired, and that before bridges and tunnels."""
    import psutil

    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    found = [
        (name, ipaddress.ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == family and name in up
    ]
    found.sort(key=lambda e: (e[1].is_loopback, e[1].is_link_local, e[0][0] != "w", e[0][0] != "e"))
    own = ipaddress.ip_address("::1" if family == socket.AF_INET6 else "127.0.0.1")
    return found[0][1] if found else own
