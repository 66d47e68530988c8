"""The console's server over real sockets on loopback."""

import asyncio
import json
import socket
import threading
from contextlib import ExitStack, closing, suppress

import aiohttp
import pytest

from belief_state.tracking.stops import as_turn
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Choice,
    Controls,
    JointState,
    Session,
    Stop,
    Tick,
    Typed,
)
from dialogue_events.settings import DEFAULT_CONSOLE_PORT
from wizard_console import access
from wizard_console.access import Access
from wizard_console.board import Board
from wizard_console.commands import Halt
from wizard_console.console import Console
from wizard_console.server import LAPSES_AFTER, MAX_COMMANDS_A_SECOND, MAX_MESSAGE

TOKEN = "a-token-of-some-length"


class Running:
    def __init__(self, folder):
        self.access = Access("127.0.0.1", 0, folder / "token")
        self.url = self.access.address
        self.board = Board([], [])
        self.console = Console(self.access, self.board, dict)
        self.sent = []
        self._news = threading.Condition()
        self.console.open(self._send)
        self.console.handle(Session())

    def _send(self, event):
        with self._news:
            self.sent.append(event)
            self._news.notify_all()

    async def until(self, holds):
        def wait():
            with self._news:
                assert self._news.wait_for(holds, 20)

        await asyncio.to_thread(wait)

    def play(self, scene):
        async def main():
            async with aiohttp.ClientSession(self.url, cookie_jar=jar()) as client:
                return await asyncio.wait_for(scene(client), 30)

        return asyncio.run(main())

    def status(self, path="/", **headers):
        async def scene(client):
            return (await client.get(path, headers=headers)).status

        return self.play(scene)


def jar():
    return aiohttp.CookieJar(unsafe=True)


async def section(page, name):
    while True:
        news = await page.receive_json()
        await page.send_str("seen")
        if name in news:
            return news[name]


@pytest.fixture
def running(tmp_path):
    running = Running(tmp_path)
    yield running
    running.console.close()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),  # through ssh
        ({"Host": "rebound.example"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(running, headers, status):
    assert running.status(**headers) in ({200} if status == 200 else {400, 403})


def test_another_site_cannot_open_the_socket_or_frame_the_page(running):
    async def scene(client):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect("/socket", origin="http://other.example")
        return (await client.get("/")).headers["Content-Security-Policy"]

    assert "frame-ancestors 'none'" in running.play(scene)
    assert running.status("/server.py") == 404


def test_a_token_guards_everything_and_is_needed_once(running):
    running.access.token = TOKEN
    for path in ("/", "/main.js", "/socket", "/robot.json", "/?token=wrong", "/?token=é"):
        assert running.status(path) == 403

    async def scene(client):
        response = await client.get(f"/?token={TOKEN}")
        assert (response.status, response.url.query_string) == (200, "")
        async with client.ws_connect("/socket") as page:
            return await section(page, "session")

    assert running.play(scene)["controls"]["control"] == "autonomous"


def test_off_loopback_there_is_a_token_that_lasts(tmp_path, monkeypatch):
    with socket.socket() as unbound:  # says 0.0.0.0, and listens nowhere
        monkeypatch.setattr(access, "_listen", lambda *_: unbound)
        first, second = (Access("0.0.0.0", 1, tmp_path / "token") for _ in range(2))
    assert len(first.token) >= 16 and first.address.endswith(f"?token={second.token}")
    assert (tmp_path / "token").stat().st_mode & 0o077 == 0
    assert not first.admits("")
    assert first.is_own("192.0.2.7:1", "http://192.0.2.7:1")
    assert not first.is_own("rebound.example:1", None)


def test_only_the_default_port_gives_way(tmp_path):
    with ExitStack() as stack:
        with suppress(OSError):  # taken already, which serves as well
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_CONSOLE_PORT)))
        moved = Access("127.0.0.1", DEFAULT_CONSOLE_PORT, tmp_path / "token")
        stack.enter_context(moved.socket)
        assert moved.port != DEFAULT_CONSOLE_PORT and not moved.token
        with pytest.raises(InputError, match="the port is taken"):
            Access("127.0.0.1", moved.port, tmp_path / "token")


CHOOSE = {"do": "choose", "epoch": 1, "revision": 2, "role": "robot"}


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[" * 5000,
        '{"do": "reboot"}',
        '{"do": "set", "control": "chaos"}',
        '{"do": "start", "participant": "a\\u0000", "condition": ""}',
        json.dumps({"do": "type", "text": "x" * 2001}),
        json.dumps({**CHOOSE, "act": "Greet("}),
        json.dumps({**CHOOSE, "act": "Greet", "revision": 2**63}),
    ],
    ids=lambda message: message[:24],
)
def test_a_malformed_message_is_refused_and_the_page_goes_on(running, message):
    async def scene(client):
        async with client.ws_connect("/socket") as page:
            await page.send_str(message)
            assert await section(page, "refusal")
            await page.send_json({**CHOOSE, "act": "GreetByName", "arguments": ["Ann, (Jr)"]})
            await running.until(lambda: any(isinstance(each, Choice) for each in running.sent))

    running.play(scene)
    others = [each for each in running.sent if not isinstance(each, Controls)]
    assert others == [Choice(1, 2, "robot", 'GreetByName("Ann, (Jr)")')]


def test_an_oversized_message_closes_the_socket(running):
    async def scene(client):
        async with client.ws_connect("/socket") as page:
            await page.send_json({"do": "type", "text": "x" * MAX_MESSAGE})
            async for _ in page:
                pass
            return page.close_code

    assert running.play(scene) in (1009, 1006)  # too big; 1006 if the reset overtakes that
    assert not any(isinstance(each, Typed) for each in running.sent)


def test_a_flood_is_refused_but_stop_gets_through(running):
    async def scene(client):
        async with client.ws_connect("/socket") as page:
            for _ in range(20 * MAX_COMMANDS_A_SECOND):
                await page.send_json({"do": "type", "text": "hello"})
            await page.send_json({"do": "stop"})
            await running.until(lambda: Stop() in running.sent)
            return await section(page, "refusal")

    assert "a second" in running.play(scene)
    assert running.sent.count(Typed("hello")) < 10 * MAX_COMMANDS_A_SECOND


def test_a_stalled_browser_holds_up_nobody_and_is_no_wizard(running):
    async def scene(client):
        stalled = await client.ws_connect("/socket")
        await stalled.send_json({"do": "hold", "down": True})
        await running.until(lambda: running.sent[-1].held_open)
        for angle in range(2000):
            running.console.handle(JointState(("HeadYaw" * 1000,), (angle,)))
        await running.until(lambda: running.sent[-1] == Controls())
        async with client.ws_connect("/socket") as page:
            assert [*(await section(page, "joints")).values()] == [1999]
        await stalled.receive_json()
        assert [*(await section_after_waking(stalled)).values()] == [1999]
        await stalled.close()

    async def section_after_waking(page):
        await page.send_str("seen")
        return await section(page, "joints")

    running.play(scene)


def test_a_click_that_was_held_up_lapses_but_stop_does_not(running):
    async def scene(client):
        async with client.ws_connect("/socket") as page:
            late = {"at": await section(page, "clock") - 2 * LAPSES_AFTER}
            for command in ({**CHOOSE, "act": "Greet"}, {"do": "end"}, {"do": "stop"}):
                await page.send_json({**command, **late})
            await running.until(lambda: Stop() in running.sent)
            return await section(page, "refusal")

    assert "too late" in running.play(scene)
    assert not any(isinstance(each, Choice) or getattr(each, "run", 0) for each in running.sent)


def test_a_new_console_repeats_a_stop_until_the_dialogue_answers_it(running):
    def stops_after(*events):
        for event in events:
            running.console.handle(event)
        return running.sent.count(Stop())

    stops_after(Tick(1))
    running.console.obey(Halt(do="stop"))
    assert stops_after(Belief(1, 1, cause=as_turn(0.5)), Tick(2)) == 2
    assert stops_after(Belief(1, 2, cause=as_turn(2)), Tick(3), Tick(9)) == 2
    running.console.obey(Halt(do="stop"))
    assert stops_after(Tick(10)) == 3


def test_of_two_pages_that_choose_at_once_only_the_first_counts(running):
    async def scene(client):
        async with client.ws_connect("/socket") as first, client.ws_connect("/socket") as second:
            await first.send_json({**CHOOSE, "act": "Greet"})
            await second.send_json({**CHOOSE, "act": "Goodbye"})
            answers = [asyncio.create_task(section(page, "refusal")) for page in (first, second)]
            done, waiting = await asyncio.wait(answers, return_when=asyncio.FIRST_COMPLETED)
            waiting.pop().cancel()
            return done.pop().result()

    assert "another page" in running.play(scene)
    assert sum(isinstance(each, Choice) for each in running.sent) == 1


def test_a_new_console_shows_no_suggestion_until_it_knows_that_it_may(tmp_path):
    access = Access("127.0.0.1", 0, tmp_path / "token")
    with closing(Console(access, Board([], []), dict)) as console:
        console.open(lambda _: None)
        for event in (Tick(0), Belief(1, 1), Tick(1)):
            console.handle(event)
        assert "turn" not in console.sections()
        for event in (Session(), Tick(2)):
            console.handle(event)
        assert "turn" in console.sections()
