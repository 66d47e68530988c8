"""The example in a second language, by voice on the real graph."""

from spoken import write_spoken

from dialogue_events.events import Behaviour, NBest
from dialogue_events.paths import config_dir


def test_one_setting_makes_recogniser_and_encoder_german(graph, tmp_path):
    said = ["Heb den linken Arm", "Ich muss jetzt nach Hause gehen"]
    recording = write_spoken(tmp_path / "turnen.wav", *said, voice="de", words_a_minute=135)
    run = graph.run(config_dir() / "examples/turnen.yaml", f"input:={recording}")
    assert run.wait(180) == 0, graph.output
    _, moved, left = {each.id: each for each in graph.all(Behaviour)}.values()
    assert [step.moves for step in moved.steps] == [("LeftArmUp",)], graph.all(NBest)
    assert left.text == "Tschüss!", graph.all(NBest)
