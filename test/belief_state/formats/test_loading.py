import pytest
from domains import write_domain

from belief_state import load_domain
from belief_state.formats.yaml.checks import suspicions
from dialogue_events.errors import InputError

GOOD = """\
version: 1
variables:
  mood: Calm
parameters:
  theta: 0.5
phrases:
  side: {Left: left, Right: right}
understanding:
  - act: Look(S)
    matches: look {S:side}
models:
  feel:
    trigger: a_u
    rules:
      cheer:
        - if: a_u == Look(X)
          effects:
            - {probability: 0.4, set: {mood: Glad}}
            - {probability: theta, set: {mood: Keen}}
  policy:
    trigger: mood
    rules:
      turn:
        - if: a_u == Look(X)
          utility: {Turn(X): theta}
acts:
  Turn(X):
    say: I look {X}.
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("version: 1", "version: 2", 1, "reads domains of version 1, not 2"),
        ("    trigger: mood", "    triger: mood", 21, "did you mean 'trigger'"),
        ("trigger: mood", "trigger: mod", 21, "did you mean 'mood'"),
        ("{mood: Glad}", "{moood: Glad}", 18, "unknown variable 'moood'"),
        ("{mood: Glad}", "{mood: glad}", 18, "unknown variable or parameter 'glad'"),
        ("Turn(X): theta}", "Turn(X): thetta}", 25, "did you mean 'theta'"),
        ("Turn(X): theta}", "Turn(Y): theta}", 25, "free variable Y has no value"),
        ("Turn(X): theta}", "Trun(X): theta}", 24, "'Trun(_)' has no wording; did you mean 'Turn'"),
        ("Turn(X): theta}", "Turn(X): High}", 25, "a utility is a number"),
        ("Turn(X): theta}", "Turn(_): theta}", 25, "_ matches any value"),
        ("probability: 0.4", "probability: 0.6", 17, "add up to 1.1"),
        ("probability: 0.4", "probability: -0.4", 17, "below 0"),
        ("{mood: Keen}", "{a_u: Keen}", 12, "trigger loop: feel -> feel"),
        ("{S:side}", "{S:sides}", 10, "did you mean 'side'"),
        ("look {S:side}", "(look {S:side}", 10, "')' is missing"),
        ("look {S:side}", "(look)? {S:side}", 10, "write an optional part as [words]"),
        ("look {S:side}", "look [{S:side}]", 9, "free variable S has no value"),
        ("Left: left", "Left: <side> left", 7, "can start with itself"),
        ("I look {X}.", "I look {side}.", 28, "unknown variable or parameter 'side'"),
        ("theta: 0.5", "theta: .nan", 5, "theta"),
        ("theta: 0.5", "mood: 0.5", 5, "already a variable"),
        ("  mood: Calm", "  Mood: Calm", 3, "cannot be a name"),
        ("  mood: Calm", "\tmood: Calm", 3, "not valid YAML"),
        ("version: 1", "import: comon", 1, "did you mean 'common'"),
        ("version: 1", "import: dialogue.yaml", 1, "leads back to this file"),
        ("Turn(X): theta}", "Turn(X): theta}\n          set: {a_m: Go}", 23, "make it two rules"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_a_mend(tmp_path, old, new, line, message):
    assert old in GOOD
    path = write_domain(tmp_path, GOOD.replace(old, new))
    with pytest.raises(InputError) as caught:
        load_domain(path)
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        ("# My dialogue\n\n---\n" + GOOD.replace("\n", "  \n\n")).encode(),
    ],
)
def test_a_file_loads_however_it_was_saved(tmp_path, saved):
    (tmp_path / "saved.yaml").write_bytes(saved)
    clean = load_domain(write_domain(tmp_path, GOOD))
    assert load_domain(tmp_path / "saved.yaml").fingerprint == clean.fingerprint


def test_an_importing_file_overrides(tmp_path):
    write_domain(tmp_path, GOOD, "base.yaml")
    overlay = "import: base.yaml\nparameters: {theta: 0.1}\nacts: {Turn(Left): Port!}"
    domain = load_domain(write_domain(tmp_path, overlay))
    assert domain.parameters["theta"] == 0.1
    assert [wording.say[0].pieces[0] for wording in domain.wordings] == ["Port!", "I look "]


def test_an_act_that_nothing_gives_is_suspected(tmp_path):
    domain = load_domain(write_domain(tmp_path, GOOD.replace("a_u == Look(X)", "a_u == Lok(X)", 1)))
    (suspicion,) = suspicions(domain)
    assert suspicion.endswith(":16: a_u is never Lok(_); did you mean 'Look'?")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "understanding: [{act: Go, has: go}]\nacts: {Go(R): 'To the {Room}'}",
            "{Room} is no variable, so it is said as it is",
        ),
        (
            "models: {m: {trigger: u_u, rules: {r: [{if: started, set: {finished: True}}]}}}",
            "add 'started' to the triggers of 'm'",
        ),
        (
            "understanding: [{act: Go, has: go}]\n"
            "models: {m: {trigger: u_u, rules: {r: [{if: a_u == Yes, set: {finished: True}}]}}}",
            "a_u is never Yes; 'import: common' brings it",
        ),
    ],
)
def test_a_newcomers_slip_is_suspected(tmp_path, text, message):
    (suspicion,) = suspicions(load_domain(write_domain(tmp_path, text)))
    assert message in suspicion


def test_an_act_that_has_only_examples_is_given(tmp_path):
    text = """
understanding: [{act: Go, has: go}, {act: Dance, examples: [let us boogie]}]
likeness: {encoder: none}
models:
  m:
    trigger: u_u
    rules: {r: [{if: a_u == Dance or a_u == Danse, set: {finished: True}}]}
"""
    (suspicion,) = suspicions(load_domain(write_domain(tmp_path, text)))
    assert suspicion.endswith("a_u is never Danse; did you mean 'Dance'?")


def test_a_file_named_without_its_suffix_is_suggested(tmp_path, monkeypatch):
    monkeypatch.chdir(write_domain(tmp_path, GOOD, "museum.yaml").parent)
    with pytest.raises(InputError, match=r"did you mean 'museum\.yaml'"):
        load_domain("museum")


def test_a_missing_domain_is_named():
    with pytest.raises(InputError, match="did you mean 'teach'"):
        load_domain("taech")


@pytest.mark.parametrize(
    ("overlay", "suspicion"),
    [
        ("parameters: {thetta: 1}", ":2: nothing reads 'thetta'; did you mean 'theta'?"),
        (
            "models: {feel: {trigger: a_u, rules: {r: {if: a_u == OK, set: {mood: Glad}}}}}",
            ':2: OK matches anything; write "OK" for a constant',
        ),
    ],
)
def test_a_likely_slip_is_suspected(tmp_path, overlay, suspicion):
    write_domain(tmp_path, GOOD, "base.yaml")
    (found,) = suspicions(load_domain(write_domain(tmp_path, f"import: base.yaml\n{overlay}")))
    assert found.endswith(suspicion)
