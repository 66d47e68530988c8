# What people say in the quiz. The first entry that fits wins; open_ended.yaml is tried last.
version: 1

phrases:
  guess:
    - (i think|i guess|i believe|i say|i'd say|i'll say|i choose|i pick|i'll take|i'll go (with|for)|i said|i mean|i'm going to (say|guess)) [<guess>]
    - (maybe|perhaps|probably|definitely|well|oh|okay|so|then|yes|no|nao|actually|how about|what about|let's try) [<guess>]
    - (it's|it is|it was|is it|it must be|that's|that is|they are|it has|they have|<the_answer>) [<guess>]
    - <refusal> (it's|it is|it was|<the_answer>)
    - (i'll|i will|let me|i'm gonna) [just] (guess|try|pick|choose|say) [<guess>]
    - (my guess is|i reckon|it might be|it could be|could it be) [<guess>]
    - <hedge> ((but|so) [<guess>]|(maybe|perhaps|probably|i think|i guess|i'll (guess|say|try)|is it) [<guess>])
  hedge: "[i'm|i am|i] [really] (not [really|so|too|very|quite|totally] (sure|certain)|(don't|do not) [really] (know|remember)|dunno|can't remember|[have] no (idea|clue)) [about (this|that) [one]]"
  the_answer: (the|my) [right|correct|real|final] (answer|choice|one) (is|was)
  sure: i think|i guess|maybe|then|nao|of course|is (right|correct|the answer|my answer)
  label: number|option|choice|answer|letter
  cardinal:
    1: one|1|won|a|ay|eh
    2: two|2|to|too|b|be|bee
    3: three|3|tree|free|c|see|sea
    4: four|4|for|fore|d|dee
    5: five|5|e
    6: six|6|f
  ordinal:
    1: first|1st
    2: second|2nd
    3: third|3rd
    4: fourth|forth|4th
    5: fifth|5th
    6: sixth|6th
    "-1": last|final
  place:
    N:
      - "[<label>] [<label>] {N:cardinal}"
      - "[the] {N:ordinal} [one|<label>]"
  want: (i want to|i wanna|i would like to|i'd like to|can i|may i|could i|let me|i will|i'll|i'm going to)
  shall: (let's|let us|can we|could we|shall we|i want to|i wanna|i would like to|i'd like to)
  game: "[the|a|this|our|your] (quiz [game]|game|questions|question)"

  # Only words as plain as these give up a question or end the game at once. Others are asked about.
  plain_no:
    - "[well|sorry] (no|nope|nah|naw|not (now|really|today|any more|anymore)|maybe later) [<plain_no>] [<tail>]"
    - "[well|sorry] i (don't|do not) [want to|wanna|think so|have one] [<tail>]"
  plain_dont_know:
    - "[<lead>|no|sorry] [i|i've] [really|just|still|honestly] ((don't|do not) [really] (know|remember)|dunno|[have|have got|got] no (idea|clue)|(can't|cannot) remember)
      [it|that|this [one]|that one|the answer|what it is|at all] [sorry|<plain_dont_know>] [<tail>]"
  plain_goodbye:
    - "[<lead>|no|sorry] (goodbye|good bye|bye|good night|farewell|see (you|ya) [soon|later|tomorrow|next time]|i (have|need|got) to (go|leave) [home])
      [for now|for today] [<tail>] [<plain_goodbye>]"

  # A player's own question, and its choices.
  preamble: "[<lead>] [[here is|here's] (the|my) [first|second|third|next|last] question [is]|question <number>]"
  opener: what|what's|which|who|who's|whose|whom|where|where's|when|why|how
  asking:
    - <opener>|(in|on|at|of|through|from|to|by|for|with) (which|what)
    - is|are|was|were|does|did|name the|true or false|do you know|tell me|can you tell me
  choices_are: "[and] [your|the|my] (choices|options|answers|possible answers) are|is it|choose (from|between)"
  your_choice: what is your (choice|answer)|what's your (choice|answer)|which [one] is it|which [one] do you (choose|pick)|what do you (think|choose|say)
  from2:
    "[X] + R": "[number] (two|2|to) {X} [or|and] {R:from3}"
    "[X]": "[number] (two|2) {X}"
  from3:
    "[X] + R": "[number] (three|3|free|tree) {X} [or|and] {R:from4}"
    "[X]": "[number] (three|3|free|tree) {X}"
  from4:
    "[X, Y, Z]": "[number] (four|4|for) {X} [number] (five|5) {Y} [or|and] [number] (six|6) {Z}"
    "[X, Y]": "[number] (four|4|for) {X} [or|and] [number] (five|5) {Y}"
    "[X]": "[number] (four|4) {X}"
  fromB:
    "[X, Y, Z]": b {X} c {Y} [or|and] d {Z}
    "[X, Y]": b {X} [or|and] c {Y}
    "[X]": b {X}

understanding:
  - act: None # no letter of a choice
    matches: "<polite_opening> (see|be)"
  - act: Answer(1) # or only puzzlement
    if: options
    matches: eh
    probability: 0.5
  # A choice's own words come before its number, so that "two" can mean "Two legs".
  - act: Answer(N)
    if: options and step != Listing and not (doubt and u_u matches "yes|no") and Match(N, 1) == closest(u_u, options, "en")
  - act: Answer(N) # "it is - 3", if -3 is a choice
    if: options and step != Listing and replace(u_u, "- ", "-", "– ", "-") matches "<guess> {X} [<sure>]" and Match(N, 1) == closest(X, options, "en")
  - act: Answer(N)
    if: options and step != Listing and u_u matches "(<guess> [a|an|the]|the) {X} [<sure>]" and Match(N, 1) == closest(X, options, "en")
  - act: Answer(N if N > 0 else len(options))
    if: options
    matches:
      - "[<guess>] {N:place} [<sure>]"
      - "[<guess>] [not] <place> (no|sorry|i mean) [<guess>] {N:place}"
  - act: Answer(N)
    if: options and step != Listing and u_u matches "[<guess>] {N:place} {X}" and Match(N, _) == closest(X, options, "en")
  - act: Answer(N)
    if: >-
      choices and not doubt and not paused and not u_u has "you|you're"
      and (u_u matches "yes|yeah|<that_is> <correct>" and Match(N, 1) == closest("true", choices)
      or u_u matches "no|nope|<that_is_not> <correct>" and Match(N, 1) == closest("false", choices))
    probability: 0.5 if u_u has "(not|isn't|wasn't|can't be) [<surely>] right" else 1 # it may be a protest

  - act: Answer(N)
    if: question and u_u has "<hedge>" and u_u matches "<guess> [a|an|the] {X} [<sure>]" and not X has "<negation>|or" and Match(N, _) == closest(X, options, "en")
    probability: 0.5
  - act: Thinking # a guess is on its way
    if: question
    matches: "[<lead>] <hedge> (yet|but|so|<guess>|(but|so) <guess>|[but|so] (let me|i'll|i will) (think|have a (go|guess|try)))"
  - act: None # they have not given up
    if: question
    has: <hedge> (but|if|whether)

  - act: RequestEnd
    matches:
      - "[<lead>|no] [<shall>] (stop|quit|end|finish) (playing [<game>]|<game>) [<tail>]"
      - "[<lead>|no] (<shall> (stop|quit|finish)|quit|no more [questions]|game over|i've had enough) [here] [<tail>]"
      - "[<lead>|no] i (don't|do not) (want to|wanna) play [<game>] [any more|anymore] [<tail>]"
  - act: RequestTurn
    matches:
      - "[<lead>|no] (<want>|i) ask [you] [a|some|the|my|more|another] [question|questions] [again|instead] [<tail>]"
      - "[<lead>|no] ([it's|it is] my turn [to ask [you] [questions]]|i have (a question|[some] questions) [for you]) [<tail>]"
  - act: RequestQuestions
    matches:
      - "[<lead>|no] [you] (ask me|ask|quiz me|test me|give me) [a|some|the|more|some more] (question|questions) [again|instead] [<tail>]"
      - "[<lead>|no] ([you] (ask|quiz|test) me [something]|you ask|[it's|it is] your turn [to ask [me]]) [again] [<tail>]"
      - "[<lead>|no] <want> answer [some|your|the] [questions] [again] [<tail>]"
  - act: RequestSwap
    matches: "[<lead>] [<shall>] (swap|switch|change) [roles|places|over|around|turns] [<tail>]"
  - act: RequestPlay
    matches:
      - "[<lead>] [<shall>] ([go|get] back to|return to|continue|resume|start|play|do|(carry on|go on) with) <game> [again] [<tail>]"
      - "[<lead>] [<shall>] (play [again]|keep playing|continue|carry on|go on|start|quiz|another round|where were we|[i'm|i am] ready) [<tail>]"
  - act: RequestScore
    matches:
      - "[<lead>] [what's|what is|tell me] [the|my|our] (score|scores) [so far] [<tail>]"
      - "[<lead>] (how many points *|how many (did|have) i (get|got) *|who's winning|who is winning|how am i doing)"
  - act: RequestChoices
    if: question
    matches: "[<lead>|sorry] [repeat|say|read|tell me|what (are|were)|can i hear] [me] [the|my] (choices|options|answers) [again] [<tail>]"
  - act: RequestRepeat
    matches: "[<lead>|sorry] ((repeat|say|read|what (is|was)|can i hear) (the|that|your) question [again]|[the] question again) [<tail>]"
  - act: Skip
    if: question or stack[-1] == "user_asks" or stage == Naming
    matches:
      - "[<lead>|<shall>|<want>|i] (skip|pass|give up) [it|this|that] [one|question] [<tail>]"
      - "[<lead>] [ask me|give me] [the|a] (next|another|different) [one|question] [<tail>]"
      - "[<lead>] tell me the answer"
  - act: RequestHint
    if: question
    matches:
      - "[<lead>] [give me|can i have|i need] [a] (hint|clue) [<tail>]"
      - "[<lead>] [i] (don't|do not) know [<lead>] (give me|can i have|i need) a (hint|clue) [<tail>]"
  - act: Bored
    matches: "[<lead>] ((i'm|i am) [so|getting] bored|[this is|it's|it is|that's] [so|too] (boring|hard|difficult)|<shall> do something else)"
  - act: Thinking
    if: question or stack[-1] == "user_asks"
    matches: "[<lead>] (let me (think|see)|(i'm|i am) thinking|(just|wait|give me) a (moment|second|minute)|one (moment|second|minute))"
  - act: RequestHelp
    matches: "[<lead>] (help [me]|what can (you do|i say|i do)|how (does this work|do (i|we|you) play)|what are the rules) [<tail>]"

  - act: No
    if: stack[-1] == "user_asks" and step == Answered and not u_u has "not|<opener>"
    matches: "* (incorrect|wrong) [answer|nao]"
  - act: Question(Q, [A] + R)
    if: stack[-1] == "user_asks" and not u_u matches "[<lead>] [<choices_are>] [number] (one|1|a) *" or u_u has "choices are|options are" and not u_u matches "[<lead>] <choices_are> *"
    matches:
      - "[<preamble>] {Q} <choices_are> [number] (one|1) {A} [or|and] {R:from2} [<your_choice>]"
      - "[<preamble>] {Q} <choices_are> a {A} [or|and] {R:fromB} [<your_choice>]"
  - act: Choices([A] + R)
    if: stack[-1] == "user_asks" and step
    matches:
      - "[<lead>] [<choices_are>] [number] (one|1) {A} [or|and] {R:from2} [<your_choice>]"
      - "[<lead>] [<choices_are>] a {A} [or|and] {R:fromB} [<your_choice>]"
  - act: MoreChoices(N, [X])
    if: stack[-1] == "user_asks" and step in {Posed, Listing} and u_u matches "[<choices_are>|and|or] [number] {N:number} {X}" and N == len(offered) + 1 and not X has "two|three|four|five|2|3|4|5"
  - act: Choices(offered + R)
    if: stack[-1] == "user_asks" and step in {Listing, Answered} and (len(offered) == 1 and u_u matches "{R:from2} [<your_choice>]" or len(offered) == 2 and u_u matches "[and|or] {R:from3} [<your_choice>]" or len(offered) == 3 and u_u matches "[and|or] {R:from4} [<your_choice>]")
  - act: EndOfChoices
    if: stack[-1] == "user_asks" and step in {Posed, Listing, Answered}
    matches: "[no] (<your_choice>|that's (all|it)|that is (all|it)|[there are|you have|you get] (no choices|none|no more)|[just] guess)"
  - act: Choices(split(X, "or"))
    if: stack[-1] == "user_asks" and step and u_u matches "[<lead>] <choices_are> {X} [<your_choice>]" and len(split(X, "or")) > 1
  - act: Question(Q, [A] + R)
    if: stack[-1] == "user_asks"
    matches:
      - "[<preamble>] {Q} (one|1) {A} [or|and] {R:from2} [<your_choice>]"
      - "[<preamble>] {Q} a {A} [or|and] {R:fromB} [<your_choice>]"
  - act: Question(Q, split(X, "or"))
    if: stack[-1] == "user_asks" and u_u matches "[<preamble>] {Q} <choices_are> {X} [<your_choice>]" and len(split(X, "or")) > 1

likeness:
  unsure:
    - {act: Yes, if: doubt}
    - {act: DontKnow, if: question}
    - {act: Goodbye, if: question}
