# The subtasks of the quiz. docs/reference/hierarchy.md describes the format.
# Where several actions are legal, the learnt values choose. The hand-written policy takes the
# first whose `prefer` holds.
version: 1

hierarchy:
  policy: policy.json
  discount: 0.99
  careful: [Answer, Skip, DontKnow, Name, RetractName, Goodbye, RequestEnd]
  rewards:
    Act: -0.05 # length
    Turn: -0.15
    Played: 2 # a question that is answered, by either side
    Misheard: -2.5 # the robot acts on what the player did not say
    Mended: 1.5 # and takes that back when they object
    Reached: -0.3 # the time that a tap or a card takes
    WalkedOff: -6 # the player leaves before the game is over

  shared:
    hears: [Greet, Goodbye, Yes, No, DontKnow, Name, RetractName, Stop, Thank, RequestRepeat, RequestScore,
      RequestHelp, RequestPlay, Bored, Thinking]
    state:
      Patience: {is: "Gone if silence and silences >= max(3, 2 * len(seats)) else Fine", values: [Fine, Gone]}
      Paused: {is: Yes if paused else No, values: [No, Yes]}
      Body: {is: "Down if body in {Fallen, Lost} else Back if reported else Ready", values: [Ready, Down, Back]}
      Checked: {is: Yes if doubt and heard else No, values: [No, Yes]}
      Control: # only where the robot might change the subject
        is: Strict if (strict or not user_round_length) and (heard == Bored or not (item or step)) else Flexible
        values: [Flexible, Strict]
      Timing: # a reply that was given before the question was put
        is: >-
          Early if A in unheard and A in {Ask(_), Resume(_), Reply(_), Confirm(_), Request(_), Feedback(Retry)}
          and A not in {Request(Answer), Request(MoreChoices), Request(Verdict), Request(Solution)}
          and A not in {Request(Number), Request(Screen), Request(Cards)} and heard != Correction(_)
          and (item or stack[-1] != "robot_asks")
          and (a_u in {Yes, No} or heard in {None, Yes, No, DontKnow, Skip, Answer(_), Solution(_)})
          else Timely
        values: [Timely, Early]
      Meaning: # of words that would cost the question or end the game
        is: >-
          Plain if doubt and a_u == Yes else Vague if heard == Goodbye and u_u and not u_u matches "<plain_goodbye>"
          or heard == Answer(_) and question and not choices and certainty >= 0.35 and certainty < 0.8 and doubt != Doubt(heard, _)
          or heard == DontKnow and question and u_u and not u_u matches "<plain_dont_know>"
          or (question and verdict == Retry or stack[-1] == "root" and stage == Offering) and not paused
          and (heard == No and (certainty < 0.6 or u_u and not u_u matches "<plain_no>" or question and u_u has "no no")
          or heard == Bored and not question)
          else Plain
        values: [Plain, Vague]
    actions:
      Report:
        when: {Body: Down}
        alone: {}
        act: Cannot(body)
        set: {reported: True}
        listen: true
      Recover:
        when: {Body: Back}
        alone: {}
        act: Acknowledge(Recovery)
        set: {reported: None, paused: None, entered: True}
      Overlook: {when: {Timing: Early}, alone: {}, act: Wait, listen: true}
      Verify: {when: {Meaning: Vague}, alone: {}, act: Confirm(heard), set: {doubt: heard}, listen: true}
      Confirm:
        when: {Confidence: [Good, Fair, Poor, Low]}
        prefer: [{Confidence: Poor}, {Confidence: [Good, Fair], Checked: No}]
        act: Confirm(heard)
        set: {doubt: heard}
        listen: true
      AskAgain:
        when: {Heard: Doubt, Confidence: Low}
        act: Apology(NotSure)
        set: {unclear: None if stage == Naming else unclear + 1 if unclear else 1}
        listen: true
      Switch:
        when: {Heard: Jump}
        act: Switch(stack[-1], carried)
        jump: heard[0]
        set: {carried: "heard[1]", paused: None, dull: None}
      Refuse: {when: {Heard: Refused}, act: Apology(NotNow)}
      Retract: {when: {Heard: Denied}, act: Apology(Misheard)}
      Puzzle:
        when: {Heard: Unclear, Paused: No}
        act: Apology(NotUnderstood)
        set: {puzzled: u_u if stage == Naming else None}
      Pause:
        when: [{Heard: Stop}, {Heard: [Unclear, No], Paused: Yes}]
        alone: {}
        act: Acknowledge(Stop)
        set: {paused: True}
        listen: true
      GoOn:
        when: {Heard: [Yes, Silence, RequestPlay, RequestRepeat, Nothing], Paused: Yes}
        alone: {}
        act: Acknowledge(GoOn)
        set: {paused: None, entered: True}
      Leave:
        when: [{Heard: Goodbye}, {Heard: Silence, Patience: Gone}]
        alone: {Heard: Silence}
        act: Salutation(Closing)
        set: {finished: True, stack: "stack[:1]"}
        listen: true
      Nudge:
        when: {Heard: Silence}
        act: Prompt(silences)
        set: {dull: dull + 1 if dull else 1}
      Meet:
        when: {Heard: Name, Who: [Anyone, Second]}
        act: Acknowledge(Name)
        set:
          player: heard[0]
          disowned: player if player != heard[0] and not (serial or taught) else None
          taught: None if player and player != heard[0] else taught # another child is not told it
          stage: Offering if stage in {New, Naming} else stage
          puzzled: None
        move: meet
      Unname:
        when: {Heard: RetractName, Who: Anyone}
        act: Apology(WrongName)
        set:
          player: None
          disowned: player
          carried: heard[0]
          stage: Naming if stack[-1] == "root" and stage == Offering else stage
      GreetBack: {when: {Heard: Greet}, act: Salutation(Again)}
      Welcome: {when: {Heard: Thank}, act: Acknowledge(Thanks)}
      Allow: {when: {Heard: Thinking}, act: Acknowledge(Thinking), listen: true}
      TellScore: {when: {Heard: RequestScore}, act: Provide(Score)}
      Help: {when: {Heard: RequestHelp}, act: Provide(Help)}
      Repeat: {when: {Heard: RequestRepeat}, act: Acknowledge(Repeat)}

  subtasks:
    root:
      jumps: [robot_asks, user_asks]
      requested_by: RequestEnd
      hears: [RequestEnd, Skip]
      state:
        Stage: {is: stage, values: [Offering, New, Naming, Rating, Leaving]}
        UserName: {is: Known if player else Missed if unclear else Unknown, values: [Known, Missed, Unknown]}
        Played:
          is: All if rounds and rounds_done >= rounds else last_round if last_round else Some if serial or taught else Nothing
          values: [Nothing, Some, RobotAsked, UserAsked, All]
        Rules: {is: Told if heard or explained or returning or last_round else Untold, values: [Told, Untold]}
        Offer:
          is: >-
            proposal if proposal else RobotAsks if not user_round_length or not last_round
            else Either if adaptation else UserAsks if last_round == RobotAsked else RobotAsks
          values: [Either, RobotAsks, UserAsks]
        Mood: {is: Failing if losses >= 2 else Fine, values: [Fine, Failing]}
      actions:
        Greet:
          when: {Heard: [Nothing, Unclear, Greet], Stage: New}
          alone: {}
          act: Salutation(Greeting)
          set: {stage: Naming}
          move: meet
        AskName:
          when: {Heard: Nothing, Stage: Naming, UserName: [Unknown, Missed]}
          act: Request(Name)
          listen: true
        SkipName:
          when:
            - {Heard: [Yes, No, DontKnow, Skip], Stage: Naming}
            - {Heard: Unclear, Stage: Naming, UserName: Missed}
            - {Heard: Nothing, Stage: Naming, UserName: Known}
          alone: {Confidence: Sure}
          act: Acknowledge(Name)
          set: {stage: Offering, puzzled: None}
        Conclude:
          when: {Heard: Nothing, Stage: Offering, Played: All}
          alone: {}
          act: Acknowledge(End)
          set: {stage: Rating}
        Explain:
          when: {Heard: Nothing, Stage: Offering, Rules: Untold}
          act: Provide(Rules(round_size if round_size else round_length))
          set: {explained: True}
        OfferToAsk:
          when: {Heard: Nothing, Stage: Offering, Offer: [Either, RobotAsks]}
          prefer: {Played: [Nothing, Some, UserAsked]}
          act: Request(PlayAgain if last_round else PlayGame)
          set: {proposal: RobotAsks}
          listen: true
        OfferToAnswer:
          when: {Heard: Nothing, Stage: Offering, Offer: [Either, UserAsks]}
          act: Request(Swap)
          set: {proposal: UserAsks}
          listen: true
        RobotAsks:
          when: [{Heard: Yes, Stage: Offering, Offer: [Either, RobotAsks]}, {Heard: RequestPlay}]
          act: Switch("robot_asks", None)
          invoke: robot_asks
        UserAsks:
          when: {Heard: Yes, Stage: Offering, Offer: UserAsks}
          act: Switch("user_asks", None)
          invoke: user_asks
        Persuade: {when: {Heard: DontKnow, Stage: Offering}, act: Provide(Rules(round_size if round_size else round_length))}
        WindUp:
          when: [{Heard: [No, Bored], Stage: Offering}, {Heard: RequestEnd}]
          act: Acknowledge(End)
          set: {stage: Rating if stage != Rating and (serial or last_round or posed or taught) else Leaving}
        AskFeedback: {when: {Heard: Nothing, Stage: Rating}, act: Request(Feedback), listen: true}
        BeGlad: {when: {Heard: Yes, Stage: Rating}, act: Express(Glad), set: {stage: Leaving}}
        BeSorry:
          when: {Heard: [No, DontKnow, Bored], Stage: Rating}
          act: Express(Sorry)
          set: {stage: Leaving}
        Close:
          when: {Heard: Nothing, Stage: Leaving}
          act: Salutation(Closing)
          set: {finished: True}
          listen: true

    robot_asks:
      jumps: [root, user_asks]
      requested_by: [RequestQuestions, RequestSwap]
      hears: [Answer, Skip, RequestChoices, RequestQuestions, RequestHint]
      state:
        Question:
          is: >-
            (Held if entered else Retry if verdict == Retry else Open) if item
            else Over if asked >= (round_size if round_size else round_length)
            else Unseen if only_pictures and not screens else Due
          values: [Open, Retry, Held, Due, Over, Unseen]
        Choice:
          is: Unknown if heard == Answer(N) and item[2] and not (N >= 1 and N <= len(item[2])) else Offered
          values: [Offered, Unknown]
        Aside:
          is: Made if aside or entered or not adaptation or not verdict or item and len(item[2]) < 4 else Possible
          values: [Made, Possible]
        Mood:
          is: >-
            Fine if item or entered or not adaptation else Spent if losses >= 4 or dull >= 4
            else Failing if losses >= 3 else Bored if dull >= 3 else Lost if losses else Fine
          values: [Fine, Lost, Failing, Bored, Spent]
      actions:
        Judge:
          when: {Heard: Answer, Question: [Open, Retry, Held], Choice: Offered}
          act: Feedback(verdict)
          set: {dull: None, paused: None}
          move: judge
        Reveal:
          when: {Heard: [DontKnow, Skip], Question: [Open, Retry, Held]}
          act: Provide(Solution)
          set: {dull: dull + 1 if dull else 1, paused: None}
          move: reveal
        RepeatQuestion:
          when: {Heard: [RequestRepeat, RequestQuestions, RequestPlay], Question: [Open, Retry]}
          alone: {}
          act: Provide(Question)
          listen: true
        RepeatChoices:
          when: {Heard: RequestChoices, Question: [Open, Retry]}
          act: Provide(Choices)
          listen: true
        Resume:
          when: {Heard: [Nothing, RequestQuestions, RequestPlay], Question: Held}
          act: Resume(asked)
          listen: true
        Hint:
          when: [{Heard: Nothing, Question: Retry, Aside: Possible}, {Heard: RequestHint, Question: [Open, Retry]}]
          act: Provide(Hint)
          move: hint
        Decline: {when: {Heard: No, Question: Retry}, act: Provide(Solution), move: reveal}
        Listen: {when: {Heard: Yes, Question: [Open, Retry]}, act: Request(Answer), listen: true}
        AskAnswer:
          when: {Heard: Nothing, Question: [Open, Retry]}
          act: Request(Another if verdict == Retry else Answer)
          listen: true
        Shift:
          when:
            - {Heard: Nothing, Question: Due, Mood: [Failing, Bored, Spent], Control: Flexible}
            - {Heard: Bored, Control: Flexible}
          alone: [{Mood: Spent}, {Heard: Bored}]
          act: Shift("user_asks")
          jump: '"user_asks"'
          set: {losses: None, dull: None}
        Sympathise: {when: {Heard: Bored}, act: Express(Encouragement)}
        Encourage:
          when: {Heard: Nothing, Question: Due, Aside: Possible, Mood: [Lost, Failing, Bored, Spent]}
          act: Express(Encouragement)
          set: {aside: True}
        AskEasy:
          when: {Heard: Nothing, Question: Due, Mood: [Lost, Failing, Bored, Spent]}
          prefer: {Mood: [Lost, Failing, Spent]}
          act: Ask(asked)
          move: ask_easy
          listen: true
        Ask: {when: {Heard: Nothing, Question: Due}, act: Ask(asked), move: ask, listen: true}
        AskForScreen:
          when: {Heard: Nothing, Question: Unseen}
          act: Apology(NoScreen)
          set: {stage: Offering, proposal: None, last_round: RobotAsked}
          end: true
        Celebrate:
          when: {Heard: Nothing, Question: Due, Aside: Possible, Mood: Fine}
          act: Express(Pride)
          set: {aside: True}
        Finish:
          when: {Heard: Nothing, Question: Over}
          act: Provide(RoundScore)
          set: {asked: None, verdict: None, rounds_done: rounds_done + 1, last_round: RobotAsked,
            stage: Offering, proposal: None}
          end: true

    user_asks:
      jumps: [root, robot_asks]
      requested_by: [RequestTurn, RequestSwap, Question]
      hears: [Question, Choices, MoreChoices, EndOfChoices, Answer, Solution, Skip, RequestTurn]
      state:
        Step:
          is: step if step else Over if answered >= (user_round_size if seats else max(user_round_length, 1)) else Due
          values: [Due, Posed, Listing, Ready, Answered, Wrong, Over]
        Back: {is: Yes if entered and step else No, values: [No, Yes]}
        Choice:
          is: Unknown if heard == Answer(N) and not (N >= 1 and N <= len(offered)) else Offered
          values: [Offered, Unknown]
        Aside: {is: Possible if answered and not (step or aside) and adaptation else Made, values: [Made, Possible]}
        Mood:
          is: Bored if adaptation and not strict and not step and silence and silences >= 1 else Fine
          values: [Fine, Bored]
      actions:
        Resume:
          when: {Heard: Nothing, Back: Yes}
          alone: {}
          act: Resume(posed)
        Note:
          when:
            - {Heard: Question}
            - {Heard: Choices, Step: [Posed, Listing, Answered, Wrong]}
            - {Heard: MoreChoices, Step: [Posed, Listing, Answered]}
          act: Acknowledge(Question)
          set: {paused: None}
          move: note
        AskChoices: {when: {Heard: Nothing, Step: Posed}, act: Request(Choices), listen: true}
        AskMore: {when: {Heard: Nothing, Step: Listing}, act: Request(MoreChoices), listen: true}
        Answer:
          when:
            - {Heard: Nothing, Step: Ready}
            - {Heard: [EndOfChoices, No, DontKnow], Step: [Posed, Listing]}
            - {Heard: [Silence, Unclear], Step: Listing}
          alone: {Heard: [Silence, Unclear]}
          act: Reply(reply)
          move: answer
          listen: true
        AskVerdict: {when: {Heard: Nothing, Step: Answered}, act: Request(Verdict), listen: true}
        Concede:
          when: {Heard: No, Step: Answered}
          act: Express(Disappointment)
          set: {step: Wrong}
        AskSolution: {when: {Heard: Nothing, Step: Wrong}, act: Request(Solution), listen: true}
        Learn:
          when:
            - {Heard: Yes, Step: Answered}
            - {Heard: [Answer, Solution, DontKnow], Step: [Answered, Wrong], Choice: Offered}
            - {Heard: Skip, Step: [Posed, Listing, Answered, Wrong]}
          act: Acknowledge(Verdict(reply))
          set: {aside: None, paused: None}
          move: learn
        Invite:
          when: {Heard: [Nothing, Yes, RequestTurn, RequestPlay], Step: Due}
          act: Request(Question)
          listen: true
        GoAhead:
          when: {Heard: [RequestTurn, RequestPlay], Step: [Posed, Listing, Answered, Wrong]}
          act: Resume(posed)
        Compliment:
          when: {Heard: Nothing, Step: [Due, Over], Aside: Possible}
          prefer: {Step: Over}
          act: Express(Interest)
          set: {aside: True}
        Shift:
          when: [{Heard: Silence, Mood: Bored}, {Heard: [Bored, DontKnow, No, Skip], Step: Due, Control: Flexible}]
          alone: {Heard: Silence}
          act: Shift("robot_asks")
          jump: '"robot_asks"'
          set: {silences: None, dull: None}
        Finish:
          when: [{Heard: Nothing, Step: Over}, {Heard: [Bored, DontKnow, No, Skip], Step: Due, Control: Strict}]
          act: Provide(RoundScore)
          set: {answered: None, rounds_done: rounds_done + 1, last_round: UserAsked, stage: Offering,
            proposal: None}
          end: true
