import io
import json
from contextlib import closing

import pytest

from dialogue_manager.cli import main
from hrl_controller.quiz.profiles import WAITING, Player, Profiles


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["nao-dialogue", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def folder(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        profiles.teach("1", Player("Zoë", "P01"), "=1+1", ["two"], 0)
        profiles.meet("2", Player("Zoë"))
        profiles.meet("3", Player("[/b]Ben"))
    return tmp_path


def test_the_quiz_names_the_questions_that_it_skips(run, tmp_path, monkeypatch, caplog):
    path = tmp_path / "a.gift"
    path.write_text("Ice is cold. {T}\n\n" + '<img src="a.png"> is a cat. {T}\n\n' * 5)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert run("chat", "quiz", "--questions", path, "--data-dir", tmp_path)[0] == 0
    assert f"{path}:3: skipped: needs a picture" in caplog.text
    assert "2 more are skipped" in caplog.text


def test_questions_prints_json_that_loads_again_and_reports_skips(run, tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Question,A,B,Answer\nWhy?,x,y,B\nHow?,x,y,C\n")
    status, out, err = run("questions", path, "--json")
    assert (status, json.loads(out)) == (
        0,
        [{"text": "Why?", "choices": ["x", "y"], "answer": "y"}],
    )
    assert f"{path}:3: skipped" in err
    (tmp_path / "a.json").write_text(out)
    assert "* 2. y" in run("questions", tmp_path / "a.json")[1]


def test_a_missing_bank_exits_with_2(run, tmp_path):
    status, out, err = run("questions", tmp_path / "none.csv")
    assert (status, out, "No such file" in err) == (2, "", True)


def test_profiles_are_listed_and_exported(run, folder):
    listed = run("profiles", "--data-dir", folder)[1]
    assert "P01" in listed and "[/b]Ben" in listed
    assert run("profiles", "list", "--data-dir", folder)[1] == listed
    [player] = json.loads(run("profiles", "export", "p01", "--data-dir", folder)[1])["players"]
    assert (player["name"], player["questions"][0]["answer"]) == ("Zoë", "two")
    run("profiles", "--data-dir", folder, "export", "--output", folder / "all.csv")
    assert ",'=1+1,two" in (folder / "all.csv").read_text(encoding="utf-8")


def test_delete_takes_exactly_one_player(run, folder):
    for who, message in [("zoë", "code:p01, name:zoë"), ("P1", "did you mean"), ("", "no profile")]:
        status, _, err = run("profiles", "delete", who, "--data-dir", folder)
        assert (status, message in err) == (2, True)
    assert run("profiles", "delete", "name:ZOË", "--data-dir", folder)[0] == 0
    with closing(Profiles(folder)) as profiles:
        assert profiles.players() == [Player("Zoë", "P01"), Player("[/b]Ben")]


def test_taught_questions_are_listed_approved_and_rejected(run, folder):
    with closing(Profiles(folder)) as profiles:
        profiles.teach("4", Player("Ben"), "who is my cat", ["Tom"], 0, WAITING)
        line = run("profiles", "taught", "--data-dir", folder)[1].splitlines()[1]
        identifier, rest = line.split(None, 1)
        assert rest == "waiting   who is my cat -> Tom  (Ben)"
        status, _, err = run("profiles", "approve", identifier, "nonsense", "--data-dir", folder)
        assert (status, "'nonsense'" in err, profiles.recall("who is my cat")) == (2, True, None)
        for verb in "approve", "reject":
            assert run("profiles", verb, identifier, "--data-dir", folder)[0] == 0
            assert bool(profiles.recall("who is my cat")) == (verb == "approve")


def test_listing_creates_nothing(run, tmp_path):
    assert "No profiles" in run("profiles", "--data-dir", tmp_path)[1]
    assert not list(tmp_path.iterdir())
