"""A typed N-best list and the summary of its turn, through real rclpy."""

from domains import write_domain
from graph.harness import Graph

from dialogue_events.events import Behaviour, Floor, TurnSummary, TypedGuesses

CAFE = """
    understanding: [{act: Tea, has: tea}]
    models:
      policy:
        trigger: a_u
        rules:
          serve:
            - if: a_u == Tea
              utility: {Serve: 2}
    acts: {Serve: Here.}
"""


def test_a_tool_that_comes_after_the_turn_finds_its_summary(graph):
    graph.run(write_domain(graph.folder, CAFE))
    graph.wait_ready()
    graph.wait(TurnSummary, since=0)
    graph.send(TypedGuesses("tea | sea"))
    graph.wait_output("speech/guesses: give each its probability")
    graph.send(TypedGuesses("tea (0.6) | sea (30%)"))
    revision = graph.wait(Behaviour).id.partition("-")[2]
    graph.wait(Floor, lambda floor: floor.holder == "user" and floor.revision > int(revision))
    with Graph(graph.folder, listens=[TurnSummary], beside=graph) as late:
        summary = late.wait(TurnSummary)
    assert (summary.heard, summary.understood) == ("tea (0.6) | sea (0.3)", "Tea (0.6)")
    assert (summary.chosen, summary.said, summary.utility) == ("Serve", "Here.", 1.2)
    assert summary.latency > 0
    assert [each.trigger for each in graph.all(TurnSummary)] == ["start", "speech"]
