import random
import re
import subprocess
import sys

import pytest

from belief_state import Engine, load_domain
from dialogue_events.errors import InputError
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation


def case(contents):
    return f'<model trigger="u_u"><rule><case>\n{contents}</case></rule></model>'


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("\n<modle/>", "did you mean 'model'"),
        ("\n<model/>", "needs the attribute 'trigger'"),
        ('\n<model trigger="a"></domain>', "mismatched tag"),
        ('\n<import href="nowhere.xml"/>', "cannot find 'nowhere.xml'"),
        ('\n<import href="domain.xml"/>', "leads back"),
        (case('<condition><if var="a" value="1" relation=">="/></condition>'), "unknown relation"),
        (case('<condition><if var="a" valeu="1"/></condition>'), "did you mean 'value'"),
        (case('<effect util="1"/><effect/>'), "needs the attribute 'util'"),
        (case('<effect prob="-1"/>'), "cannot be a probability"),
        (case('<effect prob="2*(3"/>'), "cannot read"),
        (
            '<parameters>\n<variable id="a"><value prob="2">x</value></variable></parameters>',
            "up to 2",
        ),
        (
            '<parameters><variable id="a">\n<distrib type="gausian"/></variable></parameters>',
            "'gaussian'",
        ),
        ("\n" + "<domain>" * 50 + "</domain>" * 50, "nested more than 40"),
    ],
)
def test_a_fault_is_named_with_its_line(load, contents, message):
    with pytest.raises(InputError, match=rf"domain\.xml:2: .*{re.escape(message)}"):
        load(contents)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("<settings>\n<modules>my.Module</modules></settings>", "modules are not run: my.Module"),
        ("<settings>\n<horizn>1</horizn></settings>", "did you mean 'horizon'"),
        ('\n<function name="f">my.F</function>', "function 'f'"),
        ('<function name="f">my.F</function>' + case('<effect prob="f(1)"/>'), "left out"),
        (case('<effect><set var="a" value="[eat subject>cat]"/></effect>'), "graph"),
        (case("<efect/>"), "did you mean 'effect'"),
        (case('<effect porb="0.5"/>'), "did you mean 'prob'"),
        (case('<effect prob="theta"/>'), "unknown parameter 'theta'"),
        (case('<effect><add var="a" value="b"/></effect>'), "read as <set>"),
        (case('<effect prob="0.001"><clear var="a"/></effect>'), "dropped"),
        ("\n<initialstate/>\n<initialstate/>", "replaced"),
        ('\n<model trigger="U_u"/>', "did you mean 'u_u'"),
        ("\n" + case('<condition><if var="uu" value="hi"/></condition>'), "did you mean 'u_u'"),
        (
            "\n"
            + case(
                '<condition><if var="u_u" value="to {City}"/></condition>'
                '<effect><set var="a_u" value="Go({city})"/></effect>'
            ),
            "did you mean 'City'",
        ),
        ("\n" + case('<effect><set var="u_m" value="Your {Y}"/></effect>'), "gives 'Y' a value"),
        ("\n" + case('<condition><if var="u_u" value="(a|b c"/></condition>'), "has no partner"),
    ],
)
def test_what_is_ignored_is_a_warning_with_its_line(load, contents, message):
    assert any("domain.xml:2: " in each and message in each for each in load(contents).warnings)


@pytest.mark.parametrize(
    ("tests", "word"),
    [
        ('<if var="said" relation="contains" value="New York"/>', "New York"),
        ('<not><if var="said" relation="!contains" value="Öl"/></not>', "Öl"),
        (
            '<if var="X" relation="in" value="[tea,Cola]"/>'
            '<if var="said" relation="contains" value="a {X}"/>',
            "a Cola",
        ),
        ('<if var="said" relation="contains" value="(to)? New York"/>', None),
        ('<if var="said" relation="contains" value="to {City}"/>', None),
        ('<if var="said" value="New York"/>', None),
        ('<if var="a_u" relation="contains" value="Go"/>', None),
    ],
)
def test_capitals_that_speech_never_has_are_a_warning(load, tests, word):
    rule = case(f"<condition>{tests}</condition>")
    warnings = load(f"<settings><user>said</user></settings>{rule}").warnings
    wanted = [f"never contains '{word}'; write '{word.lower()}'"] if word else []
    assert [each.partition(", so it ")[2] for each in warnings] == wanted


def test_a_clean_domain_has_no_warnings(cafe):
    assert load_domain(cafe).warnings == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_encodings(tmp_path, encoding):
    head = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    state = '<initialstate><variable id="city"><value>Bodø</value></variable></initialstate>'
    (path := tmp_path / "OLD.XML").write_text(f"{head}<domain>{state}</domain>", encoding=encoding)
    assert Engine(load_domain(path)).start().state.certain == {"city": "Bodø"}


def test_nested_imports_are_relative_to_the_top_file(tmp_path, write, load):
    (tmp_path / "parts").mkdir()
    write('<import href="parts/b.xml"/>', "parts/a.xml")
    write('<model trigger="x" id="deep"/>', "parts/b.xml")
    assert [model.name for model in load('<import href="parts/a.xml"/>').models] == ["deep"]


@pytest.mark.parametrize("href", ["../private.xml", "{outside}", "link.xml", "notes.txt"])
def test_imports_stay_among_the_folders_xml_files(tmp_path, write, href):
    outside = write("hush", "private.xml")
    (folder := tmp_path / "mine").mkdir()
    (folder / "link.xml").symlink_to(outside)
    write("hush", "mine/notes.txt")
    with pytest.raises(InputError, match=r"only \.xml files in") as error:
        load_domain(write(f'<import href="{href.format(outside=outside)}"/>', "mine/top.xml"))
    assert "hush" not in str(error.value)


def test_imports_cannot_multiply(write):
    for level in range(30):
        top = write(f'<import href="{level - 1}.xml"/>' * 2 if level else "", f"{level}.xml")
    with pytest.raises(InputError, match="at most 100 files"):
        load_domain(top)


@pytest.mark.parametrize("entity", ['SYSTEM "{file}"', '"ha ha ha"'])
def test_entities_are_refused(tmp_path, entity):
    (file := tmp_path / "private.txt").write_text("hush")
    declared = f"<!DOCTYPE domain [<!ENTITY e {entity.format(file=file.as_uri())}>]>"
    (path := tmp_path / "domain.xml").write_text(f"{declared}<domain>&e;</domain>")
    with pytest.raises(InputError, match=r":1: entities"):
        load_domain(path)


def test_a_yaml_domain_imports_none_of_this():
    code = (
        "import sys, dialogue_manager.conversation, belief_state as b;"
        "b.Engine(b.load_domain('teach')).start();"
        "sys.exit('belief_state.formats.opendial' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


PIECES = [
    *"(){}[]|*?+-/^\\$,. '=_", ")?", "{X}", "{Drink}", "{u_u}", "{a_m}", "{random}", "1e999",
    "None", "a_m", "u_m", "a_u", "^p", "exp(", "theta_again[7]", "theta_again", "[a,b]", "[]", "é",
    "in", "!=", "length", "contains", "&gt;", "Wait", "\\d+", "&quot;", "_progress", "^new",
    "_parents", "0", "-1",
]  # fmt: skip


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        noise = "".join(rng.choices(PIECES, k=rng.randint(0, 4)))
        if rng.random() < 0.15:
            lines = text.splitlines()
            lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
            text = "\n".join(lines)
        else:
            start, end = rng.choice([m.span(1) for m in re.finditer('(?:="|>)([^"<>\n]+)', text)])
            at = rng.randint(start, end)
            text = text[: rng.choice([start, at])] + noise + text[rng.choice([at, end]) :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_domain_is_refused_or_holds_a_dialogue(cafe, tmp_path, seed):
    rng, path, held = random.Random(seed), tmp_path / "mutated.xml", 0
    replies = cafe.with_name("cafe_replies.xml").read_text()
    whole = cafe.read_text().replace('<import href="cafe_replies.xml"/>', replies)
    for _ in range(30):
        path.write_text(mutated(whole, rng), encoding="utf-8")
        try:
            load_domain(path)
        except InputError as error:
            assert re.search(r"mutated\.xml:\d+: ", str(error))
            continue
        conversation = Conversation(Settings(str(path)), remember=False)
        for _ in range(3):
            noise = "".join(rng.choices(PIECES, k=4)) + "x"
            turn = conversation.hear({"some tea": rng.uniform(0, 0.8), noise: 0.2})
            assert all(sum(each.values()) == pytest.approx(1) for each in turn.belief.values())
        held += 1
    assert held
