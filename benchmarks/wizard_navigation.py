"""Agreement with a real wizard who steered a NAO, by the rules in domains/navigation.yaml.

wizard_navigation.py FOLDER [--plot FILE]           leave one dialogue out
wizard_navigation.py --train FILE... --predict FILE
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from belief_state import BeliefState, Update, Value, load_domain, parse_value, show
from belief_state.learning.evaluation import Experiment, by_dialogue, policy_inputs
from belief_state.learning.example_finder import choice
from belief_state.learning.examples import WizardChoice, best_acts
from belief_state.learning.methods import learn
from belief_state.learning.tracing import Tracer
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT
from dialogue_manager.training.evaluation import check_picture, report

DOMAIN = Path(__file__).resolve().parent / "domains" / "navigation.yaml"
READ = ("a_u", "a_m", "perceived", "carried", "motion")

_SPELLING = {name.lower(): name for name in ("RedObj", "BlueObj", "AtFeet", "True", "False")}


def read_value(text: str | None) -> Value:
    """The files come from a system in which letter case does not count."""
    return parse_value(re.sub(r"\w+", lambda word: _SPELLING.get(word[0], word[0]), text or "None"))


def read_choices(tracer: Tracer, path: Path) -> Iterator[WizardChoice]:
    for row in ElementTree.parse(path).iter("data"):
        state = BeliefState({"perceived": (), "carried": ()})
        for variable in row.iterfind("state/variable"):
            if (name := variable.get("id", "")) in READ:
                values: dict[Value, float] = {}
                for each in variable.iter("value"):
                    value = read_value(each.text)
                    values[value] = values.get(value, 0.0) + float(each.get("prob", 1))
                state = state.observe(name, values)
        act = read_value(row.findtext("output/variable/value")) or WAIT
        yield choice(tracer, Update(state, ("a_u",)), show(act), str(path))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, nargs="?", help="holds the dialogues' XML files")
    parser.add_argument("--train", type=Path, nargs="+")
    parser.add_argument("--predict", type=Path, help="print one act for each of its rows")
    parser.add_argument("--method", choices=("batch", "online"), default="batch")
    parser.add_argument("--inputs", nargs="+", choices=READ, help="those of the baselines")
    parser.add_argument("--plot", type=Path, help="draw the learning curves")
    given = parser.parse_args()
    if bool(given.folder) == bool(given.train) or bool(given.train) != bool(given.predict):
        parser.error("give a folder, or both --train and --predict")
    check_picture(given.plot)
    tracer, files = Tracer(load_domain(DOMAIN)), given.train or sorted(given.folder.glob("*.xml"))
    choices = [each for path in files for each in read_choices(tracer, path)]
    if given.predict:
        sample = learn(tracer, choices, given.method).sample(200, 0)
        for act in best_acts(list(read_choices(tracer, given.predict)), sample):
            print("None" if act == WAIT else act.replace(", ", ","))
    else:
        folds = by_dialogue(choices, len(files), 0)
        inputs = given.inputs or policy_inputs(tracer.domain)
        print(*report(Experiment(tracer, folds, inputs, given.method), given.plot), sep="\n\n")


if __name__ == "__main__":
    try:
        main()
    except (InputError, OSError, ElementTree.ParseError) as error:
        print(f"wizard_navigation: {error}", file=sys.stderr)
        sys.exit(2)
