"""Sound as arrays: mono, 32-bit floats between -1 and 1."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE: Final = 16000
"""Samples a second in everything that is listened to."""

RATES: Final = range(4000, 384001)
"""The rates at which sound may come."""


def from_pcm(data: bytes) -> Samples:
    """Read 16-bit little-endian samples."""
    return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    """Write 16-bit little-endian samples."""
    return np.clip(samples * 32768, -32768, 32767).astype("<i2").tobytes()


def silence(seconds: float, rate: int = RATE) -> Samples:
    """Zeros that last so long."""
    return np.zeros(round(seconds * rate), np.float32)
