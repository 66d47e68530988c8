# What people say when they teach. The first entry that fits wins.
version: 1
import: common

words:
  same:
    forward: [forwards]
    backward: [backwards]
    meters: [meter, metre, metres]
    your: [you're, ur]
    turn: [turned]

phrases:
  side: {Left: left, Right: right}
  toward:
    S: "[to|towards|toward] [the|your] {S:side} [side]"
  arm:
    S + Arm: "[your|the] {S:side} (arm|hand|one)"
    BothArms:
      - both [of] [your|the] (arms|hands)
      - "[your|the] [two] (arms|hands)"
      - "[your] left and [your] right (arm|arms|hand|hands)"
      - them|them both|both of them
  which:
    A: "{A:arm}"
    S + Arm: "[the|your] {S:side}"
    BothArms: both
  raise: [lift, raise, lifting, raising, lift up, raise up, put up, hold up]
  lower: [lower, lowering, drop, put down, bring down, relax, rest]
  put: [move, put, hold, bring, stretch, extend, point, reach, stick, swing, push, get, keep]
  way:
    Up: "[straight|way|all the way|a bit|a little] (up|upward|upwards|high|higher) [high|in the air]|in the air|(above|over) your head"
    Down: "[back|all the way] (down|downward|downwards) [again]|by your (side|sides)"
    Forward: "[out|straight] (forward|ahead|in front [of you]|to the front)"
    Side: "[out] (to the|to your|to one) (side|sides)|sideways|out|out wide|wide|apart|[out] to the <side>"
  go: [step, go, walk, move, come, sidestep, shuffle, stepping, walking]
  heading:
    Forward: forward|ahead|straight [ahead|on]|closer|here|(to|towards|toward) me
    Backward: backward|back|away
    S: "{S:toward}|sideways {S:toward}"
  gaze:
    S: "{S:toward}"
    Up: "[straight] (up|upward|upwards)|[up] at the (ceiling|sky)"
    Down: down|downward|downwards|[down] at (the floor|the ground|your feet)
    Forward: "[straight] (forward|ahead)|straight [on]|at me|[back] to the (front|middle|centre|center)"
  amount: [a bit, a little, a little bit, slightly, slowly, some more, a bit more, "<number> meters", (ninety|90) degrees]

  move:
    OpenHands: open [up] [both [of]] [your|the] (hands|hand|fingers|fists)|hands open|spread your fingers
    CloseHands: (close|shut|clench) [both [of]] [your|the] (hands|hand|fingers|fists)|make (a fist|fists)
    A + D:
      - "[<put>|<raise>|<lower>] {A:arm} {D:way}"
      - <put> {D:way} {A:arm}
    A + Up: <raise> {A:arm}
    A + Down: <lower> {A:arm}
    A + Forward: (extend|reach out|reach with|hold out) {A:arm}
    A + Side: (spread|spread out|stretch out) {A:arm}
    BothArmsSide: open [both [of]] [your|the] arms
    S + ArmSide: open [your|the] {S:side} arm
    Head + D:
      - (look|looking) {D:gaze}
      - "[turn|turning|move|tilt|put|point|rotate|lift|raise|lower] [your|the] head {D:gaze}"
    HeadUp: <raise> [your|the] (head|chin)
    HeadDown: (<lower>|bow) [your|the] (head|chin) [down]
    HeadForward: (straighten|centre|center) [your|the] head|face (me|forward|the front)
    Step + D:
      - <go> [<amount>] {D:heading}
      - "[take|make|do|<go>] (a|one|another|1) [small|little|big] step {D:heading}"
      - <go> {D:heading} (a|one|1) step
    StepBackward: back up|reverse
    Turn + S: (turn|turning|rotate|spin|face) [yourself|your body] [<amount>] {S:toward}|[make|take|do] [a] {S:side} turn
    TurnAround: (turn|turning|spin|rotate) [yourself|all the way] (around|round|about|back|180 degrees)|about turn|face the other way
    Stand: (stand|standing) [back] [up] [straight]|get [back] up|rise|[get] on your feet
    Sit: (sit|sitting) [back] [down] [on the floor]|(have|take) a seat
    Crouch: (crouch|kneel|squat|duck) [down]|bend (your knees|down)|(get|go) [down] on your knees|get down
    LeftWave: wave [with] (your|the) left (hand|arm) [at me|to me|hello|hi|goodbye|bye]
    Wave: wave [[with] your [right] (hand|arm)] [at me|to me|hello|hi|goodbye|bye]|(give me|give us|do) a wave
    Bow: bow [down] [to me]|(take|make|do|give me) a bow

  # A step is one move, or a list of moves to make together.
  together: [at the same time, at once, together, simultaneously]
  step:
    M: "{M:move} [<amount>]"
    "[M, N]":
      - "{M:move} and {N:move} <together>"
      - "{M:move} (while [you]|as you|and at the same time|and simultaneously) {N:move}"
    "[A + Up, B + Up]": <raise> {A:arm} (and {B:arm} <together>|at the same time as {B:arm})
    "[A + Down, B + Down]": <lower> {A:arm} and {B:arm} <together>
  then: [and, then, and then, after that, and after that, next, and next, and finally, and now, and also]
  times:
    2: twice
    N: "{N:few} times"
  steps:
    "[S]": "{S:step} [again]"
    "[S] * N": "{S:step} {N:times}"
    "[Step + D] * N":
      - "[take|make|do|<go>] {N:few} [small|little|big] steps {D:heading}"
      - <go> {D:heading} {N:few} steps
    "[A + Up, B + Up]": <raise> {A:arm} <then> {B:arm}
    "[A + Down, B + Down]": <lower> {A:arm} <then> {B:arm}
    "[A + Up, A + Down]": <raise> {A:arm} <then> (lower|drop|put) (it|them) [back] [down] [again]
  several:
    S: "{S:steps}"
    S + R: "{S:steps} [<then>] {R:several}"
  request:
    M: "[<lead>] {M:move} [<amount>] [again] [<tail>]"
    S: "[<lead>] {S:several} [<tail>]"

  objection:
    - (<refusal>|not that one|sorry|oops|wait|i said|i meant|i mean) [<objection>]
  doing: moving|waving|bowing|walking|turning|stepping|dancing|spinning|looking|lifting|raising|lowering|sitting|standing|crouching|kneeling|doing
  refusing: <refusal>|<negation>|<denial>
  forbidding:
    F: (<negation>|instead of|rather than) [you|ever] {F:step}
    "[]": <negation> move
  instead:
    M:
      - "[but] [instead|just|only|you should|i want you to|i said] {M:move} [<amount>] [instead] [<tail>]"
      - "[but] [instead|just|only|you should|i want you to|i said] {M:several} [instead] [<tail>]"
      - "[but|instead] [and] {M:request} instead"
      - but {M:request}
  other:
    Way: "[the] (other|opposite) (way|direction) [round|around]|the opposite|[the] wrong (way|direction)"
    Arm: "[the|your] (other|wrong) (arm|hand)"
    Side: "[the|your] other (one|side|left|right)|[the] wrong (one|side)"
  sided:
    "[S, Arm]": "[to] [the|your] {S:side} (arm|hand)"
    "[S, Side]": "[to] [the|your] {S:side} (one|side)"

  near: # the closest move to what is not quite a request for it
    StepForward: walk|take a step
    TurnAround: spin
    OpenHands: open [your|the] <side> (hand|fist)
    CloseHands: (close|shut|clench) [your|the] <side> (hand|fist)
  # A request that breaks off has only such words after its verb.
  verb: <raise>|<lower>|<put>|<go>|turn|rotate|tilt|look|face|open|close|shut|spread|bend|take|make|give
  loose:
    - (your|the|a|an|another|both|of|to|towards|at|in|on|with|me|yourself|straight|out|all|way) [<loose>]
    - (<side>|<few>|<amount>|arm|arms|hand|hands|head|small|little|big|step|steps) [<loose>]
  # What the robot has no move for.
  other_part: >-
    leg|legs|foot|toe|toes|knee|ankle|ankles|heel|heels|thigh|hip|hips|bum|bottom|tummy|belly|chest|shoulder|shoulders|elbow|elbows|wrist|wrists|finger|thumb|thumbs|neck|eye|eyes|eyebrow|eyebrows|ear|ears|nose|mouth|tongue|tail|wing|wings|<side> feet
  speed: faster|slower|quicker|quickly|fast|slow|more slowly|hurry|speed
  somebody: i|i'm|we|he|she|they|my|what|how|why|when|where|who
  ceasing:
    - stop|stopped|stopping|halt|freeze|still|wait|pause|hold|whoa|woah|enough|quit|cease|end|off|out|<refusing>
    - cancel|abort|terminate|discontinue|suspend|exit|scrap|scratch|skip|nix|belay|void|kill|delete|undo|dismiss
    - disregard|ignore|forget|nevermind|(drop|leave|zip) (it|that)|take back|silent|silence|quiet|hush|shush|shh|shut|break|rest
  routine: [routine, sequence, dance, movement, exercise]
  this: [this, that, it, "(this|that|the) [whole] <routine>", these moves]

understanding:
  # Routines come first, since their names may be any words.
  - act: NameRoutine(lower(N))
    if: not N matches "off"
    matches:
      - "[<lead>|we|we'll] (call|name) <this> [the] {N}"
      - "[<lead>] (remember|save|store|keep) <this> as [the] {N}"
      - "[<lead>] (<this> is|that's|it's) called [the] {N}"
      - "[<lead>] (this is|that is|that's|that was) (the|our|my) {N} (routine|sequence|dance)"
  - act: RequestRoutine(N)
    if: u_u has "do|show|perform|demonstrate|run|play|repeat" and Routine(N, _) in routines
    matches: "[<lead>] (do|show [me|us]|perform|demonstrate|run|play|repeat) [the|your|my|our] [<routine>] {N} [again] [<tail>]"
  - act: RequestRoutine(N)
    if: u_u has "<routine>" and Routine(N, _) in routines
    matches: "[<lead>] (do|show [me|us]|perform|demonstrate|run|play|repeat) [the|your|my|our] {N} <routine> [<tail>]"
  - act: ForgetRoutine(N)
    if: u_u has "forget|delete|remove|erase" and Routine(N, _) in routines
    matches: "[<lead>] (forget [about]|delete|remove|erase) [the|your|my|our] [<routine>] {N} [<routine>] [<tail>]"
  - act: ListRoutines
    has:
      - (what|which) (routines|sequences|dances)|(list|tell me|name) [all] [your|the] (routines|sequences|dances)
      - what (have you|did you) (learnt|learned|learn)|what do you (know|remember)

  - act: RequestImpossible(Clash)
    if: >-
      u_u has "<raise> (<arm>|[your|the] head) {D:way}" and D == Down
      or u_u has "<lower> (<arm>|[your|the] head) {D:way}" and D == Up
  - act: Stop
    matches: "[<lead>|no] ((don't|do not) move|no [more] moving) [<tail>]"
  - act: Forbid
    has: no [more] <doing>
  - act: Unfinished # an arm may be about to follow
    matches: "[<lead>] [<several> [<then>]] move (your|the) <side>"
  - act: RequestMove(M)
    matches: "{M:request}"
  - act: Forbid # one move, although "don't bow your head down" could be cut into two
    matches:
      - "[<lead>|<objection>] <forbidding> [<tail>]"
      - "[<lead>|<objection>] <forbidding> (<arm>|[your|the] head|back up) *"
  - act: RequestMove(M)
    if: >-
      (u_u matches "[<lead>] {F:forbidding} [(or|and) <step>] {M:instead}"
      or u_u matches "{M:request} [and|but] {F:forbidding} [<tail>]")
      and not (S in list(M) and A in list(S) and A in list(F))
  - act: CorrectMove(M)
    if: >-
      u_u matches "<objection> {F:forbidding} {M:instead}"
      and not (S in list(M) and A in list(S) and A in list(F))
  - act: RequestMove(M)
    if: >-
      (u_u matches "{M:request} [and|but] not {D:gaze} [one|arm|hand]" or u_u matches "not {D:gaze} {M:instead}")
      and M == replace(M, D, "")
  - act: RequestMove(M) # it is the two arms that go together, not this move and the last
    if: u_u matches "{M:request} <together> [<tail>]" and M in [BothArmsUp, BothArmsDown, BothArmsForward, BothArmsSide] and sequence[-1] != replace(sequence[-1], "Arm", "")
  - act: AddMove(M)
    matches:
      - "{M:request} <together> [<tail>]"
      - "[<lead>] <together> {M:request}"
  - act: RequestMove(M)
    matches: "{M:request} (too|as well)"
  - act: CorrectMove(M)
    matches:
      - <objection> {M:request} [instead]
      - "{M:request} instead"

  - act: RequestMove(A + D)
    if: a_m == AskWhichArm(D) and patience
    matches: "[<lead>] {A:which} [<tail>]"

  # These lean on the move that was last made or offered, and only where it has such another.
  - act: CorrectMove(M)
    if: >-
      others and Other(K, M) in others and (u_u matches "[<objection>] [go|turn|look|with|use] {K:other} [<tail>]"
      or Other(S, M) in others and (u_u matches "<objection> [not (the|your) <side> [one|arm]] {P:sided} [<tail>]"
      or not u_u matches "[your] <side> (arm|hand)" and u_u matches "[not (the|your) <side> [one|arm]] {P:sided} [<tail>]")
      and P == [S, K]
      or K in [Left, Right] and u_u matches "<objection> [not (the|your) <side> [one|arm]] {K:toward}")
  - act: CorrectMove(M)
    if: others and Other(Both, M) in others
    matches: <objection> both [arms|hands|of them]
  - act: RequestMove(M)
    if: >-
      others and Other(K, M) in others
      and (u_u matches "[<lead>] [do] [it|that|the same] [with] {K:other} [too|as well] [<tail>]"
      or Other(S, M) in others and not u_u matches "[your] <side> (arm|hand)"
      and u_u matches "[<lead>] [do] [the same with] {P:sided} [too|as well]" and P == [S, K])
  - act: AddMove(M)
    if: >-
      others and u_u matches "[<lead>] {P:sided} <together>" and P == [S, K]
      and Other(K, M) in others and Other(S, M) in others
  - act: No
    if: stack[-1] == "teach"
    matches: "<objection> [go|turn|look|with|use] (<other>|<sided>|<toward>|both [arms|hands|of them]) [<tail>]"
  - act: RequestMove(replace(topic, "Up", "Down", "Forward", "Down", "Side", "Down"))
    if: topic in {LeftArmUp, RightArmUp, LeftArmForward, RightArmForward, LeftArmSide, RightArmSide}
    matches: "[<lead>] (lower it|drop it|(put|bring|move) it [back] down|[back] down) [again] [<tail>]"
  - act: CorrectMove(A + D)
    if: u_u matches "<objection> *" and A in [LeftArm, RightArm, BothArms] and topic in {A + Up, A + Down, A + Forward, A + Side}
    matches: <objection> {D:way}
  - act: RequestRepeat
    if: not last_move or stack[-1] != "teach"
    matches: "[<lead>] (again|once more|one more time|once again) [<tail>]"
  - act: RequestAgain
    matches: "[<lead>] [do (it|that)|repeat (that|the last|the) move] (again|once more|one more time|once again) [<tail>]"
  - act: RequestMove(list(last_move) * N)
    if: last_move and stack[-1] == "teach"
    matches: "[<lead>] (do|repeat) (it|that) [again] {N:times} [<tail>]"
  - act: RequestUndo
    matches: "[<lead>|<objection>] (undo [that|it|the last move]|take (that|it) back|go back to (how|where) you were) [<tail>]"

  - act: RequestDemonstration
    matches:
      - "[<lead>] (show [me|us]|demonstrate|do|perform|repeat) (everything|it all|all of it|(the|that) [whole] (<routine>|thing)) [again] [<tail>]"
      - "[<lead>] (show (me|us) [what you (have|have learnt|have learned|learnt|learned)]|demonstrate|from the (top|start|beginning)) [<tail>]"
  - act: StartOver
    matches: "[<lead>] (start (over|again|afresh|a new <routine>)|new <routine>|forget everything) [<tail>]"
  - act: RequestHelp
    matches: "[<lead>] (help [me]|what can (you do|i say|i do)|how does this work) [<tail>]"
  - act: RequestArm(D)
    matches: "[<lead>] [<put>] (your|an|one|the) (arm|hand) {D:way} [<tail>]"
  - act: RequestArm(Up)
    matches: "[<lead>] <raise> (your|an|one|the) (arm|hand) [up] [<tail>]"
  - act: RequestArm(Down)
    matches: "[<lead>] <lower> (your|an|one|the) (arm|hand) [down] [<tail>]"
  - act: Stop
    matches: "[<lead>|no] (stop|quit) <doing> *"
  - act: Stop
    if: stack[-1] == "teach"
    matches: "[<lead>|no] ((stop|halt|freeze) *|hold [up])"
  - act: Forbid
    has: <negation> * (<move>|<raise>|<lower>|<put>|<go>|turn|look)
  - act: ForgetRoutine(lower(N))
    matches: "[<lead>] (forget [about]|delete|erase) the {N}"
  - act: RequestRoutine(lower(N))
    matches: "[<lead>] (do|show me|perform|demonstrate) the {N}"
  - act: RequestRoutine(N)
    if: Routine(N, _) in routines
    matches: "[the] {N}"

  # The start of a request gets a question, and one that cannot be met gets the reason.
  - act: Unsure(RequestMove(M))
    if: stack[-1] == "teach"
    matches: "[<lead>] {M:near} [<tail>]"
  - act: RequestImpossible(Count)
    if: >-
      u_u matches "[<lead>] (take|make|do|repeat|<go>|<move>) * (steps|times) *" and not u_u has "<somebody>"
      and (not u_u has "<few> [small|little|big|more] (steps|times)" or u_u has "{N:number}" and N > 10)
  - act: Unfinished
    if: stack[-1] == "teach"
    matches:
      - "[<lead>] [<steps> <then>] <verb> [<loose>]"
      - "[<lead>] (<other>|[your|the] <side> [one|arm|hand]|your (arm|arms|hand|hands|head)|both [arms|hands])"
  - act: RequestImpossible(Speed)
    if: stack[-1] == "teach" and not u_u has "<somebody>|<ceasing>|say|talk|speak|that was|you're|you are"
    has: <speed>
  - act: RequestImpossible(UnknownMove)
    if: stack[-1] == "teach" and not u_u has "<somebody>|<ceasing>|<move>"
    has: <other_part>

  # A move inside other talk may not be meant for the robot, which therefore asks.
  - act: Unsure(RequestMove(M))
    if: not u_u has "stop|quit|<negation>|<somebody>|<other_part>"
    has: "{M:move}"
    probability: theta_overheard
    fallback: true

  # Other ways to ask for a move. The robot offers it, and never makes it unasked.
  - act: RequestMove(Sit)
    if: not u_u has "<move>|<other_part>"
    examples: sit yourself down | take the weight off your feet | be seated | park yourself on the floor | I'd love to see you sitting
  - act: RequestMove(Stand)
    if: not u_u has "<move>|<other_part>"
    examples: get off the floor | up you get | back onto your feet | be upright again | I'd love to see you standing
  - act: RequestMove(Crouch)
    if: not u_u has "<move>|<other_part>"
    examples: get down low | hunker down | do a squat | make yourself small | bend at the knees
  - act: RequestMove(Wave)
    if: not u_u has "<move>|<other_part>"
    examples: give everyone a wave | wave to the children | wiggle your hand in greeting | do some waving
  - act: RequestMove(Bow)
    if: not u_u has "<move>|<other_part>"
    examples: bow to the audience | do a curtsy | bend forward at the waist | bow like an actor
  - act: RequestMove(TurnAround)
    if: not u_u has "<move>|<other_part>"
    examples: show me your back | do a half turn | face the opposite direction | do a twirl
  - act: RequestMove(StepForward)
    if: not u_u has "<move>|<other_part>"
    examples: come a bit nearer | approach me | advance one pace | walk over to me
  - act: RequestMove(StepBackward)
    if: not u_u has "<move>|<other_part>"
    examples: back off a bit | give me some room | retreat one pace | get further away from me
  - act: RequestMove(BothArmsUp)
    if: not u_u has "<move>|<other_part>"
    examples: reach for the sky | throw your hands in the air | arms as high as they go | stick them up
  - act: RequestMove(LeftArmUp)
    if: not u_u has "<move>|<other_part>"
    examples: left hand to the sky | elevate your left arm | get that left arm as high as it goes
  - act: RequestMove(RightArmUp)
    if: not u_u has "<move>|<other_part>"
    examples: right hand to the sky | elevate your right arm | get that right arm as high as it goes
  - act: RequestHelp
    examples: what moves do you know | what am I supposed to say | how do I teach you | I need instructions

likeness:
  unsure:
    - {act: RequestMove(_)}
    - {act: Yes, if: offer}
    - {act: No, if: pending}
    - act: Stop
      if: stack[-1] == "teach" and not u_u has "<ceasing>"
    - act: Goodbye
      if: stack[-1] == "teach" and len(split(u_u, " ")) <= 2

parameters:
  theta_overheard: 0.8

expect:
  - if: stack[-1] == "teach"
    phrases: [yes, no, stop, again, goodbye, stand up, sit down, kneel down, wave, take a bow]
  - if: stack[-1] == "teach" and A in ["your left arm", "your right arm", "both arms"]
    phrases: ["lift {A}", "raise {A}", "lower {A}", "move {A} forward", "move {A} to the side"]
  - if: stack[-1] == "teach" and S in ["left", "right"]
    phrases:
      - look {S}
      - step {S}
      - turn {S}
      - turn to the {S}
      - turn your head to the {S}
      - take a step to the {S}
      - put your {S} hand up
      - put your {S} arm up
      - put your {S} arm down
  - if: stack[-1] == "teach"
    phrases: [look up, look down, step forward, go forward, step back, turn around, open your hands, close your hands]
  - if: stack[-1] == "teach" and Routine(N, _) in routines
    phrases: "do the {N}"
