"""What a conversation shows of the child in it: their names, and what they taught."""

from belief_state.model import Term, Value, likeliest, members, parse_value, show
from dialogue_events.events import Belief
from dialogue_events.recording import Recording

NAMING_VARIABLES = ("name", "player", "players")


def names_held(belief: Belief) -> set[str]:
    """Those by which a belief knows the user, or the players who are there or have left."""
    values = [likeliest(belief, variable) for variable in NAMING_VARIABLES]
    values += (topic(seat) for seat in members(likeliest(belief, "benched")))
    return {name for value in values for name in names_among(value)}


def names_among(value: Value) -> list[str]:
    """A name, or those in a list. A player who has given none is a term."""
    return [each for each in members(value) if each and isinstance(each, str)]


def names_given(recording: Recording) -> set[str]:
    """Those that the dialogue took for the user's and kept, or else that it understood."""
    beliefs = _beliefs(recording)
    given = (a for turn in recording.turns if turn.committed for a in turn.committed.assignments)
    names = {name for belief in beliefs for name in names_held(belief)}
    values = (parse_value(a.value) for a in given if a.variable in NAMING_VARIABLES)
    names |= {name for value in values for name in names_among(value)}
    names -= {"", *(written(likeliest(belief, "disowned")) for belief in beliefs)}
    if recording.turns:  # a name that one player took back may be that of another, who came later
        last = recording.turns[-1].belief
        names |= names_held(last) - {written(likeliest(last, "disowned"))}
    if names:
        return names
    acts = [each.understood[0].value for each in recording.revisions if each.understood]
    terms = (parse_value(act) for act in acts if act.startswith("Name("))
    return {written(term.arguments[0]) for term in terms if isinstance(term, Term)}


def taught_in(recording: Recording) -> set[Value]:
    """What the robot's acts were about and it did not know at the start, such as a new routine."""
    acts = (parse_value(turn.act) for turn in recording.turns)
    topics = {each for act in acts if isinstance(act, Term) for each in act.arguments}
    for start in _beliefs(recording)[:1]:
        values = (likeliest(start, each.variable) for each in start.marginals)
        topics -= {topic(each) for value in values for each in members(value)}
    return topics


def topic(value: Value) -> Value:
    """What a stored value is about, such as a routine's name."""
    return value.arguments[0] if isinstance(value, Term) else value


def _beliefs(recording: Recording) -> list[Belief]:
    first = (each.belief for each in recording.revisions if each.belief)
    return [*first, *(turn.belief for turn in recording.turns)]


def written(value: Value) -> str:
    """Text as it is, no text for `None`, and any other value in its written form."""
    return "" if value is None else value if isinstance(value, str) else show(value)
