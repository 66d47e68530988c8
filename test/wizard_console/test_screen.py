"""The players' screens over real sockets on loopback, with the real dialogue behind them."""

import asyncio
import io
import json
import re
import socket
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import aiohttp
import psutil
import pytest
import yaml
from domains import write_domain
from PIL import Image, PngImagePlugin
from screening import BOARD, Room

from belief_state.model import Term, likeliest
from belief_state.tracking import pursuit_in
from dialogue_events.errors import InputError
from dialogue_events.events import BehaviourStatus, GoalRequest, Observation, Stop
from dialogue_events.goals import Goal, as_json
from dialogue_events.paths import config_dir
from dialogue_manager.recording.replay import Replay
from wizard_console.access import Access
from wizard_console.screen import pictures, server
from wizard_console.screen.joining import invitation
from wizard_console.screen.words import load_words

MANUAL = Path(__file__).parents[2] / "docs" / "author" / "screen.md"
PLANETS = {"question": "Which is red?", "choices": ["Venus", "Mars"]}
TEAMS = {"players": ["Red", Term("Team", 2)], "points": [2, 0], "whose_turn": "Red"}


class Screen:
    """`received` is every byte that came over its socket."""

    def __init__(self, client, socket):
        self.client, self.socket, self.shown, self.received = client, socket, {}, ""

    async def next(self):
        text = await self.socket.receive_str()
        self.received += text
        news = json.loads(text)
        self.shown = news.get("shown", self.shown)
        return news

    async def sees(self, **wanted):
        while not wanted.items() <= self.shown.items():
            await self.next()
        return self.shown

    async def answer(self, answer, **more):
        command = {"do": "answer", "card": self.shown["card"], "answer": answer}
        await self.socket.send_json({**command, **more})

    async def is_refused(self, answer, **more):
        await self.answer(answer, **more)
        while not (await self.next()).get("refused"):
            pass


def play(room, scene):
    async def main():
        async with aiohttp.ClientSession() as client:

            async def join():
                screen = Screen(client, await client.ws_connect(f"{room.address}socket"))
                await screen.next()
                return screen

            await asyncio.wait_for(scene(await join(), join), 30)

    with closing(room):
        asyncio.run(main())


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path, write_domain(tmp_path, BOARD))
    room.put(**PLANETS, **TEAMS)
    return room


def test_the_manuals_example_shows_its_question_and_picture_and_takes_a_tap(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    assert len(example.splitlines()) <= 10
    Image.new("RGB", (30, 20), "red").save(tmp_path / "pet.png")
    room = Room(tmp_path, write_domain(tmp_path, example))

    async def scene(screen, _):
        shown = await screen.sees(text="Which pet is this?", choices=["A cat", "A dog"])
        picture = await screen.client.get(f"{room.address}picture/{shown['picture']}")
        assert Image.open(io.BytesIO(await picture.read())).size == (30, 20)
        await screen.answer(1)
        await screen.sees(heard="A cat", said="Yes, a cat!")

    play(room, scene)


def test_a_quiz_is_played_by_tap_and_replayed_and_no_secret_is_sent(tmp_path):
    (tmp_path / "bank.gift").write_text("Which is red? {~Venus =Mars#Hidden remark ~Stop}\n")
    text = "import: quiz\nquiz: {questions: bank.gift, second_try: false}"
    room = Room(tmp_path, write_domain(tmp_path, text), participant="P07", condition="C9", run=1)
    room.say("my name is Anna")

    async def scene(screen, _):
        await screen.sees(kind="yes_or_no", choices=["Yes", "No"])
        await screen.answer(1)
        choices = (await screen.sees(kind="choices", text="Which is red?"))["choices"]
        assert "Which is red" not in screen.shown["said"]
        assert set(screen.shown) == {
            "card", "kind", "text", "choices", "picture", "picture_text", "players", "paused",
            "said", "heard", "speaker",
        }  # fmt: skip
        assert screen.received.count("Mars") == screen.received.count("Venus")

        room.say("my tummy hurts")
        await screen.sees(said="", heard="")
        room.say("it started at lunch")
        room.say("I feel better now")
        room.say({"Venus": 0.45})
        await screen.sees(kind="yes_or_no", heard="Venus")
        await screen.answer(2)
        await screen.sees(kind="choices", heard="No")
        assert not re.search("P07|C9|tummy|lunch|better|adult|grown|Hidden", screen.received)
        await screen.answer(choices.index("Stop") + 1)
        await asyncio.to_thread(room.until_sent, 3)

    play(room, scene)
    turns = Replay(room.recording(), room.settings, strict=True)
    compared = list(turns.comparisons())
    assert not any(each.differs for each in compared)
    taps = [each.turn for each in compared if each.turn.heard.id.startswith("tap-")]
    assert [each.heard.hypotheses[0].text for each in taps] == ["Yes", "No", "Stop"]
    assert taps[-1].act == "Feedback(Wrong)"


def test_a_tap_has_its_speaker_and_only_the_first_in_turn_counts(room):
    async def scene(red, join):
        blue = await join()
        assert red.shown["players"] == [
            {"id": "Red", "name": "Red", "points": "2", "turn": True},
            {"id": "Team(2)", "name": "team 2", "points": "0", "turn": False},
        ]
        await blue.is_refused(1, player="Team(2)")
        await blue.is_refused(1, player="Nobody")
        await blue.is_refused(3, player="Red")
        await blue.is_refused("it is Mars", player="Red")
        card = red.shown["card"]
        await red.answer(2, player="Red")
        await red.is_refused(1, player="Red", card=card)
        await blue.sees(said="I have noted 2.", heard="Mars", speaker="Red")
        assert room.belief.speaker == "Red"

        card = blue.shown["card"]
        room.put(question="Which is hot?")
        await red.is_refused(1, card=card)
        room.set(state="paused")
        await red.sees(paused=True)
        await red.is_refused(1)

    play(room, scene)
    assert [(each.act, each.speaker) for each in room.sent] == [("Answer(2)", "Red")]


def test_typed_words_answer_but_give_no_command(room):
    room.put(choices=[])

    async def scene(screen, _):
        await screen.sees(kind="typed")
        await screen.answer("goodbye")
        await screen.sees(heard="goodbye", said="")
        await screen.answer("it is Mars")
        await screen.sees(said="I have noted Mars.")

    play(room, scene)


@pytest.mark.parametrize(
    "message",
    [
        '{"do": "type", "text": "walk"}',
        '{"do": "set", "control": "wizard"}',
        '{"do": "answer", "card": "", "answer": 1, "act": "Goodbye"}',
        '{"do": "answer", "card": "", "answer": 0}',
        json.dumps({"do": "answer", "card": "", "answer": "x" * 201}),
        '{"do": "stop"}' + " " * server.MAX_MESSAGE,
        "[" * 2000,
    ],
    ids=lambda text: text[:20],
)
def test_anything_but_an_answer_or_stop_closes_the_socket(room, message):
    async def scene(screen, _):
        await screen.socket.send_str(message)
        async for _ in screen.socket:
            pass
        assert screen.socket.close_code in (1008, 1009)

    play(room, scene)
    assert room.sent == []


def test_screens_and_their_messages_are_limited_and_the_domain_is_told_how_many(room, monkeypatch):
    monkeypatch.setattr(server, "MAX_SCREENS", 3)

    async def scene(screen, join):
        others = [await join() for _ in range(3)]
        assert ['"full": true' in each.received for each in others] == [False, False, True]
        room.tick()
        room.tick()
        assert likeliest(room.belief, "screens") == 3
        for _ in range(100):
            await screen.socket.send_json({"do": "stop"})
        await screen.is_refused(9)

    play(room, scene)
    assert isinstance(room.sent[0], Observation)
    assert set(room.sent[1:]) == {Stop()}
    assert server.MAX_A_SECOND <= len(room.sent[1:]) < 50


def test_nothing_is_made_or_told_while_no_screen_is_open(room):
    with closing(room):
        room.say("it is Mars")
        room.tick()
    assert (room.sent, room.screens._server._data) == ([], "")


def test_the_address_needs_its_token_and_leads_to_nothing_of_the_console(room):
    async def scene(screen, _):
        async def status(address, **headers):
            return (await screen.client.get(address, headers=headers)).status

        root = f"http://127.0.0.1:{room.access.port}/"
        assert await status(room.address) == await status(room.address[:-1]) == 200
        assert {await status(root + each) for each in ("", "socket", "x" * 24 + "/")} == {403}
        assert await status(room.address, Origin="http://localhost:1") == 403
        for name in ("approvals", "robot.json", "palette.js", "picture/pet.png"):
            assert await status(room.address + name) == 404

    play(room, scene)
    assert room.screens.news()["code"] == []


def test_a_port_that_is_taken_is_named_as_the_screens(room, tmp_path):
    with closing(room), pytest.raises(InputError, match=r"screen_port:=\d+: the port is taken"):
        Access("127.0.0.1", room.access.port, tmp_path / "token", "screen")


@pytest.mark.parametrize("name", ["Saturn.png", "Saturn.jpg"])
def test_a_picture_gives_nothing_away_and_is_gone_with_its_question(room, tmp_path, name):
    about, exif = PngImagePlugin.PngInfo(), Image.Exif()
    about.add_text("Title", "Saturn")
    exif.update({0x010E: "Saturn", 0x0112: 6})  # its description, and that it lies on its side
    Image.new("RGB", (3200, 40)).save(tmp_path / name, pnginfo=about, exif=exif, comment="Saturn")
    room.put(picture=name)

    async def scene(screen, _):
        address = f"{room.address}picture/{screen.shown['picture']}"
        response = await screen.client.get(address)
        content = await response.read()
        assert Image.open(io.BytesIO(content)).size == (20, 1600)
        assert b"Saturn" not in content + f"{response.headers}{screen.received}".encode()
        room.put(picture="dialogue.yaml")
        assert (await screen.client.get(address)).status == 404
        while address.endswith(screen.shown["picture"]):
            await screen.next()
        other = await screen.client.get(f"{room.address}picture/{screen.shown['picture']}")
        assert other.status == 404
        assert "dialogue.yaml: this is no PNG" in room.screens.news()["trouble"]

    play(room, scene)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_PIXELS"])
def test_a_picture_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    Image.new("RGB", (9, 9)).save(tmp_path / "big.png")
    monkeypatch.setattr(pictures, limit, 10)
    with pytest.raises(InputError, match=r"big\.png: a picture has at most"):
        pictures.read_picture(tmp_path / "big.png")


def test_every_language_has_all_the_words():
    known = yaml.safe_load((config_dir() / "screen.yaml").read_bytes())
    assert all(each.keys() == known["en"].keys() for each in known.values())
    assert (load_words("de-AT")["Agree"], load_words("ko")["language"]) == ("Ja", "en")


def test_a_second_try_can_be_tapped_while_the_robot_still_speaks(tmp_path):
    (tmp_path / "bank.gift").write_text("Which is red? {~Venus =Mars ~Pluto ~Earth}\n")
    domain = write_domain(tmp_path, "import: quiz\nquiz: {questions: bank.gift}")
    room = Room(tmp_path, domain, instant=False)

    def speak_until(act):
        while not room.belief.cause.act.act.startswith(act):
            assert room.belief.performing.id
            room.send(BehaviourStatus(room.belief.performing.id))

    speak_until("Request(Name)")
    room.send(BehaviourStatus(room.belief.performing.id))
    room.say("ask me questions")
    speak_until("Ask")

    async def scene(screen, _):
        for count, (choice, verdict) in enumerate([("Venus", "Retry"), ("Mars", "Right")], 1):
            await screen.answer(screen.shown["choices"].index(choice) + 1)
            await asyncio.to_thread(room.until_sent, count)
            reply = room.send(BehaviourStatus(room.belief.performing.id, "Stopped"))
            assert reply.acts == [f"Feedback({verdict})"]
            await screen.sees(heard=choice)

    play(room, scene)


@pytest.mark.parametrize(("words", "caption"), [("oh shit", ""), ("a ship", "a ship")])
def test_swearing_gets_no_caption(tmp_path, words, caption):
    room = Room(tmp_path, "quiz")
    room.say(words)

    async def scene(screen, _):
        assert screen.shown["heard"] == caption

    play(room, scene)


def test_after_a_restart_a_check_is_still_shown_and_the_reply_to_a_call_is_not(tmp_path):
    room = Room(tmp_path, "quiz")

    async def scene(screen, _):
        assert screen.shown["kind"] == ("yes_or_no" if words.endswith("Anna") else "")
        assert bool(screen.shown["text"] or screen.shown["said"]) == words.endswith("Anna")

    for words in ("my name is Anna", "my tummy hurts"):
        room.say(words)
        assert not room.observe("screens", {"1": 1.0}).acts
        room.close()
        room.serve()
        play(room, scene)
        room.serve()
    room.close()


def test_a_clients_question_is_shown_and_answered_in_place_of_the_domains(room):
    goal = Goal("1", "ask", "Tea?", choices=("tea", "coffee"), epoch=room.belief.epoch)
    room.send(GoalRequest(as_json(goal)), GoalRequest(as_json(goal)))

    async def scene(screen, _):
        await screen.sees(text="Tea?", choices=["tea", "coffee"])
        await screen.answer(2)
        await screen.sees(text="Which is red?")
        assert pursuit_in(room.belief).status.value == "coffee"

    play(room, scene)


def test_on_all_networks_the_code_has_the_wireless_address(monkeypatch):
    numbers = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan1": "10.0.1.2"}
    numbers["wlan0"] = "10.0.2.2"
    links = {name: [Mock(family=socket.AF_INET, address=at)] for name, at in numbers.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: links)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: Mock(isup=n != "wlan1") for n in links})
    bound = Mock(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 8760))
    assert invitation(Mock(socket=bound, port=8760, token="T")) == ("http://10.0.2.2:8760/T/", True)
