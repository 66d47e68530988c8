"""Finds a face now and then, and follows it from picture to picture."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dialogue_events.errors import InputError
from vision_input.opencv import Grey, cv2, narrowed

_WIDTH = 320
_SMALLEST = 24
_SEARCH_SECONDS = 0.6
_LOST_SECONDS = 2.0  # what has not looked like a face for so long is no longer followed
_FEWEST_POINTS = 4
_CASCADE = "haarcascade_frontalface_alt2.xml"


@dataclass(frozen=True)
class Face:
    """Its centre, from 0, 0 at the top left to 1, 1, and its last move, in widths of the face."""

    across: float
    down: float
    move: tuple[float, float] = (0.0, 0.0)


class FaceFollower:
    """Takes the largest face, and stays with it while it is in view."""

    def __init__(self) -> None:
        if not (hasattr(cv2, "CascadeClassifier") and hasattr(cv2, "data")):
            raise InputError("this OpenCV has no face detector; install opencv-python-headless<5")
        self._detector = cv2.CascadeClassifier(str(Path(cv2.data.haarcascades, _CASCADE)))
        self.found_at = -math.inf
        """When the detector last saw a face."""

        self._searched_at = -math.inf
        self._last: Grey = np.empty((0, 0))
        self._points: Grey | None = None
        self._centre = np.zeros(2)
        self._size = 0

    def look(self, picture: Grey, now: float) -> Face | None:
        """The face in the next picture, if there is one."""
        picture = narrowed(picture, _WIDTH)
        if now - self.found_at > _LOST_SECONDS or picture.shape != self._last.shape:
            self._points = None
        move = self._follow(picture)
        self._last = picture
        if now - self._searched_at >= _SEARCH_SECONDS:
            self._searched_at = now
            if self._search(picture, near=self._points is not None):
                self.found_at = now
        if self._points is None:
            return None
        across, down = np.clip(self._centre / picture.shape[::-1], 0, 1).tolist()
        return Face(across, down, move)

    def _follow(self, picture: Grey) -> tuple[float, float]:
        if self._points is None:
            return 0.0, 0.0
        moved, found, errors = cv2.calcOpticalFlowPyrLK(
            self._last, picture, self._points, None, winSize=(15, 15), maxLevel=2
        )
        kept = ((found == 1) & (errors < 20)).ravel()
        if kept.sum() < max(_FEWEST_POINTS, len(kept) / 2):
            self._points = None
            return 0.0, 0.0
        shift = np.median((moved - self._points)[kept, 0], axis=0)
        self._points, self._centre = moved[kept], self._centre + shift
        return float(shift[0]) / self._size, float(shift[1]) / self._size

    def _search(self, picture: Grey, near: bool) -> bool:
        """Around the face that is followed, which costs a tenth as much, or else everywhere."""
        left, top, smallest, part = 0, 0, _SMALLEST, picture
        if near:
            left, top = np.maximum(self._centre - self._size, 0).astype(int).tolist()
            part = picture[top : top + 2 * self._size, left : left + 2 * self._size]
            smallest = max(_SMALLEST, round(0.6 * self._size))
        boxes = self._detector.detectMultiScale(part, 1.15, 3, minSize=(smallest, smallest))
        if not len(boxes):
            return False
        x, y, self._size, _ = map(int, max(boxes, key=lambda box: box[2]))
        self._centre = np.array([left + x, top + y]) + self._size / 2
        mask = np.zeros_like(picture)
        cv2.circle(mask, self._centre.astype(int).tolist(), round(0.38 * self._size), 255, -1)
        self._points = cv2.goodFeaturesToTrack(picture, 30, 0.02, 2, mask=mask)
        return True
