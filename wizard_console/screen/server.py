"""The screens' web server. It has a port, a token and a thread that the console does not share.

A screen is sent all its data whenever they change, so one that stalls only skips ahead. While none
has joined, the thread sleeps and no data are made.
"""

import asyncio
import json
import logging
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from dialogue_events.errors import InputError
from dialogue_events.events import Event, Stop
from wizard_console.access import Access
from wizard_console.commands import Halt
from wizard_console.screen.commands import COMMANDS, ScreenAnswer
from wizard_console.screen.dealer import Dealer
from wizard_console.screen.pictures import Encoded, read_picture
from wizard_console.screen.view import Moment
from wizard_console.server import HEADERS, TYPES

MAX_SCREENS = 64
MAX_MESSAGE = 4096
MAX_A_SECOND = 5
"""Of answers from one screen, and apart from those, of Stops."""

_BEAT_SECONDS = 2.0
_FRAME_SECONDS = 0.04  # a turn's revisions make one update, which comes after the robot's reply
_PAGE = Path(__file__).with_name("page")
_BORROWED = [_PAGE.parents[1] / "page" / name for name in ("dom.js", "icon.svg", "qr.js")]

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Screen:
    socket: web.WebSocketResponse
    news: asyncio.Event = field(default_factory=asyncio.Event)
    is_refused: bool = False
    second: int = 0
    commands: Counter[str] = field(default_factory=Counter)  # in that second, by kind


class ScreenServer:
    """Serves the page, its socket and the picture that is on show.

    `about` is what a screen is told once. A picture's path starts from `folder`.
    """

    def __init__(
        self,
        access: Access,
        dealer: Dealer,
        about: Mapping[str, object],
        folder: Path,
    ) -> None:
        self.moment = Moment()
        self.trouble = ""
        self._access, self._dealer = access, dealer
        self._about, self._folder = about, folder
        files = (*_PAGE.iterdir(), *_BORROWED)
        self._files = {each.name: each for each in files if each.suffix in TYPES}
        self._screens: set[_Screen] = set()
        self._data = ""
        self._picture: tuple[str, asyncio.Future[Encoded | None]] | None = None
        self._send: Callable[[Event], None] = lambda _: None
        self._is_due = False
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self.thread = threading.Thread(
            target=lambda: self._loop.run_until_complete(self._serve()), name="screens", daemon=True
        )

    @property
    def count(self) -> int:
        """How many screens are open."""
        return len(self._screens)

    def start(self, send: Callable[[Event], None]) -> None:
        """Begin to serve, and to `send` taps and Stops."""
        self._send = send
        self.thread.start()

    def close(self) -> None:
        """Stop serving, waiting a second at most."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self.thread.join(1.0)

    def show(self, moment: Moment) -> None:
        """Any thread may call this, and it never waits."""
        self.moment = moment
        if self._screens and not self._is_due:
            self._is_due = True
            self._loop.call_soon_threadsafe(self._loop.call_later, _FRAME_SECONDS, self._update)

    def _update(self) -> None:
        self._is_due = False
        if (data := json.dumps(self._dealer.lay(self.moment))) != self._data:
            self._data = data
            for screen in self._screens:
                screen.news.set()

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_MESSAGE)
        app.router.add_get("/{token}/socket", self._converse)
        app.router.add_get("/{token}/picture/{id}", self._shown_picture)
        app.router.add_get("/{token}/{name:[a-z.]*}", self._file)
        app.router.add_get("/{token}", self._to_page)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        await web.SockSite(runner, self._access.socket).start()
        await self._closing.wait()
        await runner.cleanup()

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        is_own = self._access.is_own(request.headers.get("Host", ""), request.headers.get("Origin"))
        if is_own and self._access.admits(request.path[1:].partition("/")[0]):
            return await handler(request)
        return web.Response(status=403, text="Scan the QR code to join.", headers=HEADERS)

    async def _to_page(self, _: web.Request) -> web.Response:
        return web.Response(status=303, headers={**HEADERS, "Location": f"/{self._access.token}/"})

    async def _file(self, request: web.Request) -> web.Response:
        if not (path := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return _response(path.read_bytes(), TYPES[path.suffix])

    async def _shown_picture(self, request: web.Request) -> web.Response:
        self._update()
        if (shown := self._dealer.picture_id) != request.match_info["id"]:
            raise web.HTTPNotFound
        if not self._picture or self._picture[0] != shown:
            path = self._folder / self._dealer.card.picture
            self._picture = shown, self._loop.run_in_executor(None, self._read_picture, path)
        if not (picture := await asyncio.shield(self._picture[1])):
            raise web.HTTPNotFound
        return _response(*picture)

    def _read_picture(self, path: Path) -> Encoded | None:
        try:
            picture, self.trouble = read_picture(path), ""
        except InputError as error:
            picture, self.trouble = None, str(error)
            _log.warning("%s", error)
        return picture

    async def _converse(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE, compress=False, timeout=1, heartbeat=10
        )
        await socket.prepare(request)
        if len(self._screens) >= MAX_SCREENS:
            await socket.send_json({"about": self._about, "full": True})
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        self._screens.add(screen := _Screen(socket))
        writer = asyncio.create_task(self._write(screen))
        try:
            async for message in socket:
                try:
                    is_text = message.type == WSMsgType.TEXT
                    self._obey(screen, COMMANDS.validate_json(message.data if is_text else ""))
                except ValidationError:
                    await socket.close(
                        code=WSCloseCode.POLICY_VIOLATION, message=b"only answer and stop"
                    )
        finally:
            writer.cancel()
            self._screens.discard(screen)
        return socket

    def _obey(self, screen: _Screen, command: Halt | ScreenAnswer) -> None:
        if (second := int(time.monotonic())) != screen.second:
            screen.second, screen.commands = second, Counter()
        screen.commands[command.do] += 1
        if screen.commands[command.do] > MAX_A_SECOND:
            return
        if isinstance(command, Halt):
            self._send(Stop())
            return
        self._update()
        if tap := self._dealer.take(command):
            self._send(tap)
            self.show(self.moment)
        else:
            screen.is_refused = True
            screen.news.set()

    async def _write(self, screen: _Screen) -> None:
        self._update()
        sent, parts = "", [f'"about":{json.dumps(self._about)}']
        with suppress(ConnectionError):
            while True:
                screen.news.clear()
                parts += [f'"shown":{self._data}'] if self._data != sent else []
                parts += ['"refused":true'] if screen.is_refused else []
                sent, screen.is_refused = self._data, False
                await screen.socket.send_str(f"{{{','.join(parts)}}}")
                parts, beat = [], self._loop.call_later(_BEAT_SECONDS, screen.news.set)
                await screen.news.wait()
                beat.cancel()


def _response(body: bytes, content_type: str) -> web.Response:
    charset = "utf-8" if content_type.startswith("text/") else None
    return web.Response(body=body, content_type=content_type, charset=charset, headers=HEADERS)
