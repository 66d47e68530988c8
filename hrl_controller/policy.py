"""Learnt values, and the file that holds them with δ."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import NonNegativeInt, ValidationError

from dialogue_events.errors import InputError
from dialogue_events.yaml_file import Schema, YamlFile
from hrl_controller.transitions import Counts

VERSION = 2
"""Version 1 has the same keys, and knows fewer of the quiz's states and actions."""
MAX_BYTES = 20_000_000

_READ = range(1, VERSION + 1)

Table: TypeAlias = dict[str, dict[str, dict[str, float]]]
"""By subtask, described state and action."""


class _File(Schema):
    version: int
    trained: dict[str, Any]
    transitions: dict[str, dict[str, dict[str, NonNegativeInt]]]
    policy: Table


@dataclass(frozen=True)
class LearntPolicy:
    """The learnt values by which a hierarchy ranks its legal actions.

    With no values, this is the hand-written policy.
    """

    values: Table = field(default_factory=dict)
    transitions: Counts = field(default_factory=dict)
    trained: dict[str, Any] = field(default_factory=dict)  # how it was made
    version: int = VERSION

    def rank(
        self, subtask: str, state: str, legal: Sequence[str]
    ) -> list[tuple[str, float | None]]:
        """Actions and their values, best first.

        `legal` starts with the hand-written choice, which stays first if it has no value.
        """
        known = self.values.get(subtask, {}).get(state, {})
        if legal and legal[0] in known:
            legal = sorted(legal, key=lambda name: -known.get(name, float("-inf")))
        return [(name, known.get(name)) for name in legal]

    def save(self, path: Path) -> None:
        """As JSON with one line a state."""
        parts = [
            f'"version": {self.version}',
            f'"trained": {json.dumps(self.trained)}',
            f'"transitions": {_nested(self.transitions)}',
            f'"policy": {_nested(self.values)}',
        ]
        try:
            path.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None

    def as_yaml(self) -> str:
        """The keys that hold it in a parameter file."""
        lines = [f"policy_version: {self.version}", f"trained: {json.dumps(self.trained)}"]
        parts: dict[str, dict[str, Any]] = {"transitions": self.transitions, "policy": self.values}
        for key, tables in parts.items():
            lines.append(f"{key}:" if any(tables.values()) else f"{key}: {{}}")
            for name, table in sorted(tables.items()):
                lines += [f"  {_flow(name)}:"] if table else []
                lines += [f"    {_flow(each)}: {_flow(row)}" for each, row in sorted(table.items())]
        return "\n".join(lines) + "\n"


def policy_in(path: Path) -> LearntPolicy | None:
    """The policy that `parameters:=` gives: one from `train`, or that in a file from `learn`."""
    if path.suffix.lower() == ".json":
        return load_policy(path)
    file = YamlFile(path)
    if not isinstance(file.data, dict) or "policy" not in file.data:
        return None
    key = "policy_version" if "policy_version" in file.data else "version"
    if (version := file.data.get(key, "1")) not in map(str, _READ):
        raise file.error((key,), _unread(version))
    kept = {key: value for key, value in file.data.items() if key in _File.model_fields}
    file.data = {"trained": {}, "transitions": {}, **kept, "version": version}
    found = file.validate(_File)
    return LearntPolicy(found.policy, found.transitions, found.trained, found.version)


def load_policy(path: Path) -> LearntPolicy:
    """Raises `InputError` for a file that `train` did not write."""
    mend = "make one with `nao-dialogue train`"
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
        data = json.loads(path.read_bytes())
        if isinstance(data, dict) and data.get("version", VERSION) not in _READ:
            raise InputError(f"{path}: {_unread(repr(data['version']))}")
        file = _File.model_validate(data)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not a policy: {error.msg}; {mend}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = ": ".join(map(str, (*fault["loc"], fault["msg"])))
        raise InputError(f"{path}: not a policy: {where}; {mend}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: not a policy; {mend}") from None
    return LearntPolicy(file.policy, file.transitions, file.trained, file.version)


def _unread(version: object) -> str:
    return f"this release reads policies up to version {VERSION}, not {version}"


def _flow(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _nested(tables: dict[str, dict[str, Any]]) -> str:
    blocks = []
    for name, table in sorted(tables.items()):
        rows = (f"    {json.dumps(key)}: {json.dumps(row)}" for key, row in sorted(table.items()))
        blocks.append(f"  {json.dumps(name)}: {{\n" + ",\n".join(rows) + "\n  }")
    return "{\n" + ",\n".join(blocks) + "\n}"


Policy = LearntPolicy
"""Its released name."""
