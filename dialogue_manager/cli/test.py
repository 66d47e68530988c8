"""`nao-dialogue test`: plays transcripts, and shows where the robot departs from them."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_manager.cli import _options as options

if TYPE_CHECKING:
    from dialogue_manager.testing.runner import Result


def command(
    tests: Annotated[list[Path], typer.Argument(help="Files of tests, or folders of them.")],
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results as JUnit XML.")
    ] = None,
    all_rules: Annotated[
        bool, typer.Option("--all-rules", help="Also list shipped rules that never fired.")
    ] = False,
    language: options.Language = "",
) -> None:
    """Run dialogue tests. The status is 1 if one fails, and 2 if one cannot be run."""
    from dialogue_manager.testing.junit import printable, write_junit
    from dialogue_manager.testing.runner import Result, Runner
    from dialogue_manager.testing.transcript import find_tests, read_tests

    if junit and junit.suffix.lower() != ".xml":  # or a forgotten name would cost the first test
        raise InputError(f"--junit {junit}: name a .xml file")
    runner, results = Runner(), list[Result]()
    language = options.settings_from(language=language).language
    for path in find_tests(tests):
        try:
            for test in (read := read_tests(path)):
                test.settings = replace(test.settings, language=test.settings.language or language)
            ran = [runner.run(test) for test in read]
        except InputError as error:
            ran = [Result(str(path), path.name, error=str(error))]
        for result in ran:
            if result.diff:
                print(printable(result.diff), end="\n\n", flush=True)
            elif result.error and all(each.error != result.error for each in results):
                print(f"nao-dialogue: {printable(result.error)}", file=sys.stderr, flush=True)
            results.append(result)
    for line in _never_fired(runner.places(all_rules)):
        print(printable(line))
    print(_summary(results))
    if junit:
        write_junit(junit, results)
    raise typer.Exit(max(2 if each.error else int(bool(each.diff)) for each in results))


def _never_fired(places: dict[str, tuple[str, bool]]) -> list[str]:
    here = f"{Path.cwd()}/"
    idle = [(*where.rpartition(":"), what) for where, (what, fired) in places.items() if not fired]
    idle.sort(key=lambda each: (each[0], int(each[2])))
    lines = [f"  {file.removeprefix(here)}:{line}: {what}" for file, _, line, what in idle]
    if not lines:
        return [f"All {len(places)} rules and understanding entries fired."] if places else []
    return [f"{len(lines)} of {len(places)} rules and understanding entries never fired:", *lines]


def _summary(results: "list[Result]") -> str:
    failed, faulty = sum(bool(r.diff) for r in results), sum(bool(r.error) for r in results)
    counts = f"{len(results) - failed - faulty} passed, {failed} failed"
    return f"{counts}, {faulty} could not be run" if faulty else counts
