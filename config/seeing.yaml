# Makes what the camera sees into user acts. docs/author/vision.md explains how to use it.
# Until `face` or `sign` is observed, these rules do nothing.
version: 1

parameters:
  clear_sight: 0.7 # from this probability, a face or a sign counts by itself
  doubtful_words: 0.45 # below this, a yes or no is kept for a nod or a shake to settle

variables:
  # Observed. A sign is Nod, Shake, Card(Yes), Card(No) or Card(1). It is During(sign) while the
  # user speaks, and After(sign) just after their words.
  face: None # Present or Absent
  sign: {lasts: turn}

  # A domain's own rules in the models `before_sign` and `before_face` may set these.
  yes_or_no: {lasts: turn} # the robot awaits a yes or a no
  pick_from: {lasts: turn} # or one of these choices
  on_return: {lasts: turn} # the user act that a returning face stands for

  choices: None
  shown: {lasts: turn} # the sign, without its timing
  seen: {lasts: turn} # the user act that it stands for
  backing: None # the same, kept for words that may follow
  doubted: None # a yes or no that was barely heard
  presence: None # Here, Gone, or Awaited while nobody has come yet
  held_patience: None

models:
  before_sign:
    trigger: sign
    rules:
      usual_question:
        - priority: 2
          set: {yes_or_no: "a_m in {AskConfirm(_), Confirm(_)}", pick_from: choices}
      strip_timing:
        - if: sign in {During(S), After(S)}
          set: {shown: S}
        - set: {shown: sign}

  read_sign:
    trigger: shown
    rules:
      sign_meaning:
        - if: finished
          set: {seen: None}
        - if: yes_or_no and shown in {Nod, Card(Yes)}
          set: {seen: Yes}
        - if: yes_or_no and shown in {Shake, Card(No)}
          set: {seen: No}
        - if: shown == Card(N) and N in [1, 2, 3, 4, 5, 6] and N <= len(pick_from)
          set: {seen: Answer(N)}
        - if: len(pick_from) == 2 and shown in {Nod, Card(Yes)} and W in ["yes", "true"] and Match(N, 1) == closest(W, pick_from)
          set: {seen: Answer(N)}
        - if: len(pick_from) == 2 and shown in {Shake, Card(No)} and W in ["no", "false"] and Match(N, 1) == closest(W, pick_from)
          set: {seen: Answer(N)}
        - set: {seen: None}

  weigh_sign:
    trigger: seen
    rules:
      sign_answers:
        - if: "[During(_), _] in sign.chances"
          set: {backing: seen}
        - if: "[A, _] in seen.chances and A and [A, _] in doubted.chances"
          set: {a_u: seen if seen else doubted}
        - if: "[After(_), _] in sign.chances"
        - if: "[A, P] in seen.chances and A and P >= clear_sight"
          set: {a_u: seen}
        - set: {backing: seen}

  # What was understood comes first, and the sign takes the probability that the words leave open.
  back_words:
    trigger: u_u
    rules:
      sign_backs_words:
        - if: backing
          priority: 2
          set: {a_u: backing}

  keep_doubt:
    trigger: [a_u, u_u]
    rules:
      barely_heard:
        - if: presence == Here and a_u in [Yes, No] and [a_u, P] in a_u.chances and P < doubtful_words
          set: {doubted: a_u}
        - if: doubted
          set: {doubted: None}

  forget_sign:
    trigger: a_m
    rules:
      sign_is_spent:
        - if: backing
          set: {backing: None}

  before_face:
    trigger: face
    rules:
      usual_return:
        - priority: 2
          set:
            on_return: RequestRepeat if choices or u_m[-1] == "?" else Greet

  follow_face:
    trigger: on_return
    rules:
      face_leaves:
        - if: "[Absent, P] in face.chances and P >= clear_sight and presence in {None, Here}"
          set: {presence: Gone if presence else Awaited, held_patience: patience, patience: None}
      face_comes:
        - if: "[Present, P] in face.chances and P >= clear_sight"
          set: {presence: Here, held_patience: None, patience: patience if patience else held_patience}
      face_speaks:
        - if: finished or not ([Present, P] in face.chances and P >= clear_sight)
        - if: presence == Gone and on_return
          set: {a_u: on_return}
        - if: presence == Awaited and on_return
          set: {a_u: Greet}
