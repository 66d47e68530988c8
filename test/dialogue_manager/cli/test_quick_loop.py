"""`new`, `schema` and `check`, and the tests that the shipped domains come with."""

import json
from pathlib import Path

import fastjsonschema
import pytest
import yaml
from commands import nao_dialogue

from belief_state.formats import scenario_names
from belief_state.formats.yaml.schema import DomainEntry
from dialogue_events.paths import config_dir

CONFIG = config_dir()


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(scope="module")
def schema():
    return json.loads(nao_dialogue("schema").out)


@pytest.fixture(scope="module")
def validate(schema):
    return fastjsonschema.compile(schema, use_default=False)


def as_an_editor_reads(text):
    """In YAML 1.2, where `yes` is text, every key is, and so is a date."""

    def plain(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: plain(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [plain(each) for each in node.value]
        is_typed = node.tag.endswith(("int", "float", "null"))
        is_typed |= node.tag.endswith("bool") and node.value.lower() in ("true", "false")
        return yaml.load(node.value, yaml.CSafeLoader) if is_typed else node.value

    return plain(yaml.compose(text, yaml.CSafeLoader))


@pytest.mark.parametrize(
    "name", [*scenario_names(), "examples/turnen.dialogue", "examples/coffee.dialogue"]
)
def test_a_shipped_domain_passes_its_own_tests(name):
    status, out, err = nao_dialogue("test", CONFIG / name)
    assert (status, err) == (0, ""), out


def test_a_new_domain_is_valid_wholly_tested_and_never_overwritten():
    assert "  nao-dialogue chat 'my café'\n" in nao_dialogue("new", "my café").out
    assert nao_dialogue("check", "my café")[::2] == (0, "")
    status, out, _ = nao_dialogue("test", "my café")
    assert status == 0 and out.startswith("All "), out
    domain = Path("my café/domain.yaml")
    assert (domain.parent / domain.read_text().split("$schema=")[1].split()[0]).is_file()
    domain.write_text("mine")
    for name in ("my café", "my café/domain.yaml", "Quiz", "x" * 300):
        status, _, err = nao_dialogue("new", name)
        assert (status, err.count("\n")) == (2, 1)
    assert domain.read_text() == "mine"


def test_the_schema_describes_every_key_of_a_domain(schema):
    keys = {field.alias or name for name, field in DomainEntry.model_fields.items()}
    described = {
        key for key, part in schema["properties"].items() if {"type", "anyOf", "$ref"} & {*part}
    }
    assert keys == described
    assert (
        "Nod"
        in schema["properties"]["acts"]["additionalProperties"]["properties"]["gesture"]["examples"]
    )


def test_the_schema_takes_the_shipped_domains(validate):
    paths = {*CONFIG.rglob("*.yaml")} - {*CONFIG.glob("languages/**/*.yaml")}  # another format
    files = (as_an_editor_reads(path.read_bytes()) for path in paths)
    domains = [each for each in files if {"import", "understanding", "models", "acts"} & {*each}]
    assert len(domains) > 40
    for each in domains:
        validate(each)
    validate(as_an_editor_reads("variables: {seen: {A, B}}\nquiz: {jumps: no}\npython: a.py"))


@pytest.mark.parametrize(
    "text",
    [
        "act: {}",
        "version: 2",
        "quiz: {round_lenght: 3}",
        "quiz: {round_length: 0}",
        "acts: {Offer: [{sey: Hello}]}",
        "tables: {visits: {file: a.csv, dates: backwards}}",
        "models: {m: {trigger: a_u, rules: {r: {utilty: {Offer: 1}}}}}",
    ],
)
def test_the_schema_refuses_a_slip(validate, text):
    with pytest.raises(fastjsonschema.JsonSchemaValueException):
        validate(as_an_editor_reads(text))


def check(text, *options):
    Path("study.yaml").write_text(text)
    return nao_dialogue("check", "study.yaml", *options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "quiz: {questions: animal.csv}",
            "2: there is no file animal.csv; did you mean 'animals.csv'?",
        ),
        ("hierarchy: {policy: mine.json}", "2: there is no file mine.json"),
        ("quiz:\nrounds: 1", "3: unknown key 'rounds'; to put it under 'quiz', indent it"),
        ("quiz: false", "2: quiz: expected 'key: value' entries"),
    ],
)
def test_a_fault_in_a_study_is_told_with_its_line(text, message):
    Path("animals.csv").touch()
    assert check(f"import: quiz\n{text}")[::2] == (2, f"nao-dialogue: study.yaml:{message}\n")


def test_what_changes_nothing_in_a_study_gets_a_warning():
    status, _, err = check(
        "import: quiz\n"
        "quiz: {questions: overridden.csv}\n"
        "parameters: {answer_seconds: 0, rounds: 1}\n"
        "acts:\n"
        "  Feedback(Rigth): Right.\n"
        "  Ask: Listen.\n"
        "  Request(Age): How old are you?\n"
        "  Request(Name): Who are you?\n",
        *("--questions", CONFIG / "questions.csv"),
    )
    assert (status, err.replace("warning: study.yaml:", "").splitlines()) == (0, [
        "5: 'Feedback(Rigth)' replaces nothing; did you mean 'Feedback(Right)'?",
        "6: the act is Ask(_), and never Ask",
        "3: with 'answer_seconds' at 0 the robot waits for ever",
        "3: the quiz reads 'rounds' under 'quiz'",
    ])  # fmt: skip
    assert check("import: teach\nquiz: {gestures: false, rounds: 1}").err == (
        "warning: study.yaml:2: 'rounds' needs a domain that imports the quiz\n"
    )
