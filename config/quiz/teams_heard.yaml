# How children say who is playing. The patterns are model-written.
#   Players(names, the speaker's or None)   Count(number, Player or Team)
#   Join(names)   JoinAs(the speaker's name or None)   Part(names, or None for the speaker)
#   Rename(old name, new name or None)   RequestWhoseTurn
version: 1

phrases:
  we_are: we are|we're|our names are|we are called|we're called|the players are|the teams are
  headcount: (there are|there's|there is|we are|we're|it's|it is|we have|we've got) <number> (of us|players|kids|children|people|teams) [here|playing|today]
  also_playing: too|as well|also|with (us|me)|again|the (game|quiz)|this (game|time)|nao
  joining: (join [in|us|you]|play|have a (go|turn)|be in) [<also_playing>] [<also_playing>]
  joining_too: (join [in|us|you] [<also_playing>]|(play|have a (go|turn)) [the (game|quiz)] (too|as well|with (us|you|them))) [<also_playing>]
  ready_to_play: "[and] ([we] (want to|wanna) play|are (playing|here)|(can we|let's) play|we're ready|(nice|good) to meet you) [together|<also_playing>]"
  a_friend: (my|our) [best|little|big|other] (friend|friends|brother|sister|cousin|classmate|partner)
  going: (go|leave|stop) [home|playing|to *]
  leaves:
    - (has|have|needs|need|wants|want|has got|have got|got) to <going>|must <going>
    - (is|are) (leaving|going [home]|out|gone|not (playing|here) [any more|anymore])|[has|have] (left|gone [home])|went home
    - (isn't|aren't) (playing|here) [any more|anymore]|(doesn't|does not|don't|do not) want to play [any more|anymore]
  all_of_us: we|we're|we've|all of us|both of us
  everyone: "[yes] ((all|both) of us|everyone|everybody|both|we (all|both) (are|do)|we are)"
  own_correction: <mended>|<refusal>|<nicknamed>|for short|wrong|i said|real name|really
  no_team: <negation>|<rude_word>|<hurtful>|a|my|your|our|their|one|same|best|good|great|winning|losing|which|what|whose|other|on|in|is|football
  plain_dont_know: "[<lead>|sorry] we ((don't|do not) know|have no (idea|clue)) [it|this one|the answer] [<tail>]"
  plain_goodbye:
    - "[<lead>|sorry] ((we [all|both] (have|need|got)|we've got) to (go|leave) [home]|<everyone>) [<tail>] [<plain_goodbye>]"
    - (goodbye|bye) (everyone|everybody|guys)

understanding:
  # Replies to the robot's own questions about the line-up.
  - act: Goodbye
    if: >-
      seats and doubt in {Doubt(Goodbye, _), Doubt(Part(None), _)} and u_u matches "<everyone> [<tail>]"
      or u_u matches "[<lead>|sorry] (we [all|both] (have|need|got)|we've got) to (go|leave) [home] [<tail>] [<plain_goodbye>]"
  - act: Part([P])
    if: >-
      seats and doubt in {Doubt(Goodbye, _), Doubt(Part(None), _)} and P in players
      and u_u matches "[<refusals>] [just|only] [me] [<i_am>|<named>|the] {P} [is|does] [<tail>]"
  - act: No
    if: seats and doubt == Doubt(Part(None), _)
    matches: "[<refusals>] (nobody|no one|none of us) [is]"
  - act: Rename(P, doubt[0][1])
    if: seats and doubt == Doubt(Rename(None, _), _) and P in players and u_u matches "[it's|it is|it was|you said|the] {P} [is wrong]"

  # Leaving, and names that were wrong.
  - act: Part([P, Q]) if len(players) > 2 else Goodbye
    if: >-
      seats and u_u has "and" and P in players and Q in players and P != Q
      and (u_u matches "[<lead>|sorry] [the] {P} and [the] {Q} <leaves> [<tail>]"
      or doubt in {Doubt(Goodbye, _), Doubt(Part(None), _)} and u_u matches "[<refusals>] [just|only] {P} and {Q}")
  - act: Part([P])
    if: >-
      seats and u_u has "<leaves>|bye|goodbye|without|there's no|there is no" and P in players
      and (u_u matches "[<lead>|sorry|no] [just|only] [the] {P} <leaves> [<tail>] [bye|goodbye]"
      or u_u matches "[<lead>] (<i_am> {P} [and] i <leaves>|i <leaves> <i_am> {P}) [<tail>] [bye|goodbye]"
      or u_u matches "[<lead>] ([bye] (bye|goodbye)|[let's|we'll] (play|go on|carry on) without|there's no|there is no) {P} [here] [<tail>]")
  - act: Part(None)
    if: >-
      seats and stage not in {Rating, Leaving} and not u_u has "toilet|loo|bathroom|wee|pee"
      and (u_u matches "[<lead>|sorry|bye|goodbye] (i ((have|need|got) to|must|gotta) (go|leave) [home]|i've got to (go|leave) [home]|i (don't|do not) (want to|wanna) play [any more|anymore]|(i'm|i am) (leaving|out|going home|not playing [any more|anymore])|i quit) [<tail>] [bye|goodbye]"
      or doubt in {Doubt(Goodbye, _), Doubt(Part(None), _)} and u_u matches "[<refusals>] [just|only] (me|i am|i do)")
  - act: Rename(P, title(X))
    if: >-
      seats and u_u has "not|isn't|called|name" and P in players
      and (u_u matches "[<refusals>|<mended>] [<named>|<i_am>|(his|her) name is|he's|she's] not {P} [but] [<named>|<i_am>|he's|she's] {X}"
      or u_u matches "[<refusals>|<mended>] (my|his|her) name isn't {P} [<named>|<i_am>|he's|she's] {X}"
      or u_u matches "[<refusals>|<mended>] [<named>|<i_am>|i said|(his|her) name is|he's|she's] {X} not {P}"
      or u_u matches "[<refusals>|<mended>] {P} is [really|actually] called {X}")
      and len(split(X, " ")) <= 2 and not X has "<not_a_name>" and (X matches "<word_name> *" or proper(X, "en") == 1)
      and Match(_, 1) != closest(X, options, "en") and X not in players
  - act: Rename(P, None)
    if: >-
      seats and u_u has "not|isn't" and P in players
      and u_u matches "[<refusals>|<mended>] (my name (is not|isn't)|my name's not|i'm not called) {P} [<tail>]"

  # Turns and scores. Among several, "my turn" is about who answers.
  - act: RequestWhoseTurn
    if: seats
    matches:
      - "[<lead>|wait|sorry] (whose|who's) (turn|go|question) [is it|is this|it is] [next] [<tail>]"
      - "[<lead>] (who's|who is|who goes) (next|first|up|playing) [<tail>]"
  - act: RequestWhoseTurn
    if: >-
      seats and stack[-1] == "robot_asks" and u_u has "turn|go|me" and not u_u has "ask|your turn"
      and u_u matches "[<lead>|no|but] ((it's|it is|is it|when is it|when's it|it was) [not] * (turn|go)|(my|our) (turn|go)|is it me|what about me) [again|yet] [<tail>]"
  - act: RequestWhoseTurn
    if: >-
      whose_turn and seats and u_u has "turn|go|answer"
      and (u_u matches "[<lead>|no] (it's|it is) not your (turn|go) *"
      or P in players and (u_u matches "[<lead>] let {P} (answer|have a go)" or replace(u_u, "'s", "", "’s", "") matches "[<lead>|no] {P} (turn|go)"))
  - act: Remark(Standing)
    if: seats
    matches:
      - "[<lead>] ((who's|who is|which team is) (winning|ahead|leading|losing|in the lead|the winner)|who (won|has won|wins)) [so far] [<tail>]"
      - "[<lead>] ((am i|are we) (winning|ahead)|did (i|we) win|who has (the most|more) points|what are (the|our) (scores|points)) [<tail>]"
  - act: RequestEnd
    if: seats
    matches: "[<lead>|no] we ((don't|do not) (want to|wanna) play [any more|anymore]|(want to|wanna) (stop|finish) [playing]) [<tail>]"
  - act: Skip
    if: seats and question
    matches: "[<lead>] we (give up|pass|skip) [it|this [one]] [<tail>]"
  - act: Name(P)
    if: seats and not unnamed and u_u has "<i_am>" and P in players and u_u matches "[<lead>] (i'm|i am|it's me) {P}"
  - act: RequestQuestions
    if: seats
    matches: "[<lead>] [you] (ask|quiz|test|give) us [a|some|the|more|some more] [question|questions] [again|instead] [<tail>]"
  - act: RequestTurn
    if: seats
    matches: "[<lead>] (can we|we want to|we wanna|let us|our turn to|it's our turn to) ask [you] [a|some|the] [question|questions] [<tail>]"

  # Who is playing. Each word of a list must be a name, and any doubt about one is asked about.
  - act: Players(split(X, "and", " ") if R else K, K[0] if u_u matches "[<lead>] (i'm|i am|<named>) *" and not R else None)
    if: >-
      u_u has "and|with|we|we're|this is|names|us|players"
      and (u_u matches "[<lead>|<greeting>] [<lead>] (<headcount> [<we_are>|<i_am>]|<we_are>|i'm|i am|<named>) {X} [<ready_to_play>]"
      or u_u matches "[<lead>] {X} <ready_to_play>"
      or (unnamed or stack[-1] == "root" and not serial) and u_u matches "[<lead>|<greeting>] [it's [me]|it is|this is] {X}")
      and K == split(replace(X, "!", ",", "&", ",", "’", "'"), "and", "with", "this is", "that is", "that's", "here is", "here's", "i'm here", "i'm", "i am",
      "my name is", "his name is", "her name is", "he's", "he is", "she's", "she is", "my friends", "my friend", "my brother", "my sister")
      and R == (len(split(K[0], " ")) > 1 and len(split(X)) == 1 and u_u matches "[<lead>] [<headcount>|<we_are>] [<we_are>] {X} *" and not X has "is|i'm|am|with|my"
      and (len(K) == 2 and len(split(K[1], " ")) == 1 or len(K) == 1 and u_u has "<we_are>|<headcount>"))
      and (len(K) > 1 or R) and not (N in K and (len(split(N, " ")) > (7 if R else 2) or W in split(N, " ")
      and (W has "<not_a_name>|team|here" or "'s" in W or not (W matches "<word_name>" or proper(W, "en") or W == title(lower(W)) and not u_u matches "{W} *"))))
    probability: 0.5 if R or N in K and W in split(N, " ") and not (W matches "<word_name>" or proper(W, "en") == 1) else 1
  - act: Players(K, K[0] if u_u matches "[<lead>] (we are|we're) *" else None)
    if: >-
      u_u has "team" and u_u matches "[<lead>|<greeting>] [<headcount>] [<we_are>] {X} [<ready_to_play>]"
      and K == split(replace(lower(X), "!", ",", "’", "'"), "and", "the", "they are", "they're", "this is", "that's", "versus", "against")
      and (u_u has "<we_are>|<headcount>|<ready_to_play>" or unnamed or stack[-1] == "root" and not serial)
      and not (N in K and (not N matches "{A} team|team {A}" or len(split(N, " ")) > 3 or N has "<no_team>|<we_are>|teams|hello|hi"))
  - act: Players([title(X)], title(X))
    if: >-
      u_u has "team|team's|we|we're" and (u_u matches "[<lead>] our (team is called|team's called|team name is|team's name is) [the] {X}"
      or stack[-1] == "root" and not serial and u_u matches "[<lead>] (we are|we're) [called] the {X}")
      and len(split(X, " ")) <= 2 and not X has "<no_team>|the|team|winners|champions|players"
    probability: 1 if u_u has "team|team's|called" or stage == Naming or unnamed else 0.5
  - act: Count(N, Team if u_u has "teams" else Player) # "there are five players" may be an answer
    if: >-
      u_u has "us|players|kids|children|people|teams" and (stack[-1] == "root" or u_u has "of us|we|we're|let's")
      and (u_u matches "[<lead>|<greeting>] (there are|there's|there is|we are|we're|it's|it is|we have|we've got|<shall> (play|be|have) [in|as|with]) {N:number} (of us|players|teams) [here|playing|today] [<tail>]"
      or stack[-1] == "root" and u_u matches "[<lead>] [there are|we are|we're] {N:number} (of us|players|teams|kids|children|people) [<tail>]") and N >= 2
  - act: Count(2, Team)
    matches: "[<lead>] (<shall>|we want to) play (in|as) teams [<tail>]"
  - act: JoinAs(title(X))
    if: >-
      (player or serial) and u_u has "join|play|go|turn"
      and (u_u matches "[<lead>|<greeting>] <want> <joining> [<lead>] (<i_am>|<named>) {X}"
      or u_u matches "[<lead>|<greeting>] (<i_am>|<named>) {X} [and] <want> <joining>")
      and len(split(X, " ")) <= 2 and not X has "<not_a_name>" and (u_u has "<joining_too>" or title(X) not in players and player)
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
  - act: Join(K)
    if: >-
      u_u has "join|play|playing|joining|go|turn|back|me|add|and|here|this is"
      and (u_u matches "[<lead>] (can|could|may|let) [<a_friend>] {X} <joining> [<tail>]"
      or u_u matches "[<lead>] [<a_friend>] {X} ((wants|want|would like) to <joining>|(is|are) (playing|joining [in|us]) [<also_playing>]) [<tail>]"
      or u_u matches "[<lead>] [<we_are>|it's] (me and {X}|{X} and (me|i)) <ready_to_play>"
      or (unnamed or stack[-1] == "root" and stage == Naming) and u_u matches "[<lead>] [<we_are>|it's] (me and {X}|{X} and me)"
      or u_u matches "[<lead>] add {X} [to the (game|quiz)]" and not options
      or Seat(X, _, _, _, _, _, _) in benched and u_u matches "[<lead>] [the] {X} (is|has come|came) back [<tail>]"
      or u_u matches "[<lead>] ((i'm|i am) (here|playing) with [<a_friend>] {X}|[<a_friend>] {X} (is|are) here (too|as well))"
      or player and stack[-1] == "root" and u_u matches "[<lead>] (this is|here is|here's|and) {X} [too]"
      or player and u_u matches "[<lead>] (this is|here is|here's) <a_friend> {X}")
      and K == split(X, "and") and not (N in K and (len(split(N, " ")) > 2 or N has "<not_a_name>|someone|somebody|anyone|everyone"
      or not (N matches "<word_name> *" or proper(N, "en") or N == title(lower(N)) and not u_u matches "{N} *")))
    probability: 0.5 if u_u has "this is|here is|here's" or u_u matches "and {X} [too]" or N in K and not (N matches "<word_name> [<word_name>]" or proper(N, "en") == 1) else 1
  - act: JoinAs(None)
    if: u_u has "join|play|go|turn"
    matches: "[<lead>] ((can|could|may) (<a_friend>|he|she|someone else)|(<a_friend>|he|she|someone else) wants to) <joining_too> [<tail>]"
  - act: JoinAs(None)
    if: player or serial
    matches: "[<lead>] <want> <joining_too> [<tail>]"

  # The name that the robot has asked for.
  - act: Name(title(X))
    if: >-
      unnamed and u_u matches "[<lead>|<greeting>] [<i_am>|<named>|(his|her) name is|he's|she's|he is|she is] {X:name_given}"
      and len(split(X, " ")) <= 2 and len(split(X)) == 1 and not X has "<not_a_name>"
      and (X matches "<word_name> *" or proper(X, "en") or u_u has "name|name's|called")
      and (len(split(X, " ")) == 1 or X matches "* <word_name>" or proper(X, "en") == 1)
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
  - act: Skip
    if: unnamed
    has: <name_withheld>
    matches: "[<lead>] (skip|pass) [it|him|her|me] [<tail>]"
  - act: Name(title(X))
    if: >-
      unnamed and unnamed[0] == Team(_) and u_u matches "[<lead>] [<we_are>|it's] [the] {X}"
      and len(split(X, " ")) <= 2 and not X has "<no_team>|<lead>|the|we|we're|it's|i"
    probability: 1 if u_u has "<we_are>|the" else 0.5
    fallback: true

expect:
  - if: seats
    phrases: [whose turn is it, who is ahead]
  - if: seats and P in players
    phrases: "{P} has to go"
  - if: seats and doubt and P in players
    phrases: ["{P}", all of us]
