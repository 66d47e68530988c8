# What the quiz can do about noise, and what that depends on. It replaces entries of hierarchy.yaml.
# Each `prefer` holds a threshold that benchmarks/quiz_thresholds.py found.
version: 1
import: noise_words.yaml

variables:
  cards: None # the players have answer cards; a study may say so, and seeing one does
  heard_so_far: None # a weight for each choice, from the earlier turns of this try
  repairs: None # turns in a row that the robot has had to ask about
  echoed: None # the choice that was confirmed in passing, or Amended after an objection
  either: None # the two choices that the robot has just offered
  advised: None # Number, Screen or Cards: how the robot last asked the player to answer

  mishearing: None # from 0 to 1, the mean doubt about the last utterances. `poor_hearing` is 0.3
  listened: None # how many those are
  stretch: None # [subtask, questions], since the roles last changed
  strain: None # from 0 to 1: the player's mood as estimated, with 0 the best. `low_spirits` is 0.3
  ability: None # their skill as estimated, in logits, when the last question was picked

models:
  noticing_cards:
    trigger: shown
    rules:
      they_have_cards:
        - if: not cards and [Card(N), P] in shown.chances and N in [1, 2, 3, 4, 5, 6] and P >= clear_sight
          set: {cards: True}

hierarchy:
  policy_version: 2

  # A predicate keeps its first value wherever no choice depends on it, which keeps the states few.
  shared:
    state:
      About: # what is in doubt
        is: >-
          Other if not heard or certainty >= 0.8 else Answer if heard == Answer(N) and N >= 1 and N <= len(choices)
          else Jump if heard == Jump(_, _) else Other
        values: [Other, Answer, Jump]
      Hearing: # of this player so far
        is: >-
          Poor if mishearing >= poor_hearing and (not heard and last_round if stack[-1] == "root"
          else clarity != None and (certainty < 0.6 or not heard) if question
          else stack[-1] == "robot_asks" and losses and strain >= low_spirits) else Good
        values: [Good, Poor]
      Margin: # over the second likeliest choice
        is: >-
          (Narrow if answer_margin < 0.2 else Wide) if runner_up and heard == Answer(N) and N != runner_up and choices_heard[N - 1]
          and len(choices) > 2 and (by_wizard or certainty < 0.7 and not either) else Clear
        values: [Clear, Wide, Narrow]
      Passing: # to confirm in passing is safe only where the verdict can be taken back
        is: >-
          Safe if len(choices) > 2 and heard == Answer(N) and N >= 1 and N <= len(choices) and second_try and not (tried or echoed or seats)
          and (by_wizard or certainty < 0.8 and certainty >= (0.6 if runner_up or heard_well else 0.45)) else Unsafe
        values: [Unsafe, Safe]
      Repair: # how else the player could be asked to answer
        is: >-
          Plain if not choices or not by_wizard and (clarity == None or unclear >= 2
          or heard and (certainty >= 0.6 or heard != Answer(_)) or not (repairs or mishearing >= poor_hearing))
          else Pointing if screens or cards else Number
        values: [Plain, Number, Pointing]
      Control:
        is: >-
          Strict if (strict or not user_round_length) and (heard == Bored or not (item or step)
          and (heard or stack[-1] == "robot_asks" and (losses or dull) or stack[-1] not in ["root", "robot_asks", "user_asks"]))
          else Flexible
        values: [Flexible, Strict]
    actions:
      Echo:
        when: {Passing: Safe}
        prefer: {Confidence: Poor}
        act: Echo(heard)
        set: {carried: heard, echoed: "heard[0]"}
      OfferTwo:
        when: {Margin: [Wide, Narrow]}
        prefer: {Heard: Doubt, Margin: Narrow}
        act: Request(Either(either[0], either[1]))
        set: {either: "[min(heard[0], runner_up), max(heard[0], runner_up)]"}
        listen: true
      Point:
        when: [{Heard: Unclear, Paused: No, Repair: Pointing}, {Heard: Doubt, About: Answer, Repair: Pointing}]
        prefer: {Hearing: Poor}
        act: Request(Screen if screens else Cards)
        set: {advised: Screen if screens else Cards, unclear: &missed unclear + 1 if unclear else 1}
        listen: true
      AskNumber:
        when: [{Heard: Unclear, Paused: No, Repair: [Number, Pointing]}, {Heard: Doubt, About: Answer, Repair: [Number, Pointing]}]
        prefer: {Hearing: Poor}
        act: Request(Number)
        set: {advised: Number, unclear: *missed}
        listen: true
      Confirm:
        when: {Confidence: [Good, Fair, Poor, Low]}
        prefer: [{Confidence: Poor}, {Confidence: Fair, Checked: No, About: [Jump, Other]}]
        act: Confirm(heard)
        set: {doubt: heard}
        listen: true

  subtasks:
    robot_asks:
      hears: Correction
      state:
        Left: # in this round. Most of a state's value is theirs, so without it small gains are lost in noise
          is: '["Zero", "One", "Two", "Three", "Four"][(round_size if round_size else round_length) - asked]'
          values: [Many, Four, Three, Two, One, Zero]
        Repairs:
          is: Some if repairs and clarity != None and choices and (not heard or certainty < 0.6 and heard == Answer(_)) else No
          values: [No, Some]
        Objection:
          is: >-
            Baseless if heard != Correction(_) or heard[0] and heard[0] == echoed
            else Offer if either else Verdict if echoed and tried == [echoed] else Baseless
          values: [Baseless, Offer, Verdict]
        Aside:
          is: >-
            Made if heard or clarity != None and not by_wizard or aside or entered or not adaptation or not verdict
            or item and len(item[2]) < 4 else Possible
          values: [Made, Possible]
        Skill:
          is: >-
            Untold if item or losses or seats or strain >= low_spirits or not (adaptation and result)
            else Weak if ability < -0.2 else Strong if ability > 0.3 else Middling
          values: [Untold, Weak, Middling, Strong]
        Spirits:
          is: Low if strain >= low_spirits and asked and adaptation and not (item or entered or seats) else High
          values: [High, Low]
      actions:
        Amend:
          when: {Heard: Correction, Objection: Verdict}
          act: Apology(Misjudged)
          set:
            tried: None
            verdict: None
            echoed: Amended
            carried: Answer(heard[0]) if heard[0] and choices_heard[heard[0] - 1] >= 0.6 else None
        Withdraw: {when: {Heard: Correction, Objection: Offer}, act: Apology(Misheard)}
        Shift:
          when:
            - {Heard: Nothing, Question: Due, Mood: [Failing, Bored, Spent], Control: Flexible}
            - {Heard: Nothing, Question: Due, Mood: Lost, Spirits: Low, Hearing: Good, Control: Flexible}
            - {Heard: Bored, Control: Flexible}
          prefer: {Mood: Spent}
          alone: [{Mood: Spent}, {Heard: Bored}]
          act: Shift("user_asks")
          jump: '"user_asks"'
          set: {losses: None, dull: None}
        AskEasier:
          when:
            - {Heard: Nothing, Question: Due, Mood: Fine, Skill: [Weak, Middling]}
            - {Heard: Nothing, Question: Due, Mood: Fine, Spirits: Low}
          act: Ask(asked)
          move: ask_easy
          listen: true
        AskHard:
          when: {Heard: Nothing, Question: Due, Mood: Fine, Skill: [Middling, Strong]}
          prefer: {Question: Over} # so never
          act: Ask(asked)
          move: ask_hard
          listen: true

    user_asks:
      state:
        Going: # of the player's turn to ask, between two questions
          is: >-
            Well if step or heard or entered or seats or not (answered and adaptation) or answered >= user_round_length
            else Misheard if mishearing >= poor_hearing else Wearily if strain >= low_spirits and mishearing >= poor_hearing / 2
            else Well
          values: [Well, Misheard, Wearily]
        Aside:
          is: Possible if answered and adaptation and not (step or aside or mishearing >= poor_hearing) else Made
          values: [Made, Possible]
      actions:
        CutShort:
          when: {Heard: Nothing, Step: Due, Going: [Misheard, Wearily]}
          act: Provide(RoundScore)
          set: {answered: None, rounds_done: rounds_done + 1, last_round: UserAsked, stage: Offering, proposal: None}
          end: true
