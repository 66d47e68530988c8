"""Speech over the robot's own, in a simulated room."""

import numpy as np
import pytest
import rooms
import soundfile
from rooms import ECHO_LEVEL, Room, Scene
from spoken import pause, speech

from speech_io.backchannels import is_backchannel
from speech_io.echo import Canceller
from speech_io.hearing import hear_all
from speech_io.listener import Listener
from speech_io.own_voice import OwnWords, resemblance

QUESTION = "Which planet is red? Is it Jupiter, or is it Saturn?"
VERDICT = "Not this time, I am afraid."
PHRASES = ["Jupiter", "Saturn", "yes", "stop"]


def scene(words="", level=1.0, **more):
    over = speech(words, "en-us+f4") if words else None
    over = None if over is None else over * np.float32(level * ECHO_LEVEL / over.std())
    return Scene(QUESTION, speech(QUESTION, words_a_minute=190), PHRASES, 1.5, over, **more)


def room(recogniser, barge_in=None, tells_sound=True):
    random = np.random.default_rng(0)
    return Room(recogniser, rooms.response(random), barge_in, random, tells_sound)


def words(outcome):
    return [each.hypotheses[0].text for each in outcome.heard]


def test_an_answer_interrupts_but_neither_its_own_voice_nor_a_listeners_wow(whisper):
    here = room(whisper)
    assert here.play(scene()) == rooms.Outcome(finished=True)

    answered = here.play(scene("Jupiter"))  # as the robot says it too
    assert words(answered) == ["jupiter"] and not answered.finished
    assert 0 < answered.silent[0] < 0.3

    followed = here.play(scene("wow"))
    assert len(followed.silent) == 1 and followed.finished and not followed.heard

    leaked = here.play(scene(upset="moved"))
    assert leaked.silent and leaked.finished and not leaked.heard


def test_a_reply_is_drafted_only_where_the_speaker_could_be_heard_to_go_on(whisper):
    def answer(seconds, more):
        parts = speech("Jupiter", "en-gb+f3"), pause(seconds), speech(more, "en-gb+f3")
        over = np.concatenate(parts) * np.float32(ECHO_LEVEL / parts[0].std())
        return here.play(Scene(VERDICT, speech(VERDICT), PHRASES, 0.3, over, is_draft=True))

    here = room(whisper)
    assert answer(0.5, "no, Saturn").began is None  # the echo has yet to prove cancelled
    here.play(scene())

    corrected = answer(0.5, "no, Saturn")
    assert words(corrected) == ["jupiter no saturn"] and not corrected.finished
    assert corrected.silent[0] - corrected.began < 0.45

    hummed = answer(0.4, "wow")
    assert words(hummed) == ["jupiter"] and hummed.silent and hummed.finished

    assert words(answer(0.9, "Saturn")) == ["jupiter", "saturn"]  # too late: it had heard


@pytest.mark.parametrize(("barge_in", "tells_sound"), [(False, True), (None, False)])
def test_it_is_deaf_if_told_to_be_or_if_it_cannot_cancel(whisper, barge_in, tells_sound):
    here = room(whisper, barge_in, tells_sound)
    here.play(scene())
    assert here.play(scene("stop")) == rooms.Outcome(finished=True)


def test_by_words_alone_it_takes_stop_and_none_of_its_own_choices(whisper):
    here = room(whisper, "words", tells_sound=False)
    assert here.play(scene()) == rooms.Outcome(finished=True)
    stopped = here.play(scene("stop", level=8))
    assert words(stopped) == ["stop"] and not stopped.finished


def test_a_file_is_heard_without_its_echo(whisper, tmp_path):
    played = speech(QUESTION)
    heard = 0.3 * rooms.echo(played, rooms.response(np.random.default_rng(0)), 0.4)
    heard = np.concatenate([heard, 0.3 * speech("sit down"), pause(0.5)])
    soundfile.write(played_file := tmp_path / "played.wav", played, 16000)
    soundfile.write(heard_file := tmp_path / "heard.wav", heard, 16000)
    events = hear_all(Listener(whisper), heard_file, played_file)
    assert [each.hypotheses[0].text for each in events if hasattr(each, "id")] == ["sit down"]


def test_what_a_silenced_speaker_never_played_is_not_subtracted():
    played, canceller = np.tile(speech(QUESTION), 3), Canceller()
    cut = 2 * len(played) // 3 + int(speech(QUESTION).argmax())
    heard = 0.1 * rooms.echo(played[:cut], rooms.response(np.random.default_rng(0)), 0.15)
    for start in range(0, len(heard), 512):
        canceller.play(played[: cut + 1500][start : start + 512])
        canceller.clean(heard[start : start + 512])
    around = slice(cut + 2400, cut + 4000)
    assert canceller.cleaned.between(around.start, around.stop).std() < 0.5 * heard[around].std()


def test_own_words_are_known_however_they_are_written():
    own = OwnWords("en")
    own.add("Your choices are: 1, Mars. 2, A sea horse. 3, 250.")
    for text in ("mars", "one", "marz", "a seahorse", "two hundred and fifty", "your choice"):
        assert own.include(text), text
    for text in ("stop", "venus", "number four", "i don't know"):
        assert not own.include(text), text


def test_an_echo_resembles_what_was_played_and_the_same_word_in_another_voice_does_not():
    played = np.pad(speech("Jupiter"), 4000)
    echo = rooms.echo(played, rooms.response(np.random.default_rng(0)), 0.01)[4000:12000]
    assert resemblance(echo, played) > 0.5
    assert resemblance(speech("Jupiter", "en-us+f4"), played) < 0.2


def test_backchannels():
    for text in ("mm hmm", "hmmm", "uh huh", "hahaha", "hee hee", "oh okay", "i see"):
        assert is_backchannel(text, "en"), text
    for text in ("no", "stop", "oh mars", "ow", "help", "ham"):
        assert not is_backchannel(text, "en"), text
    assert is_backchannel("ach so", "de-AT") and is_backchannel("hm", "xx")
