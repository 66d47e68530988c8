from dialogue_events.events import Belief, Cause, Hypothesis, NBest, Observation, Outcome
from dialogue_manager.core.backlog import Relay


def test_an_observation_that_arrives_after_a_later_utterance_is_still_offered():
    relay, seen = Relay(), Observation("face", (Outcome("Present", 1.0),), asked=10)
    relay.believe(Belief(cause=Cause("nbest", NBest((Hypothesis("hello", 1.0),), "a", asked=12))))
    relay.note(seen, 13)
    (backlog,) = relay.news(14)
    assert backlog.observations == (seen,)
