"""The web server, on a thread of its own.

A browser is sent the sections that changed, and nothing more until it has said `seen`. So one that
stalls holds up nobody, and no backlog builds up for it. Each message also has the server's
`clock`, by which the page dates its commands, and the count of its commands that were `read`.
"""

import asyncio
import json
import threading
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from dialogue_events.errors import InputError
from wizard_console.access import Access
from wizard_console.approvals import Approvals, approval_routes
from wizard_console.commands import Choose, Command, Hold, read_command

MAX_MESSAGE = 32_768
MAX_PAGES = 32
MAX_COMMANDS_A_SECOND = 50

AWAY_AFTER = 1.5
"""Seconds without an answer after which a browser no longer counts as a wizard."""

LAPSES_AFTER = 1.0
"""Seconds after which a command that was held up on its way is refused. Stop never lapses."""

_REACTION_SECONDS = 0.5  # in which a wizard cannot have taken in what another page did
_BEAT_SECONDS = 0.4
_FRAME_SECONDS = 0.03
_FIRST_PAGES = ("/", "/lesson.html")
_PAGE = Path(__file__).with_name("page")
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Desk(Protocol):
    """What the server serves. It is called from the server's thread."""

    def sections(self) -> Mapping[str, str]:
        """The page's data by section, each as JSON."""

    def obey(self, command: Command) -> None:
        """Carry out a page's command, or raise `InputError`."""

    def attend(self, attended: bool, held_open: bool) -> None:
        """Learn whether a wizard is at a page, and whether they hold the microphone open."""


@dataclass(eq=False)
class _Page:
    socket: web.WebSocketResponse
    news: asyncio.Event = field(default_factory=asyncio.Event)
    seen: asyncio.Event = field(default_factory=asyncio.Event)
    answered: float = field(default_factory=time.monotonic)
    holding: bool = False  # the key that keeps the microphone open
    refusal: str = ""
    read: int = 0  # commands in all
    second: int = 0
    commands: int = 0  # in that second


class Server:
    """Serves the page and its socket from a thread of its own."""

    def __init__(
        self,
        access: Access,
        desk: Desk,
        robot: Callable[[], object],
        approvals: Approvals | None,
        routes: Sequence[web.RouteDef] = (),
    ) -> None:
        self._routes = routes
        self._access, self._desk, self._approvals = access, desk, approvals
        self._robot = cache(lambda: json.dumps(robot(), separators=(",", ":")))
        self._files = {each.name: each for each in _PAGE.iterdir() if each.suffix in TYPES}
        self._cookie = f"nao_dialogue_{access.port}"
        self._pages: set[_Page] = set()
        self._last_choice: tuple[_Page | None, float] = (None, 0.0)
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(
            target=lambda: self._loop.run_until_complete(self._serve()), name="web", daemon=True
        )

    def start(self) -> None:
        """Begin to serve."""
        self._thread.start()

    def close(self) -> None:
        """Stop serving, waiting a second at most."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(1.0)

    def is_alive(self) -> bool:
        """Whether its thread still runs."""
        return self._thread.is_alive()

    def refresh(self) -> None:
        """Have the pages brought up to date. Any thread may call this, and it never waits."""
        for page in tuple(self._pages):
            if not page.news.is_set():
                self._loop.call_soon_threadsafe(page.news.set)

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_MESSAGE)
        app.router.add_get("/socket", self._converse)
        app.router.add_get("/robot.json", self._drawing)
        app.router.add_routes(approval_routes(self._approvals, HEADERS))
        app.router.add_routes(self._routes)
        app.router.add_get("/{name:[a-z.]*}", self._file)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        await web.SockSite(runner, self._access.socket).start()
        while not self._closing.is_set():
            self._count_pages()
            await _within(_BEAT_SECONDS, self._closing)
        await runner.cleanup()

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if not self._access.is_own(request.headers.get("Host", ""), request.headers.get("Origin")):
            return _refused("The console answers only its own page, at the address it printed.")
        if not self._access.admits(
            request.query.get("token", request.cookies.get(self._cookie, ""))
        ):
            return _refused("Open the address that the console printed, with its token.")
        if self._access.token and "token" in request.query and request.path in _FIRST_PAGES:
            response = web.Response(status=303, headers={**HEADERS, "Location": request.path})
            response.set_cookie(self._cookie, self._access.token, httponly=True, samesite="Lax")
            return response
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        kind = TYPES[path.suffix]
        return web.Response(
            body=path.read_bytes(), content_type=kind, charset="utf-8", headers=HEADERS
        )

    async def _drawing(self, _: web.Request) -> web.Response:
        return web.json_response(text=await asyncio.to_thread(self._robot), headers=HEADERS)

    async def _converse(self, request: web.Request) -> web.StreamResponse:
        if len(self._pages) >= MAX_PAGES:
            return web.Response(status=503, text=f"{MAX_PAGES} pages are open already.")
        page = _Page(web.WebSocketResponse(max_msg_size=MAX_MESSAGE, compress=False, timeout=1))
        await page.socket.prepare(request)
        self._pages.add(page)
        self._count_pages()
        writer = asyncio.create_task(self._write(page))
        try:
            async for message in page.socket:
                if message.type != WSMsgType.TEXT:
                    await page.socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
                else:
                    self._read(page, message.data)
        finally:
            writer.cancel()
            self._pages.discard(page)
            self._count_pages()
        return page.socket

    def _read(self, page: _Page, text: str) -> None:
        page.answered = time.monotonic()
        if text == "seen":
            page.seen.set()
            return
        second = int(page.answered)
        page.second, page.commands = second, page.commands + 1 if second == page.second else 1
        page.read += 1
        page.news.set()
        try:
            command = read_command(text)
            if isinstance(command, Hold):
                page.holding = command.down and not _has_lapsed(command)
                self._count_pages()
                return
            if not command.halts:
                self._admit(page, command)
            self._desk.obey(command)
        except InputError as error:
            page.refusal = str(error)

    def _admit(self, page: _Page, command: Command) -> None:
        if page.commands > MAX_COMMANDS_A_SECOND:
            raise InputError(f"More than {MAX_COMMANDS_A_SECOND} commands a second are refused.")
        if _has_lapsed(command):
            raise InputError("That reached the console too late, so it was not carried out.")
        if isinstance(command, Choose):
            chooser, when = self._last_choice
            if chooser is not page and page.answered - when < _REACTION_SECONDS:
                raise InputError("That was not carried out: another page chose at the same time.")
            self._last_choice = (page, page.answered)

    async def _write(self, page: _Page) -> None:
        sent: Mapping[str, str] = {}
        with suppress(ConnectionError):
            while True:
                page.news.clear()
                page.seen.clear()
                sections = self._desk.sections()
                parts = [
                    f'"{name}":{text}' for name, text in sections.items() if sent.get(name) != text
                ]
                parts += [f'"refusal":{json.dumps(page.refusal)}'] if page.refusal else []
                parts += [f'"clock":{time.monotonic():.3f}', f'"read":{page.read}']
                sent, page.refusal = sections, ""
                await page.socket.send_str(f"{{{','.join(parts)}}}")
                await asyncio.sleep(_FRAME_SECONDS)
                await page.seen.wait()
                await _within(_BEAT_SECONDS, page.news)

    def _count_pages(self) -> None:
        now = time.monotonic()
        awake = [page for page in self._pages if now - page.answered < AWAY_AFTER]
        self._desk.attend(bool(awake), any(page.holding for page in awake))


def _has_lapsed(command: Command) -> bool:
    return command.at is not None and time.monotonic() - command.at > LAPSES_AFTER


async def _within(seconds: float, event: asyncio.Event) -> None:
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


def _refused(why: str) -> web.Response:
    return web.Response(status=403, text=why, headers=HEADERS)
