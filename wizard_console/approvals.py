"""The routes behind the panel in which an adult approves what the robot may repeat."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Protocol

from aiohttp import web

from dialogue_events.errors import InputError


class Approvals(Protocol):
    """What a scenario wants approved. Calls come from any thread, and may raise `InputError`."""

    def waiting(self) -> Mapping[str, Sequence[str]]:
        """By id: a heading, the words to approve, and who they came from."""

    def decide(self, identifier: str, approved: bool) -> None:
        """Approve or reject one of those that wait."""


def approval_routes(approvals: Approvals | None, headers: Mapping[str, str]) -> list[web.RouteDef]:
    """The routes that list what waits and take each decision."""

    async def answer(request: web.Request) -> web.Response:
        """Carry out a decision if there is one, and list what still waits."""
        try:
            if approvals and request.method == "POST":
                identifier, verb = request.match_info["id"], request.match_info["verb"]
                await asyncio.to_thread(approvals.decide, identifier, verb == "approve")
            waiting = await asyncio.to_thread(approvals.waiting) if approvals else {}
        except InputError as error:
            return web.Response(status=409, text=str(error), headers=headers)
        return web.json_response(list(waiting.items()), headers=headers)

    return [
        web.get("/approvals", answer),
        web.post("/approvals/{id:[^/]{1,64}}/{verb:approve|reject}", answer),
    ]
