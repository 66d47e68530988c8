import numpy as np
import pytest
import soundfile
import soxr
from spoken import pause, speech, spoken, write_spoken

from dialogue_events.drafts import DraftReply
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Audio,
    Drafted,
    Event,
    Expectation,
    Finished,
    Floor,
    NBest,
    RobotSpeaking,
    Tick,
    UserSpeaking,
)
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning
from speech_io.audio import to_pcm
from speech_io.node import Asr, build, check_input

pytestmark = pytest.mark.usefixtures("whisper")


def settings(source):
    return Settings(input=str(source), asr="whisper")


def audio(samples, rate=16000):
    blocks = np.array_split(soxr.resample(samples, 16000, rate), len(samples) // 2700)
    return [Audio(rate, to_pcm(block)) for block in blocks]


@pytest.fixture
def live(start):
    def open_node(**options):
        asr = start(Asr(settings("robot"), **options))
        asr.wait_until_started()
        return asr

    return open_node


def test_a_file_waits_for_its_turn_and_finishes_last(start, tmp_path):
    component = build(settings(write_spoken(tmp_path / "a.wav", "sit down", "yes")))
    assert component.health().level == "starting"
    asr = start(component)
    asr.wait_until_started()
    assert component.health().level == "ok"
    asr.tell(Floor(holder="robot"))
    assert asr.stays_quiet()

    asr.tell(Floor(holder="user"))
    began, first, ended = (asr.next(Event) for _ in range(3))
    assert (began, ended) == (UserSpeaking(True), UserSpeaking(False))
    assert first.hypotheses[0].text == "sit down"
    asr.tell(Floor(holder="user"), Floor(holder="robot", heard=first.id), RobotSpeaking(True))
    asr.tell(Floor(holder="user", heard=first.id), Expectation(("yes", "no")))
    assert asr.stays_quiet()

    asr.tell(RobotSpeaking(False))
    second = asr.next(NBest)
    assert second.hypotheses[0].text == "yes" and second.id not in ("", first.id)
    assert asr.next(Event) == UserSpeaking(False) and asr.stays_quiet()
    asr.tell(Floor(holder="user", heard=second.id))
    assert asr.next(Event) == Finished()


def test_a_silent_file_only_finishes(start, tmp_path, caplog):
    soundfile.write(tmp_path / "a.wav", pause(2), 16000)
    asr = start(build(settings(tmp_path / "a.wav")))
    asr.tell(Floor())
    assert asr.next(Event) == Finished()
    assert "no speech" in caplog.text


def test_the_robot_does_not_hear_itself_or_its_echo(live):
    asr = live()
    asr.tell(RobotSpeaking(True), *audio(speech("hello there"), 48000), RobotSpeaking(False))
    asr.tell(*audio(np.concatenate([speech("ah")[:3000], pause(1), spoken("stop")]), 48000))
    assert asr.next(NBest).hypotheses[0].text == "stop"


def test_with_barge_in_it_listens_while_the_robot_speaks(live):
    asr = live(barge_in=True)
    asr.tell(RobotSpeaking(True), *audio(spoken("stop")))
    assert asr.next(Event) == UserSpeaking(True)
    assert asr.next(NBest).hypotheses[0].text == "stop"


def test_neither_lost_sound_nor_a_lost_end_of_speech_hangs_it(live):
    asr = live()
    asr.tell(Tick(0), RobotSpeaking(True), Tick(200), *audio(spoken("stop", gap=0)), Tick(203))
    assert asr.next(NBest).hypotheses[0].text == "stop"


def test_bad_audio_is_reported_and_it_carries_on(live):
    asr = live()
    asr.tell(Audio(0, b"\0\0"))
    assert asr.component.health().level == "warning"
    asr.tell(Audio(16000, b""), Audio(16000, b"\0"), *audio(spoken("yes")))
    assert asr.next(NBest).hypotheses[0].text == "yes"
    assert asr.component.health().level == "ok"


@pytest.mark.parametrize("source", ["auto", "mic"])
def test_with_no_device_one_line_says_why_and_no_model_is_loaded(without_devices, source):
    program = f"""
import sys
from dialogue_events.settings import Settings
from speech_io.node import build
asr = build(Settings(input="{source}"))
asr.open(print)
print(asr.health().level, {{"vosk", "ctranslate2"}} & set(sys.modules))
asr.close()
"""
    done = without_devices("-c", program)
    assert done.stdout == "ok set()\n"
    assert done.stderr == "Speech input is off: no microphone was found. Typing works.\n"


@pytest.mark.parametrize("function", [build, check_input])
@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"input": "absent.wav"}, "absent.wav: cannot read"),
        ({"input": __file__}, "not audio"),
        ({"input": "microphone"}, "did you mean 'mic'"),
        ({"input": "robto"}, "did you mean 'robot'"),
        ({"input": "none", "asr_model": "/no/such/model"}, "neither a folder nor"),
    ],
)
def test_bad_settings_are_refused_before_the_node_starts(function, bad, message):
    with pytest.raises(InputError, match=message):
        function(Settings(asr="whisper", **bad))


def test_a_draft_comes_before_the_list_and_has_its_id(live):
    teach = Conversation(Settings("teach"), remember=False)
    asr = live(barge_in=True, meaning=DomainMeaning(teach.domain))
    sound = np.concatenate([pause(0.4), speech("sit down"), pause(0.45)])
    asr.tell(teach.opening.final, Expectation(("sit down",)), Audio(16000, to_pcm(sound)))
    draft = DraftReply.read(asr.next(Drafted))
    assert draft.belief.revision == teach.opening.final.revision + 1
    asr.tell(*audio(pause(1)))
    assert asr.next(NBest).id == draft.heard
