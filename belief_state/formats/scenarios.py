"""Finds domain files: the shipped scenarios by name, others by path."""

from pathlib import Path

from dialogue_events.errors import InputError, hint
from dialogue_events.paths import config_dir

_MAIN = "domain.yaml"


def scenario_names() -> list[str]:
    """The shipped scenarios."""
    return sorted(path.parent.name for path in config_dir().glob(f"*/{_MAIN}"))


def find_domain(name: str | Path) -> Path:
    """The file for a scenario's name, a domain file, or a folder with a `domain.yaml`."""
    if isinstance(name, str) and name.lower() in scenario_names():
        return config_dir() / name.lower() / _MAIN
    if found := _first_file(Path(name).expanduser(), Path(name).expanduser() / _MAIN):
        return found
    if Path(name).suffix or len(Path(name).parts) > 1:
        raise InputError(f"{name}: no such domain file")
    beside = _first_file(*(Path(f"{name}{suffix}") for suffix in (".yaml", ".yml", ".xml")))
    mend = f"; did you mean '{beside}'?" if beside else hint(str(name), scenario_names())
    raise InputError(f"no scenario or domain file '{name}'{mend}")


def find_import(name: str, importer: Path) -> Path:
    """A file beside the importing one, or else a shipped scenario or file such as `common`."""
    shipped = config_dir()
    if found := _first_file(
        importer.parent / name, shipped / name / _MAIN, shipped / f"{name}.yaml", shipped / name
    ):
        return found
    known = [*scenario_names(), *(p.name for p in importer.parent.glob("*.yaml")), "common"]
    raise InputError(f"cannot find '{name}' to import{hint(name, known)}")


def domain_name(path: Path) -> str:
    """What a domain is called unless it says so itself."""
    return path.resolve().parent.name if path.name == _MAIN else path.stem


def _first_file(*paths: Path) -> Path | None:
    try:
        return next((path for path in paths if path.is_file()), None)
    except (OSError, ValueError):
        return None
