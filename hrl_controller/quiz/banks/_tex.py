"""TeX formulas as plain Unicode. What would lose its meaning is refused, never dropped."""

import re
from collections.abc import Iterable
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from hrl_controller.quiz.banks._entry import quoted
from hrl_controller.quiz.banks._scripts import EDGE, lowered, raised
from hrl_controller.quiz.questions import UnplayableError

_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac")
_STYLES = (
    "text", "textrm", "textbf", "textit", "textsf", "textnormal", "emph", "mbox", "mathrm",
    "mathbf", "mathit", "mathsf", "boldsymbol", "operatorname", "underline", "boxed",
)  # fmt: skip
_WORDS = ("sin", "cos", "tan", "cot", "sec", "csc", "log", "ln", "exp", "min", "max", "gcd", "mod")
_SIZES = ("left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "textstyle", "large", "!")
_SYMBOLS = {"lt": "<", "gt": ">", "ne": "≠", "degree": "°", "square": "□", "Box": "□", "\\": " "}
_SYMBOLS |= {"triangle": "△", "%": "%", "bmod": " mod ", "ast": "*", "euro": "€", "pounds": "£"}
_SYMBOLS |= dict.fromkeys(_SIZES, "") | {word: f" {word} " for word in _WORDS}
_NEED_LAYOUT = ("sum", "prod", "int", "iint", "oint", "lim")  # their scripts are no powers
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}

_KNOWN = latex2text.get_default_latex_context_db()
_GRAMMAR = macrospec.LatexContextDb()
_GRAMMAR.add_context_category(
    "school",
    macros=[
        macrospec.MacroSpec("sqrt", "[{"),
        *(macrospec.MacroSpec(name, "{{") for name in _FRACTIONS),
        *(macrospec.MacroSpec(name, "{") for name in (*_STYLES, "mathbb")),
    ],
    specials=[
        macrospec.SpecialsSpec(sign, macrospec.MacroStandardArgsParser("{")) for sign in "^_"
    ],
)
_GRAMMAR.set_unknown_macro_spec(macrospec.MacroSpec(""))
_GRAMMAR.set_unknown_environment_spec(macrospec.EnvironmentSpec(""))

_ONE_TERM = re.compile(r"(?:\d+(?:[.,]\d+)?|[^\W\d_]|[^\W\d_]{3,}|√\d+)[⁰¹²³⁴-⁹ⁿ₀-₉]*")
_PRODUCT = re.compile(r"-?[\w.√]+")
_GAP = re.compile(r"(?<!\\)_{2,}")
_DEGREES = re.compile(r"\^\s*(?:\\circ\b|\{\s*\\circ\s*\})")


def plain_formula(source: str) -> str:
    """With `EDGE` where the text around it must not join on. Raises `UnplayableError`."""
    source = _GAP.sub(lambda gap: r"\_" * len(gap[0]), _DEGREES.sub("°", source))
    source = re.sub(r"(?<!\\)%", r"\\%", source)  # no teacher means a comment by it
    source = re.sub(r"\\(?:left|right)\.|(?<!\\)~", " ", source)
    try:
        nodes, _, _ = latexwalker.LatexWalker(
            source, _GRAMMAR, tolerant_parsing=False
        ).get_latex_nodes()
        text = _joined(nodes)
    except (latexwalker.LatexWalkerError, RecursionError):
        raise UnplayableError(f"the formula {quoted(source)} is not valid TeX") from None
    return " ".join(text.split())


def _joined(nodes: Iterable[Any]) -> str:
    text, last = "", ""
    for node in nodes:
        part = _node(node)
        if getattr(node, "specials_chars", "") in ("^", "_"):
            if last.startswith(EDGE):  # the power is the whole fraction's
                text = f"{text.removesuffix(last)}({last})"
            text = text.rstrip()
        elif part.startswith(EDGE) and text.rstrip().endswith("/"):
            part = f"({part})"
        text, last = text + part, part
    return text


def _node(node: Any) -> str:
    if isinstance(node, latexwalker.LatexCharsNode):
        return str(node.chars)
    if isinstance(node, latexwalker.LatexGroupNode):
        return _joined(node.nodelist)
    if isinstance(node, latexwalker.LatexSpecialsNode):
        (script,) = _arguments(node, 1)
        return raised(script) if node.specials_chars == "^" else lowered(script)
    if isinstance(node, latexwalker.LatexMacroNode):
        return _macro(node)
    raise _unspeakable(node.latex_verbatim())


def _macro(node: Any) -> str:
    name = node.macroname
    if name in _FRACTIONS:
        top, bottom = _arguments(node, 2)
        return f"{EDGE}{_grouped(top, _PRODUCT)}/{_grouped(bottom, _ONE_TERM)}{EDGE}"
    if name == "sqrt":
        degree, body = _arguments(node, 2)
        sign = _ROOTS.get(degree.strip()) or f" {raised(degree)}√"
        if "^" in sign:
            raise _unspeakable(node.latex_verbatim())
        return f"{sign}{_grouped(body, _ONE_TERM)}{EDGE}"
    if name in _STYLES:
        return _arguments(node, 1)[0]
    if name == "mathbb":
        return str(latex2text.LatexNodes2Text().latex_to_text(node.latex_verbatim()))
    symbol = _SYMBOLS.get(name, getattr(_KNOWN.get_macro_spec(name), "simplify_repl", None) or None)
    if not isinstance(symbol, str) or "%" in symbol[:-1] or name in _NEED_LAYOUT:
        raise _unspeakable(f"\\{name}")
    return symbol + (node.macro_post_space if symbol else "")


def _arguments(node: Any, count: int) -> list[str]:
    given = getattr(node.nodeargd, "argnlist", ())
    if len(given) != count:
        raise UnplayableError(f"{quoted(node.latex_verbatim())} needs {{ }} around it or after it")
    return ["" if each is None else _node(each).strip(EDGE) for each in given]


def _grouped(text: str, alone: re.Pattern[str]) -> str:
    text = text.strip()
    return text if alone.fullmatch(text.replace(" ", "")) else f"({text})"


def _unspeakable(source: str) -> UnplayableError:
    return UnplayableError(f"the robot cannot say the TeX {quoted(source)}; write it in words")
