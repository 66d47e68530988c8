"""Short-answer and numerical questions, and pictures, as they are read from files."""

import base64
import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image as Drawn
from PIL import Image

from dialogue_manager.cli.questions import command
from hrl_controller.quiz.banks import _pictures, load_bank
from hrl_controller.quiz.judging import is_right, key_of
from hrl_controller.quiz.profiles import Player, Profiles
from hrl_controller.quiz.skill import Skill

SOUND = "Is ice cold?"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(_pictures, "cache_dir", lambda: tmp_path / "cache")
    (folder := tmp_path / "lesson").mkdir()

    def load(content, name="bank.csv"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_bank(folder / name)

    load.folder = folder
    return load


def picture(colour="red", kind="PNG"):
    Image.new("RGB", (4, 4), colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def described(question):
    return [each.described for each in question.accepted if each.right]


def accepts(question, *answers):
    return [each for each in answers if is_right(each, key_of(question), "en")]


@pytest.mark.parametrize(
    ("source", "told", "right", "wrong"),
    [
        ("{=Grant =Ulysses S. Grant}", "Grant", ["grant", "Ulysses S Grant"], ["Lee"]),
        ("{Paris}", "Paris", ["PARIS"], ["Rome"]),
        ("{=%50%Lyon#Close =%100%Paris#Yes}", "Paris", ["Paris"], ["Lyon"]),
        ("{=colo*r =hue}", "hue", ["colour", "color"], ["colours"]),
        ("{=%0%Austria =Austr*}", "Austr", ["Australia"], ["Austria"]),
        (r"{=2\*3}", "2*3", ["2*3"], ["213"]),
        ("{#1822}", "1822", ["1822", "eighteen twenty-two"], ["1821"]),
        ("{#3.1415:0.0005}.", "3.1415", ["3.141", "3.142"], ["3.1421", "3"]),
        ("{#-3.142..-3.141}", "-3.142\u2013-3.141", ["-3.1415"], ["3.1415"]),
        ("{#\n=1822:0\n=%50%1822:2\n~#No}", "1822", ["1822"], ["1823"]),
        ("{#=%0%5:0#No =%100%9:0#Yes =12}", "9", ["nine", "12"], ["5"]),
        ("{#1.500}", "1.5", ["one and a half"], ["1500"]),
    ],
)
def test_gift(load, source, told, right, wrong):
    (question,) = load(f"What is it? {source}", "bank.gift").questions
    assert (question.text, question.choices, question.answer_text) == ("What is it?", (), told)
    assert accepts(question, *right, *wrong) == right


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("{}", "essay"),
        ("{=a -> b =c -> d}", "matching"),
        ("{#ten}", "not a number"),
        ("{#}", "not a number"),
        ("{#5:x}", "tolerance"),
        ("{=%50%Paris}", "fully right"),
        ("{=*}", "wildcard"),
        ("{#1e99}", "15 digits"),
    ],
)
def test_gift_that_cannot_be_played(load, source, reason):
    (skipped,) = load(f"{SOUND} {{T}}\n\nWhat is it? {source}", "bank.gift").skipped
    assert skipped.line == 3
    assert reason in skipped.reason


@pytest.mark.parametrize(
    ("answer", "tolerance", "expected"),
    [
        ("Paris | Lutetia", "", ["words: Paris", "words: Lutetia"]),
        ("(Albert) Einstein", "", ["words: Albert Einstein", "words: Einstein"]),
        ("3.14 ± 0.01", "", ["number: 3.13 to 3.15"]),
        ("3,14 +/- 0,01", "", ["number: 3.13 to 3.15"]),
        ("3.14", "±0.01", ["number: 3.13 to 3.15"]),
        ("200 km", "5%", ["number: 190 to 210 km"]),
        ("200 ± 5%", "", ["number: 190 to 210"]),
        ("50% ± 5%", "", ["number: 45 to 55 %"]),
        ("1,000", "", ["number: 1000"]),
        ("1.234.567,5", "", ["number: 1234567.5"]),
        ("12\u202f000", "", ["number: 12000"]),
        ("\u22124 °C", "", ["number: -4 °C"]),
        ("1½", "", ["number: 1.5"]),
        ("£2.50", "", ["number: 2.5 £"]),
        ("8 legs", "", ["number: 8 legs"]),
        ("between 3 and 5", "", ["number: 3 to 5"]),
        ("2 or -2", "", ["number: 2", "number: -2"]),
        ("red, blue, or yellow", "", ["words: red", "words: blue", "words: yellow"]),
        ("car or van", "", ["words: car or van", "words: car", "words: van"]),
        ("sooner or not", "", ["words: sooner or not"]),
        ("Paris, France", "", ["words: Paris, France"]),
        ("1939-1945", "", ["words: 1939-1945"]),
        ("4 July", "", ["words: 4 July"]),
        ("007", "", ["words: 007"]),
        ("\uff13\uff0e\uff15", "n/a", ["number: 3.5"]),
        ("Paris", "0", ["words: Paris"]),
    ],
)
def test_an_answer_without_choices(load, answer, tolerance, expected):
    bank = load(f'Question,Answer,Tolerance\nHow many legs?,"{answer}",{tolerance}\n')
    assert described(bank.questions[0]) == expected


def test_a_number_is_told_with_the_languages_decimal_mark(load):
    (question,) = load("Pi? {#3.142}", "bank.gift").questions
    assert key_of(question, "de").arguments[0] == "3,142"


def test_a_mark_that_could_be_either_is_not_guessed(load):
    bank = load("Question;Answer\nA?;1.000\nB?;8,849\nC?;8.849\nD?;0,125\nE?;8,8490")
    assert [each.answer_text for each in bank.questions] == ["1000", "0.125", "8.849"]
    assert [each.line for each in bank.skipped] == [3, 4]
    assert "write 8849 or 8,8490" in bank.skipped[0].reason


def test_a_row_that_has_lost_its_choices_is_not_opened_in_silence(load, caplog):
    bank = load(
        "Question,A,B,C,Answer,Type\nPick,x,y,z,2,\nLetter,,,,B,\nNumber,,,,3,\n"
        "Which of these is red?,,,,Mars,\nSaid,,,,Mars,multiple choice\n"
        "Symbol of boron,,,,B,short\nCapital,,,,Paris,\nLegs,,,,8,\nWet?,,,,yes,"
    )
    assert [each.line for each in bank.skipped] == [3, 4, 5, 6]
    assert all("no choices are given" in each.reason for each in bank.skipped)
    kinds = ["choice", "short", "short", "number", "choice"]
    assert [each.kind for each in bank.questions] == kinds
    assert "no choices in row 8, 9," in caplog.text


def test_choices_under_unknown_headings_are_noticed(load):
    bank = load("Question,Eins,Zwei,Answer\nRed?,Mars,Venus,Mars\nBlue?,Sea,Sun,A\nWho?,,,Ada")
    assert [each.line for each in bank.skipped] == [2, 3]


def test_pictures_beside_the_bank_and_inside_it(load):
    (load.folder / "My Cat.PNG").write_bytes(picture())
    inline = base64.b64encode(blue := picture("blue", "JPEG")).decode()
    bank = load(
        'Question,Answer,Picture\nWhat is this?,cat,my cat\n"<img src=""My%20Cat.PNG"">Who?",Tom,\n'
        f'What is this?,cat,"data:image/jpeg;base64,{inline}"'
    )
    assert [each.text for each in bank.questions] == ["What is this?", "Who?", "What is this?"]
    assert [Path(e.picture).read_bytes() for e in bank.questions] == [picture(), picture(), blue]
    assert not bank.holds("what is this")
    gift = rf'[html]<p><img alt\="x" src\="data\:image/jpeg;base64,{inline}"></p>Who? {{=a ~b}}'
    gift += "\n\n[markdown]![a cat](@@PLUGINFILE@@/My%20Cat.PNG) Who? {=Tom}"
    questions = load(gift, "bank.gift").questions
    assert [(e.text, Path(e.picture).read_bytes()) for e in questions] == [
        ("Who?", blue),
        ("Who?", picture()),
    ]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("https://example.invalid/cat.png", "on the web"),
        ("../outside.png", "outside the bank's folder"),
        ("link.png", "outside the bank's folder"),
        (r"C:\Pictures\cat.png", "outside the bank's folder"),
        ("missing.png", "not in the bank's folder"),
        ("drawing.png", "not a PNG"),
        ("cut.png", "not a PNG"),
        ("big.png", "larger than the limit"),
        ("data:image/png;base64,A", "cannot be read"),
    ],
)
def test_a_picture_that_is_refused(load, monkeypatch, name, reason):
    monkeypatch.setattr(_pictures, "MAX_BYTES", 1000)
    (outside := load.folder.parent / "outside.png").write_bytes(picture())
    (load.folder / "link.png").symlink_to(outside)
    (load.folder / "drawing.png").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    (load.folder / "cut.png").write_bytes(picture()[:50])
    (load.folder / "big.png").write_bytes(picture() + bytes(1000))
    (skipped,) = load(f'Question,Answer,Image\n{SOUND},true,\nWho?,Tom,"{name}"').skipped
    assert reason in skipped.reason


def saved(*rows, **pictures):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cell, data in pictures.items():
        book.active.add_image(Drawn(io.BytesIO(data)), cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_workbook_with_numbers_and_pictures_on_its_rows(load):
    rows = ["Question", "Answer", "Tolerance"], ["Pi?", 3.142, 0.001], ["Who?", "Tom"], ["It?", "x"]
    logo, cat = picture("green"), picture()
    bank = load(saved(*rows, D1=logo, D3=cat, B4=cat), "bank.xlsx")
    pi, who = bank.questions
    assert (described(pi), pi.picture) == (["number: 3.141 to 3.143"], "")
    assert Path(who.picture).read_bytes() == cat
    assert "lies on an answer" in bank.skipped[0].reason


def test_a_picture_that_is_placed_in_a_cell(load):
    plain = saved(["Question", "Answer", "Picture"], ["Who?", "Tom", "#VALUE!"])
    parts = {
        "media/image1.png": picture(),
        "metadata.xml": '<m><rvb i="0"/><valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        "richData/rdrichvalue.xml": '<d><rv s="0"><v>0</v><v>5</v></rv></d>',
        "richData/rdrichvaluestructure.xml": (
            '<d><s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></d>'
        ),
        "richData/richValueRel.xml": '<d xmlns:r="r"><rel r:id="rId1"/></d>',
        "richData/_rels/richValueRel.xml.rels": (
            '<d><r Id="rId1" Target="../media/image1.png"/></d>'
        ),
    }
    with ZipFile(io.BytesIO(plain)) as old, ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b't="e"', b't="e" vm="1"'))
        for name, content in parts.items():
            new.writestr(f"xl/{name}", content)
    assert Path(load(file.getvalue(), "bank.xlsx").questions[0].picture).read_bytes() == picture()


def test_what_the_command_prints_loads_again(load, capsys):
    (load.folder / "cat.png").write_bytes(picture())
    bank = load('Pi? {#3.14:0.01}\n\n<img src="cat.png">Who? {=%0%Tim =T*m}', "bank.gift")
    command(load.folder / "bank.gift")
    assert "* number: 3.13 to 3.15" in capsys.readouterr().out
    command(load.folder / "bank.gift", as_json=True)
    printed = capsys.readouterr().out
    assert (
        json.loads(printed)[0].items() >= {"text": "Pi?", "choices": [], "answer": "3.14"}.items()
    )
    assert load(printed, "bank.json").questions == bank.questions


def test_an_open_answer_is_no_lucky_guess_and_is_kept_in_the_profile(load):
    opened, closed = load("Who? {=Ada}\n\nWho? {=Ada ~Bo}", "bank.gift").questions
    guessed, profiles = Skill(), Profiles(None)
    guessed.observe(closed, True)
    profiles.record("1", player := Player("Cy"), opened, True)
    assert profiles.skill(player).estimate("general")[0] > guessed.estimate("general")[0] + 0.2
    assert profiles.export(player)["questions"][0]["answer"] == "Ada"


@pytest.mark.parametrize(
    ("header", "easy", "false", "choices"),
    [
        ("Frage;Antwort A;Antwort B;Richtige Antwort:;Stufe;Toleranz", "leicht", "FALSCH", "Wahr"),
        ("Aufgabe;A;B;Lösung;Schwierigkeit;Toleranz", "einfach", "nein", "Ja"),
        ("Vraag;Optie 1;Optie 2;Goed antwoord;Niveau;Marge", "makkelijk", "niet waar", "Waar"),
    ],
)
def test_a_sheet_may_be_laid_out_in_a_shipped_language(load, header, easy, false, choices):
    bank = load(
        f"Klasse 4\n{header}\nRot?;Venus;Mars;B;{easy};\nEis?;;;{false};;\nPi?;;;3,1;;0,1\n"
    )
    planet, ice, pi = bank.questions
    assert (planet.answer_text, planet.difficulty) == ("Mars", 1)
    assert (ice.choices, ice.answer) == ((choices, false.capitalize()), 1)
    assert described(pi) == ["number: 3 to 3.2"]


def test_in_an_english_sheet_another_languages_words_are_only_words(load):
    (question,) = load("Question,Frage,Answer\nWhat is yes in German?,Wie?,ja\n").questions
    assert described(question) == ["words: ja"]
