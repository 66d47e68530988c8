# The quiz, with teach as a third subtask in which the utility rules decide.
version: 1
import: [quiz, teach, talk/teach.yaml, quiz/open_ended.yaml]

hierarchy:
  careful: RequestMove
  subtasks:
    root: {children: teach}
    robot_asks: {jumps: teach}
    user_asks: {jumps: teach}
    teach:
      delegated: true
      jumps: [root, robot_asks, user_asks]
      requested_by: [RequestExercise, RequestMove, RequestRoutine]
      hears: [RequestPlay, RequestExercise, RequestScore, Bored, Name, RetractName, Goodbye,
        Players, Count, Join, JoinAs, Newcomer, Part, Rename, RequestWhoseTurn]
      inherits: [Roll, Who, Seat, Announce, AskWho, AskIfJoining, AskIfRenamed, AskWhichName, AskIfAllGo, AskWhoGoes,
        Regroup, TellTurn]
      state:
        Back: {is: Yes if entered and not a_u else No, values: [No, Yes]}
        Wait: {is: Verdict if pending else Long if silences >= 3 else Short, values: [Short, Long, Verdict]}
        Meaning:
          is: Vague if heard == Goodbye and not (doubt and a_u == Yes) and u_u and not u_u matches "<plain_goodbye>" else Plain
          values: [Plain, Vague]
      actions:
        Switch:
          when: {Heard: Jump}
          act: Switch(stack[-1], carried)
          jump: heard[0]
          set: {carried: "heard[1]"}
        Confirm: {when: [{Heard: Doubt}, {Meaning: Vague}], alone: {}, act: Confirm(heard), set: {doubt: heard}, listen: true}
        Invite:
          when: [{Heard: Nothing, Back: Yes}, {Heard: [RequestExercise, Denied]}, {Heard: Silence, Wait: Short}]
          act: Request(Move)
          listen: true
        Return:
          when: {Heard: [RequestPlay, Bored, Refused]}
          act: Switch(stack[-1], None)
          set: {carried: RequestPlay}
          end: true
        TellScore: {when: {Heard: RequestScore}, act: Provide(Score), listen: true}
        Meet:
          when: {Heard: Name, Who: [Anyone, Second]}
          act: Acknowledge(Name)
          set: {player: "heard[0]", disowned: None, taught: "None if player and player != heard[0] else taught"}
          move: meet
          listen: true
        Unname:
          when: {Heard: RetractName, Who: Anyone}
          act: Apology(WrongName)
          set: {player: None, disowned: player, carried: "heard[0]"}
          listen: true
        Leave:
          when: [{Heard: Goodbye}, {Heard: Silence, Wait: Long}]
          act: Salutation(Closing)
          set: {finished: True, stack: "stack[:1]"}
          listen: true

phrases:
  exercise: "[some|an|a|a little|a bit of|more|some more|the|our] (exercise|exercises|exercising|moves|movements|workout|gymnastics)"

understanding:
  - act: No # whatever else it holds, a reply that refuses the offer of a move does not get it
    if: >-
      doubt == Doubt(Jump("teach", RequestMove(_)), _) and u_u has "<refusing>"
      and u_u has "<move>|<agreement>" and not u_u matches "[oh|well] <agreements> [sir|madam] [<tail>]"
  - act: RequestExercise
    matches:
      - "[<lead>] [<shall>] [do|time for|[go] back to] <exercise> [again|instead] [<tail>]"
      - "[<lead>] (<shall> (move|dance|work out)|(<want>|i) teach you [something|to move|<exercise>]) [<tail>]"
  - act: RequestPlay
    if: stack[-1] == "teach"
    matches: "[<lead>] ([<shall>] (stop|finish)|enough|no more) <exercise> [<tail>]"

models:
  hand_over:
    trigger: outcome
    rules:
      pass_on_request:
        - if: stack[-1] == "teach" and carried and carried != RequestExercise and outcome == Done
          set: {a_u: carried, carried: None, entered: None}
        - if: stack[-1] == "teach" and outcome == Stopped
          set: {carried: None, entered: None}
  after_act:
    trigger: a_m
    rules:
      stop_waiting:
        - if: a_m != Repeat and stack[-1] == "teach"
          priority: 0
          set: {patience: thinking_seconds}
      forget_doubt:
        - if: stack[-1] == "teach" and a_m not in {Confirm(_), Request(Move)}
          set: {doubt: None, silences: None}

acts:
  Switch("teach", X):
    - if: X in {None, RequestExercise}
      say: (Okay|Great), let's exercise!
      gesture: Cheer
    - eyes: green
  Confirm(Jump("teach", RequestMove(X))): {say: "(Shall I|Do you want me to) {X}?", eyes: yellow}
  Confirm(Jump("teach", _)): {say: "(Shall we|Do you want to) do some exercise?", eyes: yellow}
  Request(Move):
    - if: silences == 3
      say: Are you still there? (Tell me a move|Tell me how to move), or say, back to the quiz.
      gesture: Greet
    - if: silences == 2
      say: You (could|can) say, wave, or, back to the quiz.
      gesture: Explain
    - if: silences
      say: What shall I do (next|now)?
      gesture: Listen
    - {say: "Tell me (how to move|a move), such as, lift your left arm.", gesture: Explain}
  Request(PlayGame):
    if: a_m not in {Respond(_), Apology(_)}
    say: (Do you want|Would you like) to play a quiz game? We can also do some exercise.
    gesture: Explain

expect:
  - phrases: [let's do some exercise, back to the quiz]
