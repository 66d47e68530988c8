"""The panel in which an adult approves what children taught, over the real store."""

from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from graph.browser import Wizard, chromium, free_port
from playwright.sync_api import expect

from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import wizard_console
from hrl_controller.quiz.profiles import WAITING, Player, Profiles

MARKUP = '<img src="x" onerror="alert(1)">'


@pytest.fixture
def profiles(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        profiles.teach("1", Player("Anna"), "who is my cat", ["Tom"], 0, WAITING)
        profiles.teach("2", Player("Ben"), "who is my dog", [MARKUP], 0, WAITING)
        yield profiles


@pytest.fixture
def address(profiles, tmp_path):
    port = free_port()
    console = wizard_console(Settings("quiz", data_dir=tmp_path, console_port=port))
    console.open(lambda _: None)
    yield f"http://127.0.0.1:{port}/"
    console.close()


def approvals(profiles):
    return [each.approval for each in profiles.lessons()]


def test_an_adult_approves_one_answer_and_rejects_another(profiles, address):
    with chromium() as browser:
        wizard = Wizard(browser, address)
        wizard.sees("#approvals", MARKUP)
        wizard["#approvals li"].first.get_by_role("button", name="Approve").dblclick(delay=100)
        expect(wizard["#approvals"]).not_to_contain_text("Tom")
        assert approvals(profiles) == ["approved", "waiting"]
        wizard.page.reload()
        wizard.click("#approvals", "Reject")
        expect(wizard["#approving"]).to_be_hidden()
    assert approvals(profiles) == ["approved", "rejected"] and not wizard.faults


def test_the_routes_are_guarded_and_refuse_what_is_unknown(profiles, address):
    approve = f"approvals/{profiles.lessons()[0].id}/approve"
    for method, path, headers, status in [
        ("GET", "approvals", {"Host": "rebound.example"}, 403),
        ("POST", approve, {"Origin": "http://other.example"}, 403),
        ("GET", approve, {}, 405),
        ("POST", "approvals/unknown/approve", {}, 409),
    ]:
        with pytest.raises(HTTPError) as refusal:
            build_opener(ProxyHandler({})).open(
                Request(address + path, None, headers, method=method)
            )
        refusal.value.close()
        assert refusal.value.code == status
    assert approvals(profiles) == ["waiting", "waiting"]
