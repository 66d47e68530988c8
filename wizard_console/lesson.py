"""The routes behind the teacher's page. What is on it, the scenario declares."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from aiohttp import web
from pydantic import BaseModel, ValidationError

from belief_state.model import Value
from dialogue_events.errors import InputError

_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_STALLED_AFTER = 20  # seconds in which no more of an upload has come

_Handler = Callable[[web.Request], Awaitable[web.Response]]


class Lessons(Protocol):
    """What a scenario offers a teacher. Calls come from any thread, and may raise `InputError`."""

    def form(self, file: str) -> Mapping[str, Any]:
        """The page's data for the file with that id, or else for the usual one.

        That is a `heading`, the `files` as pairs of id and name, this `file`, the `endings` to
        offer, a `hint`, a `summary`, `problems`, `entries` with `text`, `answers` and `tags`, and
        `fields` with `name`, `label`, `hint` and a `kind` that `page/fields.js` knows.
        """

    def admit(self, name: str, size: int) -> None:
        """Refuse at once a file whose name or size will not do."""

    def load(self, name: str, data: bytes) -> str:
        """Keep a file, and give its id. It must leave other threads free to run."""

    def opening(self, file: str, chosen: Mapping[str, Any]) -> Mapping[str, Value]:
        """The variables with which a lesson begins, given what was `chosen` for each field."""

    def reports(self) -> Mapping[str, Any]:
        """`reports` and `tables`, as pairs of id and title, and words for when there is `none`."""

    def report(self, which: str, table: str) -> str:
        """One of the reports: a page that needs no other file or, with a `table`, CSV."""


class _Start(BaseModel):
    file: str
    chosen: dict[str, Any]


class LessonRoutes:
    """The scenario's work is done on other threads, so that Stop never waits for it."""

    def __init__(
        self,
        lessons: Lessons,
        begin: Callable[[Mapping[str, Value]], None],
        headers: Mapping[str, str],
    ) -> None:
        self._lessons, self._begin, self._headers = lessons, begin, headers
        self._is_loading = False

    def routes(self) -> list[web.RouteDef]:
        """Each answers an `InputError` with its words and status 422."""
        return [
            web.get("/lesson/form", self._refusing(self._form)),
            web.post("/lesson/file", self._refusing(self._file)),
            web.post("/lesson/start", self._refusing(self._start)),
            web.get("/lesson/reports", self._refusing(self._reports)),
            web.get("/lesson/report", self._refusing(self._report)),
        ]

    def _refusing(self, handler: _Handler) -> _Handler:
        async def answer(request: web.Request) -> web.Response:
            try:
                response = await handler(request)
            except InputError as error:
                response = web.Response(status=422, text=str(error))
            for name, value in self._headers.items():
                response.headers.setdefault(name, value)
            return response

        return answer

    async def _form(self, request: web.Request) -> web.Response:
        return await _json(lambda: self._lessons.form(request.query.get("file", "")))

    async def _reports(self, _: web.Request) -> web.Response:
        return await _json(self._lessons.reports)

    async def _file(self, request: web.Request) -> web.Response:
        """With `size`, it only asks whether such a file would be taken."""
        name, size = request.query.get("name", ""), request.query.get("size", "")[:18]
        self._lessons.admit(name, int(size) if size.isdecimal() else request.content_length or 0)
        if size:
            return web.json_response(None)
        if self._is_loading:
            raise InputError("Another file is being read. Try again in a moment.")
        self._is_loading, data = True, bytearray()
        try:
            while chunk := await asyncio.wait_for(request.content.readany(), _STALLED_AFTER):
                data += chunk
                self._lessons.admit(name, len(data))
            return await _json(lambda: self._lessons.load(name, bytes(data)))
        except (asyncio.TimeoutError, ConnectionError):
            raise InputError("The file did not arrive whole. Load it again.") from None
        finally:
            self._is_loading = False

    async def _start(self, request: web.Request) -> web.Response:
        try:
            asked = _Start.model_validate_json(await request.read())
        except ValidationError:
            raise InputError("A lesson starts from a `file` and what was `chosen`.") from None
        self._begin(await asyncio.to_thread(self._lessons.opening, asked.file, asked.chosen))
        return web.json_response(None)

    async def _report(self, request: web.Request) -> web.Response:
        which, table = request.query.get("of", ""), request.query.get("table", "")
        text = await asyncio.to_thread(self._lessons.report, which, table)
        return web.Response(
            body=text.encode("utf-8-sig" if table else "utf-8", errors="replace"),
            content_type="text/csv" if table else "text/html",
            charset="utf-8",
            headers={"Content-Security-Policy": _REPORT_POLICY},
        )


async def _json(make: Callable[[], object]) -> web.Response:
    return web.json_response(text=await asyncio.to_thread(lambda: json.dumps(make())))
