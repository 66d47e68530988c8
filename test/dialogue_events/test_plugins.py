import subprocess
import sys

import pytest

from dialogue_events import plugins
from dialogue_events.errors import InputError

HEAD = "from dialogue_events.plugins import register\n"


@pytest.fixture
def load(tmp_path):
    def load(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(HEAD + text)
        plugins.load_file(path)
        return path

    return load


def test_a_file_is_run_once_and_may_import_its_neighbour(load, tmp_path, capsys):
    (tmp_path / "neighbour_of_a_plugin.py").write_text("def make(): return 7")
    text = "import neighbour_of_a_plugin as n\nprint('ran')\nregister('voice', 'Seven', n.make)"
    plugins.load_file(load("lab.py", text))
    assert plugins.find("voice", "SEVEN")() == 7
    assert capsys.readouterr().out == "ran\n"


def test_each_domain_gets_its_own_copy_of_a_plugin(load):
    text = "def make(): return {}\nregister('voice', 'copied', make)"
    first = load("a/lab.py", text.format(1))
    load("b/lab.py", text.format(2))
    assert plugins.find("voice", "copied")() == 2
    plugins.load_file(first)
    assert plugins.find("voice", "copied")() == 1


def test_a_clash_names_both_files(load):
    text = "class Mine: ...\nregister('robot', 'twice', Mine)"
    load("one.py", text)
    with pytest.raises(InputError, match=r"two.py:3: there is already a robot .* in .*one.py"):
        load("two.py", text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("import json\njson.loads('{')", "lab.py:4: JSONDecodeError"),
        ("def broken(:", "lab.py:3: SyntaxError"),
        ("import not_installed", "lab.py:3: ModuleNotFoundError"),
        ("raise SystemExit(1)", "lab.py:3: SystemExit"),
        ("register('recognizer', 'x', dict)", "lab.py:3: .*did you mean 'recogniser'"),
        ("register('robot', dict, 'x')", "lab.py:3: a robot needs a name"),
        ("register('robot', 'Sim', dict)", "lab.py:3: there is already a robot named 'Sim'"),
    ],
)
def test_a_faulty_file_gives_its_line_and_registers_nothing(load, text, message):
    with pytest.raises(InputError, match=message):
        load("lab.py", f"register('voice', 'half', dict)\n{text}")
    assert not plugins.is_known("voice", "half")


def test_a_misspelt_file(tmp_path):
    (tmp_path / "lab.py").touch()
    with pytest.raises(InputError, match=r"did you mean 'lab\.py'"):
        plugins.load_file(tmp_path / "labs.py")


def test_an_unknown_name_gets_a_mend_and_those_that_exist():
    with pytest.raises(
        InputError, match=r"did you mean 'whisper'\? There are: auto, vosk, whisper"
    ):
        plugins.find("recogniser", "wisper")


@pytest.mark.parametrize(
    ("name", "factory", "message"),
    [
        ("absent", "'not_installed:Voice'", "'absent' does not load: .*not_installed"),
        ("raises", "lambda: 1 / 0", "'raises' cannot start: .*lab.py:2: ZeroDivisionError"),
        ("other", "list", "'other' must derive from builtins.dict"),
    ],
)
def test_a_stage_that_cannot_be_made(load, name, factory, message):
    load("lab.py", f"register('voice', '{name}', {factory})")
    with pytest.raises(InputError, match=message):
        plugins.make("voice", name, dict)


def test_packages_are_found_by_entry_point_and_a_broken_one_spoils_no_other(tmp_path):
    (tmp_path / "lab_bad.py").write_text("\n1 / 0")
    (tmp_path / "lab_good.py").write_text(HEAD + "register('robot', 'cart', dict)")
    (info := tmp_path / "lab-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: lab\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{plugins.GROUP}]\nbad = lab_bad\ngood = lab_good\n")
    code = (
        f"import sys; sys.path.append({str(tmp_path)!r}); from dialogue_events.plugins import *\n"
        "print(is_known('robot', 'sim'), 'lab_good' in sys.modules)\n"
        "print(find('robot', 'cart').__name__, is_known('robot', '127.0.0.1'))\n"
        "is_known('robot', 'bad')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "True False\ndict False\n"
    warning, *_, error = done.stderr.splitlines()
    for line in warning, error:
        assert f"'bad' does not load: {tmp_path}/lab_bad.py:2: ZeroDivisionError" in line
