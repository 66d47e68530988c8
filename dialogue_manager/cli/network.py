"""`nao-dialogue network`: the ground Bayesian network of a turn."""

from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError, hint
from dialogue_events.events import Belief
from dialogue_manager.cli import _options as options


def command(
    scenario: options.Scenario,
    lines: Annotated[list[str] | None, typer.Argument(help="Input as for chat.")] = None,
    model: Annotated[str, typer.Option(help="A model's name; by default, the policy.")] = "",
    output: Annotated[
        list[Path] | None,
        typer.Option("--output", "-o", help="A .png, .svg, .pdf, .dot, .bif or .xml file."),
    ] = None,
    parameters: options.Parameters = "",
    language: options.Language = "",
) -> None:
    """Print, draw or export the network that answers the last line, or the opening."""
    from belief_state.inference import Engine, Network, describe_network, write_network
    from belief_state.model import TooLargeError
    from belief_state.understanding import Hearing
    from dialogue_manager.cli._chat_lines import play
    from dialogue_manager.conversation import Conversation

    settings = options.settings_from(domain=scenario, parameters=parameters, language=language)
    conversation = Conversation(settings, remember=False, runs=None)
    domain = conversation.domain
    models = {each.name: list(each.rules) for each in domain.models}
    if model and model not in models:
        raise InputError(f"{scenario} has no model '{model}'{hint(model, models)}")
    turn = [conversation.opening, *(play(conversation, line) for line in lines or ())][-1]
    belief = next(iter(turn.all(Belief)), turn.final)
    rules = models[model] if model else [rule for rule in domain.rules() if rule.decides]
    engine, state = Engine(domain), domain.notation.read(belief)
    if rules and rules[0] is domain.understanding:
        rules[0] = engine.understanding.read(state, Hearing(recorded=belief.cause.interpretations))
    try:
        ground = engine.ground(state, rules)
        network = Network(state, ground, engine.constants(state, rules), complete=True)
    except TooLargeError:
        raise InputError("the network is too large to write out; choose one --model") from None
    if not network.nodes:
        raise InputError("no rule fires here; give an utterance, or choose another --model")
    for path in output or ():
        write_network(network, path)
    if not output:
        print("\n".join(describe_network(network)))
