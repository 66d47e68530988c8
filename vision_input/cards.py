"""Answer cards: an ArUco marker and a label each, to print and to find."""

import math
from typing import TYPE_CHECKING, Final

from vision_input.opencv import Grey, cv2, narrowed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

CARDS: Final = ("Yes", "No", "1", "2", "3", "4", "5", "6")
"""In the order of their markers' ids. Printed cards depend on it."""

_MARKERS = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
_WIDTH = 640
_PAGE = (21.0, 27.9)  # centimetres that fit both A4 and Letter
_SIDE = 16.0
_LOOK_SECONDS = 0.2
_STEADY_SECONDS = 0.45
_LOWERED_SECONDS = 1.0
_CHANCE = 0.97


def draw_card(label: str) -> "Figure":
    """One page."""
    from matplotlib.figure import Figure

    width, height = _PAGE
    figure = Figure(figsize=(width / 2.54, height / 2.54))
    margin = (width - _SIDE) / 2
    axes = figure.add_axes(
        (margin / width, 1 - (margin + _SIDE) / height, _SIDE / width, _SIDE / height)
    )
    marker = cv2.aruco.generateImageMarker(_MARKERS, CARDS.index(label), 600)
    axes.imshow(marker, cmap="gray", interpolation="none")
    axes.set_axis_off()
    figure.text(0.5, 0.15, label, size=170, weight="bold", ha="center", va="center")
    return figure


class CardReader:
    """A card counts once it has been held steady, and again only after it has been lowered."""

    def __init__(self) -> None:
        self._detector = cv2.aruco.ArucoDetector(_MARKERS, cv2.aruco.DetectorParameters())
        self.found_at = -math.inf
        """When any card was last in view."""

        self._looked_at = -math.inf
        self._up: dict[str, tuple[float, float]] = {}  # since when, and when last seen
        self._taken: set[str] = set()
        self._several: set[str] = set()

    def look(self, picture: Grey, now: float) -> None:
        """Note the cards in a picture, unless one was searched a moment ago."""
        if now - self._looked_at < _LOOK_SECONDS:
            return
        self._looked_at = now
        _, ids, _ = self._detector.detectMarkers(narrowed(picture, _WIDTH))
        for label in (CARDS[i] for i in (() if ids is None else ids.ravel()) if i < len(CARDS)):
            self._up[label] = (self._up.get(label, (now,))[0], now)
            self.found_at = now
        self._up = {k: seen for k, seen in self._up.items() if now - seen[1] < _LOWERED_SECONDS}
        self._taken &= set(self._up)

    def take(self) -> dict[str, float]:
        """The signs of the cards in view, if they are new. Several share the probability."""
        steady = (
            last == self._looked_at and last - since >= _STEADY_SECONDS
            for since, last in self._up.values()
        )
        if not all(steady) or self._taken.issuperset(self._up):
            return {}
        if len(self._up) == 1:  # of several, the one that stays up is still to count
            self._taken = set(self._up)
        elif self._several == set(self._up):
            return {}
        self._several = set(self._up)
        return {f"Card({label})": _CHANCE / len(self._up) for label in self._up}
