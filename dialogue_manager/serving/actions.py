"""The ROS side of `dialogue_server`: requests become events, and events become replies."""

import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from dialogue_events.events import Event
from dialogue_events.goals import DONE, FAILED, Goal, GoalStatus
from dialogue_events.messages import encoded, ros_type
from dialogue_events.serving import Adapter, Replies, action_server, service
from dialogue_events.settings import Settings
from dialogue_manager.serving.goal_queue import Cancellation
from dialogue_manager.serving.loading import LoadReply, LoadRequest

_ACTIONS = {"say": "Say", "perform": "Perform", "ask": "Ask"}
_ENDED = "the run has ended"


class ActionAdapter(Adapter):
    """Every goal is accepted, since ROS's rejection could not say why. A bad one is aborted."""

    listens = (GoalStatus, LoadReply)

    def __init__(self, _settings: Settings | None = None) -> None:
        self._give: Callable[[Event], None] = lambda _: None
        self._feedback: dict[str, Callable[[GoalStatus], None]] = {}
        self._lock = threading.Lock()  # no feedback may follow a goal's end

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        self._give, self._replies = give, Replies(node)
        for kind, name in _ACTIONS.items():
            action = ros_type(f"nao_dialogue/action/{name}")
            action_server(node, action, kind, partial(self._pursue, kind, action), self._cancel)
        service(node, ros_type("nao_dialogue/srv/LoadDomain"), "load_domain", self._load)

    def handle(self, event: Event) -> None:
        if isinstance(event, GoalStatus) and not event.outcome:
            with self._lock:
                if tell := self._feedback.get(event.id):
                    tell(event)
        elif isinstance(event, GoalStatus | LoadReply):
            self._replies.give(event.id, event)

    def close(self) -> None:
        self._replies.close()

    async def _pursue(self, kind: str, action: Any, handle: Any) -> Any:
        identifier = _identifier(handle)
        reply = self._replies.expect(identifier)
        with self._lock:
            self._feedback[identifier] = lambda status: handle.publish_feedback(
                _filled(action.Feedback(), status)
            )
        self._give(replace(_goal(handle.request), id=identifier, kind=kind, asked=time.time()))
        if handle.is_cancel_requested:  # before this began
            self._cancel(handle)
        status = await reply or GoalStatus(outcome=FAILED, message=_ENDED)
        with self._lock:
            del self._feedback[identifier]
        if status.outcome == DONE:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return _filled(action.Result(), status)

    def _cancel(self, handle: Any) -> None:
        self._give(Cancellation(_identifier(handle)))

    async def _load(self, request: Any, response: Any) -> Any:
        reply = self._replies.expect(identifier := uuid.uuid4().hex)
        self._give(LoadRequest(identifier, request.domain))
        return _filled(response, await reply or LoadReply(identifier, False, _ENDED))


def _identifier(handle: Any) -> str:
    return bytes(handle.goal_id.uuid).hex()


def _goal(request: Any) -> Goal:
    """Fields are matched by name, but a question is its goal's text."""
    given = {name: getattr(request, name) for name in request.get_fields_and_field_types()}
    given["text"] = given.pop("question", given.get("text", ""))
    lists = {name: tuple(given[name]) for name in ("motions", "choices") if name in given}
    return Goal(**{**given, **lists})


def _filled(message: Any, source: GoalStatus | LoadReply) -> Any:
    """Likewise, each of its fields from the one of that name."""
    for name in message.get_fields_and_field_types():
        setattr(message, name, encoded(getattr(source, name)))
    return message
