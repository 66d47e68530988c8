"""The real microphone and speaker paths, through PortAudio and PulseAudio."""

import socket
import subprocess
import sys

import numpy as np
import pulse
import pytest
import soundfile
from spoken import spoken

PARROT = """
import queue, threading
from dialogue_events.events import NBest, RobotSpeaking
from dialogue_events.settings import Settings
from speech_io.node import Asr
from speech_io.synthesis import Pyttsx3Voice

# It speaks into the room, where its own microphone picks it up.
voice, events = Pyttsx3Voice(), queue.SimpleQueue()
asr = Asr(Settings(asr="whisper"), microphone="microphone")
voice.open()
asr.open(events.put)
while asr.health().level == "starting":
    threading.Event().wait(0.05)
print(asr.health().message, flush=True)
for _ in range(2):
    while not isinstance(event := events.get(), NBest):
        pass
    text = event.hypotheses[0].text
    asr.handle(RobotSpeaking(True))
    voice.say(f"You said {text}.", threading.Event(), lambda _: None)
    asr.handle(RobotSpeaking(False))
    print(text, flush=True)
asr.close()
voice.close()
"""

SPEAKER = """
import threading
from dialogue_events.errors import InputError
from speech_io.synthesis import Pyttsx3Voice

try:
    Pyttsx3Voice(speaker="robot_speeker").open()
except InputError as error:
    print(error)
voice, cancel = Pyttsx3Voice(speaker="robot"), threading.Event()
voice.open()
voice.say("This never ends. " * 500, cancel, lambda _: cancel.set())
voice.say("Hello. What is your name?", threading.Event(), lambda _: None)
voice.close()
"""

LISTENER = """
import queue
from speech_io.devices import find_device
from speech_io.microphone import Microphone

blocks = queue.SimpleQueue()
microphone = Microphone(find_device("microphone"), blocks.put)
blocks.get(timeout=30)
print("sound", flush=True)
try:
    while True:
        blocks.get(timeout=2)
except queue.Empty:
    print("silence", flush=True)
blocks.get(timeout=30)
print("sound", flush=True)
microphone.close()
"""

LEVEL = """
import queue
from speech_io.audio import from_pcm
from speech_io.devices import find_device
from speech_io.microphone import Microphone

blocks = queue.SimpleQueue()
microphone = Microphone(find_device("microphone"), blocks.put)
print(max(from_pcm(blocks.get(timeout=30).samples).std() for _ in range(15)))
microphone.close()
"""


@pytest.fixture
def room():
    with pulse.room() as room:
        yield room


def test_it_hears_the_microphone_but_not_its_own_voice(room, whisper_model):
    room.environment["PULSE_SINK"] = "room"
    room.record("room")
    parrot = room.start([sys.executable, "-c", PARROT], stdout=subprocess.PIPE, text=True)
    assert parrot.stdout.readline() == "listening\n"
    for text in ("sit down", "yes"):
        room.play(spoken(text, gap=0.1), buffer_ms=1000)
        assert parrot.stdout.readline() == f"{text}\n"
    assert parrot.wait() == 0


def test_all_of_the_speech_reaches_the_named_speaker(room, whisper):
    room.environment["PULSE_SINK"] = "room"
    recording = room.record("robot")
    speaker = room.start([sys.executable, "-c", SPEAKER], stdout=subprocess.PIPE, text=True)
    assert "did you mean 'Robot_Speaker'" in speaker.stdout.read()
    assert speaker.wait() == 0
    whisper.begin([])
    whisper.feed(np.trim_zeros(np.concatenate([samples for _, samples in recording])))
    assert whisper.finish()[0].text == "hello what is your name"


def test_a_microphone_with_an_inverted_channel_is_heard(room, tmp_path):
    tone = 0.5 * np.sin(np.arange(60 * 8000) / 3)
    soundfile.write(tmp_path / "a.wav", np.stack([tone, -tone], axis=1), 8000)
    room.start(["paplay", "--device=room", tmp_path / "a.wav"])
    listener = room.start([sys.executable, "-c", LEVEL], stdout=subprocess.PIPE, text=True)
    assert float(listener.stdout.read()) == pytest.approx(0.354, abs=0.05)


def test_a_microphone_that_stalls_is_opened_again(room, tmp_path):
    def control(*words):
        run = subprocess.run(
            ["pactl", *words], env=room.environment, capture_output=True, text=True
        )
        return run.stdout

    def streams():
        return [line.split()[0] for line in control("list", "short", "source-outputs").splitlines()]

    control("load-module", "module-cli-protocol-unix", f"socket={tmp_path}/cli")
    listener = room.start([sys.executable, "-c", LISTENER], stdout=subprocess.PIPE, text=True)
    assert listener.stdout.readline() == "sound\n"
    with socket.socket(socket.AF_UNIX) as cli:
        cli.connect(f"{tmp_path}/cli")
        cli.sendall(f"kill-source-output {streams()[0]}\n".encode())
        assert listener.stdout.readline() == "silence\n"
    assert listener.stdout.readline() == "sound\n"
    assert listener.wait() == 0
