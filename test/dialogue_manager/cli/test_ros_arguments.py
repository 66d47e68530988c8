"""Parameter files and `--ros-args`, as people type them."""

import pytest

from dialogue_events.errors import InputError
from dialogue_manager.bringup.arguments import CommandLine


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def settings(text, *words, node=""):
        (tmp_path / "lab.yaml").write_text(text)
        return CommandLine.read(["params_file:=lab.yaml", *words]).resolved(node).settings(node)

    return settings


def section(node, entries):
    return f"{node}:\n  ros__parameters:\n    {entries}\n"


@pytest.mark.parametrize(
    ("entry", "name", "value"),
    [
        ("countdown: 5", "countdown", 5.0),
        ("countdown: 1.0e-05", "countdown", 1e-5),
        ("volume: 1,5", "volume", 1.5),
        ("seated: On", "seated", True),
        ("record: 'false'", "record", False),
        ("llm: ''", "llm", ""),
        ("nodes: [asr, nao_bridge]", "nodes", "[asr, nao_bridge]"),
        ("start_type_description_service: true", "seed", 0),
    ],
)
def test_values_are_read_as_arguments_are(read, entry, name, value):
    assert getattr(read(section("asr", entry)), name) == value


@pytest.mark.parametrize(
    ("node", "applies"),
    [
        *((each, True) for each in ("/**", "/lab/ada/asr", "/**/asr", "/lab/*/asr", "/lab/**")),
        *((each, False) for each in ("asr", "/lab/bo/asr", "/*/asr", "/lab/ada/amcl")),
    ],
)
def test_sections_match_as_in_ros_and_an_unused_file_says_so(read, node, applies, caplog):
    settings = read(section(node, "seed: 3"), "--ros-args", "-r", "__ns:=/lab/ada")
    assert (settings.seed, len(caplog.messages)) == ((3, 0) if applies else (0, 1))


def test_namespaces_may_be_nested_keys(read):
    assert read("ada: {asr: {ros__parameters: {seed: 3}}}", "namespace:=ada").seed == 3


def test_what_wins(read, tmp_path):
    text = section("asr", "seed: 2") + section("/**", "seed: 1")
    (tmp_path / "later.yaml").write_text(section("/**", "seed: 3"))
    later = ["--ros-args", "--params-file", "later.yaml"]
    assert read(text).seed == 2
    assert read(text, *later).seed == 3
    assert read(text, *later, "-p", "asr:seed:='4'").seed == 4
    assert read(text, *later, "-p", "seed:=4", "--", "seed:=5").seed == 5
    assert read(text, "seed:=").seed == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (section("asr", "volme: 1"), "lab.yaml:3: there is no parameter 'volme'; did you mean"),
        (section("/**", "volume: 9"), "lab.yaml:3: volume:=9: use a number from 0.2 to 2"),
        (section("/**", "volume: [1]"), "lab.yaml:3: 'volume' takes one value"),
        (section("/**", "namespace: ada"), "give namespace:= as an argument"),
        (section("asr", "password: secret"), "lab.yaml:3: a robot's user and password"),
        (
            section("asr", "seed: 1") + section("vision", "seed: 2"),
            ":6: 'seed' is '2' here and '1'",
        ),
        (section("/**", "domain_parameters: {rate_stp: 1}"), ":3: domain_parameters.rate_stp:=1"),
        ("asr:\n  seed: 1", "lab.yaml:2: indent 'seed' under ros__parameters:"),
        ("asr:\n  ros__parameters:\n  seed: 1", "lab.yaml:3: indent 'seed' under ros__parameters:"),
        ("seed: 1", "lab.yaml:1: indent 'seed' under /**:"),
        ("asr:\n  ros_parameters: {seed: 1}", "lab.yaml:2: write 'ros__parameters'"),
        ("ros__parameters: {seed: 1}", "under a node's name"),
        ("- seed", "this is no parameter file"),
    ],
)
def test_a_fault_has_its_line_and_a_mend(read, text, message):
    with pytest.raises(InputError) as raised:
        read(text, "domain:=teach")
    assert message in str(raised.value)
    assert "secret" not in str(raised.value)


def test_what_is_for_other_packages_is_left_alone_unless_it_looks_misspelt(read, caplog):
    text = section("/**", "{wheel_base: 1, contrl: wizard}") + section("amcl", "rate: 30")
    assert read(text + section("dialog_manager", "seed: 1"), "domain:=teach").seed == 0
    assert [each.rpartition("; ")[2] for each in caplog.messages] == [
        "did you mean 'control'?",
        "did you mean 'dialogue_manager'?",
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-p", "contrl:=wizard"], "did you mean 'control'?"),
        (["-p", "control=wizard"], "name:=value"),
        (["--params-file"], "needs a value"),
        (["--params-file", "gone.yaml"], "no such file"),
        (["--log-level", "loud"], "no such choice"),
    ],
)
def test_a_bad_ros_argument_gets_a_mend(words, message):
    with pytest.raises(InputError, match=message):
        CommandLine.read(["--ros-args", *words]).resolved().settings()


def test_the_log_level_is_for_all_nodes_or_for_one():
    line = CommandLine.read(["--ros-args", "--log-level", "asr:=DEBUG", "--log-level", "warn"])
    assert [line.settings(node).log_level for node in ("asr", "vision")] == ["debug", "warn"]
