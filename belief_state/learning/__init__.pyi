from .dataset import Dataset, read_dataset
from .evaluation import MODELS, Experiment, ExperimentResult, by_dialogue, policy_inputs, split
from .example_finder import ExampleFinder
from .examples import Example, Return, RewardedChoice, Sighting, WizardChoice, best_acts
from .methods import learn
from .online import OnlineLearner
from .parameter_file import HEADING, ParameterEstimate, curved, parameter_text, with_estimates
from .parameter_space import Posterior
from .parameter_usage import priors_of, unlearnable, with_uniform_priors
from .policy_iteration import PolicyIteration
from .priors import Prior
from .tracing import Tracer

__all__ = [
    "HEADING",
    "MODELS",
    "Dataset",
    "Example",
    "ExampleFinder",
    "Experiment",
    "ExperimentResult",
    "OnlineLearner",
    "ParameterEstimate",
    "PolicyIteration",
    "Posterior",
    "Prior",
    "Return",
    "RewardedChoice",
    "Sighting",
    "Tracer",
    "WizardChoice",
    "best_acts",
    "by_dialogue",
    "curved",
    "learn",
    "parameter_text",
    "policy_inputs",
    "priors_of",
    "read_dataset",
    "split",
    "unlearnable",
    "with_estimates",
    "with_uniform_priors",
]
