"""The teacher's routes, with the real console on a dialogue in one process."""

import csv
import io
import json
import re
import shutil
from queue import Empty, SimpleQueue
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import openpyxl
import pytest
from commands import nao_dialogue
from graph.browser import free_port
from openpyxl.drawing.image import Image
from PIL import Image as Pixels
from wizarding import Study

from belief_state.model import likeliest
from dialogue_events.events import Controls, Observation, Stop, SystemAct, Tick
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import wizard_console
from dialogue_manager.policies.registry import make_policy, policy_names
from hrl_controller.quiz.shelf import MAX_BYTES, MAX_QUESTIONS, Shelf
from wizard_console.commands import Halt

SHEET = """Question;A;B;C;Answer;Topic
Which planet is red?;Venus;Mars;Saturn;B;space
Which planet has rings?;Venus;Saturn;Mars;B;space
Who says moo?;cat;cow;dog;B;animals
Who says baa?;cat;sheep;dog;goat;animals
"""
OPTIONS = {"topics": ["space"], "length": 2, "players": ["Owls", "Foxes"]}


class Class(Study):
    """`said` has the robot's acts since the console was opened."""

    def __init__(self, folder):
        self.console, self.said, self.outbox = None, [], SimpleQueue()
        super().__init__(folder, "quiz", record=True)
        self.restart_policies()
        port = free_port()
        self.address = f"http://127.0.0.1:{port}/lesson/"
        self.console = wizard_console(
            Settings("quiz", data_dir=self.settings.data_dir, console_port=port, screen_port=0)
        )
        self.console.open(self.outbox.put)
        for event in self.session, self.belief:
            self.console.handle(event)
        self.deliver()

    def ask(self, path, body=None, headers=(), **query):
        request = Request(f"{self.address}{path}?{urlencode(query)}", body, dict(headers))
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return response.status, response.read().decode("utf-8-sig")
        except HTTPError as refusal:
            with refusal:
                return refusal.code, refusal.read().decode()

    def load(self, name="class.csv", data=SHEET):
        status, text = self.ask("file", data.encode() if isinstance(data, str) else data, name=name)
        return json.loads(text) if status == 200 else text

    def form(self):
        return json.loads(self.ask("form")[1])

    def start(self, file, **chosen):
        return self.ask("start", json.dumps({"file": file, "chosen": OPTIONS | chosen}).encode())

    def deliver(self, lost=()):
        """Pass on what the console has sent, until it has no more."""
        try:
            while event := self.outbox.get_nowait():
                self.controls = event if isinstance(event, Controls) else self.controls
                if not isinstance(event, lost):
                    self.send(event)
        except Empty:
            pass

    def restart_policies(self):
        """They are built as their nodes build them."""
        for each in self.policies:
            each.close()
        domain = self._engine.domain
        self.policies = [make_policy(name, domain, self.settings) for name in policy_names(domain)]
        self._others[1:-1] = self.policies
        self.restart_manager()

    def value(self, name):
        return likeliest(self.belief, name)

    def _turn(self, events):
        for event in events if self.console else ():
            self.console.handle(event)
            self.said += [event.act] if isinstance(event, SystemAct) else []
        return super()._turn(events)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = Class(tmp_path_factory.mktemp("class"))
    room.file = room.load("../../elsewhere/<b>class.CSV")
    yield room
    room.console.close()


def stored(room):
    return sorted((room.settings.data_dir / "banks").rglob("*"))


def test_the_form_has_each_question_and_each_reason_for_a_skip(room):
    form = room.form()
    assert form["files"][0] == [room.file, "<b>class.CSV"] and form["file"] == room.file
    assert [each.name for each in stored(room)] == [room.file, "bank.jsonl"]
    assert form["summary"] == "3 questions ready, 1 skipped"
    assert form["entries"][0]["answers"] == [["Venus", False], ["Mars", True], ["Saturn", False]]
    assert form["problems"][0].startswith("Line 5 is skipped: the answer 'goat'")
    assert form["fields"][0]["options"] == [["animals", 1], ["space", 2]]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("quiz.docx", "PK", "quiz.docx is not a kind of file that the quiz reads"),
        ("photo.csv", b"\x89PNG\r\n\x1a\n\0\0\0", "photo.csv: not a workbook or a text file"),
        ("one.csv", "Question,A,B,Answer\nWhy?,x,y,z\n", "one.csv, line 2: the answer 'z'"),
        (
            "many.csv",
            "Question,Answer\n" + "".join(f"Q{n}?,true\n" for n in range(MAX_QUESTIONS + 1)),
            "more than the limit of 5,000 questions",
        ),
    ],
    ids=lambda each: each[:12],
)
def test_a_bad_file_is_refused_and_changes_nothing(room, name, data, reason):
    before = stored(room), room.form()
    assert reason in room.load(name, data)
    assert (stored(room), room.form()) == before


def test_a_large_file_is_refused_before_it_is_sent(room):
    refusal = (422, "big.csv is larger than the limit of 20 MB.")
    assert room.ask("file", b"", name="big.csv", size=MAX_BYTES + 1) == refusal
    assert room.ask("file", b"Q", {"Content-Length": MAX_BYTES + 1}, name="big.csv") == refusal


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"players": ["Anna", " ANNA"]}, "Two players are called ANNA"),
        ({"players": list("abcdefg")}, "Up to 6"),
        ({"players": "Anna"}, "lists of texts"),
        ({"length": 0}, "from 1 to 100"),
        ({"topics": ["maths"]}, "no topic 'maths'"),
        ({"file": "../recordings"}, "has no bank"),
    ],
)
def test_a_lesson_that_cannot_be_does_not_start(room, chosen, reason):
    status, text = room.start(**{"file": room.file, **chosen})
    assert status == 422 and reason in text and room.outbox.empty()


def test_another_site_cannot_load_start_or_read(room):
    for path, body in ("file", b"x"), ("start", b"{}"), ("report", None):
        assert room.ask(path, body, {"Origin": "http://other.example"})[0] == 403


def test_a_lesson_survives_a_restart_is_reported_and_replays(room, tmp_path):
    room.said.clear()
    room.start(room.file)
    room.deliver()
    kinds = [act.partition("(")[0] for act in room.said]
    assert kinds == ["Salutation", "Announce", "Provide", "Switch", "Call", "Ask"]
    first = room.value("question")
    room.say("Venus")
    room.say("number two")
    room.restart_policies()
    room.say("number two")
    assert room.value("points") == (0, 2)

    table = room.ask("report", of="all", table="answers")[1]
    rows = [(row[2], row[4] == first, *row[6:]) for row in csv.reader(io.StringIO(table))][1:]
    assert rows == [
        ("Owls", True, "wrong", "Venus"),
        ("Foxes", True, "right", ""),
        ("Foxes", False, "right", ""),
    ]
    assert table.count("Which planet") == 3

    moved = shutil.copytree(room.settings.data_dir, tmp_path / "moved")
    replayed = nao_dialogue("replay", "--strict", moved / "recordings" / room.files()[-1].name)
    assert replayed.status == 0 and re.search(r": 0 of \d\d decisions", replayed.out), replayed


def test_a_lost_observation_is_sent_again_and_stop_keeps_the_robot_still(room):
    room.start(room.file, players=["None", 'a") + {b}'])
    room.said.clear()
    room.deliver(lost=Observation)
    room.console.obey(Halt(do="stop"))
    room.console.handle(Tick(100.0))
    room.deliver(lost=Stop)
    assert (room.value("bank"), room.value("players")) == (room.file, ("None", 'a") + {b}'))
    assert room.controls.state == "paused" and not room.said


def test_a_workbook_keeps_its_picture_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    book = openpyxl.Workbook()
    for row in ["Question", "A", "B", "Answer"], ["What colour is this?", "red", "blue", "A"]:
        book.active.append(row)
    Pixels.new("RGB", (4, 4), "red").save(tmp_path / "red.png")
    book.active.add_image(Image(tmp_path / "red.png"), "E2")
    book.save(saved := io.BytesIO())
    shelf = Shelf(tmp_path / "data")
    [question] = shelf.bank(shelf.add("art.xlsx", saved.getvalue())).questions
    assert question.picture.startswith(str(tmp_path / "data" / "banks"))
    with Pixels.open(question.picture) as picture:
        assert picture.getpixel((0, 0)) == (255, 0, 0)
