"""The arguments of a run, the same for `ros2 launch`, `nao-dialogue run` and each node.

A new argument is one field of `Settings` and one row in docs/reference/topics.md.
That also makes it a ROS parameter of the nodes that use it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Final, Literal

from dialogue_events import readers
from dialogue_events.errors import InputError, hint
from dialogue_events.languages import read_language
from dialogue_events.paths import default_data_dir

DEFAULT_SCENARIO: Final = "companion"
DEFAULT_CONSOLE_PORT: Final = 8710
DEFAULT_SCREEN_PORT: Final = 8760
REPLY_AFTER: Final = 0.25

PASSWORD_VARIABLE: Final = "NAO_DIALOGUE_ROBOT_PASSWORD"
"""Holds the robot's password, which is no argument: every user can read a command line."""

KEY_VARIABLE: Final = "NAO_DIALOGUE_LLM_KEY"
"""Holds the API key of a language model's server, for the same reason."""

BargeIn = bool | Literal["words"] | None
"""The values of the argument `barge_in`, where `None` is `auto`."""

_SWITCH: Final = {"true": True, "false": False}
_SWITCH_OR_AUTO: Final = {"auto": None, **_SWITCH}


_PORT: Final = readers.CountReader("use a port from 1 to 65535, or 0 for no console", 65535)
_SCREEN_PORT: Final = readers.CountReader("use a port from 1 to 65535, or 0 for no screens", 65535)
_SEED: Final = readers.CountReader(
    "use a whole number, 0 or more, of at most 18 digits", 10**18 - 1
)

DOMAIN_PARAMETER: Final = "domain_parameters."
"""Begins the name of an argument that sets one of the domain's parameters."""

POLICY: Final = "policy"
"""Stands for the node of any policy."""

_ASR, _TRACKER, _MANAGER = "asr", "belief_tracker", "dialogue_manager"
_BRIDGE, _CONSOLE = "nao_bridge", "wizard_console"
_REASONING = (_TRACKER, POLICY, _MANAGER, _CONSOLE)


def _argument(
    default: Any,
    meaning: str,
    read: readers.Reader = readers.expanded,
    *,
    by: tuple[str, ...] | None = None,
    **more: bool,
) -> Any:
    """`by` names the nodes that use it, if not all do. One that is `live` can change in a run."""
    metadata = {"meaning": meaning, "read": read, "by": by, **more}
    if callable(default):
        return field(default_factory=default, metadata=metadata)
    return field(default=default, metadata=metadata)


def _switch(
    default: bool | None, meaning: str, *more: str, by: tuple[str, ...] | None = None
) -> Any:
    """True or false. Where the default is `None`, that is typed as `auto`."""
    read = readers.one_of(*more, **(_SWITCH_OR_AUTO if default is None else _SWITCH))
    return _argument(default, meaning, read, by=by, switch=True)


@dataclass(frozen=True)
class Settings:
    """One value for each argument. A switch that is `None` was left at `auto`."""

    domain: str = _argument(
        DEFAULT_SCENARIO,
        "a scenario's name or a domain file",
        by=(_ASR, *_REASONING, _BRIDGE),
    )
    robot: str = _argument(
        "sim", "sim, or a NAO's host or tcp://HOST:PORT", readers.robot_address, by=(_ASR, _BRIDGE)
    )
    gui: bool | None = _switch(None, "the simulator's window: auto, true or false", by=(_BRIDGE,))
    walking: bool | None = _switch(None, "true, false, or auto: only in simulation", by=(_BRIDGE,))
    walk_radius: float = _argument(
        1.0,
        "how far the robot may walk from its start, in metres",
        readers.NumberReader("metres", 100),
        by=(_BRIDGE,),
    )
    seated: bool = _switch(False, "true keeps the robot sitting", by=(_BRIDGE,))
    touch_stop: bool = _switch(True, "whether a touch on the head is a stop", by=(_BRIDGE,))
    rest_after: float = _argument(
        120.0,
        "idle seconds before a real robot rests; 0 for never",
        readers.NumberReader("seconds", 86400),
        by=(_BRIDGE,),
    )
    input: str = _argument(
        "auto",
        "auto, mic, robot, none, or an audio file",
        readers.source("an audio file", "auto", "mic", "robot", "none"),
        by=(_ASR, _BRIDGE),
    )
    asr: str = _argument("auto", "the recogniser: auto, vosk or whisper", str.lower, by=(_ASR,))
    asr_model: str = _argument("", "the recogniser's model: a name or a folder", by=(_ASR,))
    voice: str = _argument(
        "pyttsx3", "the voice of a robot that has none of its own", str.lower, by=(_BRIDGE,)
    )
    microphone: str = _argument("", "a part of the microphone's name", str, by=(_ASR, _BRIDGE))
    speaker: str = _argument(
        "", "a part of the name of the simulated robot's speaker", str, by=(_BRIDGE,)
    )
    barge_in: BargeIn = _switch(
        None,
        "speech interrupts the robot: auto, words, true (for headsets) or false",
        "words",
        by=(_ASR, _BRIDGE),
    )
    camera: str = _argument(
        "none",
        "none, robot, webcam, a video device or a video file",
        readers.source("a video file", "none", "robot", "webcam"),
        by=("vision",),
    )
    control: Literal["autonomous", "suggest", "wizard"] = _argument(
        "autonomous",
        "who chooses the acts: autonomous, suggest or wizard",
        readers.one_of("autonomous", "suggest", "wizard"),
        by=(_MANAGER,),
        live=True,
    )
    countdown: float = _argument(
        3.0,
        "seconds before a suggested act goes ahead",
        readers.NumberReader("seconds", 999),
        by=(_MANAGER,),
        live=True,
    )
    learning: bool = _switch(False, "true learns from the wizard as they work", by=(POLICY,))
    console_port: int = _argument(
        DEFAULT_CONSOLE_PORT, "the console's port; 0 for none", _PORT, by=(_MANAGER, _CONSOLE)
    )
    console_host: str = _argument(
        "127.0.0.1", "the console's address; 0.0.0.0 for the network", by=(_CONSOLE,)
    )
    record: bool | Literal["audio"] | None = _switch(
        None,
        "auto (with a wizard or a participant), true, false, or audio to keep that too",
        "audio",
        by=(_ASR, _MANAGER),
    )
    motions: str = _argument(
        "",
        "a file laid over the shipped motions",
        readers.existing_file,
        by=(_MANAGER, _BRIDGE, _CONSOLE),
    )
    questions: str = _argument(
        "", "a question bank for the quiz", readers.existing_file, by=(POLICY, _MANAGER)
    )
    parameters: str = _argument(
        "", "a file of learnt parameters", readers.existing_file, by=_REASONING
    )
    data_dir: Path = _argument(default_data_dir, "where routines and recordings go", readers.folder)
    nodes: str = _argument(
        "all", "all, or the nodes to start on this host, with commas between", by=()
    )
    inference: Literal["sparse", "pgmpy"] = _argument(
        "sparse", "sparse or pgmpy", readers.one_of("sparse", "pgmpy"), by=(_TRACKER, POLICY)
    )
    namespace: str = _argument(
        "", "the ROS namespace of every node and topic", readers.namespace, by=()
    )
    seed: int = _argument(
        0, "the seed of every random choice", _SEED, by=(POLICY, _MANAGER, _CONSOLE)
    )
    llm: str = _argument(
        "",
        "the URL of a language model's OpenAI-compatible server",
        readers.server_url,
        by=(_ASR, _TRACKER),
    )
    llm_model: str = _argument(
        "", "the name of that model, if the server needs one", str, by=(_TRACKER,)
    )
    voice_model: str = _argument(
        "", "the model of voice:=piper: a name or an .onnx file", by=(_BRIDGE,)
    )
    reply_after: float = _argument(
        REPLY_AFTER,
        "the least seconds of quiet that end the user's turn",
        readers.NumberReader("seconds", 5),
        by=(_ASR,),
    )
    attentive: bool = _switch(
        True, "whether it nods in a long turn, and fills a long wait", by=(_MANAGER,)
    )
    bag: bool | Literal["audio", "camera", "all"] = _switch(
        False,
        "true records the topics to an MCAP bag; audio, camera or all keeps those too",
        "audio",
        "camera",
        "all",
        by=(_ASR, _MANAGER, _CONSOLE, "bag_recorder"),
    )
    volume: float = _argument(
        1.0,
        "how loud the robot speaks, as a multiple of the usual",
        readers.NumberReader("", 2, 0.2),
        by=(_MANAGER,),
        live=True,
    )
    rate: float = _argument(
        1.0,
        "how fast the robot speaks, as a multiple of the usual",
        readers.NumberReader("", 2, 0.5),
        by=(_MANAGER,),
        live=True,
    )
    use_sim_time: bool = _switch(False, "true makes the dialogue's timers and stamps follow /clock")
    log_level: str = _argument(
        "info",
        "the least level that is logged: debug, info, warn, error or fatal",
        readers.one_of("debug", "info", "warn", "error", "fatal", warning="warn"),
    )
    log_words: bool = _switch(False, "true lets the user's words and name into /rosout")
    params_file: str = _argument(
        "", "a ROS parameter file; other arguments win over it", readers.existing_file, by=()
    )
    screen_port: int = _argument(
        DEFAULT_SCREEN_PORT,
        "the port of the players' screens; 0 for none",
        _SCREEN_PORT,
        by=(_CONSOLE,),
    )
    screen_host: str = _argument(
        "127.0.0.1", "the address of the players' screens; 0.0.0.0 for the network", by=(_CONSOLE,)
    )
    language: str = _argument(
        "",
        "a language's code or folder, in place of the domain's own",
        read_language,
        by=(_ASR, *_REASONING, _BRIDGE),
    )
    domain_parameters: tuple[tuple[str, str], ...] = ()
    """Names, with their values as they were typed. Only the domain can tell if they are right."""

    def __post_init__(self) -> None:
        """A switch given as it is typed is read, since Python takes "false" for true."""
        for each in fields(self):
            if "switch" in each.metadata and isinstance(text := getattr(self, each.name), str):
                object.__setattr__(self, each.name, read_argument(each.name, text))
        if self.llm:
            refuse_password(f"llm:={self.llm}")
            read_argument("llm", self.llm)


ARGUMENTS: Final = {each.name: each for each in fields(Settings) if each.metadata}
"""The fields of `Settings` that are typed by name."""


def read_argument(name: str, text: str) -> Any:
    """The value that `name:=text` gives."""
    try:
        return ARGUMENTS[name].metadata["read"](text)
    except InputError as error:
        raise InputError(f"{name}:={text}: {error}") from None
    except OSError as error:
        raise InputError(f"{name}:={text}: {error.strerror}") from None


def as_typed(value: object) -> str:
    """A value as it would be typed."""
    return next((word for word, its in _SWITCH_OR_AUTO.items() if its is value), str(value))


def describe_arguments() -> dict[str, tuple[str, str]]:
    """Each argument's default, as it would be typed, and its meaning."""
    return {
        each.name: (
            "" if callable(each.default_factory) else as_typed(each.default),
            each.metadata["meaning"],
        )
        for each in ARGUMENTS.values()
    }


def parse_settings(arguments: Iterable[str]) -> Settings:
    """Read `name:=value` words. The last of a name counts, and an empty value is the default."""
    texts = {}
    for argument in arguments:
        refuse_password(argument)
        name, separator, text = argument.partition(":=")
        if not separator:
            name, _, text = argument.lstrip("-").replace(":", "=", 1).partition("=")
            mend = f"; did you mean '{name}:={text or 'VALUE'}'?" if name in ARGUMENTS else ""
            raise InputError(f"'{argument}' is not of the form name:=value{mend}")
        if not is_argument(name):
            raise InputError(unknown_argument(name))
        texts[name] = text.strip()
    given = [(name, text) for name, text in texts.items() if text]
    return Settings(
        **{name: read_argument(name, text) for name, text in given if name in ARGUMENTS},
        domain_parameters=tuple(
            (name.removeprefix(DOMAIN_PARAMETER), text)
            for name, text in given
            if name not in ARGUMENTS
        ),
    )


def is_argument(name: str) -> bool:
    """Whether `name:=value` may be typed."""
    return name in ARGUMENTS or name.startswith(DOMAIN_PARAMETER)


def refuse_password(argument: str) -> None:
    """Raise `InputError`, without repeating it, for an argument that seems to hold a password."""
    if re.match(r"-*(\w*pass(word|wd)?:?=|robot:?=.*@|tcps?://.*@)", argument, re.I | re.S):
        raise InputError(
            f"a robot's user and password are no arguments; put the password in the environment "
            f"variable {PASSWORD_VARIABLE}"
        )
    if re.match(r"-*(\w*(key|token):?=|(llm:?=|https?://).*[@?#])", argument, re.I | re.S):
        raise InputError(
            f"a server's URL has no user, password or query, and its key is no argument; put the "
            f"key in the environment variable {KEY_VARIABLE}"
        )


def unknown_argument(name: str) -> str:
    """What to tell someone who typed an argument that does not exist."""
    known = describe_arguments()
    return f"there is no argument '{name}'{hint(name, known) or '; use: ' + ', '.join(known)}"
