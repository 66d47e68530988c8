import csv
import io
import re
import shutil
import sqlite3
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import pytest
from commands import nao_dialogue

from hrl_controller.quiz.profiles import FILE_NAME, Player, Profiles
from hrl_controller.quiz.questions import make_question

MARKUP = "<script>alert(1)</script>"
MARS = make_question("Which planet is red?", ["Mars", "Venus", "Saturn"], 0, "space")
SUM = make_question(f"=1+1 {MARKUP}", ["two", f"@{MARKUP}"], 0, MARKUP)
MOO = make_question("Who says moo?", ["cow", "cat"], 0)
ANNA, BEN, CY = Player("Anna"), Player("Ben", "P07"), Player(f"={MARKUP}")
RELEASED = Path(__file__).parents[2] / "fixtures" / "f4f49f7" / "quiz_profiles.sqlite"

# Each go is a player, a question, whether it was right at first, the tries, and whether mended.
LESSONS = [
    [
        (ANNA, MARS, False, [2, 1], True),
        (BEN, MARS, False, [2], False),
        (CY, MARS, False, [3], False),
        (CY, SUM, False, [2], False),
        (ANNA, MOO, True, [1], False),
    ],
    [
        (ANNA, MARS, True, [1], False),
        (ANNA, MARS, True, [1], False),
        (BEN, MARS, False, [], False),
        (ANNA, SUM, False, [2], False),
        (BEN, MOO, None, [], False),
    ],
]


@pytest.fixture
def report(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        for epoch, goes in enumerate(LESSONS, 1):
            for turn, (player, question, *answer) in enumerate(goes):
                profiles.record(f"{epoch}-{2 * turn}", player, question, None)
                profiles.record(f"{epoch}-{2 * turn + 1}", player, question, *answer)
    return lambda *words: nao_dialogue("report", *words, "--data-dir", tmp_path)


def rows(done):
    assert done.status == 0, done.err
    return list(csv.reader(io.StringIO(done.out)))[1:]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)
        self.text = re.sub(r"\s+", " ", self.text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += f" {data}"


def test_the_last_lesson_has_each_go_once(report):
    assert rows(report("--table", "pupils")) == [
        ["Anna", "2", "3", "67", "right, right", "wrong", ""],
        ["Ben (P07)", "0", "1", "0", "did not know", "", "not answered"],
    ]


def test_the_hardest_come_first_with_their_commonest_wrong_answers(report):
    first, _, last = rows(report("1", "--table", "questions"))
    assert first == [MARS.text, "space", "Mars", "0", "3", "0", "0", "Venus (2), Saturn (1)"]
    assert last[0] == MOO.text


def test_progress_goes_up_to_the_chosen_lesson(report):
    def annas(which):
        found = rows(report(which, "--table", "progress"))
        return [(row[1], row[-1]) for row in found if row[0] == "Anna"]

    assert annas("1") == [("1", "50")]
    assert annas("all") == annas("last") == [("1", "50"), ("2", "67")]


def test_the_page_stands_alone_and_keeps_text_as_text(report, tmp_path):
    assert report("all", "-o", tmp_path / "r.html").status == 0
    page = Page((tmp_path / "r.html").read_text())
    assert "script" not in page.tags and not page.attributes & {"src", "href"}
    assert f"={MARKUP} 0 of 2" in page.text and "Anna 3 of 5 60%" in page.text
    assert "2 of 6 33% Venus (2) Saturn (1) did not know (1)" in page.text
    assert "lesson 1: 1 of 2; lesson 2: 2 of 3" in page.text
    assert (tmp_path / "r.html").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("table", ["answers", "pupils", "questions", "progress"])
def test_no_cell_runs_as_a_formula(report, tmp_path, table):
    report("all", "--table", table, "-o", tmp_path / "r.csv")
    lines = (tmp_path / "r.csv").read_text("utf-8-sig").splitlines()
    starts = {cell[:2] for row in csv.reader(lines) for cell in row}
    assert "'=" in starts and not [each for each in starts if each.startswith(("=", "@"))]


@pytest.mark.parametrize("command", [["forget"], ["profiles", "delete"]])
def test_a_deleted_pupil_is_in_no_report(report, tmp_path, command):
    assert "P07" in report("all").out
    assert nao_dialogue(*command, "P07", "--data-dir", tmp_path).status == 0
    assert "Ben" not in report("all").out + report("--list").out
    assert rows(report("1", "--table", "questions"))[0][-1] == "Venus (1), Saturn (1)"
    assert [each.name for each in tmp_path.iterdir()] == [FILE_NAME]


def test_released_profiles_give_what_they_can(tmp_path):
    shutil.copyfile(RELEASED, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:  # as a run of that release wrote
        db.execute(
            "INSERT INTO events SELECT NULL, player, 'answered', '1700000000-9', question, 0"
            " FROM events WHERE kind = 'asked'"
        )
    words = ["report", "all", "--data-dir", tmp_path]
    undated, dated = rows(nao_dialogue(*words, "--table", "answers"))
    assert (undated[1], undated[2], undated[6]) == ("", "Zebedee", "not answered")
    assert (dated[1][:7], dated[6:]) == ("2023-11", ["wrong", ""])
    assert "words not on record (1)" in Page(nao_dialogue(*words).out).text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["3"], "a number from 1 to 2"),
        (["--table", "pupil"], "pupils"),
        (["-o", "report.pdf"], "name a .html or .csv file"),
        (["-o", "/nowhere/report.html"], "No such file"),
    ],
)
def test_a_slip_gets_one_message(report, words, message):
    done = report(*words)
    assert done.status == 2 and message in done.err and not done.out


def test_with_no_lesson_it_says_so_and_creates_nothing(tmp_path):
    assert "no lesson yet" in nao_dialogue("report", "--data-dir", tmp_path).err
    assert not list(tmp_path.iterdir())
