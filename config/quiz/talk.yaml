# Talk beside the quiz. A reply does not listen, so the subtask then asks again for what was open.
version: 1
import: llm/quiz.yaml

variables:
  answer_reason: None # the bank's explanation of the last question that was settled
  wished_level: None # a difficulty, from 1 to 3
  wished_topics: None # Only(topics) or Except(topics)
  wish_outcome: None # Granted, Fixed, Lacking(the bank's first topics) or Spent

hierarchy:
  shared:
    hears: Remark
    state:
      Talk:
        is: >-
          (Sentence if sentence_form and u_u and step != Listing and stage != New
          and not (stack[-1] == "root" and stage == Naming and sentence_form in {News, Opinion}) else Plain)
          if heard != Remark(_)
          else Unfinished if paused or heard[0] in {Knock, Knocker(_), Riddle, Announcement, Thinking}
          else Praise if stack[-1] == "root" and stage == Rating and heard[0] in {Fun, Compliment}
          else Gripe if stack[-1] == "root" and stage == Rating and heard[0] in {Dull, Easier, Harder, Insult}
          else Wish if heard[0] in {Easier, Harder, Topic(_), NotTopic(_)}
          else Count if heard[0] == Left and stack[-1] in ["robot_asks", "user_asks"]
          else Plain
        values: [Plain, Sentence, Unfinished, Praise, Gripe, Wish, Count]
    actions:
      Respond: {when: {Heard: Remark, Talk: Plain}, act: "Respond(heard[0])"}
      RespondAndWait: {when: {Heard: Remark, Talk: Unfinished}, act: "Respond(heard[0])", listen: true}
      RespondToForm:
        when: {Heard: Unclear, Talk: Sentence, Paused: No}
        alone: {}
        act: Respond(sentence_form)
        set: {unclear: None}
      TakePraise: {when: {Heard: Remark, Talk: Praise}, act: Express(Glad), set: {stage: Leaving}}
      TakeGripe: {when: {Heard: Remark, Talk: Gripe}, act: Express(Sorry), set: {stage: Leaving}}
      Grant: {when: {Heard: Remark, Talk: Wish}, act: "Respond(Wish(heard[0], wish_outcome))", move: wish}
      TellCount:
        when: {Heard: Remark, Talk: Count}
        act: >-
          Respond(Left((round_size if round_size else round_length) - (asked if asked else 0) if stack[-1] == "robot_asks"
          else (user_round_size if seats else max(user_round_length, 1)) - (answered if answered else 0)))

phrases:
  wanting: <shall>|<want>|i want|i'd like|i would like|i'd rather|i prefer|can we|ask [me]|give me|do you have|have you got|are there|(how|what) about
  no_topic:
    - more|another|some|any|the|a|an|these|those|your|my|me|you|it|this|that|no|few|ask|answer|first|next|last|same|many|quiz
    - easy|easier|simple|simpler|hard|harder|difficult|tricky|trickier|tough|tougher|new|good|better|fun|<number>
  school_subject: maths|math|science|history|geography|animals|space|sport|sports|music|art|spelling|dinosaurs|football|food
  level: {Easier: easy|easier, Harder: hard|harder}
  dismay:
    Protest: "[no|but|hey] (that's|that is|it's) [<surely>] (wrong|not (right|true|correct))|no (it isn't|it's not|it wasn't|i didn't|way)"
    Puzzled: oh no [no]
  going_along: "[oh|well|ooh] (why not|if you (like|want|say so|insist)|might as well|i suppose [so]|i (don't|do not|wouldn't) mind [if i do|playing|that]|go (on|ahead) then|(bring it|game) on|fire away)"

understanding:
  - act: Remark(Knocker(u_u)) # the caller's name may be one of the choices
    if: a_m == Respond(Knock) and options and Match(_, _) == closest(u_u, options, "en") and len(split(u_u, " ")) <= 3
  - act: Yes
    if: stack[-1] == "root" and stage == Offering and not doubt and not paused
    matches: "[<agreement>] <going_along> [<tail>]"
  - act: RequestRepeat # no quiz question has been asked, so it is the robot's last words that are meant
    if: stack[-1] == "root" and not serial
    matches: "[<lead>|sorry] ask [me] [that|it|(the|that|your) question] (again|once more|one more time) [<tail>]"
  - act: Remark(Left)
    if: stack[-1] in ["robot_asks", "user_asks"]
    matches: "[<lead>] how many ([more] [questions] ([are|do i have] (left|to go))|more [questions]) [<tail>]"
  - act: Remark(Easier)
    if: question or stack[-1] == "teach"
    matches: "[<lead>] [this is|it's|it is|that's] (so|too) (hard|difficult)"
  - act: Remark(W)
    if: stack[-1] == "robot_asks"
    matches: "[<lead>] make (it|them|the questions) [a bit] {W:level} [<tail>]"
  - act: Remark(Protest) # no question was asked to which this is a no
    if: question and not doubt and not paused and Match(_, 1) != closest("false", choices)
    matches: "[<refusal>|but|hey] (you're|you are|you were|you got (it|that)) [<surely>] (wrong|mistaken) [about that] [<tail>]"
  - act: Remark(Protest)
    if: question and not doubt
    matches: "[no|but|hey|oh] [that's|that is|it's|it is|this is] [<surely>] (not|isn't) [very] fair [<tail>|[because] (they|he|she|we) *|i (said|picked|chose|got|meant) [it|that|the right (one|answer)|(it|that) right]]"
  - act: Remark(W)
    if: question and verdict != Retry and not doubt and not paused and len(choices) > 2
    matches: "{W:dismay}"
  - act: RequestHelp
    if: stack[-1] != "teach"
    matches: "[<lead>] (i (need|want)|can i (have|get)) [some|a bit of] help [with (this|that) [one|question]] [<tail>]"
  - act: Remark(Standing)
    if: stack[-1] != "user_asks"
    matches: "[<lead>] (who's|who is) (winning|ahead|leading|losing) (so far|at the moment|right now) [<tail>]"
  - act: Remark(MyName)
    matches: "[<lead>] (what's|what is|do you (know|remember)) my name [<tail>]"
  - act: Remark(NotTopic(None))
    if: stack[-1] != "user_asks"
    matches:
      - "[<lead>] [<wanting>] [have|do|pick|try] ((a different|another|a new|some other)|(change|switch) [the]) (topic|subject|category) [<tail>]"
      - "[<lead>] ask [me] [questions] about something (else|different) [<tail>]"
  - act: Remark(NotTopic(lower(X)))
    if: not X has "<no_topic>"
    matches:
      - "[<lead>|no] (no more|not another|enough|stop asking [me]|i (don't|do not) (want|like) [any [more]]) ({X} (question|questions)|[questions] about {X}) [<tail>]"
      - "[<lead>|no] (don't|do not) ask [me] [questions] about {X} [<tail>]"
  - act: Remark(Topic(lower(X)))
    if: u_u has "about|question|questions|ones|quiz" and not X has "<no_topic>|<negation>" and len(split(X, " ")) <= 3
    matches:
      - "[<lead>] (ask|quiz|test) [me] [something|[a|some|more] (question|questions)] (about|on) [the] {X} [instead] [<tail>]"
      - "[<lead>] [<wanting>] [have|do|get] [a|an|some|any|more|some more] (question|questions|one|ones|quiz|something) (about|on) [the] {X} [instead] [<tail>]"
      - "[<lead>] <wanting> [have|do|get] [a|an|some|any|more|some more] {X} (question|questions|ones|quiz) [instead] [<tail>]"
  - act: Remark(Topic(lower(X)))
    if: >-
      stack[-1] != "user_asks" and u_u matches "[<lead>] <shall> (do|have|try) [some] {X} [instead] [<tail>]"
      and X matches "<school_subject>" and Match(_, _) != closest(X, options, "en")

acts:
  Respond(Standing):
    - if: not (score[2] or score[1])
      say: Nobody has (a point|any points) yet.
    - if: score[0] > score[1]
      say: You are (ahead|in the lead)! You have {score[0]} out of {score[2]}, and I have {score[1]}.
    - if: score[0] < score[1]
      say: I am ahead for now. You have {score[0]} out of {score[2]}, and I have {score[1]}.
    - say: We are level. You have {score[0]} out of {score[2]}, and I have {score[1]}.
  Respond(MyName):
    - {if: player, say: "You are {player}."}
    - say: I don't know your name.
  Respond(Left(N)):
    - {if: not question, say: "In this round you have {N} more to ask me."}
    - {if: N < 1, say: This is the last question of the round.}
    - say: After this one, there {"is" if N == 1 else "are"} {N} more in this round.
  Respond(Left):
    if: stack[-1] == "root"
    say: We play a round at a time, and we can stop whenever you like.
  Respond(Why):
    - if: question and (verdict == Retry or not result or result[1] == item[0])
      say: I can't say why while the question is open, or I might give it away.
    - if: answer_reason and stack[-1] != "teach" and result[1] != item[0]
      say: "(About|If you mean) my last question: {answer_reason}"
      gesture: Explain
    - if: result and stack[-1] != "teach"
      say: I don't know why. My quiz book only gives the answer.
      gesture: Shrug
  Respond(Protest):
    if: question
    say: ["Sorry if it seems unfair. I go by my quiz book, and a grown-up can check it.", "I may be wrong, but I have to go by my quiz book."]
  Respond(Puzzled):
    if: question
    say: (It's a tricky one|That's all right). You can say, repeat, or, hint, or, skip.
  Respond(Dull):
    if: question
    say: Sorry that it's no fun. You can say, my turn, or, let's stop playing.
  Respond(Wish(_, Fixed)): Sorry, today's questions are already chosen, so I can't change them.
  Respond(Wish(Easier, Granted)):
    - {if: question, say: "Okay, I'll pick easier ones next. You can guess this one, or say, skip."}
    - say: Okay, I'll pick easier questions.
  Respond(Wish(Easier, _)):
    - {if: question, say: "I have no easier ones, but you can guess, or say, skip."}
    - say: I have no easier questions, but you can always guess.
  Respond(Wish(Harder, Granted)): (Okay|All right), I'll pick harder ones next.
  Respond(Wish(Harder, _)): Well done! I have no harder ones.
  Respond(Wish(_, Lacking(T))):
    - {if: len(T) > 1, say: "Sorry, I don't have that topic. I do have {T}."}
    - say: Sorry, my questions aren't sorted into topics.
  Respond(Wish(Topic(_), Granted)): Okay, my next questions will be about {wished_topics[0]}.
  Respond(Wish(NotTopic(_), Granted)): Okay, my next questions won't be about {wished_topics[0]}.
  Respond(Wish(_, _)): Sorry, I have no more questions like that.
  Respond(Topic(_)): Tell me that again when we are playing the quiz.
  Respond(NotTopic(_)): Tell me that again when we are playing the quiz.
