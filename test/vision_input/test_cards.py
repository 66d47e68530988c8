"""The printed cards, through the simulator's own camera."""

import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest

from dialogue_events.events import Image, Tick, Watched
from nao_bridge.bridge import Bridge
from nao_bridge.motions import load_motions
from nao_bridge.sim.simulator import Simulator
from vision_input.cards import CARDS, draw_card
from vision_input.opencv import cv2

PAGE = 0.279


@pytest.fixture(scope="module")
def hold(tmp_path_factory):
    """Holds pages side by side before the robot, and lets an eye watch for some seconds."""
    motions = load_motions()
    simulator = Simulator(motions.postures)
    bridge = Bridge(motions, simulator)
    bridge.open(lambda event: None)
    bridge.handle(Watched(True))

    def page(label):
        draw_card(label).savefig(png := BytesIO(), format="png", dpi=30)
        return cv2.imdecode(np.frombuffer(png.getvalue(), np.uint8), cv2.IMREAD_COLOR)

    def held(watched, *labels, seconds=1.0, distance=1.0, angle=0):
        if labels:
            row, side = np.hstack([page(label) for label in labels]), 512
            height, width, _ = row.shape
            move = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
            move[:, 2] += (side - width) / 2, (side - height) / 2
            path = tmp_path_factory.mktemp("card") / "card.png"
            cv2.imwrite(str(path), cv2.warpAffine(row, move, (side, side), borderValue=(90,) * 3))
            simulator.hold_up(path, PAGE * side / height, distance)
        else:
            simulator.hold_up(None)
        for _ in range(round(seconds / 0.04)):
            watched.now += 0.04
            watched.send(*(e for e in bridge.handle(Tick(watched.now)) if isinstance(e, Image)))
        return watched

    yield held
    bridge.close()


@pytest.mark.parametrize("label", CARDS)
def test_every_card_is_read(eye, hold, label):
    assert hold(eye(), label).observed("sign") == [(f"Card({label})", 0.97)]


@pytest.mark.parametrize(("distance", "angle"), [(0.4, 0), (1.5, 0), (1, 30), (1, 180)])
def test_a_card_is_read_near_far_and_turned(eye, hold, distance, angle):
    assert hold(eye(), "3", distance=distance, angle=angle).seen("sign") == ["Card(3)"]


def test_a_card_counts_again_only_after_it_was_lowered(eye, hold):
    watched = hold(hold(hold(eye(), "2", seconds=4), seconds=0.3), "2")
    assert watched.seen("sign") == ["Card(2)"]
    assert hold(hold(watched, seconds=1.5), "2").seen("sign") == ["Card(2)"] * 2
    assert watched.seen("face") == ["Present"]  # the card may well hide it


def test_leafing_through_the_cards_is_no_answer(eye, hold):
    watched = eye()
    for label in "123":
        hold(watched, label, seconds=0.3)
    assert hold(watched, "4", seconds=2).seen("sign") == ["Card(4)"]


def test_two_cards_share_the_probability_until_one_is_lowered(eye, hold):
    watched = hold(hold(eye(), "1", "2", seconds=2), "2", seconds=2)
    assert [p for _, p in watched.observed("sign")] == [0.485, 0.97]


def test_a_card_raised_during_the_question_counts_at_its_end(eye, hold):
    watched = eye()
    watched.robot_talks()
    assert not hold(watched, "Yes").seen("sign")
    watched.robot_talks(False)
    assert hold(watched, "Yes").seen("sign") == ["Card(Yes)"]


def test_the_command_writes_a_page_for_each_card_and_spares_other_files(tmp_path):
    def cards(name):
        command = [sys.executable, "-m", "dialogue_manager", "cards", "-o", tmp_path / name]
        return subprocess.run(command, capture_output=True, text=True)

    assert cards("cards.pdf").returncode == 0
    assert b"/Count 8" in (tmp_path / "cards.pdf").read_bytes()
    (tmp_path / "thesis.pdf").write_text("years of work")
    assert cards("thesis.pdf").returncode == 2
    assert (tmp_path / "thesis.pdf").read_text() == "years of work"
