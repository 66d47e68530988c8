import base64
import datetime
import json
import re
import zipfile
from collections import Counter
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from dialogue_events.errors import InputError
from hrl_controller.quiz import banks
from hrl_controller.quiz.banks import load_bank

CLEAN = "Question,A,B,C,Answer\nWhich is a café drink?,Sand,Tea,Glue,B\n"
TEA = ("Which is a café drink?", ("Sand", "Tea", "Glue"), "Tea")


@pytest.fixture
def load(tmp_path):
    def load(content, name="bank.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_bank(path)

    return load


@pytest.fixture
def workbook(tmp_path):
    def workbook(rows, **formats):
        book = Workbook()
        book.active.append(["Read me first"])
        sheet = book.create_sheet("Quiz")
        for row in rows:
            sheet.append(row)
        for cell, style in formats.items():
            sheet[cell].number_format = style
        book.save(tmp_path / "bank.xlsx")
        return load_bank(tmp_path / "bank.xlsx")

    return workbook


def played(bank):
    return [(each.text, each.choices, each.answer_text) for each in bank.questions]


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n,,,,\n")),
        *(CLEAN[:-2] + key for key in ("b", "2", "2.0", " TEA ", "(b)", "Option B", "B) Tea")),
        "sep=;\nClass 4 quiz, week 2\n\n" + CLEAN.replace(",", ";"),
        "Question,Level\n" + CLEAN,
        CLEAN + "Question,A,B,C,Answer\n",
        "CORRECT,option_3,OPTION 1,Option2,Question Text\n2,Glue,Sand,Tea,Which is a café drink?",
        "Question,A,B,C,D,Answer\nWhich is a café drink?,Sand,,Tea,Glue,C",
        "Question,Choices,Answer\nWhich is a café drink?,Sand | Tea | Glue,Tea",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(load, content):
    bank = load(content)
    assert (played(bank), bank.skipped) == ([TEA], [])


@pytest.mark.parametrize("word", ["café", "£5", "it\u2019s", "“Pokémon”", "20°", "ñ", "½", "€"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_text_survives_excels_encodings(load, word, encoding):
    for padding in ("", "x"):
        content = CLEAN.replace("café", word + padding).encode(encoding)
        assert word in load(content).questions[0].text


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Why?,x,y,z,D", "not one of the choices"),
        ("Why?,Rome,Paris,Oslo,Pariss", "not one of the choices"),
        ("Why?,Rome,Paris,Oslo,A) Paris", "not one of the choices"),
        ("Why?,Rome,,Oslo,B", "not one of the choices"),
        ("Why?,Rome,Paris,Oslo,", "no right answer"),
        ('Why?,Rome,Paris,Oslo,"1,3"', "several"),
        ("One plus one?,2,3,4,2", "both"),
        ("Which is a vowel?,B,A,C,A", "both"),
        ("Why?,Rome,rome,Oslo,A", "same"),
        ("Why?,Rome,,,A", "2 to 6"),
        (",Rome,Paris,Oslo,A", "no text"),
        ("Why, oh why?,Rome,Paris,A,B", "more cells"),
        ("y" * 501 + ",Rome,Paris,Oslo,A", "longer than 500"),
        ("which is a CAFÉ drink?,Tea,Sand,Glue,A", "line 2"),
    ],
)
def test_a_doubtful_row_is_skipped_with_its_line(load, row, reason):
    bank = load(f"{CLEAN}\n{row}\n")
    assert played(bank) == [TEA]
    assert [(each.line, reason in each.reason) for each in bank.skipped] == [(4, True)]


@pytest.mark.parametrize(("heading", "answer"), [("Answer text", "2"), ("Answer number", "3")])
def test_the_heading_settles_a_number_that_could_be_text(load, heading, answer):
    assert load(f"Question,A,B,{heading}\nSum?,2,3,2").questions[0].answer_text == answer


def test_keys_that_may_count_from_zero_are_not_played(load):
    bank = load(CLEAN + "One?,x,y,z,0\nTwo?,x,y,z,1\n")
    assert played(bank) == [TEA]
    assert "counting" in bank.skipped[1].reason


def test_topic_and_difficulty(load):
    [question] = load("Subject,Level,Question,Answer\nSpace,HARD,Mars is red.,TRUE").questions
    assert (question.topic, question.difficulty, question.answer_text) == ("space", 3, "True")


def test_an_unknown_difficulty_is_played_with_a_warning(load, caplog):
    bank = load("Level,Question,Answer\nEasy.,Ice is cold.,true\nfiendish,Ice is hot.,false")
    assert [each.difficulty for each in bank.questions] == [1, 2]
    assert "'fiendish' counts as medium" in caplog.text


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        (rb"schemas.openxmlformats.org/(spread\w+|office\w+)/2006", rb"purl.oclc.org/ooxml/\1"),
        (rb"Is it wet", rb"Is it_x000D_\nwet"),
        (rb"<fill>.*?</fill>", rb"<fill/>"),
        (rb'<color theme="1"', rb'<color rgb="#000"'),
        (rb"<(xf|sheetView|workbookView) ", rb'<\1 odd="1" '),
        (rb'left="0.75"', rb'left="0,75"'),
        (rb"\d{4}-\d\d-\d\dT[\d:]+Z", rb"yesterday"),
    ],
    ids=["strict", "line break", "fill", "colour", "attributes", "margin", "date"],
)
def test_a_workbook_as_other_programs_write_it(workbook, tmp_path, usual, other):
    bank = workbook([["Question", "A", "B", "Answer"], ["Is it wet?", "a bit", 0.5, "A"]], C2="0%")
    assert bank.questions[0].choices == ("a bit", "50%")
    with ZipFile(tmp_path / "bank.xlsx") as old, ZipFile(tmp_path / "other.xlsx", "w") as new:
        parts = {name: re.subn(usual, other, old.read(name)) for name in old.namelist()}
        assert any(count for _, count in parts.values())
        for name, (part, _) in parts.items():
            new.writestr(name, part)
    assert load_bank(tmp_path / "other.xlsx").questions == bank.questions


def test_kahoots_template(workbook):
    answers = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    header = ["Question - max 120 characters", *answers, "Time limit (sec)"]
    bank = workbook(
        [
            [None, "Quiz template"],
            [],
            [None, *header, "Correct answer(s) - choose at least one"],
            [1, "One plus two?", 2, 3, 4, None, 20, 2],
            [2, "Which are even?", 2, 3, 4, 5, 20, "1,3"],
            [3, "Two plus two?", 4, 5, None, None, 20, 4],
            [4],
        ]
    )
    assert played(bank) == [("One plus two?", ("2", "3", "4"), "3")]
    assert [each.line for each in bank.skipped] == [5, 6]


def test_cells_are_read_as_the_teacher_sees_them(workbook):
    rows = [
        ["Question", "A", "B", "C", "Answer"],
        ["Half?", 0.5, 0.25, 1.5, "A"],
        [],
        ["Lost?", datetime.date(2024, 1, 2), "x", "y", "A"],
        ["Broken?", "#REF!", "x", "y", "A"],
    ]
    bank = workbook(rows, B2="0%", C2="# ?/?", D2='"£"0.00')
    assert played(bank) == [("Half?", ("50%", "1/4", "£1.50"), "50%")]
    assert [each.line for each in bank.skipped] == [4, 5]


GIFT = r"""// A comment
$CATEGORY: $course$/top/Space

::Title:: Is 1 \= 1\: really? {
  ~No # Think again

  =Yes \{sure\} # Good
  #### Overall = fine
}

[html]<p>Mars &amp; Earth are {~stars ~%100%<b>planets</b> ~%-50%moons} too.</p>

The Sun is cold.{F}

Match. {=a -> b =c -> d}

Two right {=a =b ~c}

None right {~a ~b}

Left open {=a ~b

How many? {#3:1}

[html]<img src\="x.png"> What is this? {=a ~b}
"""


def test_gift(load):
    bank = load(GIFT, "bank.txt")
    assert played(bank) == [
        ("Is 1 = 1: really?", ("No", "Yes {sure}"), "Yes {sure}"),
        ("Mars & Earth are blank too.", ("stars", "planets", "moons"), "planets"),
        ("The Sun is cold.", ("True", "False"), "False"),
        ("How many?", (), "3"),
    ]
    assert bank.topics == ("space",)
    assert [each.line for each in bank.skipped] == [15, 17, 19, 21, 25]


def test_aiken(load):
    bank = load(
        "No key?\nA. x\nB. y\n\n1. Which is a café drink?\nA) Sand\nb. Tea\nC. Glue\nAnswer: b\n"
        "Bad key?\nA. x\nB. y\nANSWER: C\n\nTwo keys?\nA. x\nB. y\nANSWER: A, B",
        "bank.txt",
    )
    assert played(bank) == [TEA]
    assert [each.line for each in bank.skipped] == [1, 10, 15]


def test_opentriviaqa(load):
    content = (
        "\n#Q Which is a\ncafé drink?\n^ Tea\nA Sand\nB Tea\nC Glue\n\n#Q Eh?\n^ z\nA x\nB y\n"
    )
    bank = load(content.encode("cp1252"), "for-kids")
    assert played(bank) == [TEA]
    assert [each.line for each in bank.skipped] == [9]


def test_opentriviaqa_with_mixed_encodings(load):
    block = "#Q Who is {}?\n^ x\nA x\nB y\n"
    bank = load(block.format("Zoë").encode() + block.format("“Al”").encode("cp1252"), "a.txt")
    assert [each.text for each in bank.questions] == ["Who is Zoë?", "Who is “Al”?"]


def trivia(text, right="Tea", wrong=("Sand", "Glue", "Mud")):
    return {"question": text, "correct_answer": right, "incorrect_answers": wrong}


def test_open_trivia_db_in_each_encoding(load):
    def b64(text):
        return base64.b64encode(text.encode()).decode()

    items = [
        trivia("A caf&eacute;&#039;s drink?") | {"category": "Food", "difficulty": "easy"},
        trivia("Hot%20drink%3F"),
        trivia(b64("Drink?"), b64("Tea"), [b64("Mud")]) | {"type": b64("multiple")},
        {"question": "No answers?"},
    ]
    content = '{"results": [\n' + ",\n".join(map(json.dumps, items)) + "]}"
    bank = load(content, "bank.json")
    assert [each.text for each in bank.questions] == ["A café's drink?", "Hot drink?", "Drink?"]
    assert {each.answer_text for each in bank.questions} == {"Tea"}
    assert (bank.questions[0].topic, bank.questions[0].difficulty) == ("food", 1)
    assert [each.line for each in bank.skipped] == [5]


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("a.json", None, None),
        ("a.gift", "", "Drink {n}? {{=Tea ~Sand ~Glue ~Mud}}\n\n"),
        ("a.csv", "Question,Correct,Wrong 1,Wrong 2,Wrong 3\n", "Drink {n}?,Tea,Sand,Glue,Mud\n"),
        ("a.csv", "Question,A,B,C,D,Answer\n", "Drink {n}?,Tea,Sand,Glue,Mud,Tea\n"),
    ],
)
def test_an_answer_listed_first_is_spread_and_repeatably_so(load, name, header, row):
    if row:
        content = header + "".join(row.format(n=n) for n in range(100))
    else:
        content = json.dumps([trivia(f"Drink {n}?") for n in range(100)])
    bank = load(content, name)
    places = Counter(each.answer for each in bank.questions)
    assert min(places[place] for place in range(4)) > 12
    assert {each.answer_text for each in bank.questions} == {"Tea"}
    assert load(content, name).questions == bank.questions


def test_all_of_the_above_stays_last(load):
    items = [trivia(f"Drink {n}?", "All of the above") for n in range(10)]
    assert {each.answer for each in load(json.dumps(items), "a.json").questions} == {3}


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "a.csv", "empty"),
        ("Why?,x,y,A", "a.csv", "no header"),
        ("Question,A,B\nWhy?,x,y", "a.csv", "a.csv:1: no column gives the right answer"),
        ("Question,A,B,Answer,Correct\nWhy?,x,y,A,B", "a.csv", "two columns"),
        ("Question,A,B,Answer\nWhy?,x,y,C", "a.csv", "a.csv:2: the answer 'C'"),
        (CLEAN + '"Why?,x,y,z,A\nHow?,x,y,z,B\n', "a.csv", "a.csv:3: .* close the quote"),
        ('{"results":\n[', "a.json", "a.json:2: not valid JSON"),
        pytest.param("[" * 100_000, "a.json", "nested", id="deep"),
        (b"PK\x03\x04junk", "a.xlsx", "not a readable workbook"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "save it as plain .xlsx"),
        (bytes(range(256)), "a.csv", "not a workbook or a text file"),
    ],
)
def test_an_unusable_file_names_the_cause(load, content, name, message):
    with pytest.raises(InputError, match=message):
        load(content, name)


def test_limits(load, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2000)
    monkeypatch.setattr("hrl_controller.quiz.banks._xlsx.MAX_EXPANDED", 1000)
    with pytest.raises(InputError, match="expands beyond"):
        load_bank(tmp_path / "a.xlsx")
    monkeypatch.setattr(banks, "MAX_QUESTIONS", 1)
    with pytest.raises(InputError, match="limit of 1 questions"):
        load(CLEAN + "Why?,x,y,z,A")
    monkeypatch.setattr(banks, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="limit of 10 bytes"):
        load(CLEAN)


PIECES = [*'{}=~#\n\\",;%:^²٢x0', "\n\n", "#Q ", "A. ", "ANSWER: ", "A", "::", "[html]", CLEAN]


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["csv", "txt", "gift"]))
def test_any_text_gives_questions_or_a_message(tmp_path_factory, pieces, suffix):
    path = tmp_path_factory.getbasetemp() / f"any.{suffix}"
    path.write_bytes("".join(pieces).encode())
    try:
        assert all(each.answer_text for each in load_bank(path).questions)
    except InputError as error:
        assert str(path) in str(error)
