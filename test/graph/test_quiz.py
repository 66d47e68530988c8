"""The quiz and the companion on a real graph."""

from spoken import write_spoken

from dialogue_events.events import NBest, SystemAct, TaskStack, Typed

FIGURE_3 = [
    "I am Peter",
    "Ask me questions",
    "Number two",
    "Maybe number three",
    "Now I want to ask you questions",
    "What does water become at the temperature of zero degrees?",
    "Your choices are: One, condensation. Two, ice. Three, steam.",
    "That is incorrect.",
    "The correct answer is number two.",
    "The next question is: through which breach did the Italian army entered into Rome in 1870?"
    " Your choices are: One, porta venezia. Two, porta pia. Three, porta pazienza."
    " Four, porta nuova. What is your choice?",
    "Let's stop playing.",
    "Yes",
]


def test_figure_3_spoken_makes_its_three_jumps(graph, tmp_path):
    (tmp_path / "bank.csv").write_text(
        "Question,A,B,C,D,Answer\n"
        "Which is magic?,Guitar,Drums,Violin,Flute,D\n"
        "Which canal?,Panama,Suez,,,A\n"
    )
    study = tmp_path / "study.yaml"
    study.write_text("version: 1\nimport: quiz\nquiz: {questions: bank.csv, order: [1, 2]}\n")
    # The synthetic voice pauses at a full stop for long enough to end a turn.
    sentences = (text.replace(". ", ", ").replace("? ", ", ") for text in FIGURE_3)
    # Any faster, and whether Whisper makes out "maybe number three" depends on the processor.
    sound = write_spoken(tmp_path / "peter.wav", *sentences, gap=2.5, words_a_minute=130)
    graph.run(study, f"input:={sound}")
    assert graph.process.wait(280) == 0
    heard = [nbest.hypotheses[0] for nbest in graph.all(NBest)]
    stacks = [each.subtasks[-1] for each in graph.all(TaskStack)]
    acts = [each.act for each in graph.all(SystemAct)]
    assert stacks == ["root", "robot_asks", "user_asks", "root"], heard
    assert {"Feedback(Retry)", "Feedback(Wrong)", "Request(Solution)"} <= set(acts), heard
    assert acts[-2:] == ["Express(Glad)", "Salutation(Closing)"], heard


def test_the_companion_resumes_its_question_after_exercise_and_a_restart(graph):
    def say(text, act):
        graph.send(Typed(text))
        return graph.wait(SystemAct, lambda each: each.act.startswith(act))

    graph.run("companion")
    graph.wait_met()
    asked = say("ask me questions", "Ask(1)")
    question = next(each.value for each in asked.assignments if each.variable == "question")
    assert say("lift your left arm", "ExecuteMove").chosen_by == "rule_policy"
    graph.kill("quiz_controller")
    assert question.strip('"') in say("back to the quiz", "Resume(1)").behaviour.text
    assert "Traceback" not in graph.output
