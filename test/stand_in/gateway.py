"""The door of a newer robot: TLS, and a password in the first message.

qi's Python can serve neither, so this passes what it lets in to the stand-in's plain port.
"""

import asyncio
import ssl
import struct
import subprocess
import tempfile
import threading
from contextlib import suppress

_HEADER = struct.Struct("<8xI16x")  # of a qi message; this field is the size of what follows


def open_gateway(port, inner_port, world):
    """Start serving, and return the port."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.NamedTemporaryFile() as pem:
        command = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=nao -keyout -"
        pem.write(subprocess.run(command.split(), check=True, capture_output=True).stdout)
        pem.flush()
        context.load_cert_chain(pem.name)

    async def admit(reader, writer):
        with suppress(OSError, EOFError):
            header = await reader.readexactly(_HEADER.size)
            body = await reader.readexactly(*_HEADER.unpack(header))
            if _entry("auth_user", "nao") in body and _entry("auth_token", world.password) in body:
                inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", inner_port)
                inner_writer.write(header + body)
                await asyncio.gather(_pass(reader, inner_writer), _pass(inner_reader, writer))
        writer.close()

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(asyncio.start_server(admit, "127.0.0.1", port, ssl=context))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return server.sockets[0].getsockname()[1]


async def _pass(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()
    writer.close()


def _entry(key, text):
    """A key and its string, as qi writes them from Python: each part follows its length."""
    parts = (part.encode() for part in (key, "m", "s", text))
    return b"".join(struct.pack("<I", len(part)) + part for part in parts)
