"""Raised and lowered text, in plain Unicode."""

import re

EDGE = "\0"  # of a fraction or a root: a space if a digit or a letter would otherwise join it

_RAISED = str.maketrans("0123456789+-\u2212=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-\u2212=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")
_RAISED_ALREADY = re.compile("[°º®™©*\u2032]*")


def raised(text: str) -> str:
    """² where Unicode has the characters, and otherwise ^x or ^(x+1)."""
    text = "".join(text.split())
    if _RAISED_ALREADY.fullmatch(text):
        return text
    if all(ord(each) in _RAISED for each in text):
        return text.translate(_RAISED)
    return f"^{text}" if len(text) == 1 else f"^({text})"


def lowered(text: str) -> str:
    """₂ where Unicode has the characters, and otherwise a word of its own."""
    joined = "".join(text.split())
    if all(ord(each) in _LOWERED for each in joined):
        return joined.translate(_LOWERED)
    return f" {text}" if joined.isalnum() else f"_({text})"
