"""A node's settings as ROS parameters, behind the usual services."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from dialogue_events.errors import InputError, hint
from dialogue_events.events import Event
from dialogue_events.messages import ros_type, sendable
from dialogue_events.readers import CountReader, NumberReader, WordReader
from dialogue_events.serving import Adapter
from dialogue_events.settings import ARGUMENTS, Settings, as_typed, read_argument


@dataclass(frozen=True)
class NodeParameter:
    """One parameter as it is declared. With no `read`, it cannot be set."""

    name: str
    value: Any
    description: str
    constraints: str = ""
    limits: tuple[float, float] | None = None
    read: Callable[[str], Any] | None = None


def parameters_of(settings: Settings, node: str) -> Iterator[NodeParameter]:
    """The settings that a node uses."""
    for name, argument in ARGUMENTS.items():
        about, value = argument.metadata, getattr(settings, name)
        if about["by"] is not None and node not in about["by"]:
            continue
        reader, constraints, limits = about["read"], "", None
        if isinstance(reader, NumberReader | CountReader):
            limits = (reader.low, reader.high)
            value = type(reader.high if isinstance(reader, CountReader) else 0.0)(value)
        elif isinstance(reader, WordReader) and set(reader.choices) != {"true", "false"}:
            words = dict.fromkeys(map(as_typed, reader.choices.values()))
            value, constraints = as_typed(value), f"one of: {', '.join(words)}"
        elif not isinstance(reader, WordReader):
            value = sendable(str(value))
        read = partial(read_argument, name) if about.get("live") else None
        yield NodeParameter(name, value, about["meaning"], constraints, limits, read)


class ParameterServer(Adapter):
    """Declares parameters, and checks what is set as an argument would be checked.

    So a whole number will do for a double. Setting a read-only parameter to the value that it has
    succeeds, so that `ros2 param load` takes what `ros2 param dump` wrote.
    """

    def __init__(self, parameters: Iterable[NodeParameter]) -> None:
        self._parameters = {each.name: each for each in parameters}
        self._node: Any = None
        self._give: Callable[[Event], None] = lambda _: None
        self._front: _Front | None = None

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        from rclpy.parameter_service import ParameterService

        self._node, self._give = node, give
        for name, each in self._parameters.items():
            if node.has_parameter(name):  # rclpy declares use_sim_time itself
                node.set_descriptor(name, _descriptor(each))
            else:
                node.declare_parameter(name, each.value, _descriptor(each), ignore_override=True)
        self._front = _Front(node, self._set)
        ParameterService(self._front)

    def show(self, name: str, value: Any) -> None:
        """Make a parameter read as a value that something else gave it. Any thread may call."""
        self._node.executor.create_task(self._store, {name: value})

    def _changed(self, name: str, value: Any, before: Any) -> None:
        """A client has set a parameter that can be set."""

    def _set(self, wanted: Sequence[Any]) -> Any:
        try:
            values = {each.name: self._checked(each.name, each.value) for each in wanted}
        except InputError as error:
            reason = sendable(str(error))
            return ros_type("rcl_interfaces/SetParametersResult")(successful=False, reason=reason)
        values = {name: value for name, value in values.items() if value is not None}
        before = {name: self._value(name) for name in values}
        if (result := self._store(values)).successful:
            for name, value in values.items():
                self._changed(name, value, before[name])
        return result

    def _checked(self, name: str, value: Any) -> Any:
        """The value to store, or `None` if there is nothing to do."""
        if not self._node.has_parameter(name):
            if name in ARGUMENTS and ARGUMENTS[name].metadata.get("live"):
                raise InputError(f"set '{name}' on the node {ARGUMENTS[name].metadata['by'][0]}")
            known = hint(name[:100], self._parameters)
            raise InputError(f"this node has no parameter '{name[:100]}'{known}")
        if value is None:
            raise InputError(f"'{name}' cannot be deleted")
        if name in self._parameters and (read := self._parameters[name].read):
            return read(_typed(value)[:1000].strip())
        if value != self._value(name) and _typed(value) != self._value(name):
            raise InputError(f"'{name}' is read-only; start again with {name}:=VALUE")
        return None

    def _value(self, name: str) -> Any:
        return self._node.get_parameter(name).value

    def _store(self, values: dict[str, Any]) -> Any:
        from rclpy.parameter import Parameter

        new = [Parameter(n, value=v) for n, v in values.items() if v != self._value(n)]
        if not new:
            return ros_type("rcl_interfaces/SetParametersResult")(successful=True)
        return self._node.set_parameters_atomically(new)


class _Front:
    """The node as rclpy's services see it: all is the node's own, but for setting."""

    def __init__(self, node: Any, set_atomically: Callable[[Sequence[Any]], Any]) -> None:
        self._node = node
        self.set_parameters_atomically = set_atomically

    def __getattr__(self, name: str) -> Any:
        return getattr(self._node, name)


def _typed(value: Any) -> str:
    is_list = isinstance(value, Iterable) and not isinstance(value, str)
    return str(list(value)) if is_list else as_typed(value)


def _descriptor(parameter: NodeParameter) -> Any:
    from rclpy.parameter import Parameter

    descriptor = ros_type("rcl_interfaces/ParameterDescriptor")(
        type=Parameter.Type.from_parameter_value(parameter.value).value,
        description=parameter.description,
        additional_constraints=parameter.constraints,
        read_only=parameter.read is None,
    )
    if parameter.limits and isinstance(parameter.value, int):
        low, high = map(int, parameter.limits)
        whole = ros_type("rcl_interfaces/IntegerRange")(from_value=low, to_value=high, step=1)
        descriptor.integer_range = [whole]
    elif parameter.limits:
        least, most = map(float, parameter.limits)
        real = ros_type("rcl_interfaces/FloatingPointRange")(from_value=least, to_value=most)
        descriptor.floating_point_range = [real]
    return descriptor
