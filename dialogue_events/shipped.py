"""The stages that come with this project, registered as a lab's own would be."""

from dialogue_events.plugins import register

# Recognisers, voices and robots
register("recogniser", "auto", "speech_io.models:AUTO")
register("recogniser", "vosk", "speech_io.models:VOSK")
register("recogniser", "whisper", "speech_io.models:WHISPER")
register("voice", "pyttsx3", "speech_io.synthesis:Pyttsx3Voice")
register("voice", "piper", "speech_io.piper_voice:PiperVoice")
register("robot", "sim", "nao_bridge.sim.simulator:make_simulator")
register("robot", "naoqi", "nao_bridge.naoqi.nao:Nao")

# Understanders
register("understander", "distress", "belief_state.understanding.distress:Distress")
register("understander", "patterns", "belief_state.understanding.understanders:Patterns")
register("understander", "mentions", "belief_state.understanding.understanders:Mentions")
register("understander", "parts", "belief_state.understanding.parts:Parts")
register("understander", "close_examples", "belief_state.understanding.understanders:CloseExamples")
register("understander", "fallbacks", "belief_state.understanding.understanders:Fallbacks")
register("understander", "examples", "belief_state.understanding.understanders:Examples")

# Policies and generators
register("policy", "rule_policy", "dialogue_manager.policies.rule_policy:RulePolicy")
register("policy", "quiz_controller", "hrl_controller.quiz.controller:QuizController")
register("generator", "templates", "dialogue_manager.core.templates:TemplateGenerator")
