"""The rule policy under `learning:=true`: it learns from each choice that the wizard makes."""

import hashlib
import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from belief_state.formats import load_domain
from belief_state.learning import (
    Example,
    ExampleFinder,
    OnlineLearner,
    ParameterEstimate,
    Posterior,
    Prior,
    Tracer,
    WizardChoice,
    curved,
    parameter_text,
    priors_of,
    with_estimates,
)
from belief_state.model import Domain, Value
from belief_state.rules import number
from belief_state.tracking import settled_domain
from dialogue_events.component import Component
from dialogue_events.data_folder import replace_file
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Choice, Decision, Detail, Event, Floor, Health
from dialogue_events.settings import Settings
from dialogue_manager.policies.registry import HIERARCHY, RULES, make_policy, policy_names
from wizard_console.choices import Choices

FOLDER = "learnt"
VERSION = 1

_log = logging.getLogger(__name__)


class LearningPolicy(Component):
    """Decides with the posterior so far, and saves it whenever it changes.

    The files are named after the priors, so only a run that starts from the same ones goes on
    with them.
    """

    listens = (Belief, Choice, Floor)
    sends = (Decision,)

    def __init__(self, settings: Settings) -> None:
        written = load_domain(settings.domain, settings.language)
        folder = settings.data_dir / FOLDER
        if Path(settings.parameters).resolve() == _path(folder, written).resolve():
            settings = replace(settings, parameters="")  # its posterior says more than its means
        self._settings = settings
        self.domain = _recentred(settled_domain(settings), written)
        self._path = _path(folder, self.domain)
        self._given = {
            name: ParameterEstimate(_numbers(value), _numbers(value), _numbers(value))
            for name, value in self.domain.parameters.items()
            if value != written.parameters[name]
        }
        self._quiz_policy = _quiz_policy(self.domain, settings)
        self._tracer = Tracer(self.domain)
        start = Posterior.prior(self._tracer.space)
        self._learner = OnlineLearner(start, self.domain.learning, settings.seed)
        self._choices, self._belief = Choices(), Belief()
        self._replay = ExampleFinder(self._tracer)
        self._turns = 0
        self._trouble = ""
        self._restore()
        self._policy = self._decider()

    def handle(self, event: Event) -> Iterable[Event]:
        yield from self._policy.handle(event)  # first, so that learning delays no decision
        if not self._tracer.space.size:
            return
        examples: list[Example] = []
        chosen = self._choices.take(event)
        if chosen and chosen.belief is event:  # it was chosen before its revision came here
            examples += self._follow(chosen.belief)
        if chosen and chosen.role == "robot" and self._tracer.decides_in(chosen.belief.subtask):
            examples.append(self._replay.choose(chosen.belief, chosen.act))
        if isinstance(event, Belief):
            examples += self._follow(event)
        self._learn(examples)

    def health(self) -> Health:
        if not self._tracer.space.size:
            return Health(message="has no parameters to learn; use `nao-dialogue learn` for a quiz")
        agreed, is_saved = self._learner.agreed, self._learner.posterior.touched
        details = {
            "turns learnt": str(self._turns),
            "agreement": f"{sum(agreed)} of {len(agreed)}",
            "parameters": str(self._path) if is_saved and not self._trouble else "",
        }
        return Health(
            level="warning" if self._trouble else "ok",
            message=self._trouble,
            details=tuple(Detail(*each) for each in details.items()),
        )

    def _follow(self, belief: Belief) -> list[Example]:
        before, self._belief = self._belief, belief
        if (belief.epoch, belief.revision) == (before.epoch, before.revision):
            return []
        if belief.epoch != before.epoch:
            self._replay = ExampleFinder(self._tracer)
        holder = self._choices.holder(before)
        held = holder == "wizard" or bool(belief.cause.observation.revision and not holder)
        return self._replay.revise(belief.revision, belief.cause, belief, held)

    def _learn(self, examples: Sequence[Example]) -> None:
        if examples:
            for example in examples:
                self._learner.follow(example)
                self._turns += isinstance(example, WizardChoice) and example.act in example.acts
            self._policy = self._decider()
            self._save()

    def _decider(self) -> Component:
        posterior = self._learner.posterior
        self._estimates = (
            posterior.estimates(self._settings.seed, curved(self.domain))
            if posterior.touched
            else {}
        )
        domain = with_estimates(self.domain, self._estimates) if self._estimates else self.domain
        return make_policy(RULES, domain, self._settings)

    def _save(self) -> None:
        posterior = self._learner.posterior
        if not posterior.touched:
            return
        about = {"domain": self.domain.name, "method": "online", "wizard's choices": self._turns}
        state = {
            "version": VERSION,
            "turns": self._turns,
            "agreed": list(self._learner.agreed),
            "touched": sorted(posterior.touched),
            "mean": posterior.mean.tolist(),
            "covariance": posterior.covariance.tolist(),
        }
        text = parameter_text({**self._given, **self._estimates}, about) + self._quiz_policy
        try:
            replace_file(self._path.with_suffix(".posterior"), json.dumps(state))
            replace_file(self._path, text)
            self._trouble = ""
        except OSError as error:
            if not self._trouble:
                self._trouble = f"cannot write {self._path}: {error.strerror}"
                _log.warning("%s; learning goes on, but a restart would lose it", self._trouble)

    def _restore(self) -> None:
        path, space = self._path.with_suffix(".posterior"), self._tracer.space
        try:
            state = json.loads(path.read_bytes())
            if state["version"] > VERSION:
                raise InputError(f"{path}: written by a later release; upgrade, or move it away")
            mean = np.asarray_chkfinite(state["mean"], float).reshape(space.size)
            covariance = np.asarray_chkfinite(state["covariance"], float)
            np.linalg.cholesky(covariance := covariance.reshape(space.size, space.size))
            self._learner.posterior = Posterior(
                space, mean, covariance, frozenset(state["touched"])
            )
            self._learner.agreed.extend(map(bool, state["agreed"]))
            self._turns = int(state["turns"])
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            raise InputError(
                f"{path}: what was learnt cannot be read; move it away to start afresh"
            ) from None


def _path(folder: Path, domain: Domain) -> Path:
    start = repr((list(priors_of(domain).items()), list(domain.parameters.items())))
    name = "".join(each if each.isalnum() else "_" for each in domain.name)[:40]
    return folder / f"{name}-{hashlib.sha256(start.encode()).hexdigest()[:6]}.yaml"


def _recentred(domain: Domain, written: Domain) -> Domain:
    """The domain with its stated priors moved to the values that `parameters:=` gave."""
    stated = dict(domain.priors)
    for name, prior in domain.priors.items():
        if domain.parameters[name] == written.parameters[name] or prior.kind == "fixed":
            continue
        values = _numbers(domain.parameters[name])
        if prior.kind == "dirichlet":
            counts = (max(share, 1e-3) * sum(prior.numbers) for share in values)
            stated[name] = Prior("dirichlet", tuple(counts))
        elif prior.kind == "gaussian":
            stated[name] = Prior("gaussian", (values[0], prior.numbers[1]))
        else:
            del stated[name]  # as for a plain number
    return replace(domain, priors=stated)


def _quiz_policy(domain: Domain, settings: Settings) -> str:
    """The one that `parameters:=` gave, which the saved file carries on."""
    if not settings.parameters or HIERARCHY not in policy_names(domain):
        return ""
    from hrl_controller.policy import policy_in

    policy = policy_in(Path(settings.parameters))
    return policy.as_yaml() if policy else ""


def _numbers(value: Value) -> tuple[float, ...]:
    return tuple(map(number, value if isinstance(value, tuple) else (value,)))
