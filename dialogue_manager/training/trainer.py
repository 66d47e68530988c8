"""The steps of `nao-dialogue learn`, each with what it has to tell the author."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from belief_state.formats import load_domain
from belief_state.learning import (
    HEADING,
    Dataset,
    Posterior,
    Return,
    Sighting,
    Tracer,
    WizardChoice,
    best_acts,
    curved,
    learn,
    parameter_text,
    read_dataset,
    unlearnable,
    with_uniform_priors,
)
from belief_state.model import show
from dialogue_events.errors import InputError

_DRAWS = 64
_LISTED = 20


class RuleTrainer:
    """Learns a domain's rule parameters from recordings or rewards, and writes them out."""

    def __init__(
        self, scenario: str, output: Path, uniform: bool, seed: int, language: str = ""
    ) -> None:
        check_output(output)
        domain = load_domain(scenario, language)
        self._domain = with_uniform_priors(domain) if uniform else domain
        self._tracer = Tracer(self._domain)
        if not self._tracer.space.size:
            raise InputError(
                f"{scenario} has nothing to learn; name its utilities or probabilities"
                " under 'parameters'"
            )
        self._output, self._seed = output, seed
        self._lessons = Dataset()
        self._posterior = Posterior.prior(self._tracer.space)
        self._about: dict[str, Any] = {"domain": domain.name, "seed": seed}

    def read(self, recordings: Iterable[Path]) -> list[str]:
        """Returns warnings about what could not be used."""
        self._lessons = read_dataset(self._tracer, recordings)
        return self._lessons.warnings

    def study(self, method: str) -> Iterator[str]:
        """Learn from what was read."""
        lessons, kinds = self._lessons, Counter(map(type, self._lessons.examples))
        counts = {
            "recordings": lessons.recordings,
            "wizard's choices": kinds[WizardChoice],
            "observed values": kinds[Sighting],
            "rewarded acts": kinds[Return],
        }
        self._about |= {"method": method, "learnt from": counts}
        yield ", ".join(f"{name}: {count}" for name, count in counts.items()).capitalize() + "."
        before = self._posterior
        self._posterior = learn(self._tracer, lessons.examples, method, self._seed)
        if choices := lessons.choices:
            old, new = (self._agreement(choices, each) for each in (before, self._posterior))
            yield (
                f"Agreement on these same choices: {old:.1%} before, {new:.1%} after."
                " `nao-dialogue evaluate` tests on unseen ones."
            )
        if unproposed := lessons.unproposed():
            yield "The wizard chose acts that no rule proposed. Each needs a rule:"
            for name, count, case in unproposed[:_LISTED]:
                yield f"  {name} ({count}), such as {case}"
            if rest := unproposed[_LISTED:]:
                yield f"  and {', '.join(name for name, _, _ in rest)}"

    def practise(self, user: str, dialogues: int) -> str:
        """Go on learning from a simulated user."""
        totals, part = list(self.converse(user, dialogues)), max(dialogues // 10, 1)
        return (
            f"Mean reward in a dialogue: {fmean(totals[:part]):.2f} in the first {part},"
            f" {fmean(totals[-part:]):.2f} in the last {part}."
        )

    def converse(self, user: str, dialogues: int) -> Iterator[float]:
        """Learn from dialogues with a simulated user, and give each one's reward as it ends."""
        from dialogue_manager.training.reward_learning import RewardLearner

        user_domain = load_domain(user)
        practice = RewardLearner(self._domain, self._tracer, self._posterior, self._seed)
        for _ in range(dialogues):
            yield practice.converse(user_domain)
        self._posterior = practice.result()
        self._about["simulated dialogues"] = dialogues

    def conclude(self) -> Iterator[str]:
        """Write the file."""
        estimates = self._posterior.estimates(self._seed, curved(self._domain))
        if not estimates:
            raise InputError(
                "no parameter could be learnt: that takes a wizard's choice among acts that the"
                " rules propose, an observation of what they predict, or a reward"
            )
        untouched = [name for name in self._tracer.space.priors if name not in estimates]
        try:
            text = parameter_text(estimates, {**self._about, "untouched": untouched})
            self._output.write_text(text, encoding="utf-8")
        except OSError as error:
            raise InputError(f"{self._output}: {error.strerror}") from None
        width = max(map(len, estimates))
        for name, each in estimates.items():
            shares = zip(each.mean, each.low, each.high, strict=True)
            learnt = ", ".join(f"{m:.3g} ({low:.3g} to {high:.3g})" for m, low, high in shares)
            yield f"  {name:{width}}  {learnt}, was {_rounded(self._domain.parameters[name])}"
        if untouched:
            yield f"The data never touched these, so they stay as written: {', '.join(untouched)}."
        if fixed := sorted(unlearnable(self._domain)):
            yield f"A condition or a value reads these, so they are not learnt: {', '.join(fixed)}."
        yield f"Wrote {self._output}. Load it with parameters:={self._output}"

    def _agreement(self, choices: list[WizardChoice], posterior: Posterior) -> float:
        acts = best_acts(choices, posterior.sample(_DRAWS, self._seed))
        return fmean(each.act == act for each, act in zip(choices, acts, strict=True))


def _rounded(value: Any) -> str:
    return show(tuple(round(each, 3) for each in value) if isinstance(value, tuple) else value)


def check_output(path: Path) -> None:
    """Only an earlier parameter file is overwritten."""
    try:
        if not path.parent.is_dir():
            raise InputError(f"{path}: there is no such folder")
        if path.suffix == ".json":
            raise InputError(f"{path}: parameters are written as YAML; end the name in .yaml")
        if path.exists() and path.stat().st_size:
            with path.open("rb") as file:
                if file.read(len(HEADING)) != HEADING.encode():
                    raise InputError(f"{path} is not a file that `learn` wrote; choose another -o")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
