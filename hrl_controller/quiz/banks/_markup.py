"""HTML, Markdown and TeX as plain Unicode text. What only looks like markup stays as it is."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

from hrl_controller.quiz.banks._entry import quoted
from hrl_controller.quiz.banks._scripts import EDGE, lowered, raised
from hrl_controller.quiz.questions import UnplayableError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_MARKUP = 20_000

FORMULA = re.compile(
    r"\\\((.{1,999}?)\\\)|\\\[(.{1,999}?)\\\]|\[tex\](.{1,999}?)\[/tex\]|\$\$([^$]+)\$\$"
    r"|(?<![\w$\\])\$(?![\s,;:?])([^$\n]+)(?<![\s\\(])\$(?![\w$])",
    re.DOTALL,
)
TAG = re.compile(r"""<(/?)([A-Za-z][\w:]*)((?:\s(?:"[^"<]*"|[^<>"])*)?)/?>""")

_MAY_HOLD_MARKUP = re.compile(r"[<&$\\\[]|\*\*").search
_PROSE = re.compile(r"[^\\^_=]*\s[^\W\d_]{2,}\s[^\\^_=]*")
_STRAY_TEX = re.compile(
    r"(?<![\w:.]\w)(?<!:)\\(?:d?frac|sqrt|times|div|cdot|pi|[lgn]eq)(?![a-z\\])"
)
_JOINED = re.compile(rf"(?<=[\w)]){EDGE}+(?=[\w(√])")
_ENTITY = re.compile(r"&#?\w{1,32};")
_UNSEEN = re.compile(r"(?is)<!--.*?-->|<(script|style)\b[^<>]*>.*?</\1>")
_ATTRIBUTES = re.compile(r"\s*/?|.*\w\s*=.*", re.DOTALL)
_NAMED_AS_TAG = re.compile(r"\s*(?:tag|element)s?\b")
_SCRIPT = re.compile("([\x01\x02])([^\x01-\x03]*)\x03")
_SET_FRACTION = re.compile(r"\x01(\d+)\x03\s*[/\u2044]\s*\x02(\d+)\x03")
_ORDINAL = re.compile(r"(?<=\d)\x01(st|nd|rd|th|er|re|ère|ème)\x03", re.IGNORECASE)
_DEGREE = re.compile(r"(?<=\d)\x01o\x03|\x01o\x03(?=[CF]\b)")
_BOLD = re.compile(r"(?<![\w*)])\*\*(?=\w)([^*\n]+)(?<=\S)\*\*(?![\w*(])")
_NOT_MARKDOWN = re.compile(
    rf"{FORMULA.pattern}|(?<=[\w)])\*+(?=[\d(]|[^\W_]\b)|(?<!\w)_{{3,}}(?!\w)", re.DOTALL
)

_BLOCKS = {"p", "br", "hr", "div", "ul", "ol", "li", "dt", "dd", "pre", "blockquote"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_STYLED_AS = {  # a style that does the work of a tag
    "s": re.compile(r"(?i)text-decoration[\w-]*\s*:[^;]*line-through"),
    "sup": re.compile(r"(?i)(?:vertical-align|font-variant-position)\s*:\s*(?:super|0?\.?[1-9])"),
    "sub": re.compile(r"(?i)(?:vertical-align|font-variant-position)\s*:\s*(?:sub|-0?\.?[1-9])"),
}
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "code", "sup", "sub"}
_MEDIA = ("img", "audio", "video", "svg", "iframe", "object", "embed", "canvas")
_UNSPEAKABLE = dict.fromkeys(_MEDIA, "needs a recording, a video or a drawing")
_UNSPEAKABLE["img"] = "needs a picture where none can be shown; only the question may have one"
_UNSPEAKABLE |= dict.fromkeys(("s", "del", "strike"), "holds text that is struck out")
_UNSPEAKABLE |= {"table": "needs a table", "math": "holds MathML; write the formula in TeX"}


def plain(text: str, syntax: str = "") -> str:
    """`text` as its reader would see it, or `UnplayableError`.

    `syntax` is one of Moodle's: html, moodle, markdown or plain. Without one, the file does not
    say that it holds markup, so a tag that may be the question's subject stays.
    """
    if syntax != "markdown" and not _MAY_HOLD_MARKUP(text):
        return text
    if len(text) > MAX_MARKUP:
        raise UnplayableError(f"longer than {MAX_MARKUP:,} characters; does it hold a picture?")
    if syntax == "markdown":
        text = _from_markdown(text)
    if syntax != "plain":
        text = _from_html(text, is_declared=bool(syntax))
    if syntax not in ("plain", "markdown"):
        text = _BOLD.sub(r"\1", text)
    text = _JOINED.sub(" ", FORMULA.sub(_from_tex, text)).replace(EDGE, "")
    if "\\(" in text:
        raise UnplayableError("the TeX after \\( is not closed by \\)")
    if stray := _STRAY_TEX.search(text):
        raise UnplayableError(f"put the TeX {quoted(stray[0])} between \\( and \\)")
    return text


def _from_tex(formula: re.Match[str]) -> str:
    source = formula[formula.lastindex or 0]
    if formula[0][0] == "$" and _PROSE.fullmatch(source):  # the signs are money
        return formula[0]
    from hrl_controller.quiz.banks._tex import plain_formula  # slow to import

    return plain_formula(source)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable(["table", "strikethrough"])


def _from_markdown(text: str) -> str:
    """HTML. Markdown itself would make 234 of 2*3*4, and a list of the choice '- 3'."""
    text = _NOT_MARKDOWN.sub(lambda kept: re.sub(r"([\\*_`\[\]~])", r"\\\1", kept[0]), text.strip())
    has_blocks = "\n" in text or re.match(r"#+ \w", text)
    return str(_markdown().render(text) if has_blocks else _markdown().renderInline(text))


def _role(name: str, attributes: str, closes: bool, opened: list[tuple[str, str]]) -> str:
    """The tag that this one acts as, such as sup for a raised span. Keeps `opened` up to date."""
    if closes:
        places = [at for at, (each, _) in enumerate(opened) if each == name]
        return opened.pop(places[-1])[1] if places else name
    if name in _UNSPEAKABLE or name in _BLOCKS:
        return name
    role = next((tag for tag, style in _STYLED_AS.items() if style.search(attributes)), name)
    if any(its == role and (each, name) != (role, role) for each, its in opened):
        role = ""  # editors often give both the tag and the style
    opened.append((name, role))
    return role


def _from_html(source: str, is_declared: bool) -> str:
    """Until the end, \\x01 or \\x02 opens raised or lowered text and \\x03 closes it."""
    text = re.sub("[\x01-\x03]", "", _UNSEEN.sub("", source))
    closed = {name.lower() for slash, name, _ in TAG.findall(text) if slash}
    lists: list[int | None] = []  # for each open list, its last number
    opened: list[tuple[str, str]] = []  # each open tag, and the one that it acts as

    def replaced(tag: re.Match[str]) -> str:
        closes, name, attributes = tag[1], tag[2].lower(), tag[3]
        stands_alone = name in ("br", "hr") or (name in _MEDIA and "src" in attributes.lower())
        if name not in closed and not (
            (stands_alone or (is_declared and name in _BLOCKS | _INLINE))
            and _ATTRIBUTES.fullmatch(attributes)
            and (is_declared or not _NAMED_AS_TAG.match(text, tag.end()))
        ):
            return tag[0]
        role = _role(name, attributes, bool(closes), opened)
        if role in _UNSPEAKABLE:
            raise UnplayableError(_UNSPEAKABLE[role])
        if role in ("sup", "sub"):
            return "\x03" if closes else "\x01" if role == "sup" else "\x02"
        if name in ("ol", "ul"):
            lists[:] = lists[:-1] if closes else [*lists, 0 if name == "ol" else None]
        if name == "li" and not closes and lists and (number := lists[-1]) is not None:
            lists[-1] = number + 1
            return f"\n{number + 1}. "
        return "\n" if name in _BLOCKS else ""

    if not is_declared and not TAG.sub("", text).strip() and "src" not in text.lower():
        return source  # a choice in a quiz about HTML
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), TAG.sub(replaced, text))
    text = re.sub(r"(?<!\s)(\s+)\x03", "\x03 ", text)  # editors often raise the next space too
    text = _DEGREE.sub("°", _ORDINAL.sub(r"\1", _SET_FRACTION.sub(r" \1/\2", text)))
    count = 1
    while count:
        text, count = _SCRIPT.subn(lambda m: (raised if m[1] == "\x01" else lowered)(m[2]), text)
    if re.search("[\x01\x02]", text):
        raise UnplayableError("a <sup> or <sub> is not closed")
    return text.replace("\x03", "")
