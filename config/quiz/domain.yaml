# The quiz of Cuayáhuitl and Kruijff-Korbayová (2012). docs/study/settings.md has its settings.
version: 1
import: [alerts/quiz.yaml, noise.yaml, teams_heard.yaml, teams_said.yaml, names.yaml, talk.yaml, open_answers.yaml, understanding.yaml, hierarchy.yaml, teams.yaml, lesson.yaml, acts.yaml, signs.yaml, talk/remarks.yaml, common, open_ended.yaml]

quiz:
  round_length: 5
  user_round_length: 3

# The knowledge-rich state, which all subtasks share. A counter at 0 may be None.
variables:
  stack: '["root"]'
  patience: 12
  waiting: None # the player has the floor
  entered: None # control has just passed to this subtask
  doubt: None # Doubt(act, probability), which the robot has asked about
  carried: None # the act that led to a jump, for the next subtask to answer
  silences: None # in a row
  unclear: None # utterances in a row that meant nothing here
  paused: None
  unheard: {lasts: turn} # the acts that the robot began after the player had spoken
  reported: None # the robot has said that it has fallen or is lost

  stage: New
  player: None
  puzzled: None # the words that were not taken for a name; said again, they are asked about
  disowned: None # a name that was not theirs after all
  returning: None
  explained: None
  proposal: None # the subtask that the robot has offered
  last_round: None
  rounds_done: 0
  score: Score(0, 0, 0) # the player's points, the robot's, and the questions put to the player
  losses: None # questions lost in a row
  dull: None # signs of boredom since the last answer

  item: None # Item(place in the bank, text, choices, key), also while on hold
  question: None # its text and choices, while it is open
  choices: None
  picture: None # its file
  screens: None # how many are connected, which the console observes
  options: None # the choices that an answer refers to, whoever has asked
  serial: None # questions asked in this conversation
  asked: None # and in this round
  tried: None
  verdict: None
  aside: None # a hint or remark has been made since
  solution: None # Solution(key, words) of the last question
  result: None # Result(serial, place, text, verdict, answers, right at first)
  played: None # places in the bank, each with +, - or ?

  step: None # of the player's question
  posed: None
  offered: None
  reply: None
  answered: None # questions in this round
  lesson: None
  taught: None

models:
  listening:
    trigger: a_m
    rules:
      set_patience:
        - if: paused
          set: {patience: pause_seconds}
        - if: stack[-1] == "user_asks" and step == Listing and not silences
          set: {patience: listing_seconds}
        - if: stack[-1] == "user_asks" and not step
          set: {patience: thinking_seconds}
        - if: screens and question and not choices # typing takes a while
          set: {patience: thinking_seconds}
        - set: {patience: answer_seconds}
      expect_it_again:
        - if: heard_so_far # the controller adds these up
          predict: {a_u: None}
        - if: a_m == Apology(NotSure)
          probability: 0.9
          predict: {a_u: a_u}
        - if: a_m == Confirm(Answer(_))
          probability: 0.3
          predict: {a_u: a_u}
        - predict: {a_u: None}
  minding_body:
    trigger: body
    rules:
      take_the_floor:
        - if: body != Ready or reported
          set: {waiting: None}

parameters:
  answer_seconds: 10
  thinking_seconds: 20
  listing_seconds: 4
  pause_seconds: 60

expect:
  - phrases: [yes, no, stop, goodbye, ask me questions, I want to ask you questions, let's stop playing]
  - if: C in options
    phrases: "{C}"
  - if: N in [1, 2, 3, 4, 5, 6] and N <= len(options)
    phrases: ["number {N}", "{N}"]
  - if: question
    phrases: [I don't know, skip, repeat the question, repeat the choices, what is the score]
  - if: stack[-1] == "user_asks" and step in {Answered, Wrong}
    phrases: [that is correct, that is incorrect]
  - if: stack[-1] == "user_asks" and step not in {Answered, Wrong}
    pause: 1.5
