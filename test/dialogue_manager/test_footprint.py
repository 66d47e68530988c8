import subprocess
import sys

SCRIPT = """
import logging, sys
from dialogue_events.errors import InputError
from dialogue_events.logs import Private
from dialogue_events.rosout import public_text
from dialogue_manager.bringup.footprint import done_apart, import_ros_lightly

def refuse():
    raise InputError("no such file")

print(done_apart(lambda: __import__("colorsys").__name__), "colorsys" in sys.modules)
for work in refuse, lambda: 1 / 0:
    try:
        done_apart(work)
    except InputError as error:
        print(error)
logging.root.addFilter(lambda record: print(record.getMessage(), "|", public_text(record, False)))
done_apart(lambda: logging.getLogger("lab").warning("no routine %s", Private("Mia")))
import_ros_lightly()
print("numpy" in sys.modules)
from unique_identifier_msgs.msg import UUID
print(UUID().uuid.shape)
"""


def test_a_launcher_keeps_only_what_it_uses():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == [
        "colorsys False",
        "no such file",
        "the check of the run's files crashed",
        "no routine Mia | no routine [hidden]",
        "False",
        "(16,)",
    ]
    assert "ZeroDivisionError" in done.stderr
