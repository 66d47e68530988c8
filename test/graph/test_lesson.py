"""A lesson from the teacher's sheet to the report, in a real Chromium, room and graph."""

import re

import openpyxl
import pulse
from graph.browser import Wizard, chromium, free_port, run_with_console
from playwright.sync_api import expect
from spoken import spoken

from dialogue_events.events import Belief, Floor, SystemAct

MARKUP = "<img src=x onerror=alert(1)>"
SHEET = [
    ["Question", "A", "B", "C", "Answer", "Topic"],
    ["Which planet is red?", "Venus", "Mars", "Saturn", "B", "space"],
    ["Which planet has rings?", "Venus", "Saturn", "Mars", "B", "space"],
    [f"Who says moo? {MARKUP}".replace("<", "&lt;"), "cat", "cow", "dog", "B", "animals"],
    ["Who says baa?", "cat", "sheep", "dog", "goat", "animals"],
]
FOXES = "<i>Foxes</i>"

# The robot speaks in real time, so it is left only the words that the test looks at.
BRIEF = """
version: 1
import: quiz
parameters: {answer_seconds: 600}
acts:
  Salutation(Greeting): {eyes: blue}
  Announce(Met(_)): {eyes: blue}
  Provide(Rules(_)): {eyes: blue}
  Switch("robot_asks", _): {eyes: blue}
  Call(_): {eyes: blue}
  Ask(_): {eyes: blue}
  Feedback(Right): {eyes: green}
  Feedback(Retry): {eyes: red}
  Request(PassOn): {eyes: blue}
  Provide(RoundScore): {eyes: blue}
"""


def users_turn(graph, after):
    since = after.epoch, after.revision
    graph.wait(Floor, lambda each: each.holder == "user" and (each.epoch, each.revision) > since)
    graph.mark()


def turn_after(graph, act):
    users_turn(graph, graph.wait(SystemAct, lambda each: each.act.startswith(act)))


def answer_aloud(room, graph, answer):
    """The act that follows. As a child would, it confirms or repeats what the robot doubts."""
    words = answer
    for _ in range(4):
        room.play(spoken(words, gap=0.3, words_a_minute=130), buffer_ms=500)
        users_turn(graph, graph.wait(Belief, lambda each: each.cause.kind == "nbest"))
        act = graph.all(SystemAct)[-1].act
        if act == "Request(PassOn)":
            break
        words = "Yes, that is right" if act.startswith("Confirm") else answer
    return act


def test_two_teams_play_a_loaded_sheet_by_voice_and_tap_and_the_report_has_it(graph, tmp_path):
    book = openpyxl.Workbook()
    for row in SHEET:
        book.active.append(row)
    book.save(tmp_path / "week 3.xlsx")
    (tmp_path / "notes.pdf").write_text("%PDF")
    (tmp_path / "brief.yaml").write_text(BRIEF)

    with pulse.room() as room, chromium() as browser:
        graph.environment |= room.devices
        words = tmp_path / "brief.yaml", "input:=mic", f"screen_port:={free_port()}"
        teacher = Wizard(browser, run_with_console(graph, *words))
        teacher.page.get_by_role("link", name="Lesson").click()
        teacher.sees("#summary", "questions ready")

        teacher["#file"].set_input_files(tmp_path / "week 3.xlsx")
        teacher.sees("#summary", "3 questions ready, 1 skipped")
        teacher["#file"].set_input_files(tmp_path / "notes.pdf")
        teacher.sees("#refusal", "notes.pdf is not a kind of file that the quiz reads")
        teacher.sees("#problems", "Line 5 is skipped")
        teacher.sees("#entries", MARKUP)
        teacher.page.get_by_label("space").check()
        teacher.page.get_by_label("Questions in a round").fill("2")
        teacher.page.get_by_label("Name 1").fill("Owls")
        teacher.page.get_by_label("Name 2").fill(FOXES)
        graph.wait_ready()
        graph.mark()
        teacher.click("#setup", "Start the lesson")

        # The owls miss aloud, and the foxes take that question and then their own by a tap.
        turn_after(graph, "Ask")
        missed = teacher["#facts p"]
        expect(missed).to_contain_text("Which planet")
        missed = missed.inner_text()
        foxes = Wizard(browser, teacher["#screen-link"].get_attribute("href"))
        foxes.click("#names", FOXES)
        assert answer_aloud(room, graph, "The answer is Venus") == "Request(PassOn)", graph.output
        foxes["#choices button"].nth(1).click()
        turn_after(graph, "Ask")
        expect(foxes["#text"]).not_to_have_text(missed)
        foxes["#choices button"].nth(1).click()
        graph.wait(Belief, lambda each: each.cause.act.act == "Provide(RoundScore)")
        teacher.sees("#facts", f"{FOXES} has 2")
        teacher.click("#play", "End")

        teacher.sees("#which", f"Owls, {FOXES}")
        with teacher.page.expect_popup() as opened:
            teacher["#open"].click()
        report = opened.value
        expect(report.locator("#pupils tbody tr")).to_have_text(
            [f"{FOXES}2 of 2 100%0000", "Owls0 of 1 0%0100"]
        )
        hardest = rf"^{re.escape(missed)}.*1 of 2 50%Venus \(1\)$"
        expect(report.locator("#hardest tbody tr")).to_have_text([re.compile(hardest)])
        with teacher.page.expect_download() as saved:
            teacher.page.get_by_role("link", name="Pupils by questions").click()
        rows = saved.value.path().read_text("utf-8-sig").splitlines()
        assert rows[1:] == [f"{FOXES},2,2,100,right,right", "Owls,0,1,0,wrong,"]
        assert teacher.faults == []
