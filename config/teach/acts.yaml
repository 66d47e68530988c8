# What each act says and does. Of an act's cases, the first that holds is used.
# Where none holds, a wizard who chooses the act is refused.
version: 1

acts:
  Open:
    say: (Hello|Hi)! I'm NAO. Teach me some moves. You could say, lift your left arm.
    gesture: Greet
    eyes: blue
  Greet:
    say: [Hello there!, "Hi! What shall I do?"]
    gesture: Greet
    eyes: blue
  GreetByName(X):
    say: (Nice|Good) to meet you, {X}! What shall I do?
    gesture: Greet
  Goodbye:
    say: (Goodbye|Bye bye)! (Thank you for teaching me|That was fun).
    gesture: Greet

  ExecuteMove(X):
    say: [Sure!, Okay., Let's see., Here goes.]
    move: X
    eyes: green
  AddMove(X):
    if: sequence
    say: [Sure!, Let's see.]
    move: X
    eyes: green
  ReplaceMove(X):
    if: history
    say: ["Oh, I see.", "Sorry, like this."]
    move: list(Undo) + list(X)
    eyes: green
  UndoMove:
    if: history
    say: (Sorry|Oops). What should I do (then|instead)?
    move: Undo
    eyes: orange

  AskConfirm(X):
    say: (Shall I|Do you want me to|Should I) {X}?
    eyes: yellow
  AskWhichArm(_):
    say: The left one or the right one?
    eyes: yellow
  AskRepeat:
    - if: a_u == Unfinished
      say: (What exactly shall I do|Which move do you mean)? (Tell me|Please say) the whole move.
      eyes: yellow
    - if: misses % 3 == 0
      say: Sorry, could you (repeat|say that again)?
      eyes: yellow
    - say: I (still didn't catch that|am still not sure). Once more, a little slower?
      eyes: yellow
  NotUnderstood:
    - if: misses % 3 == 0
      say: Sorry, I (didn't understand that|don't know that one). What shall I do?
      gesture: Shrug
    - say: Hmm. Could you (say it another way|try other words)?
      gesture: Think
  OfferHelp:
    say: >-
      I can move my arms and my head, step, turn, sit and wave.
      Try saying, (lift your left arm|look to the right|take a step forward).
    gesture: Explain
  AskCorrect:
    if: pending
    say: ["Was that correct?", "Was that right?"]
    eyes: yellow
  AskYesOrNo:
    - {if: offer, say: "Shall I {offer}, yes or no?", eyes: yellow}
    - {if: a_u == CorrectMove(_), say: "I did try to {last_move}. Was that right, yes or no?", eyes: yellow}
    - {if: pending, say: "Was that move right, yes or no?", eyes: yellow}
  AskWhat: What should I do (then|instead)?
  AskNext: What shall I do (next|now)?
  Register:
    say: (Great|Good|Got it)! What's next?
    eyes: green
  Repeat: "{u_m}"
  Reassure: [You're welcome!, My pleasure.]
  ConfirmStop: (Okay|All right), I have stopped.
  HoldStill: (Okay|All right), I won't.

  Cannot(Seated):
    if: posture == Sit or outcome == Failed(Seated)
    say: I can't do that while I'm sitting. Ask me to stand up first.
    eyes: orange
  Cannot(Crouching):
    if: posture not in {Stand, Sit} or outcome == Failed(Crouching)
    say: I can't do that while I'm crouching. Ask me to stand up first.
    eyes: orange
  Cannot(NoWalking): I'm not allowed to walk here, but I can move my arms and my head.
  Cannot(TooFar): That would take me too far from where I started.
  Cannot(StaySeated): I have to stay sitting today, but I can move my arms and my head.
  Cannot(Blocked): I couldn't finish that move. Is something in my way?
  Cannot(TooHot): My motors are too warm. Let me rest for a while.
  Cannot(Fallen):
    say: Oops, I have fallen over. Please ask a grown-up to sit me up and touch my head.
    eyes: red
  Cannot(Lost): I have lost the connection to my body.
  Recover: I'm back. What shall I do?
  Cannot(Store):
    - if: a_m == DropRoutine(_)
      say: Oh, I could not store that change. I will keep trying, but the routine may come back.
      eyes: orange
    - say: Oh, I could not store that. I will keep trying, but I may forget it when I am switched off.
      eyes: orange
  Cannot(NothingToUndo): There is nothing to undo.
  Cannot(NothingTaught): You haven't taught me any new moves yet.
  Cannot(Clash): I can't do those two things at once. Tell me one, and then the other.
  Cannot(Count): I can make a move from one to ten times. Tell me again, with such a number.
  Cannot(Speed): Sorry, I can only move at one speed.
  Cannot(UnknownMove):
    say: Sorry, I don't know that move. I can move my arms and my head, step, turn, sit and wave.
    eyes: orange
  Cannot(R):
    if: R not in {Seated, Crouching}
    say: Sorry, I can't do that.
    eyes: orange

  Demonstrate:
    if: sequence
    say: Here is what I have learnt.
    move: sequence
    eyes: green
  SaveRoutine(N):
    if: sequence
    say: I will remember that as {N}.
    eyes: green
  PerformRoutine(N):
    if: Routine(N, S) in routines
    say: (Here is|This is) {N}.
    move: S
    eyes: green
  DropRoutine(N):
    if: Routine(N, _) in routines
    say: I have forgotten {N}.
  UnknownRoutine(N):
    if: N not in column(routines, 0)
    say: I don't know a routine called {N}.
  TellRoutines:
    - if: routines
      say: I know {column(routines, 0)}.
    - say: I don't know any routines yet. Teach me some moves, and then say, call that my dance.
  ClearSequence: Okay, let's start afresh.

names:
  LeftArmUp: lift my left arm
  LeftArmDown: lower my left arm
  LeftArmForward: move my left arm forward
  LeftArmSide: move my left arm to the side
  RightArmUp: lift my right arm
  RightArmDown: lower my right arm
  RightArmForward: move my right arm forward
  RightArmSide: move my right arm to the side
  BothArmsUp: lift both arms
  BothArmsDown: lower both arms
  BothArmsForward: move both arms forward
  BothArmsSide: spread both arms
  HeadLeft: look left
  HeadRight: look right
  HeadUp: look up
  HeadDown: look down
  HeadForward: look straight ahead
  StepForward: step forward
  StepBackward: step back
  StepLeft: step to the left
  StepRight: step to the right
  TurnLeft: turn left
  TurnRight: turn right
  TurnAround: turn around
  Stand: stand up
  Sit: sit down
  Crouch: crouch
  OpenHands: open my hands
  CloseHands: close my hands
  Wave: wave
  LeftWave: wave my left hand
  Bow: bow
