"""`nao-dialogue transcribe`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dialogue_events.errors import InputError
from dialogue_events.plugins import load_file


def command(
    files: Annotated[list[str], Argument(metavar="FILE...", help="Audio files.")],
    as_json: Annotated[bool, Option("--json", help="Print lines that `chat` can read.")] = False,
    asr: Annotated[str, Option(help="The recogniser: auto, vosk or whisper.")] = "auto",
    asr_model: Annotated[str, Option(help="A model's name or folder.")] = "",
    expect: Annotated[list[str] | None, Option(help="A likely phrase; may be repeated.")] = None,
    pause: Annotated[float, Option(min=0, max=5, help="Seconds of pause to allow.")] = 0.0,
    language: Annotated[str, Option(help="A code such as en or de.")] = "en",
    echo: Annotated[
        Path | None, Option(metavar="REFERENCE", help="What a loudspeaker played; it is taken out.")
    ] = None,
    plugin: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A plug-in with a recogniser of your own.")
    ] = None,
) -> None:
    """Print what the recogniser hears in audio files, one line an utterance."""
    from dialogue_events.events import Expectation, NBest
    from speech_io.audio_file import check_audio
    from speech_io.choosing import RecogniserChoice
    from speech_io.hearing import hear_all
    from speech_io.listener import Listener

    for path in plugin or ():
        load_file(path)
    choice = RecogniserChoice(asr, asr_model, language)
    if echo and len(files) > 1:
        raise InputError("--echo goes with one FILE: the recording that was made while it played")
    for path in (*map(Path, files), *filter(None, [echo])):
        check_audio(path)
    recogniser = choice.load(report=_give_up)
    for file in files:
        listener = Listener(recogniser)
        listener.expectation = Expectation(tuple(expect or ()), pause)
        heard = False
        for event in hear_all(listener, Path(file), echo):
            if isinstance(event, NBest):
                heard = True
                if as_json:
                    who = {"speaker": event.speaker} if event.speaker else {}
                    nbest = list(map(asdict, event.hypotheses))
                    line = json.dumps({"nbest": nbest, "file": file, **who})
                else:
                    texts = (f"{each.text} ({each.probability:.2f})" for each in event.hypotheses)
                    line = f"{file}: {' | '.join(texts)}"
                print(line, flush=True)
        if not heard:
            print(f"{file}: no speech was found.", file=sys.stderr)


def _give_up(fault: str) -> None:
    raise InputError(fault)
