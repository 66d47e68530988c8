import subprocess
import sys

# Python empties the modules that are still held at exit, as pytest and others hold them.
PROGRAM = """
import sys
from speech_io.synthesis import Pyttsx3Voice
assert len(Pyttsx3Voice().render("Hello.", 16000).result())
sys.held = [sys.modules["speech_io.synthesis"], sys.modules["pyttsx3.driver"]]
"""


def test_a_program_that_has_spoken_ends_without_a_traceback():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
