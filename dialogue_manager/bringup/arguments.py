"""A command line with ROS's own arguments and parameter files, as plain `name:=value` words.

Whoever starts the nodes reads the files once. So all nodes agree, even one that starts again later.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from dialogue_events.errors import InputError, hint
from dialogue_events.settings import (
    DOMAIN_PARAMETER,
    Settings,
    parse_settings,
    read_argument,
    refuse_password,
)
from dialogue_manager.bringup.graph import NODES

if TYPE_CHECKING:  # a node that is given no file need not load a reader
    from dialogue_events.parameter_files import GivenValue

ROS_ARGS = "--ros-args"

_POLICIES = ("rule_policy", "quiz_controller")
_SOURCES = ("--params-file", "-p", "--param")
_REMAPS = ("-r", "--remap")
_LOGGING = ("--log-level", "--log-config-file", "--log-file-name")
_WITH_VALUE = (*_SOURCES, *_REMAPS, *_LOGGING, "-e", "--enclave")


@dataclass
class CommandLine:
    """The words of a command, with ROS's apart."""

    arguments: list[str] = field(default_factory=list)
    options: list[tuple[str, ...]] = field(default_factory=list)
    """ROS's, each with its value."""

    @classmethod
    def read(cls, words: Sequence[str]) -> "CommandLine":
        """ROS's own stand between `--ros-args` and `--`, or the end."""
        line, is_ros, rest = cls(), False, iter(words)
        for word in rest:
            option, equals, attached = word.partition("=")
            if word in (ROS_ARGS, "--"):
                is_ros = word == ROS_ARGS
            elif not is_ros or (":=" in word and not word.startswith("-")):
                line.arguments.append(word)
            elif option not in _WITH_VALUE:
                line.options.append((word,))
            elif value := attached if equals else next(rest, ""):
                line.options.append((option, value))
            else:
                raise InputError(f"{option} needs a value")
        return line

    @property
    def has_rosout(self) -> bool:
        """Whether the log is to be published."""
        return ("--disable-rosout-logs",) not in self.options

    def words(self) -> list[str]:
        """All of it. Further arguments may follow."""
        ros = [word for option in self.options for word in option]
        return [*self.arguments, *([ROS_ARGS, *ros, "--"] if ros else [])]

    def ros_arguments(self) -> list[str]:
        """What rcl is to read. Its own debug lines would drown the node's."""
        kept = (each for each in self.options if each[0] != "--log-level" or ":=" in each[1])
        return [ROS_ARGS, *(word for option in kept for word in option)]

    def remapped(self, what: str, node: str = "") -> str | None:
        """The `__ns` or `__node` that ROS gives a node, if any."""
        starts = (f"{what}:=", f"{node}:{what}:=")
        rules = (each for each in self._values(*_REMAPS) if each.startswith(starts))
        return next((rule.partition(":=")[2] for rule in rules), None)

    def settings(self, node: str = "") -> Settings:
        """What the arguments say. ROS's namespace and log level win over them."""
        settings = parse_settings(self.arguments)
        if (namespace := self.remapped("__ns", node)) is not None:
            settings = replace(settings, namespace=namespace.strip("/"))
        logger = ".".join([*filter(None, settings.namespace.split("/")), node])
        for value in sorted(self._values("--log-level"), key=lambda each: ":=" in each):
            whose, _, level = value.rpartition(":=")
            if (checked := read_argument("log_level", level)) and whose in ("", node, logger):
                settings = replace(settings, log_level=checked)
        return settings

    def resolved(self, node: str = "") -> "CommandLine":
        """With what files and `-p` give, in their order, put before the typed arguments."""
        file = self._typed("params_file")
        sources = [("--params-file", file)] if file else []
        sources += [(each[0], each[1]) for each in self.options if each[0] in _SOURCES]
        line = CommandLine(
            [each for each in self.arguments if not each.startswith("params_file:=")],
            [each for each in self.options if each[0] not in _SOURCES],
        )
        if sources:
            line.arguments[:0] = line._given(sources, node)
        return line

    def _given(self, sources: list[tuple[str, str]], node: str) -> list[str]:
        from dialogue_events.parameter_files import GivenValue, ParameterFile

        namespace = self.settings(node).namespace
        own = filter(None, [node, self.remapped("__node", node)])
        nodes = list(dict.fromkeys([*NODES, *_POLICIES, *own]))
        files = {
            value: ParameterFile(Path(read_argument("params_file", value)))
            for option, value in sources
            if option == "--params-file"
        }

        def gather() -> dict[str, GivenValue]:
            found: dict[str, GivenValue] = {}
            for option, value in sources:
                if option == "--params-file":
                    found |= files[value].values(namespace, nodes)
                else:
                    name, text = _parameter(value)
                    found[name] = GivenValue(text, f"-p {name}")
            return {name: each for name, each in found.items() if self._typed(name) is None}

        given = gather()
        rules = (value for option, value in sources if option != "--params-file")
        whose = [rule.partition(":=")[0].rpartition(":")[0] for rule in rules]
        is_open = any(each.has_other_nodes(nodes) for each in files.values())
        if is_open or set(whose) - {"", *nodes} or any(DOMAIN_PARAMETER in name for name in given):
            from belief_state.formats import load_domain
            from belief_state.tracking import read_domain_parameter
            from dialogue_manager.policies.registry import policy_names

            domain = load_domain(parse_settings([*_words(given), *self.arguments]).domain)
            nodes += policy_names(domain)
            for name, (text, where) in (given := gather()).items():
                try:
                    if text and name.startswith(DOMAIN_PARAMETER):
                        read_domain_parameter(domain, name.removeprefix(DOMAIN_PARAMETER), text)
                except InputError as error:
                    raise InputError(f"{where}: {error}") from None
        for name in set(whose) - {"", *nodes}:
            raise InputError(f"-p {name}:...: no node is '{name}'{hint(name, nodes)}")
        for each in files.values():
            each.warn(namespace, nodes)
        return _words(given)

    def _typed(self, name: str) -> str | None:
        typed = (each for each in reversed(self.arguments) if each.startswith(f"{name}:="))
        return next((each.partition(":=")[2].strip() for each in typed), None)

    def _values(self, *options: str) -> Iterator[str]:
        return (each[1] for each in self.options if each[0] in options)


def _parameter(rule: str) -> tuple[str, str]:
    """The name and text of `-p [NODE:]NAME:=VALUE`, whose value ROS reads as YAML."""
    import yaml

    from dialogue_events.parameter_files import as_argument

    name, separator, text = rule.partition(":=")
    refuse_password(rule)
    if not separator:
        raise InputError(f"-p {rule}: this is not of the form name:=value")
    name = name.rpartition(":")[2]
    try:
        value = yaml.load(text, yaml.CBaseLoader) if text.startswith(("'", '"', "[")) else text
    except yaml.YAMLError:
        value = text
    return name, as_argument(name, value)


def _words(given: "dict[str, GivenValue]") -> list[str]:
    return [f"{name}:={each.text}" for name, each in given.items()]
