"""The two ways from examples to a posterior."""

from collections.abc import Sequence

from belief_state.learning.batch import fit
from belief_state.learning.examples import Example
from belief_state.learning.online import OnlineLearner
from belief_state.learning.parameter_space import Posterior
from belief_state.learning.tracing import Tracer


def learn(tracer: Tracer, examples: Sequence[Example], method: str, seed: int = 0) -> Posterior:
    """By the `batch` fit, or `online` in the order given."""
    if method == "batch":
        return fit(tracer.space, examples, tracer.domain.learning, seed)
    learner = OnlineLearner(Posterior.prior(tracer.space), tracer.domain.learning, seed)
    for example in examples:
        learner.update(example)
    return learner.posterior
