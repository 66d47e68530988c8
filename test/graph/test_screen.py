"""A player's screen in a real Chromium."""

import re
from contextlib import closing

import cv2
import numpy as np
import pytest
from domains import write_domain
from graph.browser import Wizard, chromium, run_with_console
from graph.harness import Graph
from playwright.sync_api import expect
from screening import BOARD, Room

from dialogue_events.events import BehaviourStatus, Belief, Roster, Said, Stop, Typed
from wizard_console.screen import joining, screens

SIZES = {"phone": (390, 760), "upright": (768, 1024), "tablet": (1024, 768), "wall": (1920, 1080)}
SENTENCE = "On her way to the market a farmer meets three friends, who each ask for an apple. "
SIX = ["Alexandria", "Mohammed", "Chloé", "Wei", "The Purple Dinosaurs", "Sam"]
MARKUP = "<img src=x onerror=alert(1)> $& {name}"

READER = f"""
variables: {{question: None, choices: None}}
understanding: [{{act: Go, has: go}}]
models:
  policy:
    trigger: a_u
    rules:
      reply:
        - {{if: a_u == Go, utility: {{Ask: 1}}}}
        - {{if: a_u == Answer(N), utility: {{Note(N): 1}}}}
  asking:
    trigger: a_m
    rules:
      show: [{{if: a_m == Ask, set: {{question: '"Which?"', choices: '["Venus", "Mars"]'}}}}]
acts:
  Ask: Which? {SENTENCE * 10}
  Note(N): Noted {{N}}. {SENTENCE * 10}
"""

# The least contrast of any text with the first colour behind it, as WCAG measures that.
CONTRAST = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (c) => (c <= 10 ? c / 3294 : (c / 269 + 0.0521) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (at) => {
    const colour = parts(getComputedStyle(at).backgroundColor);
    return colour[3] === 0 ? behind(at.parentElement) : colour;
  };
  const all = [...document.body.querySelectorAll("*")];
  return Math.min(...all.filter((each) => each.innerText && each.offsetWidth).map((each) => {
    const ratio = light(parts(getComputedStyle(each).color)) / light(behind(each));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(tmp_path):
    with closing(Room(tmp_path, write_domain(tmp_path, BOARD))) as room:
        room.put(question="Which?", choices=["Venus", "Mars"], whose_turn="Red")
        room.put(players=["Red", "Blue"], points=[1, 0])
        yield room


def is_ready(screen):
    expect(screen["#choices button"].first).to_have_attribute("aria-disabled", "false")


def test_the_longest_question_fits_every_screen_and_text_stays_text(browser, room):
    choices = [f"{MARKUP} {SENTENCE * 3}"[:200]] * 6
    room.put(question=f"{MARKUP} {SENTENCE * 7}"[:500], choices=choices, points=[10] * 6)
    room.put(players=[MARKUP, *SIX[1:]], whose_turn=MARKUP)
    room.say(f"it is {MARKUP}")
    screen = Wizard(browser, f"{room.address}?player=Wei")
    for part in ("#text", "#choices", "#players", "#turn", "#heard", "#announced"):
        screen.sees(part, MARKUP)
    for name, (width, height) in SIZES.items():
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate("new Promise(requestAnimationFrame)")
        for part in ("#text", "#choices button >> nth=5", "#players li >> nth=5", "#stop"):
            expect(screen[part]).to_be_in_viewport(ratio=0.99)
        size = screen.page.evaluate("parseFloat(getComputedStyle(main).fontSize)")
        assert size >= {"phone": 12, "wall": 28}.get(name, 16)
    assert screen.page.evaluate(CONTRAST) >= 4.5
    assert (screen["html"].get_attribute("lang"), screen.faults) == ("en", [])


def test_a_long_name_leaves_the_choice_of_team_in_large_type(browser, room):
    room.put(players=["Woodpeckers", "Grasshoppers", "Wolverhampton"], points=[0] * 3)
    screen = Wizard(browser, room.address)
    screen.sees("#names", "Wolverhampton")
    for width, height in SIZES.values():
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate("new Promise(requestAnimationFrame)")
        expect(screen["#names .everyone"]).to_be_in_viewport(ratio=0.99)
        assert screen.page.evaluate("parseFloat(getComputedStyle(main).fontSize)") >= 24


def test_a_screen_picks_its_team_answers_once_by_tap_or_key_and_comes_back(browser, room):
    screen = Wizard(browser, room.address)
    screen.click("#names", "Red")
    screen.sees("#announced", "Your turn!\nWhich?\n1: Venus\n2: Mars")
    is_ready(screen)
    screen.page.get_by_role("button", name="2 Mars").dblclick(delay=100)
    screen.sees("#heard", "Red Mars")
    is_ready(screen)
    room.put(players=["Foxes", "Blue"])
    room.put(whose_turn="Foxes")
    screen.sees("#players [aria-current]", "Foxes")
    is_ready(screen)
    screen.page.keyboard.press("a")
    screen.sees("#heard", "Foxes Venus")
    screen.sees("#said", "I have noted 1.")

    room.close()
    screen.sees("#notice", "No connection")
    screen.page.keyboard.press("2")
    screen.page.keyboard.press("Escape")
    room.put(question="How many?", choices=[])
    room.serve(room.access.port)
    screen.sees("#text", "How many?")
    expect(screen["#send"]).to_have_attribute("aria-disabled", "false")
    screen.page.keyboard.type("it is 4\n")
    assert room.until_sent(4).text == "it is 4"
    assert [getattr(each, "act", each) for each in room.sent] == [
        "Answer(2)",
        "Answer(1)",
        Stop(),
        "",
    ]


def test_the_projectors_code_holds_the_address(browser, tmp_path, monkeypatch):
    def on_a_network(access):  # tests stay on loopback, which gets no code
        return joining.invitation(access)._replace(is_shared=True)

    monkeypatch.setattr(screens, "invitation", on_a_network)
    with closing(Room(tmp_path, write_domain(tmp_path, BOARD))) as room:
        shot = np.frombuffer(Wizard(browser, room.address)["#code svg"].screenshot(), np.uint8)
    assert cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imdecode(shot, 0))[0] == room.address


def test_in_a_run_a_tap_cuts_the_reading_short_and_escape_stops_the_robot(browser, tmp_path):
    with Graph(tmp_path, listens=(Roster, Said, Belief, BehaviourStatus, Stop)) as graph:
        console = Wizard(browser, run_with_console(graph, str(write_domain(tmp_path, READER))))
        expect(console["#screen-link"]).to_have_attribute("href", re.compile("127.0.0.1"))
        screen = Wizard(browser, console["#screen-link"].get_attribute("href"))
        console.sees("#screen-count", "1 open")
        graph.send(Typed("go"))
        graph.wait(Said)
        screen.click("#choices", "2 Mars")
        cut = graph.wait(BehaviourStatus)
        assert cut.outcome == "Stopped"
        graph.wait(Said, lambda said: said.text.startswith("Noted 2."))
        console.sees("#conversation", "Mars")
        graph.mark()
        screen.page.keyboard.press("Escape")
        graph.wait(Stop)
        graph.wait(BehaviourStatus, lambda status: status.id != cut.id)  # one may be sent again
        assert {status.outcome for status in graph.all(BehaviourStatus)} == {"Stopped"}
