"""From several channels to one."""

import numpy as np

from speech_io.audio import Samples

_OPPOSED = -0.5  # the correlation below which a channel counts as inverted
_HALF_LIFE = 16000  # samples


class Mixer:
    """Averages a stream's channels. One that is inverted would cancel another, so it is turned."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels, np.float32)

    def mono(self, block: Samples) -> Samples:
        """`block` has a row for each moment and a column for each channel."""
        if len(block) and len(self._signs) > 1:
            varying = block - block.mean(axis=0)
            self._covariance *= 0.5 ** (len(block) / _HALF_LIFE)
            self._covariance += varying.T @ varying
            powers = self._covariance.diagonal()
            loudest = powers.argmax()
            opposed = self._covariance[loudest] < _OPPOSED * np.sqrt(powers * powers[loudest])
            self._signs = np.where(opposed, -self._signs[loudest], self._signs[loudest])
        mixed: Samples = block @ self._signs / np.float32(len(self._signs))
        return mixed
