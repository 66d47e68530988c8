"""The lines that `chat` reads and writes."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from belief_state.model import Domain, describe_interpretation, members, show, values_of
from belief_state.planning import is_horizon, is_plan
from dialogue_events.errors import InputError, hint
from dialogue_events.events import (
    WAIT,
    Alert,
    Hypothesis,
    NBest,
    Observation,
    Outcome,
    Reason,
    Reset,
)
from dialogue_manager.cli._terminal import check_decoded
from dialogue_manager.conversation import Conversation, Exchange
from dialogue_manager.testing.inputs import Input, Silence, give
from dialogue_manager.testing.saving import History

MAX_LINE = 1_000_000
_NBEST = '{"nbest": [{"text": "yes", "probability": 0.5}]}'


class MalformedLineError(InputError):
    """A line that is none of the forms that `chat` takes."""


class _Line(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    nbest: list[Hypothesis] | None = None
    speaker: str = ""
    silence: float | None = None
    observe: dict[str, dict[str, float]] | None = None
    reset: bool = False
    file: str = ""  # as `transcribe` writes it


def play(conversation: Conversation, line: str, history: History | None = None) -> Exchange:
    """Give the conversation an utterance or a line of JSON."""
    given = _inputs(line, conversation.domain)
    turn = give(conversation, *given)
    if history:
        history.add(given, turn)
    return turn


def _inputs(line: str, domain: Domain) -> list[Input]:
    check_decoded(line)
    if line.strip().lower() == "/reset":
        return [Reset()]
    if re.fullmatch(r"/[A-Za-z]+", line.strip()):
        raise MalformedLineError("the commands are /why, /reset and /save FILE; Ctrl-D ends")
    if not line.lstrip().startswith("{"):
        return [NBest((Hypothesis(line.strip(), 1.0),))] if line.strip() else []
    parsed = _parse(line)
    if parsed.silence is not None:
        return [Silence(parsed.silence)]
    events: list[Input] = [Reset()] if parsed.reset else []
    for variable, values in (parsed.observe or {}).items():
        if variable not in domain.variables:
            mend = hint(variable[:60], domain.variables)
            raise MalformedLineError(f"the domain has no variable '{variable[:60]}'{mend}")
        events.append(observed := Observation(variable, tuple(Outcome(*v) for v in values.items())))
        values_of(observed)
    if parsed.nbest is not None:
        events.append(NBest(tuple(parsed.nbest), speaker=parsed.speaker))
    return events


def _parse(line: str) -> _Line:
    if len(line) > MAX_LINE:
        raise InputError(f"the line is longer than {MAX_LINE:,} characters")
    try:
        parsed = _Line.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"]))[:60]
        if fault["type"] == "extra_forbidden":
            raise MalformedLineError(
                f"unknown key '{key}'{hint(key, _Line.model_fields)}"
            ) from None
        example = f"; write {_NBEST}" if key.startswith("nbest") else ""
        raise MalformedLineError(f"{key}: {fault['msg']}{example}".lstrip(": ")) from None
    if parsed.speaker and parsed.nbest is None:
        raise MalformedLineError("'speaker' says who spoke, so it needs 'nbest' on its line")
    if not parsed.model_fields_set - {"file", "speaker"}:
        raise MalformedLineError("give one of 'nbest', 'silence', 'observe' and 'reset'")
    if parsed.silence is not None and len(parsed.model_fields_set) > 1:
        raise MalformedLineError("'silence' needs a line of its own")
    return parsed


def as_json(turn: Exchange, **more: Any) -> str:
    """The line that `--json` prints for a turn, with `more` fields."""
    question, alerts = turn.question, turn.all(Alert)
    implied = turn.display.value("implied", turn.final) if turn.acts else None
    return json.dumps(
        {
            "understood": _rounded(turn.understood),
            "belief": {variable: _rounded(values) for variable, values in turn.belief.items()},
            "utilities": _rounded(
                {c.act: c.utility for c in turn.candidates if c.act != WAIT or c.reasons}
            ),
            "acts": [*turn.acts, *map(show, members(implied))],
            "say": turn.say,
            "motions": turn.motions,
            "body": asdict(turn.body),
            "stack": turn.stack,
            "question": {"text": question[0], "choices": question[1]} if question else None,
            "alert": {"kind": alerts[-1].kind, "text": alerts[-1].text} if alerts else None,
            "ms": round(turn.ms, 3),
            **more,
        }
    )


def explain(turn: Exchange) -> Iterator[str]:
    """Why a turn's first act won, a line at a time."""
    heard = ", ".join(f"{act} {p:.2f}" for act, p in turn.understood.items())
    yield f"understood: {heard or 'nothing'}"
    yield from dict.fromkeys(f"    {describe_interpretation(e)}" for e in turn.interpretations)
    for candidate in turn.candidates:
        yield f"{candidate.utility:+6.2f}  {candidate.act}"
        for reason in candidate.reasons:
            yield from _reason_lines(reason)
    reasons = (each for candidate in turn.candidates for each in candidate.reasons)
    yield from (each.condition for each in reasons if is_horizon(each))


def _reason_lines(reason: Reason) -> Iterator[str]:
    start = f"    {reason.contribution:+6.2f}  "
    if is_plan(reason):
        first, *deeper = reason.condition.split("\n")
        yield from (start + first, *(" " * len(start) + line for line in deeper))
    elif not is_horizon(reason):
        bindings = "".join(f", {each.variable} = {each.value}" for each in reason.bindings)
        case = f", case {reason.case} ({reason.condition or 'always'})" if reason.case else ""
        yield f"{start}{reason.rule}{case}{bindings}, with probability {reason.probability:.2f}"


def _rounded(numbers: dict[str, float]) -> dict[str, float]:
    return {name: round(number, 12) for name, number in numbers.items()}
