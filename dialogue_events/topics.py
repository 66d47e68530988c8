"""The topic on which each event travels."""

from dataclasses import dataclass
from typing import Final

from dialogue_events import events


@dataclass(frozen=True)
class Topic:
    """Where and how one kind of event is published."""

    name: str
    """Relative to the namespace."""

    standard: str = ""
    """A standard message type. Without one, the type is the file in `msg/` named as the event."""

    latched: bool = False
    """Whether a node that starts late gets each publisher's last message."""

    stream: bool = False
    """Whether only the latest message matters, so that a subscriber may drop others."""


TOPICS: Final[dict[type[events.Event], Topic]] = {
    events.Acknowledgement: Topic("alert/acknowledge", "std_msgs/String"),
    events.Alert: Topic("alert"),
    events.Attention: Topic("robot/attention", "std_msgs/String"),
    events.Audio: Topic("audio"),
    events.Backlog: Topic("backlog", latched=True),
    events.Behaviour: Topic("behaviour"),
    events.BehaviourStatus: Topic("behaviour_status", latched=True),
    events.Belief: Topic("belief", latched=True),
    events.Choice: Topic("wizard/choice"),
    events.ControlMode: Topic("wizard/control_mode", "std_msgs/String"),
    events.Controls: Topic("wizard/controls", latched=True),
    events.Decision: Topic("decision", latched=True),
    events.Description: Topic("robot_description", "std_msgs/String", latched=True),
    events.DomainInUse: Topic("domain", "std_msgs/String", latched=True),
    events.Drafted: Topic("draft", "std_msgs/String"),
    events.Expectation: Topic("speech/expect", latched=True),
    events.Floor: Topic("floor", latched=True),
    events.Gaze: Topic("camera/gaze", "geometry_msgs/Point"),
    events.GoalReport: Topic("goal/report", "std_msgs/String"),
    events.GoalRequest: Topic("goal/request", "std_msgs/String"),
    events.Handover: Topic("handover", "std_msgs/String"),
    events.Health: Topic("health"),
    events.Image: Topic("camera/image_raw", "sensor_msgs/Image", stream=True),
    events.JointState: Topic("joint_states", "sensor_msgs/JointState"),
    events.Listening: Topic("speech/listening", "std_msgs/String", latched=True),
    events.NBest: Topic("speech/nbest"),
    events.Observation: Topic("observation"),
    events.Odometry: Topic("odom", "nav_msgs/Odometry"),
    events.OpenAlerts: Topic("alert/open", latched=True),
    events.OpenQuestion: Topic("question", "std_msgs/String", latched=True),
    events.Overlap: Topic("speech/overlap", "std_msgs/String"),
    events.Played: Topic("robot/played", "nao_dialogue/Audio"),
    events.PartialText: Topic("speech/partial", "std_msgs/String"),
    events.PolicyReply: Topic("policy/reply", "std_msgs/String"),
    events.PolicyRequest: Topic("policy/request", "std_msgs/String"),
    events.Reset: Topic("reset"),
    events.Retraction: Topic("behaviour/cancel", "std_msgs/String"),
    events.RobotSpeaking: Topic("robot_speaking", "std_msgs/Bool", latched=True),
    events.Roster: Topic("roster", latched=True),
    events.Said: Topic("robot/said", "std_msgs/String"),
    events.Session: Topic("wizard/session", latched=True),
    events.SpeechMarks: Topic("behaviour/marks", "std_msgs/String"),
    events.Stop: Topic("stop", "std_msgs/Empty"),
    events.SystemAct: Topic("system_act"),
    events.Tap: Topic("screen/tap", "std_msgs/String"),
    events.TaskStack: Topic("task_stack", latched=True),
    events.Thinking: Topic("thinking", "std_msgs/Bool"),
    events.TurnSummary: Topic("turn", latched=True),
    events.Typed: Topic("speech/text", "std_msgs/String"),
    events.TypedGuesses: Topic("speech/guesses", "std_msgs/String"),
    events.UserSpeaking: Topic("user_speaking", "std_msgs/Bool"),
    events.Decoding: Topic("speech/decoding", "std_msgs/Bool"),
    events.Utterance: Topic("speech/utterance"),
}
