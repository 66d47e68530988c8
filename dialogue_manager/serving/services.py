"""The manager's own services, `get_belief` and `reset_conversation`."""

import uuid
from collections.abc import Callable
from typing import Any

from dialogue_events.errors import hint
from dialogue_events.events import Belief, Event, Marginal, Outcome
from dialogue_events.goals import GOAL
from dialogue_events.messages import encoded, ros_type
from dialogue_events.serving import Adapter, Replies, service
from dialogue_events.settings import Settings
from dialogue_manager.core.inquiries import Declarations, Inquiry, StartOver

MAX_VARIABLES = 1000

_NONE = (Outcome("None", 1.0),)
_NOT_OPEN = "no conversation has opened yet"


class ConversationAdapter(Adapter):
    """Reads the belief that the manager has anyway, so no other node has to subscribe to it."""

    listens = (Belief, Declarations)

    def __init__(self, _settings: Settings | None = None) -> None:
        self._give: Callable[[Event], None] = lambda _: None
        self._belief = Belief()
        self._declared: tuple[str, ...] = ()

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        self._give, self._replies = give, Replies(node)
        give(Inquiry())
        service(node, ros_type("nao_dialogue/srv/GetBelief"), "get_belief", self._read)
        service(node, ros_type("std_srvs/srv/Trigger"), "reset_conversation", self._reset)

    def handle(self, event: Event) -> None:
        if isinstance(event, Declarations):
            self._declared = event.variables
        elif isinstance(event, Belief):
            before, self._belief = self._belief, event
            if event.epoch != before.epoch:
                self._replies.give_all(event)

    def close(self) -> None:
        self._replies.close()

    async def _read(self, request: Any, response: Any) -> Any:
        belief, names = self._belief, [*request.variables]
        held = {each.variable: each for each in belief.marginals if each.variable != GOAL}
        known = {*self._declared, *held}
        if not belief.epoch:
            response.message = _NOT_OPEN
        elif len(names) > MAX_VARIABLES:
            response.message = f"name at most {MAX_VARIABLES:,} variables"
        elif self._declared and (unknown := [name[:60] for name in names if name not in known]):
            response.message = encoded(f"no variable is '{unknown[0]}'{hint(unknown[0], known)}")
        else:
            wanted = (held.get(name, Marginal(name, _NONE)) for name in names or held)
            response.success, response.marginals = True, encoded(tuple(wanted))
            response.epoch, response.revision = belief.epoch, belief.revision
        return response

    async def _reset(self, _request: Any, response: Any) -> Any:
        if not self._belief.epoch:
            response.message = _NOT_OPEN
            return response
        opened = self._replies.expect(uuid.uuid4().hex)
        self._give(StartOver())
        response.success = await opened is not None
        response.message = "" if response.success else "the manager has ended"
        return response
