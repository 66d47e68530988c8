import json
import os
import subprocess
import sys

import pytest

from dialogue_manager.cli._terminal import read_lines

SPOILT = ["wave, Zoë\n".encode("cp1252"), b"wave \xc3\n", "wave".encode("utf-16-le") + b"\n"]


def test_chat_names_each_line_that_is_not_utf8_and_plays_the_rest(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "dialogue_manager", "chat", "--json", "--data-dir", tmp_path],
        input=b"".join(SPOILT) + b"wave\n",
        capture_output=True,
        check=True,
    )
    _, *refused, played = map(json.loads, done.stdout.splitlines())
    assert [(each["acts"], "not UTF-8" in each["error"]) for each in refused] == [([], True)] * 3
    assert played["motions"] == ["Wave"]
    assert rb"line 1: 'wave, Zo\xeb' is not UTF-8" in done.stderr


@pytest.mark.parametrize("spoilt", SPOILT)
def test_the_terminal_warns_of_a_line_that_is_not_utf8_and_sends_the_rest(spoilt, caplog):
    reading, writing = os.pipe()
    os.write(writing, "I am Zoë\r\n".encode("utf-8-sig") + spoilt + b"bye")
    os.close(writing)
    assert [line for lines in read_lines(reading) for line in lines] == ["I am Zoë", "bye"]
    os.close(reading)
    assert "is not UTF-8 text" in caplog.text
