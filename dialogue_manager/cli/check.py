"""`nao-dialogue check`: finds the faults in a domain."""

import sys

from dialogue_manager.cli import _options as options


def command(
    scenario: options.Scenario,
    parameters: options.Parameters = "",
    motions: options.Motions = "",
    questions: options.Questions = "",
    language: options.Language = "",
) -> None:
    """Validate a domain or a study file, with all the files that it imports and names.

    With --language it also lists what that language lacks, and what it has that no longer exists.
    """
    from belief_state.formats import language_gaps, suspicions
    from belief_state.inference import Engine
    from belief_state.tracking import settled_domain
    from dialogue_manager.bringup.builders import check_stages, checked_motions
    from hrl_controller.quiz.settings import idle_settings

    settings = options.settings_from(
        domain=scenario, parameters=parameters, motions=motions, questions=questions,
        language=language,
    )  # fmt: skip
    for gap in language_gaps(settings.domain, settings.language):
        print(f"warning: {gap}", file=sys.stderr)
    domain = settled_domain(settings)
    checked_motions(settings, domain)
    check_stages(domain, settings)
    Engine(domain).understanding.check()
    for suspicion in dict.fromkeys([*domain.warnings, *suspicions(domain), *idle_settings(domain)]):
        print(f"warning: {suspicion}", file=sys.stderr)
    print(
        f"{scenario} is valid. Models: {len(domain.models)}, rules: {len(list(domain.rules()))},"
        f" parameters: {len(domain.parameters)}, wordings: {len(domain.wordings)}."
    )
