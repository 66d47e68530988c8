"""Audio files of any common format, rate and channel count."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
import soxr

from dialogue_events.errors import InputError
from speech_io.audio import RATE, RATES, Samples, silence
from speech_io.mixing import Mixer

# Playlists are left out: they would have FFmpeg open other files and addresses.
_FORMATS = "aac,aiff,amr,asf,au,avi,caf,flac,matroska,mov,mp3,nistsphere,ogg,s16le,w64,wav,wv"
_HEADERLESS = (".raw", ".pcm")


def read_audio(path: Path) -> Iterator[Samples]:
    """The file's sound, block by block. A `.raw` or `.pcm` file is 16-bit mono at 16 kHz."""
    try:
        with path.open("rb") as file:
            if not file.peek(1):
                raise InputError(f"{path}: the audio file is empty")
            form, options = None, {"format_whitelist": _FORMATS}
            if path.suffix.lower() in _HEADERLESS:
                form, options = "s16le", {"sample_rate": str(RATE)}
            with av.open(file, "r", form, options, metadata_errors="ignore") as container:
                if not container.streams.audio:
                    raise InputError(f"{path}: the file has no sound track")
                yield from _mono(path, container.decode(audio=0))
    except av.FFmpegError as error:
        raise InputError(
            f"{path}: this is not audio, or it is damaged; use WAV, FLAC, Ogg, MP3 or M4A"
        ) from error
    except OSError as error:
        raise InputError(f"{path}: cannot read the audio file: {error.strerror}") from error


def check_audio(path: Path) -> None:
    """Raise `InputError` unless the file starts with readable audio."""
    if next(read_audio(path), None) is None:
        raise InputError(f"{path}: the audio file is empty")


def _mono(path: Path, frames: Iterator[av.AudioFrame]) -> Iterator[Samples]:
    to_float, mixer, form, to_rate = av.AudioResampler("flt"), Mixer(1), (0, 0), None
    for frame in frames:
        if frame.sample_rate not in RATES:
            raise InputError(f"{path}: a rate of {frame.sample_rate} Hz is outside 4 to 384 kHz")
        if to_rate is None or (frame.sample_rate, len(frame.layout.channels)) != form:
            form, to_float = (
                (frame.sample_rate, len(frame.layout.channels)),
                av.AudioResampler("flt"),
            )
            to_rate, mixer = soxr.ResampleStream(form[0], RATE, 1), Mixer(form[1])
        for block in to_float.resample(frame):
            channels = np.nan_to_num(block.to_ndarray().reshape(block.samples, -1)).clip(-1, 1)
            yield to_rate.resample_chunk(mixer.mono(channels))
    if to_rate is not None:
        yield to_rate.resample_chunk(silence(0), last=True)
