"""Where pictures come from: a topic, a webcam or a video file."""

import threading
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import numpy as np

from dialogue_events.errors import InputError
from dialogue_events.events import Image
from vision_input.opencv import PERIOD, Grey, cv2

_RETRY_SECONDS = 1.0
_CHANNELS = {"mono8": 1, "bgr8": 3, "rgb8": 3, "bgra8": 4, "rgba8": 4, "yuv422_yuy2": 2}


class Camera(ABC):
    """Gives grey pictures as they are asked for, wherever they come from."""

    finished = False
    """Whether no more pictures are to be expected."""

    def open(self) -> None:  # noqa: B027
        """Acquire the device."""

    def close(self) -> None:  # noqa: B027
        """Release it."""

    @abstractmethod
    def picture(self, now: float) -> Grey | None:
        """The latest picture, if it is new. This does not wait for one."""


def from_image(image: Image) -> Grey:
    """The picture in a message. Its rows may be padded."""
    channels = _CHANNELS.get(image.encoding)
    if not channels:
        raise InputError(f"cannot read '{image.encoding[:20]}'; use one of: {', '.join(_CHANNELS)}")
    step, rest = divmod(len(image.pixels), image.height or 1)
    if rest or not (image.height and 0 < image.width * channels <= step):
        raise InputError(f"a picture's data does not fit its size, {image.width}x{image.height}")
    rows = np.frombuffer(image.pixels, np.uint8).reshape(image.height, step)
    pixels = rows[:, : image.width * channels].reshape(image.height, image.width, channels)
    if channels < 3:
        return np.ascontiguousarray(pixels[..., 0])
    return _grey(pixels, cv2.COLOR_RGB2GRAY if image.encoding[0] == "r" else cv2.COLOR_BGR2GRAY)


class VideoFile(Camera):
    """Plays in real time, from the first request for a picture."""

    def __init__(self, path: Path) -> None:
        self._capture = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG)
        self._start: float | None = None
        if not self._capture.grab():
            raise InputError(f"camera:={path}: this is not a video that can be read")

    def close(self) -> None:
        self._capture.release()

    def picture(self, now: float) -> Grey | None:
        self._start = now if self._start is None else self._start
        due = now - self._start
        if self.finished or self._place() > due + 1e-6:
            return None
        while self._place() < due - PERIOD / 2 and not self.finished:
            self.finished = not self._capture.grab()
        found, frame = self._capture.retrieve()
        self.finished = not self._capture.grab()
        return _grey(frame) if found else None

    def _place(self) -> float:
        return float(self._capture.get(cv2.CAP_PROP_POS_MSEC)) / 1000


class Webcam(Camera):
    """Read by a thread, which opens the device again if it is unplugged."""

    def __init__(self, device: Path) -> None:
        self._device = device
        self._frame: Any = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._read, name="webcam", daemon=True)

    def open(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_RETRY_SECONDS)

    def picture(self, now: float) -> Grey | None:
        frame, self._frame = self._frame, None
        return None if frame is None else _grey(frame)

    def _read(self) -> None:
        while not self._closing.is_set():
            capture = cv2.VideoCapture(str(self._device))
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, 640)
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 480)
            capture.set(cv2.CAP_PROP_FPS, 15)
            while not self._closing.is_set() and (read := capture.read())[0]:
                self._frame = read[1]
            capture.release()
            self._closing.wait(_RETRY_SECONDS)


def _grey(pixels: Any, conversion: int = cv2.COLOR_BGR2GRAY) -> Grey:
    grey: Grey = cv2.cvtColor(pixels, conversion)
    return grey
