"""Has the kernel end this process if it freezes, so that whoever started it starts another.

No thread of ours could do that for a process that is stopped, or deadlocked with the interpreter
lock held. Python has no call for a timer that sends SIGKILL, so this one comes from the C library.
"""

import ctypes
import signal
import sys
import time


class _SignalEvent(ctypes.Structure):
    """Linux's `sigevent`. With `notify` at 0, it sends the signal."""

    _fields_ = (
        ("value", ctypes.c_void_p),
        ("signal", ctypes.c_int),
        ("notify", ctypes.c_int),
        ("padding", ctypes.c_byte * 52),
    )


class Watchdog:
    """A timer in the kernel that ends this process unless it is put off in time.

    It does nothing on systems other than Linux.
    """

    def __init__(self) -> None:
        self._timer = ctypes.c_void_p()
        self._library = ctypes.CDLL("librt.so.1") if sys.platform == "linux" else None
        event = _SignalEvent(signal=signal.SIGKILL)
        if self._library and self._library.timer_create(
            time.CLOCK_MONOTONIC, ctypes.byref(event), ctypes.byref(self._timer)
        ):
            self._library = None

    def postpone(self, seconds: int) -> None:
        """End the process in so many seconds, unless this is called again. 0 is never."""
        if self._library:
            self._library.timer_settime(self._timer, 0, (ctypes.c_long * 4)(0, 0, seconds, 0), None)
