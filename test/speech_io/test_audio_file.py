import av
import numpy as np
import pytest
import soundfile
from spoken import GO_FORWARD

from dialogue_events.errors import InputError
from speech_io.audio_file import check_audio, read_audio


def tone(rate, channels=1):
    wave = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate, dtype=np.float32)
    return np.repeat(wave[:, None], channels, axis=1)


def read(path):
    return np.concatenate(list(read_audio(path)))


def assert_is_the_tone(samples):
    assert len(samples) == pytest.approx(16000, abs=1200)
    assert np.abs(np.fft.rfft(samples, 16000)).argmax() == 440
    assert samples[4000:12000].std() == pytest.approx(0.354, abs=0.02)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8000, 1, "ULAW"),
        ("a.wav", 11025, 1, "PCM_U8"),
        ("A Take, née 1.WAV", 44100, 2, "PCM_24"),
        ("a.wav", 48000, 4, "FLOAT"),
        ("a.wav", 96000, 11, "PCM_16"),
        ("a.flac", 48000, 6, None),
        ("a.ogg", 22050, 2, None),
        ("a.ogg", 48000, 1, "OPUS"),
        ("a.mp3", 44100, 2, None),
        ("a.aiff", 32000, 1, None),
    ],
)
def test_formats_rates_and_channels(tmp_path, name, rate, channels, subtype):
    soundfile.write(tmp_path / name, tone(rate, channels), rate, subtype)
    assert_is_the_tone(read(tmp_path / name))


@pytest.mark.parametrize(
    ("name", "signs"), [("a.wav", [1, -1]), ("a.mp3", [-1, 1]), ("a.flac", [1, -1, -0.99, 1])]
)
def test_an_inverted_channel_cancels_nothing(tmp_path, name, signs):
    soundfile.write(tmp_path / name, tone(44100) * signs, 44100)
    assert_is_the_tone(read(tmp_path / name))


def test_unrelated_channels_are_averaged(tmp_path):
    channels = np.random.default_rng(0).uniform(-0.5, 0.5, (16000, 2))
    soundfile.write(tmp_path / "a.wav", channels, 16000, "FLOAT")
    assert read(tmp_path / "a.wav") == pytest.approx(channels.mean(axis=1), abs=1e-4)


@pytest.mark.parametrize(("name", "codec"), [("memo.m4a", "aac"), ("call.webm", "libopus")])
def test_recordings_of_phones_and_browsers(tmp_path, name, codec):
    with av.open(str(tmp_path / name), "w") as container:
        stream = container.add_stream(codec, 48000, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(48000).T, "flt", "mono")
        frame.sample_rate = 48000
        container.mux([*stream.encode(frame), *stream.encode(None)])
    assert_is_the_tone(read(tmp_path / name))


def test_content_counts_for_more_than_the_suffix(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(44100), 44100, format="MP3")
    assert_is_the_tone(read(tmp_path / "a.wav"))


def test_raw_is_16_bit_at_16_khz():
    assert read(GO_FORWARD) * 32768 == pytest.approx(np.fromfile(GO_FORWARD, "<i2"), abs=0.1)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent.wav", None, "No such file"),
        ("empty.wav", b"", "empty"),
        ("text.wav", b"lift your left arm\n" * 50, "not audio"),
        ("text.mp3", b"lift your left arm\n" * 50, "not audio"),
        ("cut.wav", b"RIFF\x24\x08\x00\x00WAVEfmt ", "not audio"),
        ("list.txt", b"ffconcat version 1.0\nfile other.wav\n", "not audio"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, content, cause):
    soundfile.write(tmp_path / "other.wav", tone(8000), 8000)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        check_audio(tmp_path / name)


def test_a_header_alone_is_empty(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 16000)
    with pytest.raises(InputError, match="empty"):
        check_audio(tmp_path / "a.wav")
