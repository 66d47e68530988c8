"""Markup becomes plain text in every format, and text that only looks like markup stays."""

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from dialogue_events.errors import InputError
from hrl_controller.quiz.banks import load_bank


def gift(text, syntax=""):
    text = re.sub(r"([~=#{}:\\])", r"\\\1", text)
    return f"{syntax}Is it {text} now? {{={text} ~no}}"


def table(text):
    rows = [["Question", "A", "B", "Answer text"], [f"Is it {text} now?", text, "no", text]]
    csv.writer(out := io.StringIO()).writerows(rows)
    return out.getvalue()


def trivia(text):
    item = {"question": f"Is it {text} now?", "correct_answer": text, "incorrect_answers": ["no"]}
    return json.dumps([item])


FORMATS = {
    "gift": gift,
    "html": lambda text: gift(text, "[html]"),
    "markdown": lambda text: gift(text, "[markdown]"),
    "csv": table,
    "opentdb": trivia,
    "aiken": lambda text: f"Is it {text} now?\nA. {text}\nB. no\nANSWER: A",
    "opentriviaqa": lambda text: f"#Q Is it {text} now?\n^ {text}\nA {text}\nB no",
}
RENDERED = {
    "10<sup>2</sup>": "10²",
    "10<SUP>&minus;3</SUP>": "10⁻³",
    "H<sub>2</sub>O": "H₂O",
    "CO<sub>2 </sub>gas": "CO₂ gas",
    "2<sup>x+1</sup>": "2^(x+1)",
    "the 21<sup>st</sup>": "the 21st",
    "20<sup>o</sup>C": "20°C",
    "3<sup>1</sup>&frasl;<sub>2</sub>": "3 1/2",
    "one<br>two<br />three": "one two three",
    '<span style="color: red">red</span><!-- or not -->': "red",
    "salt&nbsp;&amp; pepper&#178;": "salt & pepper²",
    "&lt;b&gt;x&lt;/b&gt;": "<b>x</b>",
    "<ol><li>wash</li><li>dry</li></ol>": "1. wash 2. dry",
    "**not** red": "not red",
    r"\(\frac{1}{2}\)": "1/2",
    r"$$2\frac{1}{2}$$": "2 1/2",
    r"\[\dfrac{a+b}{2c}\]": "(a+b)/(2c)",
    r"\(\frac{\frac12}{3}\)": "(1/2)/3",
    r"\(\left(\frac{1}{2}\right)^2\)": "(1/2)²",
    r"$\sqrt{16} + \sqrt[3]{8} - \sqrt{x+1}$": "√16 + ∛8 - √(x+1)",
    r"\(\sqrt{2}x\)": "√2 x",
    r"\(3 \times 4 \div 2 \le \pi \neq 3\)": "3 \u00d7 4 ÷ 2 ≤ π ≠ 3",
    r"\(a_1 \lt x^{10} * y_2 * z^2\)": "a₁ < x¹⁰ * y₂ * z²",
    r"\(90^\circ\)": "90°",
    r"\(5\,\text{cm}^2\)": "5 cm²",
    r"\(50% + ___ = 100\%\)": "50% + ___ = 100%",
    r"\(\sin x\)": "sin x",
    "$x$": "x",
    r"2\(\frac{1}{2}\)": "2 1/2",
    r"\(2\)\(\frac{1}{2}\)": "2 1/2",
    r"\(\sqrt{2}\)3": "√2 3",
    '10<span style="vertical-align:super">2</span>': "10²",
    '<span>H<span style="color: red; VERTICAL-ALIGN: sub"><span>2</span></span>O</span>': "H₂O",
    '10<sup><span style="vertical-align: super">2</span></sup>': "10²",
    '1<span style="vertical-align: baseline">2</span>': "12",
}
KEPT = [
    "$5 and $10", "$5-$10", "5$ or 10$", "$5 or 10$", "$$ or $$$", "2 * 3 * 4", "2*3*4", "2**3**2",
    "3 < 5", "a<b and c>d", "x<y", "> 5", "- 3", "____", "(____) or (____)", "c_t and d_g", "R&D",
    "7 - 2 = 5", "[1, 2]", r"C:\new\times", "1984.",
]  # fmt: skip


@pytest.fixture
def load(tmp_path):
    def load(content, name="bank.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_bank(tmp_path / name)

    return load


def played(bank):
    return [(each.text, each.choices, each.answer_text) for each in bank.questions]


@pytest.mark.parametrize("form", FORMATS)
def test_markup_is_rendered_and_plain_text_is_kept(load, form):
    wanted = RENDERED | {text: text for text in KEPT}
    found = {text: load(FORMATS[form](text)).questions[0] for text in wanted}
    assert {text: (each.text, each.answer_text) for text, each in found.items()} == {
        text: (f"Is it {shown} now?", shown) for text, shown in wanted.items()
    }


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('<img src="cat.png">', "picture"),
        ("<table><tr><td>1</td><td>2</td></tr></table>", "table"),
        ("<math><msup><mn>10</mn><mn>2</mn></msup></math>", "MathML"),
        ("<del>5</del>6", "struck out"),
        ('<span style="text-decoration: line-through">5</span>6', "struck out"),
        (r"\(0.\overline{3}\)", "overline"),
        (r"\(\binom{5}{2}\)", "binom"),
        (r"\(\sum_{i=1}^3 i\)", "sum"),
        (r"\(\begin{matrix}1&2\end{matrix}\)", "cannot say"),
        (r"\(\frac{1}\)", "TeX"),
        (r"\frac{1}{2}", "between"),
    ],
)
def test_what_cannot_be_said_is_refused_with_its_line(load, form, text, reason):
    with pytest.raises(InputError, match=rf"bank\.txt:[12]: .*{reason}"):
        load(FORMATS[form](text))


@pytest.mark.parametrize(
    ("source", "text", "choices", "answer"),
    [
        ("Which? {~Wrong ~=Right}", "Which?", ("Wrong", "Right"), "Right"),
        ("Which? {\n~=Right#Yes\n~Wrong\n~\n}", "Which?", ("Right", "Wrong"), "Right"),
        ("Which? {Wrong ~No =Right}", "Which?", ("Wrong", "No", "Right"), "Right"),
        ("Two and two?\nAnswer: {=4 ~5}", "Two and two? Answer:", ("4", "5"), "4"),
        ("Which? {=a ~b ####\nAnswer: A\n#Q is no letter here\n}", "Which?", ("a", "b"), "a"),
        (r"\(\frac{1}{2} \neq\) {=\(2^{3}\) ~\(\frac{2}{4}\)}", "1/2 ≠", ("2³", "2/4"), "2³"),
        (r"$$2 + {=3 ~4} \= 5$$", "2 + blank = 5", ("3", "4"), "3"),
        ("[html]<p>It is <b>{=a ~b}</b>.</p>", "It is blank.", ("a", "b"), "a"),
        ('[html]<p>Hm? {=<i class="x">a</i> ~5&#176;}</p>', "Hm?", ("a", "5°"), "a"),
        ("[plain]Is <b>x</b> bold? {=[html]<b>a</b> ~<i>}", "Is <b>x</b> bold?", ("a", "<i>"), "a"),
        (
            r"[markdown]\# Pets\n\nIs _a_ [cat](cat.html)\n\n- *big*\n- `small` {=__a__ ~b}",
            "Pets Is a cat big small",
            ("a", "b"),
            "a",
        ),
    ],
)
def test_gift_is_read_as_moodle_shows_it(load, source, text, choices, answer):
    bank = load(source)
    assert (played(bank), bank.skipped) == ([(text, choices, answer)], [])


@pytest.mark.parametrize(
    "content",
    [
        "Is {} empty?\nA. yes\nB. no\nANSWER: A",
        "Question\tA\tB\tAnswer\nIs {} empty?\tyes\tno\tA",
    ],
)
def test_braces_do_not_make_a_file_gift(load, content):
    assert played(load(content)) == [("Is {} empty?", ("yes", "no"), "yes")]


@pytest.mark.parametrize("text", [r"\(2x", "10<sup>2"])
def test_markup_that_is_left_open_is_refused(load, text):
    with pytest.raises(InputError, match=r":1: .*not closed"):
        load(gift(text))


def test_a_question_about_html_keeps_its_tags(load):
    bank = load("Question,A,B,C,Answer\nIs the <br> tag like <p>?,<hr>,<img>,<b></b>,A")
    assert played(bank) == [("Is the <br> tag like <p>?", ("<hr>", "<img>", "<b></b>"), "<hr>")]


@pytest.mark.parametrize("number_format", ["General", "0%"])
def test_raised_and_lowered_text_in_a_workbook(tmp_path, number_format):
    two, low = (TextBlock(InlineFont(vertAlign=f"{to}script"), "2") for to in ("super", "sub"))
    book = Workbook()
    book.active.append(["Question", "A", "B", "Answer"])
    book.active.append(
        [CellRichText("Is 10", two, " wet?"), CellRichText("H", low, "O"), "no", "A"]
    )
    book.active["C2"].number_format = number_format
    book.save(tmp_path / "bank.xlsx")
    assert played(load_bank(tmp_path / "bank.xlsx")) == [("Is 10² wet?", ("H₂O", "no"), "H₂O")]


@pytest.mark.parametrize("lost", [b"\x81", "\ufffd".encode(), b"&#0;"])
def test_a_question_with_a_lost_character_is_skipped(load, lost):
    bank = load("A café? {T}\n\nA caf".encode() + lost + b"? {F}")
    assert [each.text for each in bank.questions] == ["A café?"]
    assert [(each.line, "decoded" in each.reason) for each in bank.skipped] == [(3, True)]


def test_a_url_encoded_byte_that_is_not_utf8_is_refused(load):
    item = {"question": "A%20caf%E9", "correct_answer": "a", "incorrect_answers": ["b"]}
    with pytest.raises(InputError, match=r":1: .*could not be decoded"):
        load(json.dumps([item]))


def test_a_guessed_encoding_is_told_and_spoils_no_other_line(load, caplog):
    bank = load("Zoë? {T}\n\n".encode("utf-8-sig") + "A café? {F}".encode("cp1252"))
    assert [each.text for each in bank.questions] == ["Zoë?", "A café?"]
    assert "bank.txt:3: not UTF-8" in caplog.text


PIECES = [*"{}^_$&%*[] 1x\\", r"\frac", r"\sqrt", r"\text", r"\mathbb", r"\end", "<sup>", "</sup>"]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.sampled_from([*FORMATS]))
def test_any_formula_gives_a_question_or_a_message(tmp_path_factory, formula, form):
    path = tmp_path_factory.getbasetemp() / "formula.txt"
    path.write_text(FORMATS[form](rf"\({formula}\)"))
    try:
        assert load_bank(path).questions[0].text.startswith("Is it")
    except InputError as error:
        assert re.search(r"formula\.txt:\d", str(error))
