"""The plain events that components exchange.

An event that travels as a message of this package has the name and fields of its file in `msg/`.
Values and acts are terms in their written form, such as `RequestMove(LeftArmUp)`.
A field `asked` is the time at which an input was given, or 0 if that is not known. It is what
orders a request and a Stop, however late either arrives.
"""

from dataclasses import dataclass, field
from typing import Any, Final

from dialogue_events.deferred import Deferrable, deferring

WAIT: Final = "Wait"
"""The act of doing nothing."""

ALERTS: Final = "alerts"
"""In whose name the manager decides about a call for help. That overrules every policy."""

NOD: Final = "nod"
FILLER: Final = "filler"


def _time() -> Any:
    return field(default=0.0, compare=False)


class Event:
    """Base of everything that a component takes or returns."""

    __slots__ = ()


# Time and life cycle


@dataclass(frozen=True, slots=True)
class Tick(Event):
    """The time, in seconds. One precedes every other event, and more come while nothing happens."""

    now: float
    since: float = 0.0  # undated input is no older than this; before `now` just after a stall
    away: float = 0.0  # seconds for which the node has just stood still
    simulated: float | None = None  # under `use_sim_time`, the seconds of /clock since the last


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """The component's input is used up, which ends the run."""


@dataclass(frozen=True, slots=True)
class Detail:
    """One named fact in a node's health."""

    key: str
    value: str


@dataclass(frozen=True, slots=True)
class Health(Event):
    """A node's heartbeat. Its `incarnation` changes each time the node starts."""

    node: str = ""
    incarnation: str = ""
    level: str = "ok"  # starting, ok, warning or error
    message: str = ""
    details: tuple[Detail, ...] = ()


@dataclass(frozen=True, slots=True)
class Roster(Event):
    """The incarnations of the nodes that the dialogue needs, sent once all are ready."""

    incarnations: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Reset(Event):
    """Start a new conversation."""

    participant: str = ""
    condition: str = ""
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class Handover(Event):
    """A run's last belief as JSON, for a tracker that has lost its checkpoint."""

    belief: str


@dataclass(frozen=True, slots=True)
class Stop(Event):
    """Halt speech and motion."""

    asked: float = _time()


# Input


@dataclass(frozen=True, slots=True)
class Typed(Event):
    """An utterance that was typed."""

    text: str
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class TypedGuesses(Event):
    """An N-best list that was typed, as in `yes (0.6) | chess (0.3)`."""

    text: str
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One thing that the user may have said, and how likely that is."""

    text: str
    probability: float


@dataclass(frozen=True, slots=True)
class NBest(Event):
    """What an utterance may have been. Missing probability means "none of these".

    The `id` may be empty. A list that has one is taken once, however often it is sent.
    """

    hypotheses: tuple[Hypothesis, ...] = ()
    id: str = ""
    asked: float = _time()
    speaker: str = ""  # an id for whoever spoke; empty if that is not known


@dataclass(frozen=True, slots=True)
class Tap(Event):
    """An answer from a player's screen, to what this revision showed. It travels as JSON."""

    epoch: int = 0
    revision: int = 0
    text: str = ""  # on the button, or as typed
    act: str = ""  # the button's; empty for typed words
    speaker: str = ""
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class Outcome:
    """One value that an observed variable may have, and how likely that is."""

    value: str
    probability: float


@dataclass(frozen=True, slots=True)
class Observation(Event):
    """A variable's new value. Missing probability goes to `None`."""

    variable: str = ""
    values: tuple[Outcome, ...] = ()
    revision: int = 0  # if not 0, it answers that revision, and is dropped once another follows
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class Backlog(Event):
    """Input that no belief has answered yet, for a tracker that was away."""

    utterances: tuple[NBest, ...] = ()
    observations: tuple[Observation, ...] = ()
    stopped: float = 0.0  # when a Stop was given; 0 if there is none to answer


@dataclass(frozen=True, slots=True)
class Audio(Event):
    """Mono samples from the robot's microphone, 16-bit little-endian."""

    rate: int = 16000
    samples: bytes = b""


@dataclass(frozen=True, slots=True)
class Utterance(Event):
    """The sound behind the N-best list with this `id`: mono, 16-bit little-endian."""

    id: str = ""
    rate: int = 16000
    samples: bytes = b""


@dataclass(frozen=True, slots=True)
class Listening(Event):
    """The microphone: `auto`, `muted`, or `open` even while the robot speaks."""

    mode: str = "auto"


@dataclass(frozen=True, slots=True)
class UserSpeaking(Event):
    """True from the start of an utterance until it is decoded or discarded."""

    active: bool


@dataclass(frozen=True, slots=True)
class Decoding(Event):
    """True from a pause in an utterance until it is decoded or the speaker goes on."""

    active: bool


@dataclass(frozen=True, slots=True)
class PartialText(Event):
    """The words of the utterance under way, which may still change. Empty once it is over."""

    text: str


@dataclass(frozen=True, slots=True)
class Expectation(Event):
    """Phrases that the dialogue thinks likely next."""

    phrases: tuple[str, ...] = ()
    pause: float = 0.0  # seconds of silence to allow inside a long utterance; 0 for the usual


# The robot


@dataclass(frozen=True, slots=True)
class Step:
    """Moves that are made at the same time."""

    moves: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Behaviour(Event):
    """Words with a gesture and an eye colour, and commanded steps. Any part may be empty."""

    id: str = ""
    issued: float = 0.0
    text: str = ""
    steps: tuple[Step, ...] = ()
    gesture: str = ""
    eyes: str = ""
    asked: float = _time()  # of the request behind it
    rate: float = 0.0  # of speech, as a multiple of the domain's; 0 for the same
    volume: float = 0.0  # likewise


@dataclass(frozen=True, slots=True)
class SpeechMarks(Event):
    """As JSON, the gestures and pauses among the words of a behaviour that is about to come."""

    record: str


@dataclass(frozen=True, slots=True)
class BehaviourStatus(Event):
    """How a behaviour ended."""

    id: str = ""
    outcome: str = "Done"  # Done, Stopped or Failed
    reason: str = ""  # for Failed, a name such as Seated; for Stopped, Dropped or nothing
    steps_done: int = 0
    posture: str = ""  # Stand, Sit or Crouch; empty if the behaviour left it as it was


@dataclass(frozen=True, slots=True)
class Attention(Event):
    """A `nod` or a `filler`, for the robot to make if it is idle."""

    sign: str


@dataclass(frozen=True, slots=True)
class Said(Event):
    """An utterance of the robot, as it starts."""

    text: str


@dataclass(frozen=True, slots=True)
class RobotSpeaking(Event):
    """The robot's speech has begun or ended."""

    active: bool


@dataclass(frozen=True, slots=True)
class Played(Event):
    """Sound on its way to the speaker: mono, 16-bit little-endian. With none, it has broken off."""

    rate: int = 16000
    samples: bytes = b""


@dataclass(frozen=True, slots=True)
class Overlap(Event):
    """Someone speaks over the robot. It is to `hold` its words, then to `resume` or `yield`."""

    response: str


@dataclass(frozen=True, slots=True)
class JointState(Event):
    """Where each of the robot's joints is, in radians."""

    names: tuple[str, ...]
    positions: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Odometry(Event):
    """The torso's pose relative to the floor where the robot started, in metres and radians."""

    x: float
    y: float
    z: float
    pitch: float
    yaw: float


@dataclass(frozen=True, slots=True)
class Description(Event):
    """The robot's links and joints, as URDF."""

    urdf: str


@dataclass(frozen=True, slots=True)
class Image(Event):
    """A picture from the robot's camera: rows of equal length, from the top."""

    width: int
    height: int
    encoding: str
    pixels: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Watched(Event):
    """Whether anyone subscribes to the images that this node sends. It travels on no topic."""

    active: bool


@dataclass(frozen=True, slots=True)
class Gaze(Event):
    """A point of the camera's picture to look at, from 0, 0 at its top left to 1, 1."""

    across: float
    down: float


# Reasoning


@dataclass(frozen=True, slots=True)
class Assignment:
    """A value that an act gives to a variable once it is committed."""

    variable: str
    value: str


@dataclass(frozen=True, slots=True)
class SystemAct(Event):
    """The one act committed in answer to a revision, with all that goes with it."""

    epoch: int = 0
    revision: int = 0
    act: str = ""
    assignments: tuple[Assignment, ...] = ()
    behaviour: Behaviour = Behaviour()
    chosen_by: str = ""  # a controller's name, or wizard


@dataclass(frozen=True, slots=True)
class Floor(Event):
    """The answer to a revision for which no act is committed: whose turn it is."""

    epoch: int = 0
    revision: int = 0
    holder: str = "user"  # user, robot or wizard
    heard: str = ""  # the id of the last utterance that was dealt with


@dataclass(frozen=True, slots=True)
class Interpretation:
    """An act that one understander took one hypothesis to mean.

    With no act, the understander passed, or else failed for the `reason` given.
    """

    text: str = ""  # the hypothesis
    act: str = ""
    probability: float = 1.0  # if those were the words, and before any prediction is weighed
    reason: str = ""
    understander: str = ""  # its name


@dataclass(frozen=True, slots=True)
class Cause:
    """The event behind a revision. Only the field that `kind` names is filled in.

    An input that waited also has, under `unheard` in `act.assignments`, the acts begun meanwhile.
    """

    kind: str = "start"  # start, nbest, observation, act or status
    nbest: NBest = NBest()
    observation: Observation = Observation()
    act: SystemAct = SystemAct()
    status: BehaviourStatus = BehaviourStatus()
    interpretations: tuple[Interpretation, ...] = ()  # what the understanders made of an utterance


@dataclass(frozen=True, slots=True)
class Marginal:
    """One variable's values, likeliest first."""

    variable: str
    values: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """One combination of values for a factor's variables, and its probability."""

    values: tuple[str, ...]
    probability: float


@dataclass(frozen=True, slots=True)
class Factor:
    """The joint distribution of variables that are correlated."""

    variables: tuple[str, ...]
    rows: tuple[Row, ...]


@deferring("marginals", "factors")
@dataclass(frozen=True, slots=True)
class Belief(Event, Deferrable):
    """One revision of the dialogue's state.

    A variable with no marginal is `None`, and one that is in no factor is independent of the rest.
    """

    epoch: int = 0
    revision: int = 0
    turn: int = 0  # acts committed in this conversation
    cause: Cause = Cause()
    changed: tuple[str, ...] = ()
    subtask: str = ""
    confidence: float = 0.0  # probability of the likeliest act in the user's last turn
    marginals: tuple[Marginal, ...] = ()
    factors: tuple[Factor, ...] = ()
    performing: Behaviour = Behaviour()  # has no id when the robot is free
    asked: float = _time()  # of the request that it follows from
    speaker: str = ""  # of the user's last utterance; empty if that is not known


@dataclass(frozen=True, slots=True)
class Thinking(Event):
    """True while the dialogue waits for a slow understander or for an action."""

    active: bool


@dataclass(frozen=True, slots=True)
class Reason:
    """What one case of a rule, or one learnt value, adds to an act's utility."""

    rule: str
    case: int = 0  # counted from 1
    condition: str = ""
    bindings: tuple[Assignment, ...] = ()
    probability: float = 1.0
    contribution: float = 0.0


@deferring("reasons")
@dataclass(frozen=True, slots=True)
class Candidate(Deferrable):
    """An act that a policy proposes, with its worth and the reasons for that."""

    act: str
    utility: float = 0.0
    reasons: tuple[Reason, ...] = ()
    assignments: tuple[Assignment, ...] = ()


@dataclass(frozen=True, slots=True)
class Decision(Event):
    """A controller's proposals for a revision, best first. Only an `active` one counts."""

    epoch: int = 0
    revision: int = 0
    controller: str = ""
    active: bool = True
    candidates: tuple[Candidate, ...] = ()


@dataclass(frozen=True, slots=True)
class PolicyRequest(Event):
    """As JSON, an act that a wizard chose, for the policies to say what goes with it."""

    record: str


@dataclass(frozen=True, slots=True)
class PolicyReply(Event):
    """As JSON, one policy's assignments for that act, or why it cannot be done."""

    record: str


@dataclass(frozen=True, slots=True)
class Drafted(Event):
    """As JSON, a reply that is worked out while the user may still go on. It commits nothing."""

    record: str


@dataclass(frozen=True, slots=True)
class TaskStack(Event):
    """The subtasks under way, bottom first."""

    subtasks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class OpenQuestion(Event):
    """The open question on one line and each choice on another; empty if there is none."""

    lines: str = ""


@deferring()
@dataclass(frozen=True, slots=True)
class TurnSummary(Event, Deferrable):
    """One turn at a glance. It is sent again, with the same `number`, if an act is added."""

    number: int = 0
    trigger: str = ""
    heard: str = ""
    understood: str = ""
    understood_why: str = ""
    chosen: str = ""
    chosen_by: str = ""
    chosen_why: str = ""
    runner_up: str = ""
    said: str = ""
    heard_confidence: float = 0.0
    understood_confidence: float = 0.0
    utility: float = 0.0
    margin: float = 0.0
    latency: float = _time()
    epoch: int = 0
    revision: int = 0


# Goals of the actions `say`, `perform` and `ask`


@dataclass(frozen=True, slots=True)
class GoalRequest(Event):
    """As JSON, the first goal in the queue. It is sent again for as long as it is wanted."""

    record: str


@dataclass(frozen=True, slots=True)
class GoalReport(Event):
    """As JSON, how far that goal has come."""

    record: str


@dataclass(frozen=True, slots=True)
class Retraction(Event):
    """End the behaviour with this id, or never begin it. Unlike a Stop, it voids nothing else."""

    id: str


@dataclass(frozen=True, slots=True)
class DomainInUse(Event):
    """The scenario or file that the manager has loaded."""

    name: str


# Calls for help


@dataclass(frozen=True, slots=True)
class Alert(Event):
    """The user needs an adult. One that is sent again has the same `id`."""

    id: str = ""
    time: float = 0.0
    kind: str = ""  # one of the domain's, such as Pain
    text: str = ""  # what was heard; empty if a wizard gave the act


@dataclass(frozen=True, slots=True)
class OpenAlerts(Event):
    """The alerts that nobody has acknowledged, oldest first."""

    alerts: tuple[Alert, ...] = ()


@dataclass(frozen=True, slots=True)
class Acknowledgement(Event):
    """An adult has seen the alert with this id."""

    id: str


# The wizard


@dataclass(frozen=True, slots=True)
class Controls(Event):
    """How the operator has set the console."""

    control: str = "autonomous"  # autonomous, suggest or wizard
    role: str = "robot"  # whose acts the wizard chooses: robot, user or both
    suggestions_hidden: bool = False
    muted: bool = False
    held_open: bool = False  # the microphone, while a key is down
    attended: bool = False  # whether a browser is connected
    state: str = "running"  # running, paused or ended
    run: int = 0  # a change starts a new conversation with the two codes below
    participant: str = ""
    condition: str = ""


@dataclass(frozen=True, slots=True)
class ControlMode(Event):
    """The control mode that the manager was set to, for the console to take up."""

    control: str


@dataclass(frozen=True, slots=True)
class Adjustment(Event):
    """Someone has set one of the manager's parameters. It travels on no topic."""

    change: ControlMode | Observation


@dataclass(frozen=True, slots=True)
class Choice(Event):
    """An act that the wizard chose while looking at a revision."""

    epoch: int = 0
    revision: int = 0
    role: str = "robot"  # whose act it is: robot or user
    act: str = ""
    asked: float = _time()


@dataclass(frozen=True, slots=True)
class Session(Event):
    """What the manager asks of the wizard, and the controls that it goes by."""

    controls: Controls = Controls()
    awaiting: str = ""  # whose act the wizard is to choose: robot, user or empty
    countdown: float = 0.0  # seconds until the suggestion goes ahead
    frozen: bool = False  # whether the timers stand still
    queued: tuple[str, ...] = ()  # chosen acts that wait their turn
    refusals: int = 0  # how many choices were not carried out
    refusal: str = ""  # why the last of them was not
    recording: str = ""  # the file that is being written
