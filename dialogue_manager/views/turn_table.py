"""The text of rqt's Last Turn panel."""

from html import escape

from dialogue_events.events import TurnSummary


def as_html(turn: TurnSummary) -> str:
    """A row for each step from the user's words to the robot's, from the event or its message."""
    rows = {
        "Turn": f"{turn.number}, begun by {turn.trigger} and answered in {turn.latency:.3f} s",
        "Heard": turn.heard,
        "Understood": turn.understood,
        "Found by": turn.understood_why,
        "Chosen": turn.chosen,
        "Chosen by": f"{turn.chosen_by}, with utility {turn.utility:+.2f}",
        "Because": turn.chosen_why.replace("; ", "\n"),
        "Runner-up": turn.runner_up,
        "Said": turn.said,
    }
    cells = (
        f'<tr><th align="left" width="110">{caption}</th><td>{escape(text)}</td></tr>'
        for caption, text in rows.items()
    )
    return f'<table cellpadding="4">{"".join(cells)}</table>'.replace("\n", "<br>")
