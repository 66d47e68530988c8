from pathlib import Path

import pytest

from belief_state import load_domain
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation


@pytest.fixture
def cafe():
    return Path(__file__).with_name("cafe.xml")


@pytest.fixture
def write(tmp_path):
    """Writes a domain with these contents, and gives its path."""

    def write(contents, name="domain.xml"):
        (tmp_path / name).write_text(f"<domain>{contents}</domain>", encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def load(write):
    return lambda contents: load_domain(write(contents))


@pytest.fixture
def talk(write):
    return lambda contents: Conversation(Settings(str(write(contents))), remember=False)
