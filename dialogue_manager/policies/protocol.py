"""What a policy must offer, and what it may."""

from collections.abc import Sequence
from typing import Protocol

from belief_state.model import BeliefView
from dialogue_events.events import Candidate


class Policy(Protocol):
    """Proposes the robot's next act. A domain names its policies under `policies`.

    `__init__` is given those of these arguments that it names: `domain`, `settings`, `remember`,
    which is false where the data folder must be left alone, and `run`, a text that tells this
    run's epochs from those of others.

    A policy may also have any of these methods:

    - `notice(belief)` sees every belief, even while the robot performs.
    - `complete(belief, act)` gives the `Candidate`, with its assignments, for an act that a wizard
      chose and nobody proposed. It returns `None` to pass, or raises `InputError` to refuse.
    - `health()` gives the `Health` of its node, and `close()` is called when that ends.
    - The static `acts(domain)` gives expressions for more of the console's buttons.
    - The static `approvals(domain, settings)` gives the console something for an adult to approve.
    - The static `lessons(domain, settings)` fills the console's page for teachers. It may change.
    - The static `adapt(domain)` gives the domain as it is to be spoken and shown.

    With `stateless = True`, `propose` is also asked about a belief that may never come, and which
    `notice` has not seen, so that the robot can begin its reply while the user may still go on.
    """

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        """Acts with their reasons, best first; or `None`, to let the next policy decide.

        It is called after each change of the belief while the robot is free.
        """
